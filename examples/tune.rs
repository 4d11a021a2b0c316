//! Trains the Hive network by self-play, and writes its weights after every round:
//!
//! ```text
//! cargo run --release --example tune -- src/computer/hive/weights.txt [--resume] [--rounds N] [--nodes N]
//! ```
//!
//! Each round plays games with the network as it stands. A position is labelled with a blend of its
//! own search score, those that followed, and the result (TD(λ)), and the network is fitted to the
//! labels of the latest rounds.

use std::collections::VecDeque;
use std::path::PathBuf;

use clap::Parser;
use hivewatch::computer::hive::{
    Engine, FEATURES, LANES, Lanes, Limits, Network, SCALE, features_of,
};
use hivewatch::rules::hive::{Expansions, Game, Opening, Options, Outcome};
use rand::prelude::*;

const LAMBDA: f32 = 0.8;
const LONGEST_GAME: usize = 130;
const POSITIONS_A_ROUND: usize = 40_000;
const ROUNDS_KEPT: usize = 12;
const BATCH: usize = 256;

#[derive(Parser)]
struct Arguments {
    weights: PathBuf,
    /// Start from the weights in the file, not from nothing
    #[arg(long)]
    resume: bool,
    #[arg(long, default_value_t = 12)]
    rounds: u64,
    /// How many positions to search for each move
    #[arg(long, default_value_t = 500)]
    nodes: u64,
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
}

struct Sample {
    attacks: [Vec<u16>; 2],
    /// The mover's chance of winning.
    label: f32,
}

fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

fn self_play(
    network: &Network,
    nodes: u64,
    engine: &mut Engine,
    rng: &mut SmallRng,
) -> Vec<Sample> {
    let letters = ["MLP", "MLP", "MLP", "MLP", "MLP", "", "", "", "ML", "P"].choose(rng).unwrap();
    let mut game = Game::new(Options {
        expansions: Expansions::from_letters(letters).unwrap(),
        opening: Opening::Tournament,
    });
    let (opening, mut line) = (rng.random_range(2..8), vec![]);
    while game.outcome().is_none() && line.len() < LONGEST_GAME {
        let result = engine.search(
            &game,
            network,
            Limits { nodes, noise: 20, seed: rng.random(), ..Limits::NONE },
        );
        let explores = line.len() < opening || rng.random_bool(0.02);
        line.push((
            Sample {
                attacks: features_of(&game),
                label: sigmoid(result.score as f32 / SCALE as f32),
            },
            explores,
        ));
        game.play(if explores { *game.legal_moves().choose(rng).unwrap() } else { result.play })
            .unwrap();
    }
    // What follows a random move says nothing about the position before it.
    let mut later = game.outcome().map(|outcome| {
        if let Outcome::Won(winner) = outcome { f32::from(winner == game.to_move()) } else { 0.5 }
    });
    for (sample, explores) in line.iter_mut().rev() {
        if let Some(later) = later.filter(|_| !*explores) {
            sample.label += LAMBDA * (1.0 - later - sample.label);
        }
        later = Some(sample.label);
    }
    line.into_iter().map(|(sample, _)| sample).collect()
}

/// Adds the gradient of the cross-entropy to `gradient`, and returns the squared error.
fn back_propagate(network: &Network, sample: &Sample, gradient: &mut [Lanes]) -> f32 {
    let add = |sum: Lanes, &feature: &u16| {
        std::array::from_fn(|lane| sum[lane] + network.0[usize::from(feature)][lane])
    };
    let hidden = sample
        .attacks
        .each_ref()
        .map(|attack| Network::activate(attack.iter().fold([0.0; LANES], add)));
    let error = sigmoid(network.output(&hidden)) - sample.label;
    for (side, (attack, hidden)) in sample.attacks.iter().zip(hidden).enumerate() {
        let outputs = network.0[FEATURES + side];
        let blame: Lanes =
            std::array::from_fn(
                |lane| if hidden[lane] == 0.0 { 0.0 } else { error * outputs[lane] },
            );
        let rows = attack
            .iter()
            .map(|&feature| (usize::from(feature), blame))
            .chain([(FEATURES + side, hidden.map(|value| error * value))]);
        for (row, change) in rows {
            gradient[row].iter_mut().zip(change).for_each(|(sum, change)| *sum += change);
        }
    }
    error * error
}

/// Two passes of Adam, with a rate that falls to nothing. Returns the last one's mean squared error.
fn fit(network: &mut Network, mut samples: Vec<&Sample>, rate: f32, rng: &mut SmallRng) -> f32 {
    let (mut moments, mut error) = (vec![(0.0, 1.0); Network::ROWS * LANES], 0.0);
    let (mut step, steps) = (0, 2 * samples.len().div_ceil(BATCH));
    for _ in 0..2 {
        samples.shuffle(rng);
        error = 0.0;
        for batch in samples.chunks(BATCH) {
            let mut gradient = vec![[0.0; LANES]; Network::ROWS];
            error += batch
                .iter()
                .map(|sample| back_propagate(network, sample, &mut gradient))
                .sum::<f32>();
            let rate = rate * (1.0 - step as f32 / steps as f32);
            for ((weight, slope), (mean, square)) in network
                .0
                .as_flattened_mut()
                .iter_mut()
                .zip(gradient.as_flattened())
                .zip(&mut moments)
            {
                // The decay keeps the weights of rare features small.
                let slope = slope + 0.005 * *weight;
                (*mean, *square) =
                    (0.9 * *mean + 0.1 * slope, 0.99 * *square + 0.01 * slope * slope);
                *weight -= rate * *mean / (f32::sqrt(*square) + 1e-2);
            }
            step += 1;
        }
    }
    error / samples.len() as f32
}

fn main() {
    let arguments = Arguments::parse();
    let mut rng = SmallRng::seed_from_u64(arguments.nodes);
    let mut network = Network(
        (0..Network::ROWS)
            .map(|row| {
                std::array::from_fn(|_| {
                    rng.random_range(-0.05..0.05) * if row < FEATURES { 1.0 } else { 6.0 }
                })
            })
            .collect(),
    );
    if arguments.resume {
        network = Network::read(&std::fs::read_to_string(&arguments.weights).unwrap());
    }
    let (threads, mut rounds) =
        (std::thread::available_parallelism().map_or(1, usize::from), VecDeque::new());
    for round in 1..=arguments.rounds {
        let play = |mut rng: SmallRng| {
            let (mut engine, mut games) = (Engine::new(1, 1), vec![]);
            while games.iter().map(Vec::len).sum::<usize>() < POSITIONS_A_ROUND / threads {
                games.push(self_play(&network, arguments.nodes, &mut engine, &mut rng));
            }
            games
        };
        let games: Vec<_> = std::thread::scope(|scope| {
            let players: Vec<_> = (0..threads)
                .map(|_| SmallRng::from_rng(&mut rng))
                .map(|rng| scope.spawn(move || play(rng)))
                .collect();
            players.into_iter().flat_map(|player| player.join().unwrap()).collect()
        });
        let count = games.len();
        rounds.push_front(games);
        // Early rounds are much weaker than the next, so they are dropped sooner.
        rounds.truncate(if arguments.resume {
            ROUNDS_KEPT
        } else {
            ROUNDS_KEPT.min(1 + round as usize / 2)
        });
        let error = fit(
            &mut network,
            rounds.iter().flatten().flatten().collect(),
            arguments.rate,
            &mut rng,
        );
        std::fs::write(&arguments.weights, network.to_string()).unwrap();
        println!(
            "round {round}: {count} games of {} plies, mean squared error {error:.4}",
            POSITIONS_A_ROUND / count
        );
    }
}
