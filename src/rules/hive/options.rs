//! What is chosen before a game of Hive.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::piece::Pieces;
use super::{Bug, NotationError};

/// The pieces in use, and the opening rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// The pieces beyond the base game's.
    pub expansions: Expansions,
    /// Whether the queen may come first.
    pub opening: Opening,
}

/// Whether the queen may be a player's first piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opening {
    /// She may, as in the boxed rules.
    #[default]
    Free,
    /// She may not, as in tournaments and UHP.
    Tournament,
}

/// Which expansions are in the game. Parsed and displayed as a UHP game type: `Base`, `Base+MLP`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Expansions {
    /// The Mosquito.
    pub mosquito: bool,
    /// The Ladybug.
    pub ladybug: bool,
    /// The Pillbug.
    pub pillbug: bool,
}

impl Expansions {
    /// All three.
    pub const ALL: Self = Self { mosquito: true, ladybug: true, pillbug: true };

    /// Reads some of the letters `M`, `L` and `P`, in any order and case.
    pub fn from_letters(letters: &str) -> Option<Self> {
        let mut expansions = Self::default();
        for letter in letters.chars() {
            match Bug::from_letter(letter)? {
                Bug::Mosquito => expansions.mosquito = true,
                Bug::Ladybug => expansions.ladybug = true,
                Bug::Pillbug => expansions.pillbug = true,
                _ => return None,
            }
        }
        Some(expansions)
    }

    /// Whether `bug` is in the game. The base game's always are.
    pub const fn includes(self, bug: Bug) -> bool {
        match bug {
            Bug::Mosquito => self.mosquito,
            Bug::Ladybug => self.ladybug,
            Bug::Pillbug => self.pillbug,
            Bug::Queen | Bug::Spider | Bug::Beetle | Bug::Grasshopper | Bug::Ant => true,
        }
    }

    /// Every bug in the game.
    pub fn bugs(self) -> impl Iterator<Item = Bug> {
        Bug::ALL.into_iter().filter(move |&bug| self.includes(bug))
    }

    /// The bugs that the expansions add.
    pub fn added(self) -> impl Iterator<Item = Bug> {
        self.bugs().filter(|&bug| !Self::default().includes(bug))
    }

    pub(super) fn pieces(self) -> Pieces {
        self.bugs().flat_map(Pieces::of_bug).collect()
    }
}

impl fmt::Display for Expansions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::default() { "Base" } else { "Base+" })?;
        self.added().try_for_each(|bug| write!(f, "{}", bug.letter()))
    }
}

impl FromStr for Expansions {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let (base, letters) = text.split_once('+').unwrap_or((text, ""));
        if !base.trim().eq_ignore_ascii_case("base") {
            return Err(NotationError::GameType);
        }
        Self::from_letters(letters.trim()).ok_or(NotationError::GameType)
    }
}

crate::rules::serde_as_text!(Expansions);
