//! One game of a tournament, and what it scores.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Points, Round, Seed};
use crate::rules::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fixture {
    pub round: Round,
    /// Which of its round's pairings it is, or in a league which division's.
    pub group: usize,
    /// In seat order.
    pub players: Vec<Seed>,
    /// How the game itself ended, in seat order.
    pub outcome: Option<Vec<SeatOutcome>>,
    /// It stands in place of the outcome, which is kept so that it can be undone.
    pub ruling: Option<Ruling>,
    /// Who had moved when its live game was ruled on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub begun_by: Vec<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatOutcome {
    pub end: SeatEnd,
    #[serde(rename = "moved")]
    pub has_moved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatEnd {
    /// Counted from 1.
    Placed(u8),
    /// Every rival forfeited.
    Unopposed,
    /// Also for someone who was unopposed, but has turned out to be absent too.
    Forfeited,
    /// The game was stopped, and scores nothing.
    NoResult,
}

/// An organiser's decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    /// At a larger table the others are level.
    Win(Seat),
    Draw,
    /// Nobody scores.
    Forfeit,
}

/// How a seat came by its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum How {
    Played,
    Forfeit,
    Ruled,
}

/// A round in which someone has no opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bye {
    pub round: Round,
    pub player: Seed,
}

impl Fixture {
    pub(super) fn new(round: Round, group: usize, players: Vec<Seed>) -> Self {
        Self { round, group, players, outcome: None, ruling: None, begun_by: vec![] }
    }

    pub fn is_decided(&self) -> bool {
        self.outcome.is_some() || self.ruling.is_some()
    }

    /// Whether its game has been played to its end.
    pub fn is_played(&self) -> bool {
        self.outcome.iter().flatten().any(|seat| matches!(seat.end, SeatEnd::Placed(_)))
    }

    pub fn seats(&self) -> impl Iterator<Item = (Seat, Seed)> + Clone {
        Seat::all(self.players.len()).zip(self.players.iter().copied())
    }

    pub fn seat_of(&self, player: Seed) -> Option<Seat> {
        self.seats().find(|&(_, seated)| seated == player).map(|(seat, _)| seat)
    }

    /// The share of their rivals that a player outranked, a tie counting half. It is nothing until
    /// the game is decided.
    pub fn points(&self, player: Seed) -> Points {
        self.players.iter().map(|&rival| self.points_from(player, rival)).sum()
    }

    /// The part of a player's points that is won from one rival.
    pub(super) fn points_from(&self, player: Seed, rival: Seed) -> Points {
        let Some((own, theirs)) = self.seat_of(player).zip(self.seat_of(rival)) else {
            return Points::ZERO;
        };
        let Some(place) = self.place(own).filter(|_| own != theirs) else { return Points::ZERO };
        let against = match self.place(theirs).map_or(Ordering::Less, |other| place.cmp(&other)) {
            Ordering::Less => Points::ONE,
            Ordering::Equal => Points::HALF,
            Ordering::Greater => Points::ZERO,
        };
        against / (self.players.len() - 1)
    }

    /// None until the game is decided.
    pub fn how(&self, seat: Seat) -> Option<How> {
        Some(match self.ruling {
            Some(_) => How::Ruled,
            None if matches!(self.outcome_of(seat)?.end, SeatEnd::Placed(_)) => How::Played,
            None => How::Forfeit,
        })
    }

    /// As far as is known.
    pub(super) fn has_moved(&self, seat: Seat) -> bool {
        self.outcome_of(seat).map_or(self.begun_by.contains(&seat), |outcome| outcome.has_moved)
    }

    pub(super) fn outcome_of(&self, seat: Seat) -> Option<SeatOutcome> {
        self.outcome.as_ref()?.get(seat.index()).copied()
    }

    /// None for a seat that scores nothing, whatever its rivals did.
    fn place(&self, seat: Seat) -> Option<u8> {
        match self.ruling {
            Some(Ruling::Win(winner)) => Some(if seat == winner { 1 } else { 2 }),
            Some(Ruling::Draw) => Some(1),
            Some(Ruling::Forfeit) => None,
            None => match self.outcome_of(seat)?.end {
                SeatEnd::Placed(place) => Some(place),
                SeatEnd::Unopposed => Some(1),
                SeatEnd::Forfeited | SeatEnd::NoResult => None,
            },
        }
    }
}
