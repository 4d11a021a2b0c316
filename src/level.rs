//! How well a computer plays.

use serde::{Deserialize, Serialize};

/// Its serde form is the one in `config.toml`, in the database and in controls.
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
