//! Move generation against another UHP engine's, side by side:
//!
//! ```text
//! cargo bench --bench perft -- [--engine PATH] [--position GAME_STRING]
//! ```

#[path = "support/engine.rs"]
mod engine;

use std::time::{Duration, Instant};

use clap::Parser;
use engine::Engine;

const ROUNDS: usize = 5;

#[derive(Parser)]
struct Arguments {
    /// The other engine. Its `perft N` must end with a line that has the count
    #[arg(long)]
    engine: Option<String>,
    /// A further position, counted to depth 4
    #[arg(long)]
    position: Option<String>,
    #[arg(long, hide = true)]
    bench: bool,
}

/// How long the engine takes over `depth` alone, and its reply. An engine that prints a table counts
/// every smaller depth first, so the time that it takes over those is measured and taken off.
fn time(engine: &mut Engine, depth: u8) -> (Duration, String) {
    let mut timed = |depth| {
        let start = Instant::now();
        let reply = engine.ask(&format!("perft {depth}"));
        (start.elapsed(), reply)
    };
    let (whole, reply) = timed(depth);
    if reply.parse::<u64>().is_ok() {
        (whole, reply)
    } else {
        (whole.saturating_sub(timed(depth - 1).0), reply)
    }
}

fn main() {
    let arguments = Arguments::parse();
    let mut engines = vec![Engine::start(env!("CARGO_BIN_EXE_hivewatch"))];
    engines.extend(arguments.engine.as_deref().map(Engine::start));
    let further = arguments.position.as_deref().map(|position| ("the given position", position, 4));
    for (name, position, depth) in
        [("Base", "Base", 7), ("Base+MLP", "Base+MLP", 6)].into_iter().chain(further)
    {
        let mut best = vec![Duration::MAX; engines.len()];
        let mut nodes = None;
        for _ in 0..ROUNDS {
            for (engine, best) in engines.iter_mut().zip(&mut best) {
                engine.ask(&format!("newgame {position}"));
                let (taken, reply) = time(engine, depth);
                let nodes = nodes.get_or_insert_with(|| reply.clone());
                assert!(
                    reply.split_whitespace().any(|word| word == nodes),
                    "the engines disagree: {nodes} and {reply}"
                );
                *best = taken.min(*best);
            }
        }
        let millions = nodes.unwrap().parse::<f64>().unwrap() / 1e6;
        let rates: Vec<_> = best.iter().map(|taken| millions / taken.as_secs_f64()).collect();
        print!("{name}, depth {depth}: {:.0} million nodes a second", rates[0]);
        match rates.get(1) {
            Some(theirs) => {
                println!(", against {theirs:.0}: {:.2} times as fast", rates[0] / theirs)
            }
            None => println!(),
        }
    }
}
