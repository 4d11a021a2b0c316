//! Where a record goes wrong, and how.

use std::fmt;

use super::MOST_TURNS;
use crate::rules::{Refusal, hive, nightwatch};

/// Why a game in a record was refused. Displayed as `move 12 (wA1 -bQ): lifting wA1 would split the hive`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{reason}", place.as_ref().map(|place| format!("{place}: ")).unwrap_or_default())]
#[non_exhaustive]
pub struct Error {
    /// Where, unless it is the whole game that is at fault.
    pub place: Option<Place>,
    /// What is wrong.
    pub reason: Reason,
}

/// A part of a record: its number, counted from 1, and the start of its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// A move of the game. Passes count, and Night Watch's set-up does not.
    Move(usize, String),
    /// A line of the file.
    Line(usize, String),
}

/// What is wrong with a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it means")]
pub enum Reason {
    #[error(
        "no game was found: expected UHP game strings, BoardSpace SGF, PGN, or a Night Watch record"
    )]
    UnknownFormat,
    #[error("{0} is a different game, which hivewatch does not play")]
    OtherGame(String),
    #[error("the game has more than {MOST_TURNS} turns")]
    TooLong,
    #[error("expected a piece, then the column and the row that it goes to")]
    SgfMove,
    #[error(
        "a record begins `game nightwatch`, then `players` and a number from 2 to 4, then `deck` and its cards"
    )]
    NightWatchHeader,
    #[error("a comment or a variation is not closed, or was never opened")]
    Unbalanced,
    #[error("Black moves first in this game, and hivewatch reads only games that White begins")]
    BlackFirst,
    #[error(
        "pieces were set down in BoardSpace's edit mode, so no series of moves leads to the position"
    )]
    EditMode,
    #[error("the game has no such seat")]
    NoSuchSeat,
    #[error(transparent)]
    HiveNotation(#[from] hive::NotationError),
    #[error(transparent)]
    NightWatchNotation(#[from] nightwatch::NotationError),
    #[error(transparent)]
    Illegal(#[from] Refusal),
}

impl From<hive::Refusal> for Reason {
    fn from(refusal: hive::Refusal) -> Self {
        Self::Illegal(refusal.into())
    }
}

impl From<nightwatch::Refusal> for Reason {
    fn from(refusal: nightwatch::Refusal) -> Self {
        Self::Illegal(refusal.into())
    }
}

impl From<Reason> for Error {
    fn from(reason: Reason) -> Self {
        Self { place: None, reason }
    }
}

impl Error {
    pub(super) fn at_move(number: usize, text: &str, reason: impl Into<Reason>) -> Self {
        Self { place: Some(Place::Move(number, excerpt(text))), reason: reason.into() }
    }

    pub(super) fn at_line(number: usize, text: &str, reason: impl Into<Reason>) -> Self {
        Self { place: Some(Place::Line(number, excerpt(text))), reason: reason.into() }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(number, text) => write!(f, "move {number} ({text})"),
            Self::Line(number, text) => write!(f, "line {number} ({text})"),
        }
    }
}

/// Enough of `text` to find it by, with nothing that a terminal would act on.
pub(super) fn excerpt(text: &str) -> String {
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = characters.by_ref().take(40).collect();
    if characters.next().is_some() { start + "…" } else { start }
}
