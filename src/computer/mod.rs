//! Computer players: a public view in, a move out. They also review games.

pub mod hive;
pub mod nightwatch;
pub mod review;

use std::time::Duration;

use crate::level::Level;
use crate::rules::{Move, Seat, View};

/// How to go about one decision.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub level: Level,
    pub time: Duration,
    /// The seed of every random choice, so that a decision can be repeated.
    pub seed: u64,
}

/// Makes one decision after another, in memory that it keeps between them.
#[derive(Default)]
pub struct Thinker {
    hive: hive::Engine,
}

impl Thinker {
    /// A move for `seat`, which must be to act.
    pub fn choose(&mut self, view: View<'_>, seat: Seat, effort: Effort) -> Option<Move> {
        match view {
            View::Hive(game) => Some(Move::Hive(self.hive.choose(game, effort))),
            View::NightWatch(table) => {
                nightwatch::choose(table, seat, effort).map(Move::NightWatch)
            }
        }
    }

    /// Whether `seat` would rather draw than play on.
    pub fn wants_draw(&mut self, view: View<'_>, seat: Seat) -> bool {
        match view {
            View::Hive(game) => self.hive.wants_draw(game, seat),
            View::NightWatch(_) => false,
        }
    }
}

/// [`Thinker::choose`], for a single decision.
pub fn choose(view: View<'_>, seat: Seat, effort: Effort) -> Option<Move> {
    Thinker::default().choose(view, seat, effort)
}
