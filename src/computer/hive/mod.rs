//! The Hive engine: alpha-beta search on the bot's own rules, over a small network trained by self-play.

mod features;
mod network;
mod ordering;
mod search;
mod table;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub use features::{FEATURES, features_of};
pub use network::{LANES, Lanes, Network, SCALE};

use self::search::Search;
use self::table::Table;
use super::{Effort, Level};
use crate::rules::Seat;
use crate::rules::hive::{Game, Move};

/// When to stop searching, and how well to see. The first depth is always finished.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub depth: u8,
    pub nodes: u64,
    pub time: Option<Duration>,
    /// Whether to skimp on moves that look bad. Without that, nothing within `depth` is missed.
    pub selective: bool,
    /// Whether to look one move further, at the end of each line, for a queen about to be surrounded.
    pub wary: bool,
    /// By how much each position may be misjudged.
    pub noise: u16,
    pub seed: u64,
}

impl Limits {
    pub const NONE: Self = Self {
        depth: search::DEEPEST,
        nodes: u64::MAX,
        time: None,
        selective: true,
        wary: true,
        noise: 0,
        seed: 0,
    };
}

/// What a search found.
#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub play: Move,
    /// For the side to move. [`SCALE`] is one unit of the log-odds of winning.
    pub score: i32,
    pub depth: u8,
}

/// Keeps what it has learned from one search to the next.
pub struct Engine {
    table: Table,
    threads: usize,
}

impl Engine {
    pub fn new(table_megabytes: usize, threads: usize) -> Self {
        Self { table: Table::new(table_megabytes), threads }
    }

    /// Searches a game that is not over. Further threads share nothing but the table, which is enough
    /// for them to spread out.
    pub fn search(&mut self, game: &Game, network: &Network, limits: Limits) -> Verdict {
        self.table.begin_search();
        let (table, start, stop) = (&self.table, Instant::now(), &AtomicBool::new(false));
        let run = move |first_depth| {
            Search::new(game, network, table, limits, start, stop).run(first_depth)
        };
        let (step, score, depth) = std::thread::scope(|scope| {
            for helper in 1..self.threads {
                scope.spawn(move || run(1 + u8::from(helper % 2 == 1)));
            }
            let found = run(1);
            stop.store(true, Ordering::Relaxed);
            found
        });
        Verdict { play: game.move_of(step), score, depth }
    }
}

pub fn choose(game: &Game, Effort { level, time, seed }: Effort) -> Move {
    let timed = Limits { time: Some(time), seed, ..Limits::NONE };
    let (limits, megabytes) = match level {
        Level::Easy => (Limits { depth: 1, selective: false, wary: false, noise: 450, ..timed }, 1),
        Level::Medium => {
            (Limits { depth: 2, selective: false, wary: false, noise: 200, ..timed }, 1)
        }
        Level::Hard => (Limits { nodes: 4_000, noise: 30, ..timed }, 1),
        // Just enough noise to vary its openings.
        Level::Best => (Limits { noise: 4, ..timed }, 16),
    };
    Engine::new(megabytes, 1).search(game, Network::tuned(), limits).play
}

/// It takes a draw when it stands worse, or when a long game has come to nothing.
pub fn wants_draw(game: &Game, seat: Seat) -> bool {
    let score = Engine::new(1, 1)
        .search(game, Network::tuned(), Limits { nodes: 30_000, ..Limits::NONE })
        .score;
    let own = if game.to_move().seat() == seat { score } else { -score };
    own < if game.turn_number() > 50 { SCALE / 2 } else { -SCALE }
}
