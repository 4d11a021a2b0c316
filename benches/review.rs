//! What a review and an animation cost, and whether short wins are seen: `cargo bench --bench review`.
//! It fails if either is over budget, or a win in one or two is overlooked.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use hivewatch::computer::Effort;
use hivewatch::computer::hive::Engine;
use hivewatch::computer::review::{Chance, Mark, Review, Reviewer};
use hivewatch::level::Level;
use hivewatch::puzzles::{Attempt, Judgement, Line, Puzzle};
use hivewatch::render::{self, Focus, Label, Name, Scene};
use hivewatch::rules::hive::{self, Expansions, Options};
use hivewatch::rules::{Game, Kind};

const GAMES: usize = 5;
const PLANTED: usize = 100;
const LONGEST_REVIEW: Duration = Duration::from_secs(20);
const LARGEST_GIF: usize = 1_000_000;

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

/// Plays a wrong move in puzzles. The review should mark it, unless it finds that it still wins.
fn missed_wins() -> bool {
    let is_seen = |puzzle: &Puzzle| {
        let attempt = Attempt::new(*puzzle, &Line::default()).unwrap();
        let is_wrong =
            |&play: &_| matches!(attempt.clone().play(play), Some(Judgement::Wrong { .. }));
        let mut game = puzzle.game().unwrap();
        game.play(attempt.solver, attempt.legal_moves().into_iter().find(is_wrong).unwrap())
            .unwrap();
        let mut review = Review::default();
        Reviewer::default().extend(&game, &mut review, 1);
        let verdict = &review.0[0];
        verdict.mark == Some(Mark::MissedWin) || verdict.chance() == Chance::SURE
    };
    let seen = [1, 2, 3].map(|moves| {
        let planted =
            Puzzle::of(Kind::Hive).filter(|puzzle| puzzle.proof.moves == moves).take(PLANTED);
        planted.filter(is_seen).count()
    });
    println!("of {PLANTED} missed wins each in one, two and three moves, {seen:?} are seen");
    seen[..2] == [PLANTED; 2]
}

fn animations() -> bool {
    let names =
        ["Alice", "紫陽花"].map(|name| Name { display: name.into(), username: "player".into() });
    let words = |label: Label| label.key().to_owned();
    let scene = Scene {
        names: &names,
        words: &words,
        result: None,
        ending: None,
        viewer: None,
        focus: Focus::Turn,
    };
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

fn main() -> ExitCode {
    let is_benchmark = std::env::args().any(|argument| argument == "--bench");
    if !is_benchmark || animations() & reviews() & missed_wins() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
