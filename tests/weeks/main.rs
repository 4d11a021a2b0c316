//! Weeks of play in moments: the whole bot but for its front end, on a clock that the test turns.

mod absence;
mod clocks;
mod creating;
#[path = "../support/database.rs"]
mod database;
mod erasure;
mod limits;
mod locks;
mod offers;
mod outages;
mod owed_work;
mod panics;
mod reminders;
mod sim;
mod standings;
mod upgrade;
#[path = "../v1/mod.rs"]
mod v1;
mod viewing;
