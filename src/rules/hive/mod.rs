//! Hive, by John Yianni, with the Mosquito, the Ladybug and the Pillbug.
//!
//! Text is parsed into a [`Notation`], resolved against a [`Game`] into a [`Move`], then played, so
//! malformed, meaningless and illegal moves each fail in their own way.

pub(crate) mod board;
pub(crate) mod cell;
mod explain;
mod forcing;
mod game;
mod hex;
mod movegen;
mod notation;
mod options;
mod perft;
pub(crate) mod piece;
mod pins;
#[cfg(test)]
pub(crate) mod properties;
#[cfg(test)]
mod reasons;
mod refusal;
mod repetition;
#[cfg(feature = "bot")]
pub(crate) mod shape;
mod stored;
#[cfg(test)]
pub(crate) mod tests;
mod throws;

pub use game::{Game, Move, Outcome, Turn};
pub use hex::{Direction, Hex};
pub use notation::{Notation, NotationError, Target};
pub use options::{Expansions, Opening, Options};
pub use piece::{Bug, Colour, Piece};
pub use refusal::Refusal;
pub(crate) use throws::Throw;
