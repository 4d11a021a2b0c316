//! A game in, a verdict on each move out.
//!
//! A review is made from the last move back to the first, so that each verdict can use the later ones. Every
//! search has a budget of nodes or playouts and starts afresh, so the same game always gets the same
//! review, in whatever steps it is made.

mod chance;
pub mod hive;
pub mod nightwatch;
#[cfg(test)]
mod tests;
mod verdict;

use std::hash::Hasher;
use std::sync::LazyLock;

pub use chance::{Chance, Mark};
pub use verdict::{Branch, Outlook, Reason, Review, Verdict};

use super::hive::{Engine, WEIGHTS};
use crate::rules::{Game, Move, View};

/// Raise it with any change, other than to the weights, that changes verdicts or how they are stored.
const METHOD: u64 = 1;

/// Which engine reviews are made by. Those of another are not to be mixed with its own.
pub static ENGINE: LazyLock<i64> = LazyLock::new(|| {
    let mut hasher = fnv::FnvHasher::with_key(METHOD);
    hasher.write(WEIGHTS);
    hasher.finish().cast_signed()
});

/// What the engine makes of a position at a glance.
#[derive(Clone, Copy, Debug)]
pub struct Opinion {
    pub best: Move,
    /// That of the side to move.
    pub chance: Chance,
    /// In how many of its moves that side wins by force.
    pub wins_in: Option<u8>,
}

/// How much is spent on each move.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// In Hive, for the glance that every move gets. One that would be marked gets a close look first.
    pub nodes: u64,
    /// In Night Watch, for choosing the best move.
    pub playouts: usize,
    /// In Night Watch, how many decks a move's worth is sampled on.
    pub decks: u16,
}

impl Budget {
    pub const FULL: Self = Self { nodes: 25_000, playouts: 8_000, decks: 600 };
    /// For where it does not matter how good the verdicts are.
    pub const SLIGHT: Self = Self { nodes: 100, playouts: 200, decks: 20 };

    fn close_look(self) -> u64 {
        5 * self.nodes
    }
}

pub struct Reviewer {
    engine: Engine,
    budget: Budget,
}

impl Default for Reviewer {
    fn default() -> Self {
        Self::new(Budget::FULL)
    }
}

impl Reviewer {
    pub fn new(budget: Budget) -> Self {
        Self { engine: Engine::default(), budget }
    }

    /// How many verdicts a game's whole review has.
    pub fn length(game: &Game) -> usize {
        game.choices().len()
    }

    pub fn review(&mut self, game: &Game) -> Review {
        let mut review = Review::default();
        self.extend(game, &mut review, usize::MAX);
        review
    }

    /// Judges up to this many more `moves`, going back. That may change the verdict after them too.
    pub fn extend(&mut self, game: &Game, review: &mut Review, moves: usize) {
        for choice in game.choices().into_iter().rev().skip(review.0.len()).take(moves) {
            let verdict = match (game, choice.play) {
                (Game::Hive(game), Move::Hive(play)) => {
                    self.hive().judge(game, choice.turn, play, &mut review.0)
                }
                (Game::NightWatch(game), Move::NightWatch(play)) => {
                    let before = game.rewound(choice.turn);
                    nightwatch::judge(before.table(), choice.seat, play, self.budget)
                }
                (Game::Hive(_) | Game::NightWatch(_), _) => None,
            };
            review.0.insert(0, verdict.expect("a move that was played is legal"));
        }
    }

    /// The mover's chance after another move than the one that `verdict` is on, and whether that makes it
    /// about as good as the best. None if it is not legal.
    pub fn try_instead(
        &mut self,
        game: &Game,
        verdict: &Verdict,
        play: Move,
    ) -> Option<(Chance, bool)> {
        let before = game.rewound(verdict.turn);
        let chance = match (before.view(), play) {
            (View::Hive(game), Move::Hive(play)) => {
                let nodes = self.budget.close_look();
                self.hive().chance_after(game, play, nodes)?
            }
            (View::NightWatch(table), Move::NightWatch(play)) => {
                nightwatch::outlook(table, verdict.seat, play, self.budget)?.chances
                    [verdict.seat.index()]
            }
            _ => return None,
        };
        let is_as_good = match verdict.mark {
            Some(Mark::MissedWin) => chance == Chance::SURE,
            _ => {
                let gives_up = verdict.with_best().fall_to(chance);
                Mark::of(verdict.with_best(), chance).is_none()
                    && gives_up < chance.fall_to(verdict.chance())
            }
        };
        Some((chance, is_as_good))
    }

    /// None for a game that is over, and for Night Watch.
    pub fn opinion(&mut self, position: View<'_>) -> Option<Opinion> {
        let View::Hive(game) = position else { return None };
        let nodes = self.budget.close_look() / 2;
        game.outcome().is_none().then(|| self.hive().best(game, &[], nodes))?
    }

    fn hive(&mut self) -> hive::Judge<'_> {
        hive::Judge { engine: &mut self.engine, budget: self.budget }
    }
}
