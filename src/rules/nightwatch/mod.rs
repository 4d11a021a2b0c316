//! Night Watch of Hydrangea, by luck movies: two to four players each fill a 4 × 4 watch with member
//! cards, and score its rows, columns and corner blocks.
//!
//! A [`Game`] is a [`Table`], which anyone may see, and a deck, which nobody may.

mod card;
mod game;
mod moves;
mod notation;
mod options;
mod scoring;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod watch;

pub use card::{Card, Faith, Race, Trait, Weapon};
pub use game::Game;
pub use moves::{Arrangement, Move, Placement, Refusal, Report, Slot};
pub use notation::NotationError;
pub use options::{Options, Players, Scores};
pub use scoring::{Gain, Scored, Supply, Take};
pub use table::Table;
pub use watch::{Area, Cell, Watch};
