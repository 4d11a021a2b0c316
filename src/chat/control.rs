//! What a button or a menu's option does, packed into its id so that it needs no memory of ours.

use serde::{Deserialize, Serialize};

use crate::ids::GameId;
use crate::rating::{Ladder, Season};
use crate::session::{Offer, Revision};

/// Old messages keep their buttons for ever, so a released variant's name and fields never change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Join(GameId),
    Decline(GameId),
    Withdraw(GameId),
    /// To an offer: whether to accept it.
    Answer(GameId, Revision, Offer, bool),
    Claim(GameId),
    GiveTime(GameId),
    Rematch(GameId),
    /// Brings a game from an unusable channel to this one.
    Relocate(GameId),
    /// The confirmation of `/resign`.
    Resign(GameId),
    Cancel,
    /// A step of the move picker.
    Pick(GameId, Revision, String),
    /// A move, as it could have been typed.
    Play(GameId, Revision, String),
    Hint(GameId, Revision),
    Help(String),
    /// A page, counted from 0.
    Leaderboard(Ladder, u32),
    Show(GameId),
    Export(GameId),
    /// The confirmation of `/admin season`.
    CloseSeason(Season),
    /// The confirmation of `/settings forget`. It erases whoever presses it.
    Forget,
}

impl Control {
    pub fn encode(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn decode(id: &str) -> Option<Self> {
        serde_json::from_str(id).ok()
    }
}
