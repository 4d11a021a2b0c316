//! Weeks of play in moments: the whole bot but for its front end, on a clock that the test turns.

mod absence;
mod clocks;
mod erasure;
mod limits;
mod offers;
mod reminders;
mod sim;
mod standings;
