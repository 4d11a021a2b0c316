//! Who sits in a seat.

use serde::{Deserialize, Serialize};

use super::Prompt;
use crate::ids::UserId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    /// Anyone may take the seat.
    Open,
    /// The seat is held for someone who has not answered.
    Invited(UserId),
    Person(UserId),
}

/// A seat as the session sees it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chair {
    pub occupant: Occupant,
    /// The person has left. If the game goes on, a stand-in plays the seat.
    pub left: bool,
    /// When this seat's situation last changed. Controls made earlier are stale.
    pub(super) changed: Prompt,
}

impl Chair {
    pub(super) fn new(occupant: Occupant) -> Self {
        Self { occupant, left: false, changed: Prompt::default() }
    }

    /// Whoever is seated or invited here.
    pub fn user(&self) -> Option<UserId> {
        match self.occupant {
            Occupant::Invited(user) | Occupant::Person(user) => Some(user),
            Occupant::Open => None,
        }
    }

    /// The person who makes this seat's moves.
    pub fn player(&self) -> Option<UserId> {
        match self.occupant {
            Occupant::Person(user) if !self.left => Some(user),
            _ => None,
        }
    }
}
