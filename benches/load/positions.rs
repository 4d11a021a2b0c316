//! The positions that the stored games are copies of.

use std::time::Duration;

use hivewatch::computer::{self, Effort};
use hivewatch::level::Level;
use hivewatch::rules::nightwatch::{self, Players};
use hivewatch::rules::{Game, Move, Setup, View, hive};
use rand::prelude::*;

use crate::stored::Position;

const MOST_POSITIONS: u64 = 60;
pub const MID_GAME: usize = 24;

/// Positions for this many `games`. Half are Hive, and half Night Watch for two, three or four.
pub fn of_both_kinds(games: u64, plies: usize) -> Vec<Position> {
    let mut rng = SmallRng::seed_from_u64(1);
    let setup = |index: usize| match index % 2 {
        0 => hive_setup(),
        _ => Setup::NightWatch(nightwatch::Options {
            players: Players::new(2 + index % 3).unwrap(),
            ..Default::default()
        }),
    };
    let count = games.min(MOST_POSITIONS) as usize;
    (0..count).map(|index| position(setup(index), plies, &mut rng)).collect()
}

/// Positions for this many `games` of Hive, in which the computer uses all of its time.
pub fn of_hive(games: u64) -> Vec<Position> {
    let mut rng = SmallRng::seed_from_u64(1);
    (0..games.min(MOST_POSITIONS)).map(|_| position(hive_setup(), MID_GAME, &mut rng)).collect()
}

fn hive_setup() -> Setup {
    Setup::Hive(hive::Options { expansions: hive::Expansions::ALL, ..Default::default() })
}

/// A game at least `plies` moves in, whose next move leaves someone else with a move to make.
fn position(setup: Setup, plies: usize, rng: &mut SmallRng) -> Position {
    let mut game = Game::deal(setup, |below| rng.random_range(0..below));
    for ply in 0.. {
        let Some(mover) = game.seats().find(|&seat| game.may_act(seat)) else {
            return position(setup, plies, rng);
        };
        let effort =
            Effort { level: Level::Medium, time: Duration::from_secs(1), seed: rng.random() };
        let play = computer::choose(game.view(), mover, effort).unwrap();
        let mut after = game.clone();
        after.play(mover, play).unwrap();
        let must_pass = matches!(after.view(), View::Hive(hive) if hive.must_pass());
        let awaits_another = !after.is_over() && !after.may_act(mover) && !must_pass;
        if ply >= plies
            && awaits_another
            && let Some(typed) = typed(&game, play)
        {
            return Position { game, mover, typed };
        }
        game = after;
    }
    unreachable!("every game ends")
}

/// A move as its player would type it, unless it is a pass.
fn typed(game: &Game, play: Move) -> Option<String> {
    match (game.view(), play) {
        (View::Hive(hive), Move::Hive(play)) if play != hive::Move::Pass => {
            Some(hive.notate(play).to_string())
        }
        (_, Move::NightWatch(play)) => Some(play.to_string()),
        _ => None,
    }
}
