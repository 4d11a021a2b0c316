//! Weeks of play in moments: the whole bot but for its front end, on a clock that the test turns.

mod absence;
mod archive;
mod clocks;
mod club_export;
mod crowd;
#[path = "../support/database.rs"]
mod database;
mod digest;
mod double_taps;
mod erasure;
mod events;
mod exploring;
mod fair_play;
mod finding;
mod front_door;
mod imports;
mod lessons;
mod levels;
mod limits;
mod lists;
mod locks;
mod offers;
mod outages;
mod owed_work;
mod panics;
mod picking;
mod plans;
mod private;
mod promises;
mod puzzles;
mod quiet;
mod reminders;
mod reviews;
mod sharing;
mod sim;
mod standings;
mod terms;
mod true_order;
mod upgrade;
#[path = "../v1/mod.rs"]
mod v1;
#[path = "../v2/mod.rs"]
mod v2;
mod viewing;
