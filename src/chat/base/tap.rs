//! One tap in a picker, as part of the control of a review, a puzzle or a lesson.

use serde::{Deserialize, Serialize};

use crate::rules::hive::{self, Hex, Piece};
use crate::rules::{Move, nightwatch};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "ShortTap", into = "ShortTap")]
pub enum Tap {
    Step(String),
    Chosen(Move),
}

impl Tap {
    /// It shows the picker as it opens.
    pub const START: Self = Self::Step(String::new());
}

/// A move's own JSON would not leave room in an id for the rest.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ShortTap {
    Step(String),
    Hive(Piece, i32, i32),
    Pass,
    NightWatch(nightwatch::Move),
}

impl From<Tap> for ShortTap {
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

impl From<ShortTap> for Tap {
    fn from(tap: ShortTap) -> Self {
        match tap {
            ShortTap::Step(step) => Self::Step(step),
            ShortTap::Hive(piece, r, q) => {
                Self::Chosen(Move::Hive(hive::Move::Play(piece, Hex { r, q })))
            }
            ShortTap::Pass => Self::Chosen(Move::Hive(hive::Move::Pass)),
            ShortTap::NightWatch(play) => Self::Chosen(Move::NightWatch(play)),
        }
    }
}
