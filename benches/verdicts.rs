//! Whether reviews tell the truth: `cargo bench --bench verdicts`. It reviews games by each computer level
//! and by a random mover. With `-- FILE` it reviews the games of Hive in that file, a game string a line.
//! It fails if a figure misses its target.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use hivewatch::computer::review::{Mark, Review, Reviewer};
use hivewatch::computer::{self, Effort};
use hivewatch::level::Level;
use hivewatch::rules::nightwatch::{Arrangement, Placement, Slot, Take};
use hivewatch::rules::{Game, Kind, Move, Seat, Setup, View, hive, nightwatch, record};
use rand::prelude::*;

const LONGEST_GAME: usize = 70;
/// Chances are scored from this move of a review on.
const FIRST_SCORED: usize = 10;

#[derive(Parser)]
struct Arguments {
    file: Option<PathBuf>,
    /// How many of the file's games, or how many for each player
    #[arg(long)]
    games: Option<usize>,
    /// With no file, only this game's players
    #[arg(long, value_parser = |key: &str| Kind::from_key(key).ok_or("no such game"))]
    only: Option<Kind>,
    /// Take the file's odd lines, which the constants were fitted to, and not those that were kept aside
    #[arg(long)]
    fitted: bool,
    #[arg(long, hide = true)]
    bench: bool,
}

fn mean(all: impl IntoIterator<Item = f64>) -> f64 {
    let all = Vec::from_iter(all);
    all.iter().sum::<f64>() / all.len() as f64
}

fn percent(all: impl IntoIterator<Item = bool>) -> f64 {
    100.0 * mean(all.into_iter().map(f64::from))
}

fn accuracy<'a>(players: impl IntoIterator<Item = (&'a Review, Seat)>) -> f64 {
    mean(players.into_iter().filter_map(|(review, seat)| review.accuracy(seat)).map(f64::from))
}

/// Prints a figure, and returns whether it `is_met`.
fn report(figure: String, is_met: bool) -> bool {
    println!("{figure}{}", if is_met { "" } else { " (MISSED)" });
    is_met
}

struct Real {
    game: Game,
    review: Review,
    /// The winner and the loser, by the game string's own state.
    result: Option<[Seat; 2]>,
    seconds: f64,
}

fn review_real(line: &str) -> Real {
    let [white, black] = hive::Colour::BOTH.map(hive::Colour::seat);
    let result = match line.split(';').nth(1) {
        Some("WhiteWins") => Some([white, black]),
        Some("BlackWins") => Some([black, white]),
        _ => None,
    };
    let game = record::read(line).next().unwrap().unwrap();
    let began = Instant::now();
    let review = Reviewer::default().review(&game);
    Real { game, review, result, seconds: began.elapsed().as_secs_f64() }
}

/// White's chance after each move that is scored, and White's result.
fn forecasts(real: &Real) -> impl Iterator<Item = (f64, f64)> {
    let result = real.result.map_or(0.5, |[winner, _]| f64::from(winner == Seat::FIRST));
    let verdicts = real.review.0.iter().skip(FIRST_SCORED - 1);
    verdicts.map(move |verdict| (verdict.played.chances[0].fraction(), result))
}

fn real_games(games: &[Real]) -> bool {
    let forecasts = Vec::from_iter(games.iter().flat_map(forecasts));
    let favourites = forecasts.iter().map(|&(chance, result)| {
        if chance < 0.5 { (1.0 - chance, 1.0 - result) } else { (chance, result) }
    });
    for called in [0.6, 0.7, 0.8, 0.9, 1.0] {
        let near = Vec::from_iter(
            favourites.clone().filter(|(chance, _)| (chance - called).abs() <= 0.05),
        );
        let [said, won] =
            [mean(near.iter().map(|pair| pair.0)), mean(near.iter().map(|pair| pair.1))];
        println!(
            "of {} positions called {:.0}%, {:.0}% were won",
            near.len(),
            100.0 * said,
            100.0 * won
        );
    }
    let brier = mean(forecasts.iter().map(|(chance, result)| (chance - result).powi(2)));

    let decided = || games.iter().filter_map(|real| Some((real, real.result?)));
    let [winners, losers] =
        [0, 1].map(|place| accuracy(decided().map(|(real, seats)| (&real.review, seats[place]))));
    let blamed =
        percent(decided().filter(|(real, _)| real.game.is_over()).map(|(real, [_, loser])| {
            Mark::ALL.into_iter().any(|mark| real.review.count(loser, mark) > 0)
        }));
    let marked =
        percent(games.iter().flat_map(|real| &real.review.0).map(|verdict| verdict.mark.is_some()));
    let explained = percent(games.iter().flat_map(|real| {
        let points = real.review.turning_points().into_iter();
        points.map(|index| !real.review.0[index].reasons.is_empty())
    }));
    let long = games.iter().filter(|real| real.review.0.len() >= 40);
    let paces = Vec::from_iter(long.map(|real| 50.0 * real.seconds / real.review.0.len() as f64));
    let slowest = paces.iter().copied().fold(0.0, f64::max);

    println!("{marked:.1}% of the moves of {} games are marked", games.len());
    report(format!("the Brier score over {} moves is {brier:.3}", forecasts.len()), brier <= 0.12)
        & report(
            format!("winners are {winners:.0}% accurate, and losers {losers:.0}%"),
            winners >= losers + 20.0,
        )
        & report(format!("{blamed:.1}% of losers on the board have a marked move"), blamed >= 95.0)
        & report(format!("{explained:.0}% of turning points have a reason"), explained >= 80.0)
        & report(
            format!("50 moves take {:.1} s, and at most {slowest:.1} s", mean(paces)),
            slowest <= 20.0,
        )
}

fn random_move(game: &Game, seat: Seat, rng: &mut SmallRng) -> Option<Move> {
    Some(match game.view() {
        View::Hive(game) => Move::Hive(*game.legal_moves().choose(rng)?),
        View::NightWatch(table) if table.is_setting_up() => {
            Move::NightWatch(nightwatch::Move::Arrange(Arrangement::AS_DEALT))
        }
        View::NightWatch(table) => {
            let (slot, cell) =
                (*Slot::ALL.choose(rng)?, table.watch(seat).empty_cells().choose(rng)?);
            Move::NightWatch(nightwatch::Move::Place(Placement {
                slot,
                cell,
                take: Take::default(),
            }))
        }
        _ => return None,
    })
}

/// A game between two of the same player. With no level, that is the random mover.
fn self_play(setup: Setup, level: Option<Level>, rng: &mut SmallRng) -> Game {
    let mut game = Game::deal(setup, |below| rng.random_range(0..below));
    for _ in 0..LONGEST_GAME {
        let Some(seat) = game.seats().find(|&seat| game.may_act(seat)) else { break };
        let effort = |level| Effort { level, time: Duration::from_millis(200), seed: rng.random() };
        let play = match level.map(effort) {
            Some(effort) => computer::choose(game.view(), seat, effort),
            None => random_move(&game, seat, rng),
        };
        game.play(seat, play.unwrap()).unwrap();
    }
    game
}

fn computers(kind: Kind, setup: Setup, games: usize) -> bool {
    let rng = &mut SmallRng::seed_from_u64(0);
    let (mut is_met, mut below) = (true, 0.0);
    for level in
        [None].into_iter().chain([Level::Easy, Level::Medium, Level::Hard, Level::Best].map(Some))
    {
        let reviews = Vec::from_iter(
            (0..games).map(|_| Reviewer::default().review(&self_play(setup, level, rng))),
        );
        let accuracy = accuracy(
            reviews.iter().flat_map(|review| Seat::all(2).map(move |seat| (review, seat))),
        );
        let verdicts = Vec::from_iter(reviews.iter().flat_map(|review| &review.0));
        let blunders = percent(verdicts.iter().map(|verdict| verdict.mark == Some(Mark::Blunder)));
        let is_in_range = match level {
            None => accuracy <= 30.0,
            Some(Level::Best) => accuracy >= 85.0 && blunders < 2.0,
            Some(_) => true,
        };
        let (game, player, moves) =
            (kind.key(), level.map_or("random", Level::key), verdicts.len());
        let figure = format!(
            "{game}, {player}: {accuracy:.0}% accurate, and {blunders:.1}% of {moves} moves are blunders"
        );
        is_met &= report(figure, is_in_range && accuracy > below);
        below = accuracy;
    }
    is_met
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let is_met = match arguments.file {
        _ if !arguments.bench => true,
        Some(file) => {
            let text = std::fs::read_to_string(file).unwrap();
            let half = text.lines().skip(usize::from(!arguments.fitted)).step_by(2);
            real_games(&Vec::from_iter(
                half.take(arguments.games.unwrap_or(usize::MAX)).map(review_real),
            ))
        }
        None => {
            let hive = hive::Options { expansions: hive::Expansions::ALL, ..Default::default() };
            let all = [
                (Kind::Hive, Setup::Hive(hive), 5),
                (Kind::NightWatch, Setup::NightWatch(Default::default()), 20),
            ];
            let wanted = all
                .into_iter()
                .filter(|&(kind, ..)| arguments.only.is_none_or(|only| only == kind));
            let missed = wanted.filter(|&(kind, setup, games)| {
                !computers(kind, setup, arguments.games.unwrap_or(games))
            });
            missed.count() == 0
        }
    };
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
