//! Adds to a game's set of puzzles from self-play, or proves every puzzle again:
//!
//! ```text
//! cargo run --release --example puzzles -- --add hive --seed 2 --counts 0 100 100
//! cargo run --release --example puzzles
//! ```
//!
//! It keeps the lines that a set already has, since a puzzle is known by its line.

mod hive;
mod nightwatch;

use std::fs::OpenOptions;
use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use hivewatch::puzzles::Puzzle;
use hivewatch::rules::Kind;
use rand::prelude::*;

#[derive(Parser)]
struct Arguments {
    /// The game whose set to add to
    #[arg(long, requires = "counts", value_parser = |key: &str| Kind::from_key(key).ok_or("no such game"))]
    add: Option<Kind>,
    /// How many puzzles of one, two and three moves to add
    #[arg(long, num_args = 3)]
    counts: Vec<usize>,
    /// Adding to a set needs another than it was made with, which was 1
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn add(kind: Kind, counts: Vec<usize>, rng: &mut SmallRng) {
    let mut new =
        if kind == Kind::Hive { hive::find(counts, rng) } else { nightwatch::find(counts, rng) };
    new.shuffle(rng);
    let path = format!("{}/src/puzzles/{}.tsv", env!("CARGO_MANIFEST_DIR"), kind.key());
    let mut set = OpenOptions::new().append(true).open(path).unwrap();
    for (game, proof) in new {
        writeln!(set, "{}", proof.line(&game)).unwrap();
    }
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    if let Some(kind) = arguments.add {
        add(kind, arguments.counts, &mut SmallRng::seed_from_u64(arguments.seed));
        return ExitCode::SUCCESS;
    }
    let proved = Puzzle::all().iter().filter(|puzzle| puzzle.is_proved()).count();
    println!("{proved} of {} puzzles are proved", Puzzle::all().len());
    if proved == Puzzle::all().len() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
