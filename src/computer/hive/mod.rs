//! The Hive engine: alpha-beta search on the bot's own rules, with an evaluation and a move order
//! that are learned by self-play.

mod features;
mod group;
mod network;
mod ordering;
mod policy;
mod pruning;
mod search;
mod survey;
mod table;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rand::prelude::*;

pub use features::{FEATURES, Slots, features_of};
pub use group::{Feature, NO_FEATURE};
pub use network::{LANES, MOVE_LANES, Network, ONE, SCALE, WEIGHTS};
pub use policy::{Choices, MOVE_FEATURES, choices_of};

use self::search::Search;
use self::table::Table;
use super::{Effort, Level};
use crate::rules::Seat;
use crate::rules::hive::board::Step;
use crate::rules::hive::{Game, Move, Outcome};

/// When to stop searching, and what to leave out. The first depth is always completed.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub depth: u8,
    pub nodes: u64,
    pub time: Option<Duration>,
    /// Whether to prune and reduce moves that look bad. Without that, nothing within `depth` is missed.
    pub selective: bool,
    /// Whether a leaf is checked for a win in one move before it is evaluated.
    pub mate_check_at_leaves: bool,
    /// Whether one return to a position of the game counts as a draw. That keeps a player that stands better
    /// from going round in circles, but is not true of the position.
    pub shuns_repeats: bool,
    /// The most that is added to or taken from each evaluation, at random.
    pub noise: u16,
    pub seed: u64,
}

impl Limits {
    pub const NONE: Self = Self {
        depth: search::MAX_DEPTH,
        nodes: u64::MAX,
        time: None,
        selective: true,
        mate_check_at_leaves: true,
        shuns_repeats: true,
        noise: 0,
        seed: 0,
    };
}

/// What a search found.
#[derive(Clone, Copy, Debug)]
pub struct SearchResult {
    pub play: Move,
    /// The score for the side to move. [`SCALE`] is one unit of the log-odds of winning.
    pub score: i32,
    pub depth: u8,
}

impl SearchResult {
    /// In how many of its own moves the side to move wins by force, if the search saw that it does.
    pub fn wins_in(self) -> Option<u8> {
        (self.score > search::WIN_THRESHOLD).then(|| ((search::WIN - self.score + 1) / 2) as u8)
    }

    pub fn is_lost(self) -> bool {
        self.score < -search::WIN_THRESHOLD
    }
}

/// A searcher, which keeps its transposition table from one search to the next.
pub struct Engine {
    table: Table,
    threads: usize,
}

impl Engine {
    pub fn new(table_megabytes: usize, threads: usize) -> Self {
        Self { table: Table::new(table_megabytes), threads }
    }

    /// Searches a game that is not over. Threads share nothing but the table (lazy SMP), and every
    /// other one starts a ply deeper so that they spread out.
    pub fn search(&mut self, game: &Game, network: &Network, limits: Limits) -> SearchResult {
        self.search_until(game, network, limits, &AtomicBool::new(false))
    }

    /// The same, but with the best move so far as soon as `stop` is set. It leaves that set.
    pub fn search_until(
        &mut self,
        game: &Game,
        network: &Network,
        limits: Limits,
        stop: &AtomicBool,
    ) -> SearchResult {
        self.search_without(game, &[], network, limits, stop)
    }

    fn search_without(
        &mut self,
        game: &Game,
        left_out: &[Step],
        network: &Network,
        limits: Limits,
        stop: &AtomicBool,
    ) -> SearchResult {
        self.table.begin_search();
        let table = &self.table;
        let start = Instant::now();
        let run = move |first_depth| {
            Search::new(game, left_out, network, table, limits, start, stop).run(first_depth)
        };
        let (step, score, depth) = std::thread::scope(|scope| {
            for helper in 1..self.threads {
                let first_depth = if helper % 2 == 1 { 2 } else { 1 };
                scope.spawn(move || run(first_depth));
            }
            let found = run(1);
            stop.store(true, Ordering::Relaxed);
            found
        });
        SearchResult { play: game.move_of(step), score, depth }
    }

    /// A move for the side to move, in a game that is not over. It forgets its earlier searches.
    pub fn choose(&mut self, game: &Game, Effort { level, time, seed }: Effort) -> Move {
        let timed = Limits { time: Some(time), seed, ..Limits::NONE };
        let shallow = Limits { selective: false, mate_check_at_leaves: false, ..timed };
        let limits = match level {
            Level::One | Level::Two => Limits { depth: 1, noise: 150, ..shallow },
            Level::Easy => Limits { depth: 1, noise: 760, ..shallow },
            Level::Four => Limits { depth: 1, noise: 500, ..shallow },
            Level::Five => Limits { depth: 1, noise: 270, ..shallow },
            Level::Medium => Limits { depth: 2, noise: 610, ..shallow },
            Level::Seven => Limits { depth: 2, noise: 250, ..shallow },
            Level::Hard => Limits { nodes: 1_000, noise: 270, ..timed },
            Level::Nine => Limits { nodes: 1_700, noise: 220, ..timed },
            // This is just enough noise to vary its openings.
            Level::Best => Limits { noise: 4, ..timed },
        };
        self.table.reset(if level == Level::Best { 16 } else { 1 });
        let unseen = match level {
            Level::One => overlooked(game, 5, seed),
            Level::Two => overlooked(game, 13, seed),
            _ => vec![],
        };
        self.search_without(game, &unseen, Network::tuned(), limits, &AtomicBool::new(false)).play
    }

    /// A search of about so many nodes, whose result depends on nothing else. None if there is no move
    /// but those that are `left_out`.
    pub fn analyse(&mut self, game: &Game, left_out: &[Move], nodes: u64) -> Option<SearchResult> {
        game.moves_past_repetition().iter().find(|play| !left_out.contains(play))?;
        let steps = Vec::from_iter(left_out.iter().copied().filter_map(step_of));
        self.table.reset(1);
        let limits = Limits { nodes, shuns_repeats: false, ..Limits::NONE };
        Some(self.search_without(game, &steps, Network::tuned(), limits, &AtomicBool::new(false)))
    }

    /// Whether `seat` takes a draw: it does when it stands worse, or when a long game has come to nothing.
    pub fn wants_draw(&mut self, game: &Game, seat: Seat) -> bool {
        let score = self.analyse(game, &[], 30_000).map_or(0, |found| found.score);
        let own_score = if game.to_move().seat() == seat { score } else { -score };
        let least_to_play_on = if game.turn_number() > 50 { SCALE / 2 } else { -SCALE };
        own_score < least_to_play_on
    }
}

fn step_of(play: Move) -> Option<Step> {
    let Move::Play(piece, to) = play else { return None };
    Some(Step { piece, to: to.into() })
}

/// The moves that a beginner does not think of, who sees only this `percent` of them, and any that wins.
fn overlooked(game: &Game, percent: usize, seed: u64) -> Vec<Step> {
    let mut moves = game.legal_moves();
    moves.shuffle(&mut SmallRng::seed_from_u64(seed));
    let (mut trial, win) = (game.clone(), Outcome::Won(game.to_move()));
    let mut wins = |play| {
        trial.play(play).is_ok() && {
            let outcome = trial.outcome();
            trial.undo();
            outcome == Some(win)
        }
    };
    // With no choice to make, it would move at random.
    let unseen = moves.split_off((moves.len() * percent).div_ceil(100).max(3).min(moves.len()));
    unseen.into_iter().filter(|&play| !wins(play)).filter_map(step_of).collect()
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(1, 1)
    }
}
