//! What the buttons of Explore do. None of them makes a real move.

use serde::{Deserialize, Serialize};

use crate::host::Source;
use crate::ids::{GameId, UploadId};
use crate::rules::hive::{Hex, Move, Piece};
use crate::session::Revision;
use crate::study::Spot;

/// Something to do at one spot of one's study.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyControl {
    pub source: Source,
    pub spot: Spot,
    pub action: StudyAction,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyAction {
    /// A step of the picker. The empty one shows the spot.
    Pick(String),
    Play(Move),
    Start,
    Back,
    Forward,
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

/// Its part of a control's id: a game, or the negative of an upload; a spot; and an action. A released
/// variant never changes.
#[derive(Serialize, Deserialize)]
pub(super) struct StudyId(i64, u64, ActionId);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ActionId {
    Pick(String),
    Play(Piece, i32, i32),
    Pass,
    Start,
    Back,
    Forward,
    Latest,
    Alternative,
    Lines,
    Delete,
    AskToReset,
    Reset,
    AskToPlan,
    Plan(u32, bool),
}

impl From<StudyControl> for StudyId {
    fn from(StudyControl { source, spot, action }: StudyControl) -> Self {
        let source = match source {
            Source::Game(game) => game.0,
            Source::Upload(upload) => -upload.0,
        };
        let action = match action {
            StudyAction::Pick(step) => ActionId::Pick(step),
            StudyAction::Play(Move::Play(piece, Hex { r, q })) => ActionId::Play(piece, r, q),
            StudyAction::Play(Move::Pass) => ActionId::Pass,
            StudyAction::Start => ActionId::Start,
            StudyAction::Back => ActionId::Back,
            StudyAction::Forward => ActionId::Forward,
            StudyAction::Latest => ActionId::Latest,
            StudyAction::Alternative => ActionId::Alternative,
            StudyAction::Lines => ActionId::Lines,
            StudyAction::Delete => ActionId::Delete,
            StudyAction::AskToReset => ActionId::AskToReset,
            StudyAction::Reset => ActionId::Reset,
            StudyAction::AskToPlan => ActionId::AskToPlan,
            StudyAction::Plan { revision, may_replace } => ActionId::Plan(revision.0, may_replace),
        };
        Self(source, spot.0, action)
    }
}

impl From<StudyId> for StudyControl {
    fn from(StudyId(source, spot, action): StudyId) -> Self {
        let source = match source {
            ..0 => Source::Upload(UploadId(source.saturating_neg())),
            0.. => Source::Game(GameId(source)),
        };
        let action = match action {
            ActionId::Pick(step) => StudyAction::Pick(step),
            ActionId::Play(piece, r, q) => StudyAction::Play(Move::Play(piece, Hex { r, q })),
            ActionId::Pass => StudyAction::Play(Move::Pass),
            ActionId::Start => StudyAction::Start,
            ActionId::Back => StudyAction::Back,
            ActionId::Forward => StudyAction::Forward,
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
        Self { source, spot: Spot(spot), action }
    }
}
