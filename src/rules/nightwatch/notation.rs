//! Cards, cells and moves as text. Case and extra spaces do not matter.

use std::fmt;
use std::str::FromStr;

use super::{Arrangement, Card, Cell, Faith, Move, Placement, Race, Slot, Trait, Weapon};
use crate::rules::serde_as_text;

/// Why text is not Night Watch notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it means")]
pub enum NotationError {
    #[error("a card is a race, a weapon and a faith, such as cat-sword-blue")]
    Card,
    #[error("a slot is a number from 1 to 4")]
    Slot,
    #[error("a cell is a1 to d4")]
    Cell,
    #[error("a pile is race, weapon or faith")]
    Pile,
    #[error("an arrangement is the numbers 1 to 4, each once")]
    Arrangement,
}

impl FromStr for Card {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        parse_card(text).ok_or(NotationError::Card)
    }
}

fn parse_card(text: &str) -> Option<Card> {
    let (race, rest) = text.split_once('-')?;
    let (weapon, faith) = rest.split_once('-')?;
    Some(Card::new(Race::from_key(race)?, Weapon::from_key(weapon)?, Faith::from_key(faith)?))
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.race().key(), self.weapon().key(), self.faith().key())
    }
}

impl FromStr for Cell {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let &[column, row] = text.as_bytes() else { return Err(NotationError::Cell) };
        Self::new(column.to_ascii_lowercase().wrapping_sub(b'a'), row.wrapping_sub(b'1'))
            .ok_or(NotationError::Cell)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

impl FromStr for Slot {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let &[digit] = text.as_bytes() else { return Err(NotationError::Slot) };
        Self::ALL.get(usize::from(digit.wrapping_sub(b'1'))).copied().ok_or(NotationError::Slot)
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.index() + 1).fmt(f)
    }
}

/// Four digits, with or without spaces between them.
impl FromStr for Arrangement {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        parse_arrangement(text).ok_or(NotationError::Arrangement)
    }
}

fn parse_arrangement(text: &str) -> Option<Arrangement> {
    let mut digits = text.matches(|c: char| !c.is_whitespace());
    let mut slots = Slot::ALL;
    for slot in &mut slots {
        *slot = digits.next()?.parse().ok()?;
    }
    if digits.next().is_some() {
        return None;
    }
    Arrangement::new(slots)
}

impl fmt::Display for Arrangement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c, d] = self.slots();
        write!(f, "{a} {b} {c} {d}")
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let text = text.trim();
        let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        if first.eq_ignore_ascii_case("arrange") {
            return rest.parse().map(Self::Arrange);
        }
        let mut words = rest.split_whitespace();
        let slot = first.parse()?;
        let cell = words.next().unwrap_or_default().parse()?;
        let take = words.map(Trait::from_key).collect::<Option<_>>().ok_or(NotationError::Pile)?;
        Ok(Self::Place(Placement { slot, cell, take }))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Arrange(arrangement) => write!(f, "arrange {arrangement}"),
            Self::Place(Placement { slot, cell, take }) => {
                write!(f, "{slot} {cell}")?;
                take.piles().try_for_each(|pile| write!(f, " {}", pile.key()))
            }
        }
    }
}

serde_as_text!(Cell);
serde_as_text!(Slot);
serde_as_text!(Move);
