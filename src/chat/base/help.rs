//! What `/help` can be about.

use serde::{Deserialize, Serialize};

use super::words::translated;
use crate::ids::Language;
use crate::rules::Kind;
use crate::rules::hive::Bug;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum HelpTopic {
    Start,
    Clocks,
    Events,
    Game(Kind),
    Bug(Bug),
}

/// A page with a picture.
pub struct HelpPage {
    pub text: String,
    pub alt: String,
    pub draw: Box<dyn FnOnce() -> Option<Vec<u8>> + Send>,
}

impl HelpTopic {
    /// In the order of the menu.
    pub fn all() -> impl Iterator<Item = Self> {
        let games = Kind::ALL.iter().copied().map(Self::Game);
        [Self::Start, Self::Clocks, Self::Events]
            .into_iter()
            .chain(games)
            .chain(Bug::ALL.map(Self::Bug))
    }

    /// Its value in commands and controls.
    pub fn key(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Clocks => "clocks",
            Self::Events => "events",
            Self::Game(kind) => kind.key(),
            Self::Bug(bug) => bug.key(),
        }
    }

    pub fn name(self, language: Language) -> String {
        topic_name(language, self)
    }
}

translated! {
    fn topic_name(topic: HelpTopic) = "choice-{}", topic.key(); for HelpTopic::all();
}

impl From<HelpTopic> for &str {
    fn from(topic: HelpTopic) -> Self {
        topic.key()
    }
}

impl TryFrom<String> for HelpTopic {
    type Error = &'static str;

    fn try_from(key: String) -> Result<Self, Self::Error> {
        Self::all().find(|topic| topic.key() == key).ok_or("there is no such topic")
    }
}
