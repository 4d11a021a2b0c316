//! Reading an uploaded record.

use super::any;
use super::hive::expansions_name;
use crate::chat::base::text::escape;
use crate::chat::base::{Upload, say};
use crate::ids::Language;
use crate::rules::Game;
use crate::rules::record::{self, Place, Reason};
use crate::setup::{Choices, Mismatch};

/// The one game that the file holds, or what is wrong with the file. It replays the game, so it is not
/// for the async threads.
pub fn read(language: Language, upload: &Upload) -> Result<Game, String> {
    let text = match upload {
        Upload::Received(bytes) => record::decode(bytes),
        Upload::At(_) => return Err(say!(language, "upload-failed")),
        Upload::TooLarge => return Err(say!(language, "upload-too-large")),
    };
    let first_two: Result<Vec<_>, _> = record::read(&text).take(2).collect();
    // Some line of a picture is bound to look like the start of a record.
    let is_text = || !text.contains(|c: char| c.is_control() && !c.is_whitespace());
    let games = first_two.map_err(|error| {
        explain(language, if is_text() { error } else { Reason::UnknownFormat.into() })
    })?;
    <[_; 1]>::try_from(games).map(|[game]| game).map_err(|_| say!(language, "upload-several"))
}

/// The same for a game to continue, with these `choices`.
pub fn read_unfinished(
    language: Language,
    choices: Choices,
    upload: &Upload,
) -> Result<Game, String> {
    match choices.apply_to(read(language, upload)?) {
        Ok(game) if game.is_over() => Err(say!(language, "upload-finished")),
        Ok(game) => Ok(game),
        Err(Mismatch::OtherGame) => {
            Err(say!(language, "upload-other-game", game = any::name(language, choices.kind())))
        }
        Err(Mismatch::Expansions(own)) => {
            Err(say!(language, "upload-other-expansions", own = expansions_name(language, own)))
        }
        Err(Mismatch::Opening) => Err(say!(language, "upload-other-opening")),
    }
}

fn explain(language: Language, error: record::Error) -> String {
    let reason = match error.reason {
        Reason::UnknownFormat => say!(language, "record-unknown-format"),
        Reason::OtherGame(name) => say!(language, "record-other-game", name = escape(&name)),
        Reason::TooLong => say!(language, "record-too-long", turns = record::MOST_TURNS),
        Reason::Illegal(refusal) => any::refused(language, refusal),
        Reason::Unbalanced => say!(language, "record-unbalanced"),
        Reason::BlackFirst => say!(language, "record-black-first"),
        Reason::EditMode => say!(language, "record-edit-mode"),
        Reason::SgfMove
        | Reason::HiveNotation(_)
        | Reason::NightWatchHeader
        | Reason::NoSuchSeat
        | Reason::NightWatchNotation(_) => {
            say!(language, "record-bad-notation")
        }
    };
    match error.place {
        Some(Place::Move(number, text)) => {
            say!(language, "record-at-move", number = number, text = escape(&text), reason = reason)
        }
        Some(Place::Line(number, text)) => {
            say!(language, "record-at-line", number = number, text = escape(&text), reason = reason)
        }
        None => reason,
    }
}
