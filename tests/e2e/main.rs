//! The real binary against a fake Discord, used as its players and its operator would use it.

mod check;
mod club_year;
mod community;
mod computer;
#[path = "../support/database.rs"]
mod database;
mod delivery;
mod events;
mod fake;
mod faults;
mod forgetting;
mod front_door;
mod hive;
mod lobby;
mod nightwatch;
mod operating;
mod outages;
mod plans;
mod proxy;
mod scene;
mod slow;
mod start_up;
mod tapping;
mod threads;
mod together;
mod upgrade;
#[path = "../v1/mod.rs"]
mod v1;
#[path = "../v2/mod.rs"]
mod v2;
