//! Thinking about a game of Hive, as pure values: a tree of variations, a plan that is matched against
//! a move, and whether two games have met in one position.

mod lines;
mod plan;
#[cfg(test)]
mod properties;
mod resemblance;
mod spot;

pub use lines::{Lines, MOST_MOVES, Node, Position, Study};
pub use plan::{
    Conflict, Fingerprint, MOST_LINES, MOST_REPLIES, MOST_REPLIES_IN_LINE, Plan, Reply,
};
pub use resemblance::{Reach, are_alike, has_left_the_opening, meets_any};
pub use spot::{Spot, fingerprint};

pub use crate::rules::hive::{Hex, Move};
use crate::rules::{self, View, hive};

/// Why a study or a plan was not changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("only Hive has lines and plans")]
    NotHive,
    #[error("the position is no longer among the lines")]
    Gone,
    #[error("the lines would have more than {MOST_MOVES} moves")]
    TooManyMoves,
    #[error("a computer answers at once")]
    AgainstComputer,
    #[error("the line does not go on from the game's position to a reply")]
    NoReply,
    #[error("the line has more than {MOST_REPLIES_IN_LINE} replies")]
    LineTooLong,
    #[error("the plan would have more than {MOST_LINES} lines or {MOST_REPLIES} replies")]
    PlanTooLarge,
    #[error("the plan has another reply to one of the line's positions")]
    Conflict(Box<Conflict>),
    #[error(transparent)]
    Rules(#[from] hive::Refusal),
}

fn as_hive(game: &rules::Game) -> Result<&hive::Game, Refusal> {
    if let View::Hive(game) = game.view() { Ok(game) } else { Err(Refusal::NotHive) }
}
