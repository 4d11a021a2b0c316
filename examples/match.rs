//! A match between two UHP engines, refereed by our rules:
//!
//! ```text
//! cargo run --release --example match -- OURS THEIRS [--games 200] [--seconds 0.1] [--game-type Base+MLP]
//! ```
//!
//! Each random opening is played twice, with the colours swapped.

#[path = "../benches/support/engine.rs"]
mod engine;
#[path = "../benches/support/score.rs"]
mod score;

use clap::Parser;
use engine::Engine;
use hivewatch::rules::hive::{Colour, Expansions, Game, Opening, Options, Outcome};
use rand::prelude::*;

const OPENING_PLIES: usize = 4;

#[derive(Parser)]
struct Arguments {
    /// The engine whose score is reported. Both are started with the argument `uhp`
    ours: String,
    theirs: String,
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// For each move. A whole number is sent as `bestmove time`, and any other as `bestmove seconds`
    #[arg(long, default_value_t = 0.1)]
    seconds: f64,
    #[arg(long, default_value = "Base+MLP")]
    game_type: Expansions,
    /// A game that reaches this many plies is a draw
    #[arg(long, default_value_t = 150)]
    longest: usize,
    /// How many games to play at once
    #[arg(long, default_value_t = 1)]
    jobs: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Stop as soon as it is clear whether ours is this many Elo stronger, or no stronger
    #[arg(long, value_name = "ELO")]
    gain: Option<f64>,
}

/// A sequential probability ratio test, on the normal approximation to the pairs' scores. Either verdict is
/// wrong one time in twenty.
fn sequential_test(pairs: &[[f64; 2]], elo: f64) -> Option<&'static str> {
    const FEWEST_PAIRS: usize = 20;
    let count = pairs.len() as f64;
    let scores = pairs.iter().map(|[first, second]| (first + second) / 2.0);
    let mean = scores.clone().sum::<f64>() / count;
    let variance = scores.map(|score| (score - mean).powi(2)).sum::<f64>() / count;
    let hoped = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
    let log_ratio = count * (hoped - 0.5) * (2.0 * mean - hoped - 0.5) / (2.0 * variance);
    let is_clear = pairs.len() >= FEWEST_PAIRS && log_ratio.abs() >= 19_f64.ln();
    is_clear.then_some(if log_ratio > 0.0 { "stronger" } else { "no stronger" })
}

fn on_one_thread(path: &str) -> Engine {
    let mut engine = Engine::start(path);
    // Each engine has its own name for this, and refuses the other.
    for option in ["NumThreads 1", "MaxHelperThreads None"] {
        engine.try_ask(&format!("options set {option}"));
    }
    engine
}

/// Our points. Ours is the first of `engines`.
fn play(arguments: &Arguments, engines: &mut [Engine; 2], mut game: Game, ours: Colour) -> f64 {
    let (seconds, whole) = (arguments.seconds, arguments.seconds as u64);
    let think = if seconds.fract() == 0.0 {
        format!("bestmove time 00:{:02}:{:02}", whole / 60, whole % 60)
    } else {
        format!("bestmove seconds {seconds}")
    };
    for engine in engines.iter_mut() {
        engine.ask(&format!("newgame {game}"));
    }
    while game.outcome().is_none() && game.history().len() < arguments.longest {
        let text = engines[usize::from(game.to_move() != ours)].ask(&think);
        let turn =
            text.parse().ok().and_then(|notation| game.play(game.resolve(notation).ok()?).ok());
        let turn = turn.unwrap_or_else(|| panic!("{text} is not legal in {game}"));
        for engine in engines.iter_mut() {
            engine.ask(&format!("play {}", turn.notation));
        }
    }
    if let Some(Outcome::Won(winner)) = game.outcome() { f64::from(winner == ours) } else { 0.5 }
}

fn main() {
    let arguments = &Arguments::parse();
    score::report(
        &format!("{} at {} s a move", arguments.game_type, arguments.seconds),
        arguments.games,
        arguments.jobs,
        |pairs| {
            arguments.gain.is_some_and(|elo| {
                sequential_test(pairs, elo).inspect(|verdict| eprint!("{verdict}")).is_some()
            })
        },
        || {
            let mut engines = [arguments.ours.as_str(), &arguments.theirs].map(on_one_thread);
            move |pair| {
                let mut rng = SmallRng::seed_from_u64(arguments.seed + pair);
                let mut opening = Game::new(Options {
                    expansions: arguments.game_type,
                    opening: Opening::Tournament,
                });
                for _ in 0..OPENING_PLIES {
                    opening.play(*opening.legal_moves().choose(&mut rng).unwrap()).unwrap();
                }
                Colour::BOTH.map(|ours| play(arguments, &mut engines, opening.clone(), ours))
            }
        },
    );
}
