//! The processor time that the real binary spends on a move in a very long game of Hive, against one in
//! a game of the usual length. It reads `/proc`, so it needs Linux. It fails if the ratio is over budget.

#![allow(dead_code, unused_imports, reason = "it uses a part of the tests' fake")]

#[path = "../tests/support/database.rs"]
mod database;
#[path = "../tests/e2e/fake/mod.rs"]
mod fake;
#[path = "support/stored.rs"]
mod stored;

use std::process::ExitCode;

use fake::{Bot, Discord, Home};
use hivewatch::rules::hive::{Expansions, Game, Move, Options};
use rand::prelude::*;
use stored::Position;

const TURNS: [usize; 2] = [50, 4_900];
/// In each round, for each length. Each move is in a different game.
const MOVES: u64 = 100;
const ROUNDS: u64 = 5;
const BUDGET: f64 = 3.0;
/// Linux counts processor time in hundredths of a second.
const MILLISECONDS_A_TICK: f64 = 10.0;

/// A random move after which the game goes on, and the other side need not pass.
fn quiet_move(game: &mut Game, rng: &mut SmallRng) -> Move {
    let mut moves = game.legal_moves();
    moves.shuffle(rng);
    let is_quiet = |&play: &Move| {
        game.play(play).unwrap();
        let goes_on = game.outcome().is_none() && !game.must_pass();
        game.undo();
        goes_on
    };
    moves.into_iter().find(is_quiet).unwrap()
}

fn position(turns: usize, rng: &mut SmallRng) -> Position {
    let mut game = Game::new(Options { expansions: Expansions::ALL, ..Options::default() });
    while game.history().len() < turns {
        let play = quiet_move(&mut game, rng);
        game.play(play).unwrap();
    }
    let next = quiet_move(&mut game, rng);
    Position {
        typed: game.notate(next).to_string(),
        mover: game.to_move().seat(),
        game: game.into(),
    }
}

/// User and system time so far, on all threads, in milliseconds.
fn processor_time(bot: &Bot) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", bot.0.id().unwrap())).unwrap();
    let ticks = stat.split_whitespace().skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap());
    ticks.sum::<f64>() * MILLISECONDS_A_TICK
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let mut rng = SmallRng::seed_from_u64(1);
    let positions = TURNS.map(|turns| position(turns, &mut rng));
    let discord = Discord::start().await;
    discord.world().forget_pictures = true;
    let home = Home::new("").await;
    stored::fill(&home.database_url, 2 * MOVES * ROUNDS, &positions).await;
    let bot = Bot::start(&home, home.command(&discord)).await;

    let mut spent = [0.0; 2];
    for round in 0..ROUNDS {
        for (length, position) in positions.iter().enumerate() {
            let before = processor_time(&bot);
            for game in round * MOVES..(round + 1) * MOVES {
                let (player, command) = position.next_move(&discord, 2 * game + length as u64);
                discord.answer_to(player.send(&command)).await.picture();
            }
            spent[length] += processor_time(&bot) - before;
        }
    }
    for (turns, spent) in TURNS.into_iter().zip(spent) {
        println!("{turns} turns: {:.1} ms a move", spent / (MOVES * ROUNDS) as f64);
    }
    let ratio = spent[1] / spent[0];
    println!("ratio {ratio:.2}");
    if ratio <= BUDGET { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
