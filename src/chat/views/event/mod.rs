//! What is shown of an event: its name, its terms, how it stands, and its table or bracket.

mod bracket;
mod card;
mod pages;
mod table;
mod wording;

pub use card::Card;
pub use wording::{
    bold_name, first_move_time, format_name, name, place, podium, round_name, status,
};
