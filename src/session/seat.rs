//! Who sits in a seat.

use jiff::{SignedDuration, Timestamp};

use super::{Offer, Revision, Turn};
use crate::ids::UserId;
use crate::level::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// Anyone may take the seat.
    Open,
    /// The seat is held for someone who has not answered.
    Invited(UserId),
    Person(UserId),
    Computer(Level),
}

/// Who has a seat, and their clock.
#[derive(Clone, Debug)]
pub struct SeatState {
    pub occupant: Occupant,
    /// The person has left. If the game goes on, a stand-in plays the seat.
    pub left: bool,
    /// When this seat's situation last changed. Controls made earlier are stale.
    pub changed: Revision,
    /// The time for this seat's next turn.
    pub time: SignedDuration,
    /// Their turn, while the game waits for them.
    pub turn: Option<Turn>,
    /// The person's vacation, if it stops this game's clock.
    pub away_until: Option<Timestamp>,
    /// Whether the channel last heard that they were away.
    pub told_away: bool,
    /// What they have offered, until it is answered or someone moves.
    pub offer: Option<Offer>,
    /// Whether they have used their one offer of this turn.
    pub has_offered: bool,
}

impl SeatState {
    pub(super) fn new(occupant: Occupant, time: SignedDuration) -> Self {
        Self {
            occupant,
            left: false,
            changed: Revision::default(),
            time,
            turn: None,
            away_until: None,
            told_away: false,
            offer: None,
            has_offered: false,
        }
    }

    pub fn is_computer(&self) -> bool {
        matches!(self.occupant, Occupant::Computer(_))
    }

    pub fn is_taken(&self) -> bool {
        self.occupant != Occupant::Open
    }

    /// Whoever is seated or invited here.
    pub fn user(&self) -> Option<UserId> {
        match self.occupant {
            Occupant::Invited(user) | Occupant::Person(user) => Some(user),
            Occupant::Open | Occupant::Computer(_) => None,
        }
    }

    /// The person who makes this seat's moves.
    pub fn player(&self) -> Option<UserId> {
        match self.occupant {
            Occupant::Person(user) if !self.left && !user.is_alias() => Some(user),
            _ => None,
        }
    }
}
