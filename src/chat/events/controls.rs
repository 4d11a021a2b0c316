//! What an event's buttons do. A confirmation holds what its question took for granted.

use serde::{Deserialize, Serialize};

use crate::chat::base::Control;
use crate::host::events::{RulingProposal, Stage};
use crate::ids::{FixtureNumber, GameId, TournamentId, UserId};
use crate::tournament::Ruling;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventControl {
    /// It also checks in.
    Join(TournamentId),
    /// The card's own button is for leaving before the start, which needs no confirmation.
    Leave(TournamentId, Stage),
    SitOut(TournamentId),
    Show(TournamentId),
    List,
    /// The page is counted from 0.
    Page(TournamentId, usize),
    /// The confirmation, for this many entrants.
    Start(TournamentId, usize),
    Cancel(TournamentId, Stage),
    Remove(TournamentId, Stage, UserId),
    Rule(GameId, RulingProposal),
}

impl EventControl {
    pub fn tournament(&self) -> Option<TournamentId> {
        match *self {
            Self::Join(id)
            | Self::Leave(id, _)
            | Self::SitOut(id)
            | Self::Show(id)
            | Self::Page(id, _)
            | Self::Start(id, _)
            | Self::Cancel(id, _)
            | Self::Remove(id, ..) => Some(id),
            Self::List | Self::Rule(..) => None,
        }
    }
}

impl Control for EventControl {
    const TAG: Option<&str> = Some("event");
}

/// The organisers' panel.
#[derive(Debug, Serialize, Deserialize)]
pub struct ManageControl(pub TournamentId, pub Step);

impl Control for ManageControl {
    const TAG: Option<&str> = Some("manage");
}

/// A match goes by any one of its fixtures. More time with none is for every game in play.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// The page is counted from 0.
    Seeds(usize),
    Player(UserId),
    Match(FixtureNumber),
    AskForTime(Option<FixtureNumber>),
    Extend {
        only: Option<FixtureNumber>,
        minutes: u16,
    },
    Nudge,
    /// A menu of people says whom.
    Add,
    /// A menu of people says by whom.
    Replace(UserId),
    AskToRemove(UserId),
    /// With true, it has been confirmed.
    Rule(FixtureNumber, Option<Ruling>, bool),
}
