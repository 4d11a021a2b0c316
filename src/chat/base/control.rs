//! What a button or a menu's option does, packed into its id so that it needs no memory of ours.

use std::collections::HashMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Discord's limit.
pub const LONGEST_ID: usize = 100;
/// For an id that holds the number of a game, an event or a list. It leaves room for the time at which it is sent.
pub const LONGEST_NUMBERED_ID: usize = LONGEST_ID - 11;

/// A control's id is its JSON.
///
/// Old messages keep their buttons for ever, so a released spelling never changes. `tests/v*/controls.tsv`
/// has each release's, and a test checks that exactly one feature reads each.
pub trait Control: Serialize + DeserializeOwned {
    /// With a tag, the id is `{"tag":…}`, so its variants may have the names of another control's.
    const TAG: Option<&str> = None;

    fn id(&self) -> String {
        let id = match Self::TAG {
            Some(tag) => serde_json::to_string(&HashMap::from([(tag, self)])),
            None => serde_json::to_string(self),
        };
        id.expect("a control is plain data")
    }

    fn from_id(id: &str) -> Option<Self> {
        match Self::TAG {
            Some(tag) => serde_json::from_str::<HashMap<&str, Self>>(id).ok()?.remove(tag),
            None => serde_json::from_str(id).ok(),
        }
    }
}

/// The way out of any question.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QuestionControl {
    Cancel,
}

impl Control for QuestionControl {}

/// For `#[serde(with)]`: a [`Source`](crate::host::Source) as a game's number, or the negative of an upload's.
pub mod short_source {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::host::Source;
    use crate::ids::{GameId, UploadId};

    pub fn serialize<S: Serializer>(source: &Source, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_i64(match source {
            Source::Game(game) => game.0,
            Source::Upload(upload) => -upload.0,
        })
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Source, D::Error> {
        Ok(match i64::deserialize(from)? {
            upload @ ..0 => Source::Upload(UploadId(upload.saturating_neg())),
            game => Source::Game(GameId(game)),
        })
    }
}
