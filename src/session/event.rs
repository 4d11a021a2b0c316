//! What happened, for announcing.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{LeaveReason, Offer};
use crate::ids::UserId;
use crate::rules::{Report, Seat};

/// One thing that happened. The session as it stands afterwards tells the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A lobby opened.
    Proposed,
    /// They have asked to hear of open seats.
    Wanted(UserId),
    Joined(Seat),
    /// They turned down their seat at a larger table, and it is open.
    Declined(UserId),
    /// They left the lobby, and their seat is open.
    GaveUpSeat(UserId),
    /// The seats are full, and the game waits for its thread.
    #[serde(rename = "gathered")]
    SeatsFilled,
    /// Its thread cannot be opened until then.
    ThreadDelayed(Timestamp),
    Started,
    Moved(Seat, Report),
    /// The move that follows was made from this seat's plan.
    Planned(Seat),
    /// This seat's player took a hint, and has this many left.
    Hinted(Seat, u8),
    /// What follows had this many of a crowd's votes.
    Voted {
        votes: usize,
        voters: usize,
    },
    TookBack(Seat),
    /// This many of this seat's moves went too, since they were replies to the one taken back.
    RepliesTakenBack(Seat, u32),
    Departed(Seat, LeaveReason),
    /// This seat's person took it back from the stand-in.
    Returned(Seat),
    /// This seat's player brought the game to a new channel.
    Relocated(Seat),
    /// The game has followed its tournament to a new channel.
    Followed,
    /// The bot is back in the server. It is owed from the moment that the bot is removed.
    Resumed,
    /// An announcement was lost, so the game is shown as it stands.
    Restated,
    /// The game comes from a backup, and is shown as it stands there.
    Restored,
    /// This admin aborted the game.
    EndedBy(UserId),
    /// The phase holds the ending.
    Ended,

    Offered(Seat, Offer),
    TurnedDown {
        by: Seat,
        to: Seat,
        offer: Offer,
    },
    /// The ping that follows a turn which was announced without one.
    Called(Seat),
    Reminded(Seat, Reminder),
    /// Time ran out in an unrated game, which goes on until someone claims it.
    OutOfTime(Seat),
    GaveTime {
        by: Seat,
        to: Seat,
    },
    /// An organiser added this much time.
    Extended(SignedDuration),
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
    /// The person whom it names, who has no seat to be named by.
    pub fn outsider(&self) -> Option<UserId> {
        match *self {
            Self::Declined(user) | Self::GaveUpSeat(user) | Self::EndedBy(user) => Some(user),
            _ => None,
        }
    }

    pub fn replace_user(&mut self, user: UserId, alias: UserId) {
        if let Self::Declined(named)
        | Self::GaveUpSeat(named)
        | Self::EndedBy(named)
        | Self::Wanted(named) = self
            && *named == user
        {
            *named = alias;
        }
    }

    /// Whether it leaves the board and the seats as they were, and so the last turn's message standing.
    pub fn is_aside(&self) -> bool {
        matches!(
            self,
            Self::Offered(..)
                | Self::ThreadDelayed(_)
                | Self::TurnedDown { .. }
                | Self::Called(_)
                | Self::Reminded(..)
                | Self::OutOfTime(_)
                | Self::GaveTime { .. }
                | Self::Extended(_)
                | Self::WentAway(_)
                | Self::CameBack(_)
        )
    }
}
