//! What an event's buttons do. A confirmation holds what its question took for granted.

use serde::{Deserialize, Serialize};

use crate::host::{RulingProposal, Stage};
use crate::ids::{GameId, TournamentId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventControl {
    Join(TournamentId),
    /// The card's own button is for leaving before the start, which needs no confirmation.
    Leave(TournamentId, Stage),
    Show(TournamentId),
    /// The page is counted from 0.
    Page(TournamentId, usize),
    Start {
        id: TournamentId,
        entrants: usize,
    },
    Cancel(TournamentId, Stage),
    Remove(TournamentId, Stage, UserId),
    Rule(GameId, RulingProposal),
}

/// Its part of a control's id. A released variant never changes. A `bool` is whether it had started.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum EventId {
    Join(i64),
    Leave(i64, bool),
    Show(i64),
    Page(i64, usize),
    Start(i64, usize),
    Cancel(i64, bool),
    Remove(i64, bool, i64),
    Rule(i64, VerdictId),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum VerdictId {
    Win(i64),
    Draw,
    Forfeit,
    Played,
}

impl From<EventControl> for EventId {
    fn from(control: EventControl) -> Self {
        let started = |stage| stage == Stage::Started;
        match control {
            EventControl::Join(id) => Self::Join(id.0),
            EventControl::Leave(id, stage) => Self::Leave(id.0, started(stage)),
            EventControl::Show(id) => Self::Show(id.0),
            EventControl::Page(id, page) => Self::Page(id.0, page),
            EventControl::Start { id, entrants } => Self::Start(id.0, entrants),
            EventControl::Cancel(id, stage) => Self::Cancel(id.0, started(stage)),
            EventControl::Remove(id, stage, user) => Self::Remove(id.0, started(stage), user.0),
            EventControl::Rule(game, proposal) => {
                let proposal = match proposal {
                    RulingProposal::Win(user) => VerdictId::Win(user.0),
                    RulingProposal::Draw => VerdictId::Draw,
                    RulingProposal::Forfeit => VerdictId::Forfeit,
                    RulingProposal::Played => VerdictId::Played,
                };
                Self::Rule(game.0, proposal)
            }
        }
    }
}

impl From<EventId> for EventControl {
    fn from(id: EventId) -> Self {
        let stage = |started| if started { Stage::Started } else { Stage::Entering };
        match id {
            EventId::Join(id) => Self::Join(TournamentId(id)),
            EventId::Leave(id, started) => Self::Leave(TournamentId(id), stage(started)),
            EventId::Show(id) => Self::Show(TournamentId(id)),
            EventId::Page(id, page) => Self::Page(TournamentId(id), page),
            EventId::Start(id, entrants) => Self::Start { id: TournamentId(id), entrants },
            EventId::Cancel(id, started) => Self::Cancel(TournamentId(id), stage(started)),
            EventId::Remove(id, started, user) => {
                Self::Remove(TournamentId(id), stage(started), UserId(user))
            }
            EventId::Rule(game, proposal) => {
                let proposal = match proposal {
                    VerdictId::Win(user) => RulingProposal::Win(UserId(user)),
                    VerdictId::Draw => RulingProposal::Draw,
                    VerdictId::Forfeit => RulingProposal::Forfeit,
                    VerdictId::Played => RulingProposal::Played,
                };
                Self::Rule(GameId(game), proposal)
            }
        }
    }
}
