//! Computer players: a public view in, a move out.

pub mod hive;
pub mod nightwatch;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::{Move, Seat, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// It misjudges and overlooks things as a beginner does, but it does try.
    Easy,
    #[default]
    Medium,
    Hard,
    /// The only one that uses all the time that it is given.
    Best,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Best];
    pub const KEYS: [&str; 4] = ["easy", "medium", "hard", "best"];

    pub const fn key(self) -> &'static str {
        Self::KEYS[self as usize]
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.key() == key)
    }
}

/// How to go about one decision.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub level: Level,
    pub time: Duration,
    /// All its chance comes from here.
    pub seed: u64,
}

/// A move for `seat`, which must be to act.
pub fn choose(view: View<'_>, seat: Seat, effort: Effort) -> Option<Move> {
    match view {
        View::Hive(game) => Some(Move::Hive(hive::choose(game, effort))),
        View::NightWatch(table) => nightwatch::choose(table, seat, effort).map(Move::NightWatch),
    }
}

/// Whether `seat` would rather draw than play on.
pub fn wants_draw(view: View<'_>, seat: Seat) -> bool {
    match view {
        View::Hive(game) => hive::wants_draw(game, seat),
        View::NightWatch(_) => false,
    }
}
