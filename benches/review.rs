//! What a review and an animation cost: `cargo bench --bench review`. It fails if either is over budget.
//! With `-- FILE…` it tries the reviews on the games of Hive in those files instead.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use hivewatch::computer::hive::Engine;
use hivewatch::computer::review::{Chance, Mark, Reviewer};
use hivewatch::computer::{self, Effort};
use hivewatch::level::Level;
use hivewatch::puzzles::{Attempt, Judgement, Line, Puzzle};
use hivewatch::render::{self, Focus, Label, Name, Scene};
use hivewatch::rules::hive::{self, Expansions, Options, Outcome};
use hivewatch::rules::{Game, Setup, View, record};
use rand::prelude::*;

const GAMES: usize = 5;
const PLANTED: usize = 100;
const LONGEST_REVIEW: Duration = Duration::from_secs(10);
const LARGEST_GIF: usize = 1_000_000;
const MOST_BLUNDERS_OF_BEST: f64 = 0.02;

/// Every position of a game of at most `turns` with all the expansions, from after its first move.
fn self_play(level: Level, seed: u64, turns: usize) -> Vec<Game> {
    let mut engine = Engine::default();
    let mut game = hive::Game::new(Options { expansions: Expansions::ALL, ..Options::default() });
    let mut positions = vec![];
    while game.outcome().is_none() && positions.len() < turns {
        let effort = Effort { level, time: Duration::from_millis(200), seed };
        game.play(engine.choose(&game, effort)).unwrap();
        positions.push(game.clone().into());
    }
    positions
}

/// Games with many faults, which are the slowest to review.
fn long_games(turns: usize) -> impl Iterator<Item = Vec<Game>> {
    (0..)
        .map(move |seed| self_play(Level::Medium, seed, turns))
        .filter(move |game| game.len() == turns)
        .take(GAMES)
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let began = Instant::now();
    let made = black_box(work());
    (began.elapsed(), made)
}

fn reviews() -> bool {
    let time = |game: Vec<Game>| timed(|| Reviewer::default().review(&game[49])).0;
    let times = Vec::from_iter(long_games(50).map(time));
    println!("reviews of 50 moves took {times:.1?}");
    times.iter().all(|&time| time <= LONGEST_REVIEW)
}

/// A game of Night Watch that `best` plays with itself.
fn night_watch(seed: u64) -> Game {
    let mut rng = SmallRng::seed_from_u64(seed);
    let mut game =
        Game::deal(Setup::NightWatch(Default::default()), |below| rng.random_range(0..below));
    let effort = Effort { level: Level::Best, time: Duration::from_millis(200), seed };
    while let Some(seat) = game.seats().find(|&seat| game.may_act(seat)) {
        game.play(seat, computer::choose(game.view(), seat, effort).unwrap()).unwrap();
    }
    game
}

fn blunders_of_best(name: &str, play: impl Fn(u64) -> Game) -> bool {
    let games = (0..2 * GAMES as u64).map(play);
    let verdicts: Vec<_> = games.flat_map(|game| Reviewer::default().review(&game).0).collect();
    let blunders = verdicts.iter().filter(|verdict| verdict.mark == Some(Mark::Blunder)).count();
    let marked = verdicts.iter().filter(|verdict| verdict.mark.is_some()).count();
    println!(
        "of {} moves by best in {name}, {marked} are marked and {blunders} called blunders",
        verdicts.len()
    );
    (blunders as f64) < MOST_BLUNDERS_OF_BEST * verdicts.len() as f64
}

/// Plays a wrong move in puzzles. The review should mark it, unless it finds that it still wins.
fn missed_wins() -> bool {
    let is_seen = |puzzle: &Puzzle| {
        let mut attempt = Attempt::new(*puzzle, &Line::default()).unwrap();
        let is_wrong =
            |&play: &_| matches!(attempt.clone().play(play), Some(Judgement::Wrong { .. }));
        let wrong = attempt.game.legal_moves().into_iter().find(is_wrong).unwrap();
        attempt.game.play(wrong).unwrap();
        let game = Game::from(attempt.game);
        let verdict =
            Reviewer::default().verdicts(&game, Reviewer::length(&game) - 1).next().unwrap();
        verdict.mark == Some(Mark::MissedWin) || verdict.chance() == Chance::SURE
    };
    let seen = [1, 2, 3].map(|moves| {
        let planted =
            Puzzle::all().iter().filter(|puzzle| puzzle.proof.moves == moves).take(PLANTED);
        planted.filter(|puzzle| is_seen(puzzle)).count()
    });
    println!("of {PLANTED} missed wins each in one, two and three moves, {seen:?} are seen");
    seen[..2] == [PLANTED; 2]
}

fn animations() -> bool {
    let names =
        ["Alice", "紫陽花"].map(|name| Name { display: name.into(), username: "player".into() });
    let words = |label: Label| label.key().to_owned();
    let scene =
        Scene { names: &names, words: &words, result: None, viewer: None, focus: Focus::Turn };
    let (mut stills, mut frames, mut largest) = (Duration::ZERO, Duration::ZERO, 0);
    for game in long_games(60) {
        let draw_each = || {
            game.iter().map(|position| render::board(position.view(), scene).len()).sum::<usize>()
        };
        let animate = || render::animation(&game[59], scene).len();
        stills += (0..5).map(|_| timed(draw_each).0).min().unwrap();
        let (time, size) = (0..5).map(|_| timed(animate)).min().unwrap();
        frames += time;
        largest = largest.max(size);
    }
    let [frame, still] = [frames, stills].map(|total| total / (60 * GAMES as u32));
    println!(
        "the largest GIF of 60 moves is {} KB; a frame takes {frame:.2?} and a still board {still:.2?}",
        largest / 1000
    );
    largest <= LARGEST_GIF && frame <= still
}

/// How well the chances foretell the games that were won on the board, and how much is marked.
fn try_on(files: &[String]) {
    let (mut errors, mut marks) = (vec![], vec![]);
    for file in files {
        for game in record::read(&record::decode(&std::fs::read(file).unwrap())).flatten() {
            let View::Hive(hive) = game.view() else { continue };
            for verdict in Reviewer::default().review(&game).0 {
                marks.push(f64::from(verdict.mark.is_some()));
                if let Some(Outcome::Won(winner)) = hive.outcome() {
                    errors.push((1.0 - verdict.chances[winner.seat().index()].fraction()).powi(2));
                }
            }
        }
    }
    let mean = |all: &[f64]| all.iter().sum::<f64>() / all.len() as f64;
    println!("the Brier score over {} moves is {:.3}", errors.len(), mean(&errors));
    println!("{:.1}% of {} moves are marked", 100.0 * mean(&marks), marks.len());
}

fn main() -> ExitCode {
    let (bench, files): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument == "--bench");
    match (&bench[..], &files[..]) {
        ([], _) => {}
        (_, [])
            if animations()
                & reviews()
                & missed_wins()
                & blunders_of_best("Hive", |seed| {
                    self_play(Level::Best, seed, 60).pop().unwrap()
                })
                & blunders_of_best("Night Watch", night_watch) => {}
        (_, []) => return ExitCode::FAILURE,
        (_, files) => try_on(files),
    }
    ExitCode::SUCCESS
}
