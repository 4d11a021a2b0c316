//! Move strings and game strings, as the Universal Hive Protocol writes them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};

use super::{Bug, Colour, Direction, Game, Outcome, Piece};
use crate::rules::serde_as_text;

/// A move as it is written, such as `wA1 -bQ`. It means a [`Move`](super::Move) only in a position,
/// where one move has many spellings. Case and extra spaces do not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Notation {
    /// `pass`.
    Pass,
    /// A piece, and where it goes unless it is the first of the game.
    Play(Piece, Option<Target>),
}

/// A cell named by a piece on the board, such as `-bQ`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    /// The piece that the cell is found from.
    pub piece: Piece,
    /// The side of that piece, or none for the top of its stack.
    pub side: Option<Direction>,
}

/// Why text is not Hive notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// A piece's name is wrong.
    #[error("a piece is w or b, then Q, M, L, P, S1-2, B1-2, G1-3 or A1-3")]
    Piece,
    /// The move has the wrong shape.
    #[error(r"a move is a piece and a destination with at most one of - / \, such as wA1 -bQ")]
    Move,
    /// The game type is unknown.
    #[error("the game type must be Base, or Base+ and some of the letters M, L and P")]
    GameType,
}

/// Each mark, with the side that it means before a piece and after it.
const MARKS: [(char, Direction, Direction); 3] = [
    ('-', Direction::West, Direction::East),
    ('/', Direction::SouthWest, Direction::NorthEast),
    ('\\', Direction::NorthWest, Direction::SouthEast),
];

impl FromStr for Piece {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        parse_piece(text).ok_or(NotationError::Piece)
    }
}

fn parse_piece(text: &str) -> Option<Piece> {
    let mut letters = text.chars();
    let colour = match letters.next()? {
        'w' | 'W' => Colour::White,
        'b' | 'B' => Colour::Black,
        _ => return None,
    };
    let bug = Bug::from_letter(letters.next()?)?;
    let number = match letters.as_str().as_bytes() {
        [] if bug.copies() == 1 => 1,
        &[digit] => digit.checked_sub(b'0')?,
        _ => return None,
    };
    Piece::new(colour, bug, number)
}

impl FromStr for Target {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let (name, side) = strip_mark(text);
        if name.contains(MARKS.map(|(mark, ..)| mark)) {
            return Err(NotationError::Move);
        }
        Ok(Self { piece: name.trim().parse()?, side })
    }
}

/// Takes one mark off either end of `text`, and returns the rest and the side that the mark means.
fn strip_mark(text: &str) -> (&str, Option<Direction>) {
    for (mark, before, after) in MARKS {
        if let Some(name) = text.strip_prefix(mark) {
            return (name, Some(before));
        }
        if let Some(name) = text.strip_suffix(mark) {
            return (name, Some(after));
        }
    }
    (text, None)
}

impl FromStr for Notation {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let text = text.trim();
        if text.eq_ignore_ascii_case("pass") {
            return Ok(Self::Pass);
        }
        let (piece, target) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let target = match target.trim() {
            // BoardSpace marks the first move with a full stop.
            "" | "." => None,
            target => Some(target.parse()?),
        };
        Ok(Self::Play(piece.parse()?, target))
    }
}

// Saving a game spells every move of it, and `write!` would take several times as long as these do.

impl Piece {
    fn spell(self, out: &mut impl fmt::Write) -> fmt::Result {
        out.write_char(if self.colour() == Colour::White { 'w' } else { 'b' })?;
        out.write_char(self.bug().letter())?;
        match self.number() {
            Some(number) => out.write_char(char::from(b'0' + number)),
            None => Ok(()),
        }
    }
}

impl Target {
    fn spell(self, out: &mut impl fmt::Write) -> fmt::Result {
        for (mark, before, after) in MARKS {
            if self.side == Some(before) {
                out.write_char(mark)?;
                return self.piece.spell(out);
            } else if self.side == Some(after) {
                self.piece.spell(out)?;
                return out.write_char(mark);
            }
        }
        self.piece.spell(out)
    }
}

impl Notation {
    fn spell(self, out: &mut impl fmt::Write) -> fmt::Result {
        match self {
            Self::Pass => out.write_str("pass"),
            Self::Play(piece, None) => piece.spell(out),
            Self::Play(piece, Some(target)) => {
                piece.spell(out)?;
                out.write_char(' ')?;
                target.spell(out)
            }
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spell(f)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spell(f)
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spell(f)
    }
}

impl Serialize for Notation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut text = String::with_capacity("wA1 -bA1".len());
        self.spell(&mut text).map_err(serde::ser::Error::custom)?;
        serializer.serialize_str(&text)
    }
}

serde_as_text!(Piece);
serde_as_text!(Notation);

/// The UHP game string: `Base;InProgress;White[2];wS1;bG1 -wS1`.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let state = match self.outcome() {
            None if self.history().is_empty() => "NotStarted",
            None => "InProgress",
            Some(Outcome::Won(Colour::White)) => "WhiteWins",
            Some(Outcome::Won(Colour::Black)) => "BlackWins",
            Some(Outcome::BothSurrounded | Outcome::Repetition) => "Draw",
        };
        let side = match self.to_move() {
            Colour::White => "White",
            Colour::Black => "Black",
        };
        write!(f, "{};{state};{side}[{}]", self.options().expansions, self.turn_number())?;
        self.history().iter().try_for_each(|turn| write!(f, ";{}", turn.notation))
    }
}
