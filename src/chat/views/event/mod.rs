//! What is shown of an event: its name, its terms, how it stands, and its table or bracket.

mod bracket;
mod card;
mod pages;
mod table;
mod wording;

pub use card::Card;
pub use wording::{
    bold_name, first_move_time, fixture_name, format_name, name, podium, status, with_place,
};
