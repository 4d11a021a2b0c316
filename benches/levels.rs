//! Each computer level against the one below, in both games, and Night Watch's best against a player
//! who takes the most points each turn. Each deal is played twice, with the seats swapped.

#[path = "support/score.rs"]
mod score;

use std::time::Duration;

use clap::Parser;
use hivewatch::computer::{self, Effort};
use hivewatch::level::Level;
use hivewatch::rules::nightwatch::{self, Arrangement, Placement, Slot, Table, Take};
use hivewatch::rules::{Game, Kind, Move, Seat, Setup, View, hive};
use rand::prelude::*;

/// A game that reaches this many plies is a draw.
const LONGEST: usize = 200;

#[derive(Parser)]
struct Arguments {
    /// Only the matches whose titles contain this
    #[arg(default_value = "")]
    only: String,
    #[arg(long, default_value_t = 100)]
    games: u64,
    /// What `best` has for each move
    #[arg(long, default_value_t = 0.05)]
    seconds: f64,
    /// How many games to play at once
    #[arg(long, default_value_t = 1)]
    jobs: usize,
    #[arg(long, hide = true)]
    bench: bool,
}

fn most_points(table: &Table, seat: Seat, rng: &mut SmallRng) -> nightwatch::Move {
    let cells = table.watch(seat).empty_cells();
    let mut placements: Vec<_> = cells
        .flat_map(|cell| Slot::ALL.map(|slot| Placement { slot, cell, take: Take::default() }))
        .collect();
    placements.shuffle(rng);
    let scored = placements
        .into_iter()
        .filter_map(|placement| Some((table.gain(placement).ok()?.points, placement)));
    match scored.max_by_key(|&(points, _)| points) {
        Some((_, placement)) => nightwatch::Move::Place(placement),
        None => nightwatch::Move::Arrange(Arrangement::AS_DEALT),
    }
}

/// The points of `levels[0]`, who sits in `first`. No level means the greedy player.
fn play(
    mut game: Game,
    first: Seat,
    levels: [Option<Level>; 2],
    time: Duration,
    rng: &mut SmallRng,
) -> f64 {
    for _ in 0..LONGEST {
        let Some(seat) = game.seats().find(|&seat| game.may_act(seat)) else { break };
        let play = match (levels[usize::from(seat != first)], game.view()) {
            (None, View::NightWatch(table)) => Move::NightWatch(most_points(table, seat, rng)),
            (level, view) => computer::choose(
                view,
                seat,
                Effort { level: level.unwrap(), time, seed: rng.random() },
            )
            .unwrap(),
        };
        game.play(seat, play).unwrap();
    }
    let places: Vec<_> = game.standings().iter().map(|standing| standing.place).collect();
    if places[0] == places[1] { 0.5 } else { f64::from(places[first.index()] == 1) }
}

fn main() {
    let arguments = Arguments::parse();
    let hive =
        Setup::Hive(hive::Options { expansions: hive::Expansions::ALL, ..Default::default() });
    let setups =
        [(Kind::Hive, hive), (Kind::NightWatch, Setup::NightWatch(nightwatch::Options::default()))];
    let rating_lists = setups.into_iter().flat_map(|setup| {
        Level::ALL.array_windows().map(move |&[lower, upper]| (setup, upper, Some(lower)))
    });
    for ((kind, setup), upper, lower) in rating_lists.chain([(setups[1], Level::Best, None)]) {
        let title = format!(
            "{} {} against {}",
            kind.key(),
            upper.key(),
            lower.map_or("greedy", Level::key)
        );
        if title.contains(&arguments.only) {
            score::report(
                &title,
                arguments.games,
                arguments.jobs,
                |_| false,
                || {
                    |pair| {
                        let mut rng = SmallRng::seed_from_u64(pair);
                        let game = Game::deal(setup, |below| rng.random_range(0..below));
                        [0, 1].map(|seat| {
                            play(
                                game.clone(),
                                Seat::new(seat),
                                [Some(upper), lower],
                                Duration::from_secs_f64(arguments.seconds),
                                &mut rng,
                            )
                        })
                    }
                },
            );
        }
    }
}
