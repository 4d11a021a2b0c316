//! What the buttons of a review do.

use serde::{Deserialize, Serialize};

use super::tap::{SourceId, Tap, TapId};
use crate::host::Source;
use crate::level::Level;
use crate::rules::Seat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewControl {
    pub source: Source,
    pub action: ReviewAction,
}

/// A move is known by its index in the review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    /// It asks for the review, if that has yet to be made.
    Summary,
    Animation,
    First,
    Last,
    Move(usize),
    /// Looking for a better move.
    Improve(usize, Tap),
    /// The engine's move.
    Answer(usize),
    /// Playing on from after this many turns, in a seat. With no level, it asks for one.
    PlayOn(usize, Seat, Option<Level>),
}

/// Its part of a control's id. A released variant never changes.
#[derive(Serialize, Deserialize)]
pub(super) struct ReviewControlId(SourceId, ActionId);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ActionId {
    Summary,
    Animation,
    First,
    Last,
    Move(usize),
    Improve(usize, TapId),
    Answer(usize),
    PlayOn(usize, Seat, Option<String>),
}

impl From<ReviewControl> for ReviewControlId {
    fn from(ReviewControl { source, action }: ReviewControl) -> Self {
        let action = match action {
            ReviewAction::Summary => ActionId::Summary,
            ReviewAction::Animation => ActionId::Animation,
            ReviewAction::First => ActionId::First,
            ReviewAction::Last => ActionId::Last,
            ReviewAction::Move(index) => ActionId::Move(index),
            ReviewAction::Improve(index, tap) => ActionId::Improve(index, tap.into()),
            ReviewAction::Answer(index) => ActionId::Answer(index),
            ReviewAction::PlayOn(turns, seat, level) => {
                ActionId::PlayOn(turns, seat, level.map(|level| level.key().into()))
            }
        };
        Self(source.into(), action)
    }
}

impl From<ReviewControlId> for ReviewControl {
    fn from(ReviewControlId(source, action): ReviewControlId) -> Self {
        let action = match action {
            ActionId::Summary => ReviewAction::Summary,
            ActionId::Animation => ReviewAction::Animation,
            ActionId::First => ReviewAction::First,
            ActionId::Last => ReviewAction::Last,
            ActionId::Move(index) => ReviewAction::Move(index),
            ActionId::Improve(index, tap) => ReviewAction::Improve(index, tap.into()),
            ActionId::Answer(index) => ReviewAction::Answer(index),
            ActionId::PlayOn(turns, seat, level) => {
                ReviewAction::PlayOn(turns, seat, level.as_deref().and_then(Level::from_key))
            }
        };
        Self { source: source.into(), action }
    }
}
