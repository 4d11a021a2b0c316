//! Makes the puzzle set from self-play, or proves one again:
//!
//! ```text
//! cargo run --release --example puzzles -- --write src/puzzles/hive.tsv
//! cargo run --release --example puzzles
//! ```
//!
//! It keeps the lines that the set already has, since a puzzle is known by its line.

use std::collections::HashSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use hivewatch::computer::Effort;
use hivewatch::computer::hive::Engine;
use hivewatch::level::Level;
use hivewatch::puzzles::{Proof, Puzzle, prove};
use hivewatch::rules::hive::{Expansions, Game, Opening, Options, Outcome};
use hivewatch::study::shape;
use rand::prelude::*;

/// A longer game has stopped looking like one between people.
const LONGEST_GAME: usize = 70;
/// A win in three is at most this many turns before the end, unless it was missed.
const TURNS_LOOKED_AT: usize = 9;

#[derive(Parser)]
struct Arguments {
    /// Add puzzles to this set, which must be the one that is built in
    #[arg(long, value_name = "FILE")]
    write: Option<PathBuf>,
    /// How many wins in one, two and three to add
    #[arg(long, num_args = 3, default_values_t = [150, 550, 500])]
    counts: Vec<usize>,
    /// Adding to a set needs another than it was made with
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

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
        found.extend(prove(&game).map(|proof| (game.clone(), proof)));
    }
    found.reverse();
    found
}

fn add(path: &Path, mut wanted: Vec<usize>, seed: u64) {
    let mut rng = SmallRng::seed_from_u64(seed);
    let mut engine = Engine::default();
    let mut shapes: HashSet<_> =
        Puzzle::all().iter().map(|puzzle| shape(&puzzle.game().unwrap())).collect();
    let mut new = vec![];
    while wanted.iter().any(|&count| count > 0) {
        let found = self_play(&mut engine, &mut rng).map(puzzles_in).unwrap_or_default();
        // One puzzle from a game, so that none is the end of another.
        let is_wanted = |(game, proof): &(Game, Proof)| {
            wanted[usize::from(proof.moves) - 1] > 0 && shapes.insert(shape(game))
        };
        if let Some((game, proof)) = found.into_iter().find(is_wanted) {
            wanted[usize::from(proof.moves) - 1] -= 1;
            new.push((game, proof));
            eprint!("\rstill wanted: {wanted:?}   ");
        }
    }
    new.shuffle(&mut rng);
    let mut text = std::fs::read_to_string(path).unwrap();
    for (game, Proof { moves, rating }) in new {
        writeln!(text, "{game}\t{moves}\t{rating}").unwrap();
    }
    std::fs::write(path, text).unwrap();
}

fn main() -> ExitCode {
    let Arguments { write, counts, seed } = Arguments::parse();
    if let Some(path) = write {
        add(&path, counts, seed);
        return ExitCode::SUCCESS;
    }
    let is_proved =
        |puzzle: &&Puzzle| puzzle.game().and_then(|game| prove(&game)) == Some(puzzle.proof);
    let proved = Puzzle::all().iter().filter(is_proved).count();
    println!("{proved} of {} puzzles are proved", Puzzle::all().len());
    if proved == Puzzle::all().len() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
