//! The rules of Hive and Night Watch of Hydrangea, and the Discord bot that hosts them.
//!
//! [`rules`] is the supported library. Every other module is the bot's own: it is public only for
//! the binary, the tests and the benchmarks, and may change in any release. They are behind the
//! default `bot` feature, so a program that wants only the rules sets `default-features = false`.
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

// Parts of `rules` are private to the crate, and used only by the bot.
#![cfg_attr(not(feature = "bot"), allow(dead_code, unused_imports))]

pub mod rules;

#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod chat;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod computer;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod config;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod delivery;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod discord;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod finish;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod host;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod ids;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod level;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod matchmaking;
#[cfg(feature = "bot")]
mod monitor;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod playground;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod puzzles;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod rating;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod render;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod roster;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod session;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod setup;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod store;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod study;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod tournament;
