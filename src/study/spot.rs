//! Naming a position by the moves that lead to it.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::{Move, Refusal, as_hive};
use crate::rules;

/// A hash of every move from the start. It stays the same whether those moves are the game's or one's
/// own, so it outlasts the game's moves and takebacks. It is stored, and is in buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Spot(pub u64);

impl Spot {
    pub const START: Self = Self(0);

    /// Where a game stands.
    pub fn of(game: &rules::Game) -> Result<Self, Refusal> {
        Ok(as_hive(game)?.history().iter().fold(Self::START, |spot, turn| spot.after(turn.play)))
    }

    pub(super) fn after(self, play: Move) -> Self {
        match play {
            Move::Pass => self.with("pass"),
            Move::Play(piece, to) => self.with(&format!("{piece} {} {}", to.r, to.q)),
        }
    }

    /// It keeps 48 bits, which are short enough for a button.
    fn with(self, text: &str) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(&self.0.to_le_bytes());
        hasher.write(text.as_bytes());
        let hash = hasher.finish();
        Self((hash ^ hash >> 48) & ((1 << 48) - 1))
    }
}

/// A positive number that is the same for two records of one game.
pub fn fingerprint(game: &rules::Game) -> i64 {
    Spot::START.with(&game.record()).0.max(1).cast_signed()
}
