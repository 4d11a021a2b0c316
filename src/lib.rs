//! The rules of Hive and Night Watch of Hydrangea, and the Discord bot that hosts them.
//!
//! [`rules`] is the supported library. Every other module is the bot's own: it is public only for
//! the binary, the tests and the benchmarks, and may change in any release.
//!
//! ```
//! use hivewatch::rules::hive::{Game, Options, Refusal};
//!
//! let mut game = Game::new(Options::default());
//! for text in ["wQ", "bQ wQ-", "wA1 -wQ", "bA1 bQ-"] {
//!     game.play(game.resolve(text.parse()?)?)?;
//! }
//! let lift_the_queen = game.resolve(r"wQ \bQ".parse()?)?;
//! assert!(matches!(game.play(lift_the_queen), Err(Refusal::SplitsHive { .. })));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod rules;

#[doc(hidden)]
pub mod chat;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod computer;
#[doc(hidden)]
pub mod config;
#[doc(hidden)]
pub mod delivery;
#[doc(hidden)]
pub mod discord;
#[doc(hidden)]
pub mod host;
#[doc(hidden)]
pub mod ids;
mod monitor;
#[doc(hidden)]
pub mod playground;
#[doc(hidden)]
pub mod rating;
#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod store;
