//! What happened, for announcing.

use serde::{Deserialize, Serialize};

use super::{Departure, Offer};
use crate::rules::{Report, Seat};

/// One thing that happened. The session as it stands afterwards tells the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A lobby opened.
    Proposed,
    Joined(Seat),
    /// The seats are full, and the game waits for its thread.
    Gathered,
    Started,
    Moved(Seat, Report),
    TookBack(Seat),
    Departed(Seat, Departure),
    /// This seat's player brought the game to a new channel.
    Relocated(Seat),
    /// The bot is back in the server. It is owed from the moment that the bot is removed.
    Resumed,
    /// The phase holds the ending.
    Ended,

    Offered(Seat, Offer),
    TurnedDown {
        by: Seat,
        to: Seat,
        offer: Offer,
    },
    Reminded(Seat, Reminder),
    /// In a casual game, which goes on until someone claims it.
    OutOfTime(Seat),
    GaveTime {
        by: Seat,
        to: Seat,
    },
    WentAway(Seat),
    CameBack(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reminder {
    Nudge,
    LastWarning,
}

impl Event {
    /// Whether it leaves the board and the seats as they were, and so the last turn's message standing.
    pub fn is_aside(&self) -> bool {
        matches!(
            self,
            Self::Offered(..)
                | Self::TurnedDown { .. }
                | Self::Reminded(..)
                | Self::OutOfTime(_)
                | Self::GaveTime { .. }
                | Self::WentAway(_)
                | Self::CameBack(_)
        )
    }
}
