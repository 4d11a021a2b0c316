//! What an event's buttons do. A confirmation holds what its question took for granted.

use serde::{Deserialize, Serialize};

use crate::chat::base::Control;
use crate::host::events::{RulingProposal, Stage};
use crate::ids::{GameId, TournamentId, UserId};

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventControl {
    Join(TournamentId),
    /// The card's own button is for leaving before the start, which needs no confirmation.
    Leave(TournamentId, Stage),
    Show(TournamentId),
    /// The page is counted from 0.
    Page(TournamentId, usize),
    /// The confirmation, for this many entrants.
    Start(TournamentId, usize),
    Cancel(TournamentId, Stage),
    Remove(TournamentId, Stage, UserId),
    Rule(GameId, RulingProposal),
}

impl Control for EventControl {
    const TAG: Option<&str> = Some("event");
}
