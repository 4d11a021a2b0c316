//! The games behind one interface, with no I/O, clock or randomness of their own.
//!
//! [`Game`] is all that a host needs; [`hive`] and [`nightwatch`] have each game's own types.
//!
//! # Stability
//!
//! This module is the released API, and may only grow. Its serde forms are a storage format, and do not
//! change either.
//!
//! # Panics
//!
//! Nothing that a player can supply causes a panic. Malformed text, a damaged record or stored game, an
//! illegal move and a move for a seat that does not exist all give errors, and arithmetic on a
//! [`hive::Hex`] wraps. Only two mistakes of the caller's do: asking a [`nightwatch::Table`] about a seat
//! that its game does not have, and taking a card that a chain of previews has not turned up. Every
//! function that can panic says so under `# Panics`.

mod game;
pub mod hive;
pub mod nightwatch;
pub mod record;
mod seat;

pub(crate) use game::OwnedView;
pub use game::{Game, Kind, Move, Refusal, Report, Setup, View};
pub use seat::{Seat, Standing};

/// The conversions behind `#[serde(into = "String", try_from = "String")]`, from a type's notation.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl From<$type> for String {
            fn from(value: $type) -> Self {
                value.to_string()
            }
        }

        impl TryFrom<String> for $type {
            type Error = <$type as std::str::FromStr>::Err;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }
    };
}
use serde_as_text;

/// Property tests try the same cases on every run.
#[cfg(test)]
pub(crate) fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
