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
    bug_page, expansions_name, foretell as foretell_turn, foretell_outcome, opening_name,
};
pub use nightwatch::try_cards;
pub use teaching::{
    foretell, own_focus, puzzle_hint, tell_miss, tell_opinion, tell_reason, tell_reason_here,
};
pub use typed::{MoveField, MoveText};
pub use typing::{read_move, suggest};
