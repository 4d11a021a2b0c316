//! All that the chat does differently for each game.

mod any;
mod hive;
mod nightwatch;
mod teaching;
#[cfg(test)]
mod tests;
mod typed;
mod typing;
pub mod upload;

pub use any::*;
pub use hive::{
    bug_page, expansions_name, foretell as foretell_turn, foretell_outcome, hint as puzzle_hint,
    opening_name,
};
pub use nightwatch::try_cards;
pub use teaching::{foretell, tell_miss, tell_opinion, tell_reason};
pub use typed::{MoveField, MoveText};
pub use typing::{read_move, suggest};
