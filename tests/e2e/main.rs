//! The real binary against a fake Discord, used as its players and its operator would use it.

mod community;
mod computer;
mod fake;
mod hive;
mod lobby;
mod nightwatch;
mod scene;
mod start_up;
mod tapping;
mod threads;
