//! Finding puzzles of Hive.

use std::collections::HashSet;
use std::time::Duration;

use hivewatch::computer::Effort;
use hivewatch::computer::hive::Engine;
use hivewatch::level::Level;
use hivewatch::puzzles::{Proof, Puzzle, prove_hive, shape};
use hivewatch::rules::hive::{Expansions, Game, Opening, Options, Outcome};
use hivewatch::rules::{self, Kind, View};
use rand::prelude::*;

/// A longer game has stopped looking like one between people.
const LONGEST_GAME: usize = 70;
/// A win in three is at most this many turns before the end, unless it was missed.
const TURNS_LOOKED_AT: usize = 9;

/// A game that somebody won, between two levels, with any expansions.
fn self_play(engine: &mut Engine, rng: &mut SmallRng) -> Option<Game> {
    let expansions = match rng.random_range(0..5) {
        0 | 1 => Expansions::default(),
        2 | 3 => Expansions::ALL,
        _ => Expansions { mosquito: rng.random(), ladybug: rng.random(), pillbug: rng.random() },
    };
    let levels = [(); 2].map(|()| {
        [Level::Easy, Level::Medium, Level::Medium, Level::Hard, Level::Hard]
            [rng.random_range(0..5)]
    });
    let mut game = Game::new(Options { expansions, opening: Opening::Tournament });
    while game.outcome().is_none() && game.history().len() < LONGEST_GAME {
        // These levels stop by depth or by nodes, long before the time.
        let effort = Effort {
            level: levels[game.to_move() as usize],
            time: Duration::from_mins(1),
            seed: rng.random(),
        };
        game.play(engine.choose(&game, effort)).ok()?;
    }
    matches!(game.outcome(), Some(Outcome::Won(_))).then_some(game)
}

/// The puzzles near a game's end, the earliest first.
fn puzzles_in(mut game: Game) -> Vec<(Game, Proof)> {
    let mut found = vec![];
    for _ in 0..TURNS_LOOKED_AT {
        game.undo();
        found.extend(prove_hive(&game).map(|proof| (game.clone(), proof)));
    }
    found.reverse();
    found
}

/// So many new wins in one, two and three.
pub fn find(mut wanted: Vec<usize>, rng: &mut SmallRng) -> Vec<(rules::Game, Proof)> {
    let mut engine = Engine::default();
    let shape_of = |puzzle: Puzzle| match puzzle.game()?.view() {
        View::Hive(game) => Some(shape(game)),
        _ => None,
    };
    let mut shapes: HashSet<_> = Puzzle::of(Kind::Hive).filter_map(shape_of).collect();
    let mut new = vec![];
    while wanted.iter().any(|&count| count > 0) {
        let found = self_play(&mut engine, rng).map(puzzles_in).unwrap_or_default();
        // One puzzle from a game, so that none is the end of another.
        let is_wanted = |(game, proof): &(Game, Proof)| {
            wanted[usize::from(proof.moves) - 1] > 0 && shapes.insert(shape(game))
        };
        if let Some((game, proof)) = found.into_iter().find(is_wanted) {
            wanted[usize::from(proof.moves) - 1] -= 1;
            new.push((game.into(), proof));
            eprint!("\rstill wanted: {wanted:?}   ");
        }
    }
    new
}
