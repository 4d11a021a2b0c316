//! The controls of games that other rooms lead to.

use serde::{Deserialize, Serialize};

use crate::chat::base::{Control, Tap};
use crate::ids::GameId;
use crate::rules::Move;
use crate::session::Revision;

/// Each is for the game as it stood at that revision.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MoveControl {
    /// A step of the picker.
    Pick(GameId, Revision, String),
    /// The picker's Confirm.
    Move(GameId, Revision, Move),
    Hint(GameId, Revision),
}

impl Control for MoveControl {}

impl MoveControl {
    pub fn of_tap(game: GameId, revision: Revision, tap: Tap) -> Self {
        match tap {
            Tap::Step(step) => Self::Pick(game, revision, step),
            Tap::Chosen(play) => Self::Move(game, revision, play),
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ShowGame(pub GameId);

impl Control for ShowGame {
    const TAG: Option<&str> = Some("show");
}
