//! All that the chat does differently for each game.

mod any;
mod hive;
mod nightwatch;
mod typed;
pub mod upload;

pub use any::*;
pub use hive::{bug_page, expansions_name};
pub use typed::{MoveField, MoveText};
