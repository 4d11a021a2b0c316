//! The real binary under load, through the tests' fake Discord, on SQLite with durable commits:
//!
//! ```text
//! cargo bench --bench load -- [--games 100000] [--rate 100] [--seconds 60]
//! ```
//!
//! It reads memory from `/proc`, so it needs Linux. It fails if any figure is over budget.

#![allow(dead_code, unused_imports, reason = "it uses a part of the tests' fake")]

#[path = "../tests/support/database.rs"]
mod database;
#[path = "../tests/e2e/fake/mod.rs"]
mod fake;
#[path = "support/stored.rs"]
mod stored;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use fake::{Bot, Discord, Home};
use hivewatch::computer::{self, Effort};
use hivewatch::level::Level;
use hivewatch::rules::nightwatch::{self, Players};
use hivewatch::rules::{Game, Move, Setup, View, hive};
use rand::prelude::*;
use stored::Position;

/// How many different positions the stored games are copies of.
const POSITIONS: usize = 60;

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
    #[arg(long, hide = true)]
    bench: bool,
}

/// A game 24 moves in. Half are Hive with every expansion, and half Night Watch for two, three or four.
fn position(index: usize, rng: &mut SmallRng) -> Position {
    let setup = match index % 2 {
        0 => Setup::Hive(hive::Options { expansions: hive::Expansions::ALL, ..Default::default() }),
        _ => Setup::NightWatch(nightwatch::Options {
            players: Players::new(2 + index % 3).unwrap(),
            ..Default::default()
        }),
    };
    let mut game = Game::deal(setup, |below| rng.random_range(0..below));
    for ply in 0.. {
        let Some(mover) = game.seats().find(|&seat| game.may_act(seat)) else {
            return position(index, rng);
        };
        let play = computer::choose(
            game.view(),
            mover,
            Effort { level: Level::Medium, time: Duration::from_secs(1), seed: rng.random() },
        )
        .unwrap();
        match (game.view(), play) {
            (View::Hive(hive), Move::Hive(play)) if ply >= 24 && play != hive::Move::Pass => {
                return Position { typed: hive.notate(play).to_string(), game, mover };
            }
            (_, Move::NightWatch(play)) if ply >= 24 => {
                return Position { typed: play.to_string(), game, mover };
            }
            _ => drop(game.play(mover, play).unwrap()),
        }
    }
    unreachable!("every game ends")
}

/// A line of the process's status, in megabytes.
fn memory(bot: &Bot, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", bot.0.id().unwrap())).unwrap();
    status.split_once(field).unwrap().1.split_whitespace().next().unwrap().parse::<f64>().unwrap()
        / 1024.0
}

/// Prints the figures, and says whether they are within budget.
async fn measure(
    games: u64,
    &Arguments { rate, seconds, .. }: &Arguments,
    positions: &[Position],
) -> bool {
    let (discord, home) = (Discord::start().await, Home::new("").await);
    discord.world().forget_pictures = true;
    stored::fill(&home.database_url, games, positions).await;
    let start = Instant::now();
    let bot = Bot::start(&home, home.command(&discord)).await;
    let start_up = start.elapsed();

    let chosen = rand::seq::index::sample(
        &mut SmallRng::seed_from_u64(1),
        games as usize,
        (rate * seconds) as usize,
    );
    let (mut beat, mut sent, mut resident) =
        (tokio::time::interval(Duration::from_secs(1) / rate), vec![], vec![]);
    for (count, game) in (1..).zip(chosen) {
        let (player, interaction) = positions[game % POSITIONS].next_move(&discord, game as u64);
        beat.tick().await;
        sent.push(player.send(&interaction));
        resident
            .extend((count % (rate * seconds / 6) == 0).then(|| memory(&bot, "VmRSS:").round()));
    }
    let mut delays = vec![];
    for id in sent {
        discord.answer_to(id).await.picture();
        let interaction = &discord.world().interactions[&id];
        delays
            .push((interaction.answer.as_ref().unwrap().1 - interaction.sent).as_secs_f64() * 1e3);
    }
    delays.sort_by(f64::total_cmp);
    let ([median, p99, worst], peak) = (
        [50, 99, 100].map(|percent| delays[(delays.len() - 1) * percent / 100]),
        memory(&bot, "VmHWM:"),
    );
    println!(
        "{games} games: start-up {start_up:.0?}; event to board: median {median:.1} ms, p99 {p99:.1} ms, worst {worst:.1} ms"
    );
    println!("  memory at each sixth of the run {resident:?} MB, peak {peak:.0} MB");
    start_up < Duration::from_secs(1) && p99 <= 50.0 && peak <= 80.0
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let (arguments, mut rng, mut within_budget) =
        (Arguments::parse(), SmallRng::seed_from_u64(1), true);
    let positions: Vec<_> = (0..POSITIONS).map(|index| position(index, &mut rng)).collect();
    for &games in &arguments.games {
        within_budget &= measure(games, &arguments, &positions).await;
    }
    if within_budget { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
