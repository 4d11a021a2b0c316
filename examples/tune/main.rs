//! Makes the Hive engine's weights, by self-play alone. A round is:
//!
//! ```text
//! cargo run --release --example tune -- play --games 20000 > round-2.txt
//! cargo run --release --example tune -- fit src/computer/hive/weights.bin round-2.txt round-1.txt
//! ```
//!
//! Games are kept as moves and scores, so they can be fitted again after a feature has changed.

mod adam;
mod playing;
mod policy;
mod value;

use std::path::{Path, PathBuf};

use clap::Parser;
use hivewatch::computer::hive::{Engine, Network, ONE};
use playing::Played;
use rand::prelude::*;

/// The policy has few weights, and learns no more from more games than this.
const GAMES_FOR_THE_POLICY: usize = 30_000;

#[derive(Parser)]
enum Arguments {
    /// Plays games on one core with the built-in weights, and prints them
    Play {
        #[arg(long, default_value_t = 20_000)]
        games: usize,
        /// How many positions to search for each move
        #[arg(long, default_value_t = 1_500)]
        nodes: u64,
    },
    /// Fits new weights to files of games, the best first
    Fit {
        weights: PathBuf,
        #[arg(required = true)]
        games: Vec<PathBuf>,
        #[arg(long, default_value_t = 6)]
        passes: usize,
    },
}

fn fit(path: &Path, files: &[PathBuf], passes: usize) {
    let texts = Vec::from_iter(files.iter().map(|file| std::fs::read_to_string(file).unwrap()));
    // The samples that are kept aside are the last, and should be of the best games.
    let games = |most| {
        let lines = Vec::from_iter(texts.iter().flat_map(|text| text.lines()).take(most));
        lines.into_iter().rev().filter_map(Played::read)
    };
    let rng = &mut SmallRng::seed_from_u64(0);

    let mut positions = Vec::from_iter(games(usize::MAX).flat_map(|game| value::positions(&game)));
    println!("The evaluation, from {} positions:", positions.len());
    let mut weights = value::initial_weights(rng);
    adam::fit(&mut weights, &mut positions, passes, rng);

    let mut move_weights = policy::initial_weights(rng);

    let mut choices =
        Vec::from_iter(games(GAMES_FOR_THE_POLICY).flat_map(|game| policy::choices(&game)));
    println!("The policy, from {} choices:", choices.len());
    adam::fit(&mut move_weights, &mut choices, 3, rng);

    let rounded =
        weights.iter().chain(&move_weights).map(|weight| (weight * f32::from(ONE)).round() as i16);
    std::fs::write(path, Vec::from_iter(rounded.flat_map(i16::to_le_bytes))).unwrap();
}

fn main() {
    match Arguments::parse() {
        Arguments::Play { games, nodes } => {
            let (mut engine, mut rng) = (Engine::default(), rand::make_rng());
            for _ in 0..games {
                println!("{}", playing::play(&mut engine, Network::tuned(), nodes, &mut rng));
            }
        }
        Arguments::Fit { weights, games, passes } => fit(&weights, &games, passes),
    }
}
