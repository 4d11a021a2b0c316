//! What the buttons of Explore do. None of them makes a real move.

use serde::{Deserialize, Serialize};

use super::tap::SourceId;
use crate::host::Source;
use crate::rules::hive::{Hex, Move, Piece};
use crate::session::Revision;
use crate::study::Spot;

/// One spot of one's study, as the place that buttons act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StudyAt {
    pub source: Source,
    pub spot: Spot,
    /// Whether the engine's opinion is shown.
    pub with_engine: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyControl {
    pub at: StudyAt,
    pub action: StudyAction,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyAction {
    /// A step of the picker. The empty one shows the spot.
    Pick(String),
    Play(Move),
    /// The usual preview of a move in the game as it stood. Only its Confirm is real.
    Preview(Revision, Piece, Hex),
    Start,
    Back,
    Forward,
    End,
    Latest,
    Alternative,
    Lines,
    Delete,
    AskToReset,
    Reset,
    AskToPlan,
    /// The confirmation, for the game as it stood and with what was chosen about a conflict.
    Plan {
        revision: Revision,
        may_replace: bool,
    },
}

/// Its part of a control's id: the source, the spot, whether with the engine, and the action. A released
/// variant never changes.
#[derive(Serialize, Deserialize)]
pub(super) struct StudyControlId(SourceId, u64, bool, ActionId);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ActionId {
    Pick(String),
    Play(Piece, i32, i32),
    Pass,
    Preview(u32, Piece, i32, i32),
    Start,
    Back,
    Forward,
    End,
    Latest,
    Alternative,
    Lines,
    Delete,
    AskToReset,
    Reset,
    AskToPlan,
    Plan(u32, bool),
}

impl From<StudyControl> for StudyControlId {
    fn from(StudyControl { at, action }: StudyControl) -> Self {
        let action = match action {
            StudyAction::Pick(step) => ActionId::Pick(step),
            StudyAction::Play(Move::Play(piece, Hex { r, q })) => ActionId::Play(piece, r, q),
            StudyAction::Play(Move::Pass) => ActionId::Pass,
            StudyAction::Preview(revision, piece, Hex { r, q }) => {
                ActionId::Preview(revision.0, piece, r, q)
            }
            StudyAction::Start => ActionId::Start,
            StudyAction::Back => ActionId::Back,
            StudyAction::Forward => ActionId::Forward,
            StudyAction::End => ActionId::End,
            StudyAction::Latest => ActionId::Latest,
            StudyAction::Alternative => ActionId::Alternative,
            StudyAction::Lines => ActionId::Lines,
            StudyAction::Delete => ActionId::Delete,
            StudyAction::AskToReset => ActionId::AskToReset,
            StudyAction::Reset => ActionId::Reset,
            StudyAction::AskToPlan => ActionId::AskToPlan,
            StudyAction::Plan { revision, may_replace } => ActionId::Plan(revision.0, may_replace),
        };
        Self(at.source.into(), at.spot.0, at.with_engine, action)
    }
}

impl From<StudyControlId> for StudyControl {
    fn from(StudyControlId(source, spot, with_engine, action): StudyControlId) -> Self {
        let action = match action {
            ActionId::Pick(step) => StudyAction::Pick(step),
            ActionId::Play(piece, r, q) => StudyAction::Play(Move::Play(piece, Hex { r, q })),
            ActionId::Pass => StudyAction::Play(Move::Pass),
            ActionId::Preview(revision, piece, r, q) => {
                StudyAction::Preview(Revision(revision), piece, Hex { r, q })
            }
            ActionId::Start => StudyAction::Start,
            ActionId::Back => StudyAction::Back,
            ActionId::Forward => StudyAction::Forward,
            ActionId::End => StudyAction::End,
            ActionId::Latest => StudyAction::Latest,
            ActionId::Alternative => StudyAction::Alternative,
            ActionId::Lines => StudyAction::Lines,
            ActionId::Delete => StudyAction::Delete,
            ActionId::AskToReset => StudyAction::AskToReset,
            ActionId::Reset => StudyAction::Reset,
            ActionId::AskToPlan => StudyAction::AskToPlan,
            ActionId::Plan(revision, may_replace) => {
                StudyAction::Plan { revision: Revision(revision), may_replace }
            }
        };
        Self { at: StudyAt { source: source.into(), spot: Spot(spot), with_engine }, action }
    }
}
