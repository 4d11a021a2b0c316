//! What is chosen before a game of Night Watch.

use serde::{Deserialize, Serialize};

/// How many play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "numbers")]
pub enum Players {
    #[default]
    Two = 2,
    Three,
    Four,
}

impl Players {
    /// The value for `count` players, if that many can play.
    pub fn new(count: usize) -> Option<Self> {
        [Self::Two, Self::Three, Self::Four].into_iter().find(|&players| players as usize == count)
    }
}

/// Whether totals are shown during the game. They follow from public play, so this is only display.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scores {
    /// Won cards are face down until the end, as in the rulebook.
    #[default]
    Hidden,
    /// Totals are shown throughout.
    Open,
}

/// What is chosen before a game of Night Watch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// How many play.
    pub players: Players,
    /// Whether totals are shown.
    pub scores: Scores,
}
