//! Starting a game, playing it, and what its channel is told.

mod acting;
pub mod announcement;
pub mod archive;
mod buttons;
pub mod controls;
pub mod crowd;
pub mod export;
pub mod lists;
pub mod looking;
pub mod more;
pub mod moves;
pub mod offers;
pub mod play;
pub mod poll;
mod private;
pub mod resign;
pub mod result;
pub mod starting;
pub mod threads;
pub mod voting;
