//! Continuing a game from an uploaded record.

use super::games;
use super::problem::Result;
use super::text::escape;
use crate::ids::Language;
use crate::rules::record::{self, Place, Reason};
use crate::rules::{Game, Kind};

/// In bytes. A real game is a few thousand.
pub const LARGEST_UPLOAD: usize = 1 << 20;

/// A file that came with a command.
#[derive(Clone, Debug)]
pub enum Upload {
    /// It has yet to be fetched from this address, or could not be.
    At(String),
    Received(Vec<u8>),
    TooLarge,
}

/// The one unfinished game of this `kind` that the file holds.
pub async fn read(language: Language, kind: Kind, upload: &Upload) -> Result<Game> {
    let bytes = match upload {
        Upload::Received(bytes) => bytes.clone(),
        Upload::At(_) => return Err(say!(language, "upload-failed").into()),
        Upload::TooLarge => return Err(say!(language, "upload-too-large").into()),
    };
    let read = move || record::read(&record::decode(&bytes)).take(2).collect::<Result<Vec<_>, _>>();
    let mut games =
        tokio::task::spawn_blocking(read).await?.map_err(|error| explain(language, error))?;
    let problem = match games.pop() {
        Some(_) if !games.is_empty() => say!(language, "upload-several"),
        Some(game) if game.kind() == kind && !game.is_over() => return Ok(game),
        Some(game) if game.kind() == kind => say!(language, "upload-finished"),
        _ => say!(language, "upload-other-game", game = games::name(language, kind)),
    };
    Err(problem.into())
}

fn explain(language: Language, error: record::Error) -> String {
    let reason = match error.reason {
        Reason::UnknownFormat => say!(language, "record-unknown-format"),
        Reason::OtherGame(name) => say!(language, "record-other-game", name = escape(&name)),
        Reason::TooLong => say!(language, "record-too-long", turns = record::MOST_TURNS),
        Reason::Illegal(refusal) => games::refused(language, refusal),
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
