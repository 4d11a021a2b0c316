//! Night Watch in the chat.

mod input;
mod picker;
mod wording;

pub use input::{read_move, suggest};
pub use picker::{pick, step_for};
pub use wording::{alt_text, call_to_act, describe, refused, tell, why_over};

use crate::chat::Invocation;
use crate::chat::board::labels;
use crate::chat::commands::{self, Opt, Takes, optional};
use crate::chat::help::Lesson;
use crate::ids::Language;
use crate::render;
use crate::rules::Kind;
use crate::rules::nightwatch::{Options, Players, Scores};

pub const OPTIONS: &[Opt] = &[
    optional("players", Takes::Integer { min: Players::Two as u32, max: Players::Four as u32 }),
    optional("opponent", Takes::Person),
    optional("opponent2", Takes::Person),
    optional("opponent3", Takes::Person),
    optional("computers", Takes::Integer { min: 0, max: Players::Four as u32 - 1 }),
    optional("level", commands::LEVEL),
    optional("scores", Takes::OneOf(&["hidden", "open"])),
    commands::CLOCK,
    commands::RATED,
    commands::THREAD,
];

/// Without `players`, the game is just big enough for everyone named.
pub fn read_options(command: &Invocation, others: usize) -> Option<Options> {
    let players = match command.integer("players") {
        Some(count) => usize::try_from(count).ok()?,
        None => (others + 1).clamp(Players::Two as usize, Players::Four as usize),
    };
    let scores = match command.text("scores") {
        None | Some("hidden") => Scores::Hidden,
        Some("open") => Scores::Open,
        Some(_) => return None,
    };
    Some(Options { players: Players::new(players)?, scores })
}

pub fn lesson(language: Language, topic: &str) -> Option<Lesson> {
    (topic == Kind::NightWatch.key()).then(|| Lesson {
        text: say!(language, "help-nightwatch"),
        alt: say!(language, "help-nightwatch.alt"),
        draw: Box::new(move || Some(render::nightwatch_legend(&labels(language)))),
    })
}
