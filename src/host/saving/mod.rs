//! Locking and saving a game, with all that follows from a change. Every room shares it.

mod change;
mod circumstances;
mod creating;
mod ending;
mod following;
mod server;

pub(super) use change::{Change, Sender};
pub(super) use circumstances::CLOCK_TOLERANCE;
pub(super) use creating::NewGame;
pub use following::planner;
