//! Who sits in a seat.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Forfeit, Offer, Revision, Turn};
use crate::ids::UserId;
use crate::level::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    /// Anyone may take the seat.
    Open,
    /// The seat is held for someone who has not answered.
    Invited(UserId),
    Person(UserId),
    Computer(Level),
    /// Everyone who has no other seat, by vote.
    Crowd,
}

/// Whether someone who has left can play their seat again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Comeback {
    #[default]
    Closed,
    Open,
    Made,
}

/// Who has a seat, and their clock.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatState {
    pub occupant: Occupant,
    /// The person has left, and ranks last. If the game goes on, a stand-in plays the seat unless
    /// they have come back.
    pub left: bool,
    #[serde(default)]
    pub comeback: Comeback,
    pub forfeit: Option<Forfeit>,
    /// When this seat's situation last changed. Controls made earlier are stale.
    pub changed: Revision,
    /// The time for this seat's next turn.
    pub time: SignedDuration,
    /// What their last move added to a bank, if that is known.
    pub earned: Option<SignedDuration>,
    /// Their turn, while the game waits for them.
    pub turn: Option<Turn>,
    /// The person's vacation, if it stops this game's clock.
    pub away_until: Option<Timestamp>,
    /// Whether the channel last heard that they were away.
    pub told_away: bool,
    /// When another player brought the game to a channel that they may not be able to see. Their clock stands
    /// until they act in it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left_behind: Option<Timestamp>,
    /// When they last did something in this game, or looked at it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seen: Option<Timestamp>,
    /// For each turn in which they took one of the game's hints, what `changed` then was.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hinted: Vec<Revision>,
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
            comeback: Comeback::Closed,
            forfeit: None,
            changed: Revision::default(),
            time,
            earned: None,
            turn: None,
            away_until: None,
            told_away: false,
            left_behind: None,
            seen: None,
            hinted: vec![],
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

    pub fn is_filled(&self) -> bool {
        matches!(self.occupant, Occupant::Person(_) | Occupant::Computer(_) | Occupant::Crowd)
    }

    pub fn has_stand_in(&self) -> bool {
        self.left && self.comeback != Comeback::Made
    }

    /// Whether their clock stands, whoever's turn it is.
    pub(super) fn is_excused(&self) -> bool {
        self.away_until.is_some() || self.left_behind.is_some()
    }

    /// Whether its person has moved, or has agreed to a takeback.
    pub fn has_moved(&self) -> bool {
        self.changed > Revision::default() && self.forfeit != Some(Forfeit::BeforeMoving)
    }

    /// All the time that they have. A first turn may be allowed only a part of it.
    pub(super) fn time_left(&self) -> SignedDuration {
        match self.turn {
            Some(turn) if self.has_moved() => turn.left(),
            Some(turn) => turn.left() + (self.time - turn.allowed).max(SignedDuration::ZERO),
            None => self.time,
        }
    }

    /// Whoever is seated or invited here.
    pub fn user(&self) -> Option<UserId> {
        match self.occupant {
            Occupant::Invited(user) | Occupant::Person(user) => Some(user),
            Occupant::Open | Occupant::Computer(_) | Occupant::Crowd => None,
        }
    }

    /// Whether people make its moves, and so take their time.
    pub fn is_played_by_people(&self) -> bool {
        self.player().is_some() || self.occupant == Occupant::Crowd
    }

    /// The person who makes this seat's moves.
    pub fn player(&self) -> Option<UserId> {
        match self.occupant {
            Occupant::Person(user) if !self.has_stand_in() && !user.is_alias() => Some(user),
            _ => None,
        }
    }
}
