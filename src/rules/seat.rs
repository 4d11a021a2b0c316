//! Seats, and how they finish.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A place in the turn order. Displayed counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(u8);

impl Seat {
    /// The seat that moves first.
    pub const FIRST: Self = Self(0);

    /// The seat with `index` seats before it.
    pub const fn new(index: u8) -> Self {
        Self(index)
    }

    /// The seats of a game for `players`, in turn order.
    pub fn all(players: usize) -> impl Iterator<Item = Self> + Clone {
        (0..=u8::MAX).take(players).map(Self)
    }

    /// How many seats come before this one.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seat's number, counted from 1.
    pub const fn number(self) -> usize {
        self.index() + 1
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// Where one seat stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// One more than the number of seats ahead: 1 is best, and tied seats share a place.
    pub place: u8,
    /// The score, in a game that keeps one.
    pub score: Option<u16>,
}

impl Standing {
    /// Ranks seats, each given as its merit and its score. The highest merit comes first.
    pub(crate) fn rank<M: Ord>(seats: &[(M, Option<u16>)]) -> Vec<Self> {
        let ahead_of = |merit: &M| seats.iter().filter(|(other, _)| other > merit).count() as u8;
        seats
            .iter()
            .map(|(merit, score)| Self { place: ahead_of(merit) + 1, score: *score })
            .collect()
    }
}
