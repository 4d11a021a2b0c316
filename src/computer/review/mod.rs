//! A game in, a verdict on each move out.
//!
//! Every search has a budget of nodes or playouts and starts afresh, so the same game always gets the same
//! review, in whatever steps it is made.

mod hive;
mod nightwatch;
mod reasons;
#[cfg(test)]
mod tests;
mod verdict;

pub use reasons::{Reason, reasons};
pub use verdict::{Chance, Fall, Mark, Review, Verdict};

use super::hive::Engine;
use crate::rules::{Choice, Game, Move, View};

/// A move that gives up no more than this is about as good as the best.
const AS_GOOD: Chance = Chance(70);

/// What the engine makes of a position at a glance.
#[derive(Clone, Copy, Debug)]
pub struct Opinion {
    pub best: Move,
    /// That of the side to move.
    pub chance: Chance,
    /// In how many of its moves that side wins by force.
    pub wins_in: Option<u8>,
}

/// What a move is worth to whoever makes it.
#[derive(Clone, Debug)]
struct Worth {
    /// Each seat's, after it.
    chances: Vec<Chance>,
    /// Whether the mover has a forced win after it.
    is_winning: bool,
}

/// The engine's move, and what it and the one that was played are worth.
struct Comparison {
    best: Move,
    of_best: Worth,
    of_played: Worth,
    /// Whether `best` begins a forced win that is short enough to be seen.
    had_win: bool,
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
    pub const FULL: Self = Self { nodes: 20_000, playouts: 8_000, decks: 600 };
    /// For where it does not matter how good the verdicts are.
    pub const SLIGHT: Self = Self { nodes: 200, playouts: 200, decks: 20 };

    fn close_look(self) -> u64 {
        4 * self.nodes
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
        Review(self.verdicts(game, 0).collect())
    }

    /// The verdicts on a game's moves, after the first `skip`. Each is worked out when it is asked for.
    pub fn verdicts(&mut self, game: &Game, skip: usize) -> impl Iterator<Item = Verdict> {
        game.choices()
            .into_iter()
            .skip(skip)
            .map(|choice| self.judge(&game.rewound(choice.turn), choice))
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
        let worth = match (before.view(), play) {
            (View::Hive(game), Move::Hive(play)) => {
                hive::worth(&mut self.engine, game, play, self.budget.close_look())?
            }
            (View::NightWatch(table), Move::NightWatch(play)) => {
                nightwatch::worth(table, verdict.seat, play, self.budget)?
            }
            _ => return None,
        };
        let chance = worth.chances[verdict.seat.index()];
        let is_as_good = match verdict.mark {
            Some(Mark::MissedWin) => worth.is_winning,
            _ => verdict.with_best.less(chance) <= AS_GOOD,
        };
        Some((chance, is_as_good))
    }

    /// None for a game that is over, and for Night Watch.
    pub fn opinion(&mut self, position: View<'_>) -> Option<Opinion> {
        let View::Hive(game) = position else { return None };
        game.outcome().is_none().then(|| hive::opinion(&mut self.engine, game, self.budget))
    }

    fn judge(&mut self, before: &Game, Choice { turn, seat, play }: Choice) -> Verdict {
        let compared = match (before.view(), play) {
            (View::Hive(game), Move::Hive(play)) => {
                hive::compare(&mut self.engine, game, play, self.budget)
            }
            (View::NightWatch(table), Move::NightWatch(play)) => {
                nightwatch::compare(table, seat, play, self.budget)
            }
            _ => None,
        };
        let Comparison { best, of_best, of_played, had_win } =
            compared.unwrap_or_else(|| unjudged(before, play));
        let [with_best, with_played] =
            [&of_best, &of_played].map(|worth| worth.chances[seat.index()]);
        let mark = if had_win && !of_played.is_winning {
            Some(Mark::MissedWin)
        } else {
            Mark::of(with_best, with_played)
        };
        // A closer look may show that the move played was the better after all.
        let (best, with_best) = if mark.is_none() && !had_win && with_played >= with_best {
            (play, with_played)
        } else {
            (best, with_best)
        };
        Verdict { turn, seat, play, chances: of_played.chances, best, with_best, mark }
    }
}

/// For a move that cannot be played where it stands, which no game that the rules have read holds.
fn unjudged(before: &Game, play: Move) -> Comparison {
    let seats = before.seats().count();
    let even = Worth { chances: vec![Chance::of(1.0 / seats as f32); seats], is_winning: false };
    Comparison { best: play, of_best: even.clone(), of_played: even, had_win: false }
}
