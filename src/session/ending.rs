//! How sessions end.

use serde::{Deserialize, Serialize};

use super::{Event, Outcome, Phase, Refusal, Session};
use crate::ids::UserId;
use crate::rules::{Seat, Standing};

/// How a session ended. Standings are in seat order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// The rules ended the game.
    Played(Vec<Standing>),
    /// Too few players were left to go on.
    Conceded(Vec<Standing>),
    /// The players agreed a draw.
    Agreed(Vec<Standing>),
    /// The game is as long as a record may be, and so is a draw.
    TurnLimit(Vec<Standing>),
    /// There is no result.
    Aborted(Abort),
}

/// Why a session has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Abort {
    Declined(Seat),
    /// The starter called off the lobby.
    Withdrawn,
    /// Someone left before the game was under way.
    Left(Seat),
    /// Someone ran out of time before the game was under way.
    TimedOut(Seat),
    /// The seats were not filled in time.
    Expired,
    /// Everyone ran out of time together.
    Deserted,
    /// No thread could be opened, and the channel has another game.
    NoRoom,
    /// The channel stayed unusable.
    #[serde(rename = "stranded")]
    ChannelUnusable,
    /// A crowd's turn stayed without a vote.
    NoVotes,
    ByAdmin,
    TournamentCancelled,
    /// An organiser gave the place of one of its players to someone else.
    PlayerReplaced,
}

impl Session {
    /// The final standings, if the session ended with a result.
    pub fn result(&self) -> Option<&[Standing]> {
        match &self.phase {
            Phase::Over(
                Ending::Played(standings)
                | Ending::Conceded(standings)
                | Ending::Agreed(standings)
                | Ending::TurnLimit(standings),
            ) => Some(standings),
            _ => None,
        }
    }

    /// Aborts the game because an admin says so.
    pub fn abort_by_admin(&mut self, admin: UserId) -> Outcome {
        if !self.is_live() {
            return Err(Refusal::Over);
        }
        Ok([vec![Event::EndedBy(admin)], self.end(Ending::Aborted(Abort::ByAdmin))].concat())
    }

    /// The standings of a draw.
    pub(super) fn all_first(&self) -> Vec<Standing> {
        vec![Standing { place: 1, score: None }; self.seats.len()]
    }

    pub(super) fn end(&mut self, ending: Ending) -> Vec<Event> {
        self.phase = Phase::Over(ending);
        self.update_turns();
        vec![Event::Ended]
    }
}
