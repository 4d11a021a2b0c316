//! The real binary under load, through the tests' fake Discord, on SQLite with durable commits:
//!
//! ```text
//! cargo bench --bench load -- [--games 100000] [--rate 100] [--seconds 60]
//! cargo bench --bench load -- --slow [--only timeouts|best|tapping|memory|event] [--scale 1]
//! ```
//!
//! The first form uses a Discord that answers at once, and the second one that is as slow as the real
//! one. It reads memory from `/proc`, so it needs Linux. It fails if any figure is over budget.

#![allow(dead_code, unused_imports, reason = "it uses a part of the tests' fake")]

#[path = "../../tests/support/database.rs"]
mod database;
#[path = "../../tests/e2e/fake/mod.rs"]
mod fake;
#[path = "../support/stored.rs"]
mod stored;

mod computers;
mod event;
mod figures;
mod instant;
mod positions;
mod rig;
mod tapping;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};

#[derive(Parser)]
struct Arguments {
    /// How many live games are stored. It may be given more than once
    #[arg(long, default_values_t = [10_000, 100_000])]
    games: Vec<u64>,
    /// Moves a second
    #[arg(long, default_value_t = 100)]
    rate: u32,
    #[arg(long, default_value_t = 60)]
    seconds: u32,
    /// Run every slow scenario instead
    #[arg(long)]
    slow: bool,
    /// Run this slow scenario instead. It may be given more than once
    #[arg(long, value_name = "NAME")]
    only: Vec<Scenario>,
    /// Multiplies the number of games in each slow scenario. The targets are meant for 1
    #[arg(long, default_value_t = 1.0)]
    scale: f64,
    /// Another build of the bot, which must be able to open this one's database
    #[arg(long, value_name = "PATH", default_value = env!("CARGO_BIN_EXE_hivewatch"))]
    binary: PathBuf,
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Scenario {
    /// 1,000 clocks run out together, while two other games wait for the computer
    Timeouts,
    /// 200 games against `best` move at once
    Best,
    /// 300 games are played through the picker, at 30 moves a second
    Tapping,
    /// `best` makes 1,500 moves
    Memory,
    /// A league starts 300 games, while others are being played
    Event,
}

impl Scenario {
    /// Prints the figures, and says whether they meet their targets.
    async fn measure(self, arguments: &Arguments) -> bool {
        let binary = &arguments.binary;
        let scaled = |games: f64| ((games * arguments.scale).round() as u64).max(2);
        match self {
            Self::Timeouts => computers::timeouts(binary, scaled(1_000.0)).await,
            Self::Best => computers::best(binary, scaled(200.0)).await,
            Self::Tapping => tapping::measure(binary, scaled(300.0)).await,
            Self::Event => event::measure(binary, scaled(60.0)).await,
            Self::Memory => computers::memory(binary, scaled(1_500.0)).await,
        }
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let arguments = Arguments::parse();
    let scenarios = if arguments.slow && arguments.only.is_empty() {
        Scenario::value_variants()
    } else {
        &arguments.only
    };
    let mut within_budget = true;
    if scenarios.is_empty() {
        for &games in &arguments.games {
            within_budget &= instant::measure(games, &arguments).await;
        }
    }
    for scenario in scenarios {
        within_budget &= scenario.measure(&arguments).await;
    }
    if within_budget { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
