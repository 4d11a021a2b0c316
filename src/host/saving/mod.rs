//! Locking and saving a game, with all that follows from a change. Every room shares it.

mod change;
mod circumstances;
mod creating;
mod ending;
mod following;
mod rating;
mod requests;
mod server;
mod sheets;

pub(super) use change::{Change, Sender};
pub(super) use circumstances::CLOCK_TOLERANCE;
pub(super) use creating::NewGame;
pub use following::planner;
pub(super) use rating::{claim_starts, give_starts, take_back_starts};
