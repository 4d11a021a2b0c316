//! Running tournaments: who may, what they may ask for, and the games that follow.
//!
//! A tournament and its games tell each other things through jobs, so that no move waits for a tournament's lock.

mod change;
mod creating;
mod entries;
mod error;
mod games;
mod looking;
mod organising;
mod starting;

pub use change::Stage;
pub use creating::TournamentProposal;
pub use error::TournamentError;
pub use looking::{HoldUp, Overview};
pub use organising::{Organiser, RulingProposal};
