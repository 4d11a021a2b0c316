//! Times a mid-game board against the least that any picture of its size costs: filling a flat RGB
//! image and encoding it at the `image` crate's fast setting. Fails if a board is over budget.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use hivewatch::render::{self, Focus, Label, Name, Scene};
use hivewatch::rules::nightwatch::{self, Arrangement, Placement, Players, Slot, Take};
use hivewatch::rules::{Game, hive};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Rgb, RgbImage};

const MOST_TIMES_FLAT: f64 = 10.0;
const MOST_BYTES: usize = 150_000;
const RUNS: usize = 101;

fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, unoptimised, when timings would mean nothing.
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let names = ["Alice", "紫陽花", "Дмитрий", "Zoë"]
        .map(|name| Name { display: name.into(), username: "player".into() });
    let words = |label: Label| label.key().to_owned();
    let scene = Scene {
        names: &names,
        words: &words,
        result: None,
        ending: None,
        viewer: None,
        focus: Focus::Turn,
    };
    let games = [
        ("hive", hive()),
        ("night watch, 2", night_watch(Players::Two)),
        ("night watch, 3", night_watch(Players::Three)),
        ("night watch, 4", night_watch(Players::Four)),
    ];

    println!("board                pixels    KB  first ms  board ms  flat ms  ratio");
    let mut within_budget = true;
    for (title, game) in games {
        let draw = || render::board(game.view(), scene);
        let first = time(draw);
        let png = draw();
        let picture = image::load_from_memory(&png).expect("a board is a PNG");
        let (width, height) = (picture.width(), picture.height());
        // Alternating the two lets a busy machine slow both alike.
        let (boards, flats) = (0..RUNS).map(|_| (time(draw), time(|| flat(width, height)))).unzip();
        let [first, board, flat] =
            [first, median(boards), median(flats)].map(|t| t.as_secs_f64() * 1e3);
        let (ratio, kilobytes) = (board / flat, png.len() / 1000);
        println!(
            "{title:16}{width:6}×{height:<4}{kilobytes:6}{first:10.2}{board:10.2}{flat:9.2}{ratio:7.1}"
        );
        within_budget &= ratio <= MOST_TIMES_FLAT && png.len() <= MOST_BYTES;
    }
    if within_budget { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn flat(width: u32, height: u32) -> Vec<u8> {
    let mut png = vec![];
    let encoder =
        PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Adaptive);
    let image = RgbImage::from_pixel(width, height, Rgb([36, 86, 90]));
    image.write_with_encoder(encoder).expect("memory can be written to");
    png
}

fn time(draw: impl Fn() -> Vec<u8>) -> Duration {
    let start = Instant::now();
    black_box(draw());
    start.elapsed()
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}

/// A choice among `count` that looks random and is the same on every run.
fn scatter(turn: usize, count: usize) -> usize {
    (turn * 7919 + 13) % count
}

/// Forty turns in, with every expansion.
fn hive() -> Game {
    let options = hive::Options { expansions: hive::Expansions::ALL, ..Default::default() };
    let mut game = hive::Game::new(options);
    for turn in 0..40 {
        let moves = game.legal_moves();
        game.play(moves[scatter(turn, moves.len())]).expect("the move is legal");
    }
    game.into()
}

/// Seven rounds of twelve in.
fn night_watch(players: Players) -> Game {
    let options = nightwatch::Options { players, ..Default::default() };
    let mut game = nightwatch::Game::deal(options, |count| scatter(1, count));
    let seats = game.table().seats();
    for seat in seats.clone() {
        game.play(seat, nightwatch::Move::Arrange(Arrangement::AS_DEALT)).expect("it is set-up");
    }
    for (turn, seat) in seats.cycle().take(7 * players as usize).enumerate() {
        let cells: Vec<_> = game.table().watch(seat).empty_cells().collect();
        let (slot, cell) = (Slot::ALL[scatter(turn, 4)], cells[scatter(turn, cells.len())]);
        let placement = Placement { slot, cell, take: Take::default() };
        game.play(seat, nightwatch::Move::Place(placement)).expect("the cell is empty");
    }
    game.into()
}
