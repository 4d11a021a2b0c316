//! Starting a game, playing it, and what its channel is told.

pub mod announcement;
mod buttons;
pub mod controls;
pub mod export;
pub mod lists;
pub mod looking;
pub mod moves;
pub mod offers;
pub mod play;
pub mod resign;
pub mod result;
pub mod threads;
