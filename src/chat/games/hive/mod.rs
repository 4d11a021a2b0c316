//! Hive in the chat.

mod help;
mod input;
mod picker;
mod wording;

pub use help::lesson;
pub use input::{read_move, suggest};
pub use picker::{pick, step_for};
pub use wording::{alt_text, call_to_act, describe, refused, seat_name, tell, why_over};

use crate::chat::Invocation;
use crate::chat::commands::{self, Opt, Takes, optional};
use crate::rules::Seat;
use crate::rules::hive::{Colour, Expansions, Opening, Options};

pub const EXPANSIONS: Takes = Takes::OneOf(&["none", "M", "L", "P", "ML", "MP", "LP", "MLP"]);

pub const OPTIONS: &[Opt] = &[
    optional("opponent", Takes::Person),
    optional("computer", commands::LEVEL),
    optional("expansions", EXPANSIONS),
    optional("opening", Takes::OneOf(&["free", "tournament"])),
    optional("colour", Takes::OneOf(&["white", "black", "random"])),
    optional("record", Takes::File),
    commands::CLOCK,
    commands::RATED,
    commands::THREAD,
];

pub fn read_options(command: &Invocation) -> Option<(Options, Option<Seat>)> {
    let expansions = match command.text("expansions") {
        None | Some("none") => Expansions::default(),
        Some(letters) => Expansions::from_letters(letters)?,
    };
    let opening = match command.text("opening") {
        None | Some("free") => Opening::Free,
        Some("tournament") => Opening::Tournament,
        Some(_) => return None,
    };
    let colour =
        Colour::BOTH.into_iter().find(|colour| command.text("colour") == Some(colour.key()));
    Some((Options { expansions, opening }, colour.map(Colour::seat)))
}
