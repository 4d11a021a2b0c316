//! Continuing a game from an uploaded record.

use super::any;
use crate::chat::base::text::escape;
use crate::chat::base::{Upload, say};
use crate::ids::Language;
use crate::rules::record::{self, Place, Reason};
use crate::rules::{Game, Kind};

/// The one unfinished game of this `kind` that the file holds, or what is wrong with the file.
/// It replays the game, so it is not for the async threads.
pub fn read_unfinished(language: Language, kind: Kind, upload: &Upload) -> Result<Game, String> {
    let text = match upload {
        Upload::Received(bytes) => record::decode(bytes),
        Upload::At(_) => return Err(say!(language, "upload-failed")),
        Upload::TooLarge => return Err(say!(language, "upload-too-large")),
    };
    let first_two: Result<Vec<_>, _> = record::read(&text).take(2).collect();
    let mut games = first_two.map_err(|error| explain(language, error))?;
    if games.len() > 1 {
        return Err(say!(language, "upload-several"));
    }
    match games.pop().filter(|game| game.kind() == kind) {
        None => Err(say!(language, "upload-other-game", game = any::name(language, kind))),
        Some(game) if game.is_over() => Err(say!(language, "upload-finished")),
        Some(game) => Ok(game),
    }
}

fn explain(language: Language, error: record::Error) -> String {
    let reason = match error.reason {
        Reason::UnknownFormat => say!(language, "record-unknown-format"),
        Reason::OtherGame(name) => say!(language, "record-other-game", name = escape(&name)),
        Reason::TooLong => say!(language, "record-too-long", turns = record::MOST_TURNS),
        Reason::Illegal(refusal) => any::refused(language, refusal),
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
