//! What happened, for announcing.

use super::{Departure, Offer};
use crate::rules::{Report, Seat};

/// One thing that happened. The session as it stands afterwards tells the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A lobby opened.
    Proposed,
    Joined(Seat),
    /// The seats are full, and the game waits for its thread.
    SeatsFilled,
    Started,
    Moved(Seat, Report),
    TookBack(Seat),
    Departed(Seat, Departure),
    /// This seat's player brought the game to a new channel.
    Relocated(Seat),
    /// The bot is back in the server. It is owed from the moment that the bot is removed.
    Resumed,
    /// An announcement was lost, so the game is shown as it stands.
    Restated,
    /// The game comes from a backup, and is shown as it stands there.
    Restored,
    /// The phase holds the ending.
    Ended,

    Offered(Seat, Offer),
    TurnedDown {
        by: Seat,
        to: Seat,
        offer: Offer,
    },
    Reminded(Seat, Reminder),
    /// Time ran out in an unrated game, which goes on until someone claims it.
    OutOfTime(Seat),
    GaveTime {
        by: Seat,
        to: Seat,
    },
    WentAway(Seat),
    CameBack(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
