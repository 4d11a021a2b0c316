//! How far a choice in Hive's picker has got. Its text is in buttons that have been posted, so a form
//! never changes.

use std::fmt;

use crate::rules::hive::Piece;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Nothing.
    Start,
    /// `?`: the pieces that cannot be played.
    Why,
    /// `?wA1`: one of those.
    Stuck(Piece),
    /// `wA1`, or `wA1>2` for a later page of its cells.
    Piece(Piece, usize),
    /// `^bQ`: a piece to throw.
    Thrown(Piece),
    /// `wA1 17`: a piece and the number of its cell.
    Cell(Piece, usize),
    /// `^wA1 17`: the same, for a piece that is thrown there.
    Landing(Piece, usize),
}

impl Step {
    pub fn read(text: &str) -> Option<Self> {
        Some(if text.is_empty() {
            Self::Start
        } else if text == "?" {
            Self::Why
        } else if let Some(piece) = text.strip_prefix('?') {
            Self::Stuck(piece.parse().ok()?)
        } else if let Some(thrown) = text.strip_prefix('^') {
            match thrown.split_once(' ') {
                Some((piece, number)) => Self::Landing(piece.parse().ok()?, number.parse().ok()?),
                None => Self::Thrown(thrown.parse().ok()?),
            }
        } else if let Some((piece, number)) = text.split_once(' ') {
            Self::Cell(piece.parse().ok()?, number.parse().ok()?)
        } else {
            let (piece, page) = text.split_once('>').unwrap_or((text, "0"));
            Self::Piece(piece.parse().ok()?, page.parse().ok()?)
        })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => Ok(()),
            Self::Why => write!(f, "?"),
            Self::Stuck(piece) => write!(f, "?{piece}"),
            Self::Piece(piece, 0) => write!(f, "{piece}"),
            Self::Piece(piece, page) => write!(f, "{piece}>{page}"),
            Self::Thrown(piece) => write!(f, "^{piece}"),
            Self::Cell(piece, number) => write!(f, "{piece} {number}"),
            Self::Landing(piece, number) => write!(f, "^{piece} {number}"),
        }
    }
}
