//! Hive in the chat.

mod choices;
mod grammar;
mod help;
mod input;
mod picker;
mod refusals;
mod step;
mod suggestions;
mod teaching;
mod wording;

pub use help::{bug_page, help_page};
pub use input::read_move;
pub use picker::{ends_without_winning, pick, preview};
pub use refusals::refused;
pub use suggestions::{is_whole_move, suggest, whole_move};
pub use teaching::{hint, tell_fact, tell_miss, tell_opinion, tell_reason};
pub use wording::{
    alt_text, call_to_act, describe, expansions_name, foretell, foretell_outcome, opening_name,
    seat_name, tell, why_over,
};
