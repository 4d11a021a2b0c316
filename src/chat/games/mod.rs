//! All that the chat does differently for each game.

mod any;
mod hive;
mod nightwatch;
#[cfg(test)]
mod tests;
mod typed;
mod typing;
pub mod upload;

pub use any::*;
pub use hive::{bug_page, expansions_name, opening_name};
pub use typed::{MoveField, MoveText};
pub use typing::{read_move, suggest};
