//! Parts that the controls of reviews, puzzles, lessons and Explore share.

use serde::{Deserialize, Serialize};

use crate::host::Source;
use crate::ids::{GameId, UploadId};
use crate::rules::hive::{self, Hex, Piece};
use crate::rules::{Move, nightwatch};

/// One tap in a picker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tap {
    Step(String),
    Chosen(Move),
}

impl Tap {
    /// It shows the picker as it opens.
    pub const START: Self = Self::Step(String::new());
}

/// Its part of a control's id. A released variant never changes.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum TapId {
    Step(String),
    Hive(Piece, i32, i32),
    Pass,
    NightWatch(nightwatch::Move),
}

impl From<Tap> for TapId {
    fn from(tap: Tap) -> Self {
        match tap {
            Tap::Step(step) => Self::Step(step),
            Tap::Chosen(Move::Hive(hive::Move::Play(piece, Hex { r, q }))) => {
                Self::Hive(piece, r, q)
            }
            Tap::Chosen(Move::Hive(hive::Move::Pass)) => Self::Pass,
            Tap::Chosen(Move::NightWatch(play)) => Self::NightWatch(play),
        }
    }
}

impl From<TapId> for Tap {
    fn from(id: TapId) -> Self {
        match id {
            TapId::Step(step) => Self::Step(step),
            TapId::Hive(piece, r, q) => {
                Self::Chosen(Move::Hive(hive::Move::Play(piece, Hex { r, q })))
            }
            TapId::Pass => Self::Chosen(Move::Hive(hive::Move::Pass)),
            TapId::NightWatch(play) => Self::Chosen(Move::NightWatch(play)),
        }
    }
}

/// A game, or the negative of an upload.
#[derive(Serialize, Deserialize)]
pub(super) struct SourceId(i64);

impl From<Source> for SourceId {
    fn from(source: Source) -> Self {
        match source {
            Source::Game(game) => Self(game.0),
            Source::Upload(upload) => Self(-upload.0),
        }
    }
}

impl From<SourceId> for Source {
    fn from(SourceId(id): SourceId) -> Self {
        match id {
            ..0 => Self::Upload(UploadId(id.saturating_neg())),
            0.. => Self::Game(GameId(id)),
        }
    }
}
