//! Finding puzzles of Night Watch.

use std::collections::HashMap;
use std::time::Duration;

use hivewatch::computer::{self, Effort};
use hivewatch::level::Level;
use hivewatch::puzzles::{Proof, prove_nightwatch};
use hivewatch::rules::nightwatch::Options;
use hivewatch::rules::{Game, Setup, View};
use rand::prelude::*;

/// Puzzles of each length are spread over bands of ratings this wide, with at most a third in any.
const BAND: i32 = 150;

/// A game of two, from its third round to its eighth.
fn position(rng: &mut SmallRng) -> Option<Game> {
    let mut game =
        Game::deal(Setup::NightWatch(Options::default()), |below| rng.random_range(0..below));
    for _ in 0..rng.random_range(6..18) {
        let seat = game.seats().find(|&seat| game.may_act(seat))?;
        let effort = Effort { level: Level::Medium, time: Duration::ZERO, seed: rng.random() };
        game.play(seat, computer::choose(game.view(), seat, effort)?).ok()?;
    }
    Some(game)
}

/// So many new ones of one, two and three placements.
pub fn find(wanted: Vec<usize>, rng: &mut SmallRng) -> Vec<(Game, Proof)> {
    let mut new = vec![];
    for (moves, wanted) in (1..).zip(wanted) {
        let mut bands = HashMap::new();
        let puzzles = std::iter::repeat_with(|| position(rng)).flatten().filter_map(|game| {
            let View::NightWatch(table) = game.view() else { return None };
            let proof = prove_nightwatch(table, moves)?;
            let in_band =
                bands.entry(proof.rating / BAND).and_modify(|count| *count += 1).or_insert(1);
            (*in_band <= wanted.div_ceil(3)).then_some((game, proof))
        });
        new.extend(puzzles.take(wanted));
    }
    new
}
