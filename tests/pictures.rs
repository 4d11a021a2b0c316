//! Pictures of real positions: that they are drawn, what they show, and what they keep hidden.

use std::collections::HashSet;
use std::io::Cursor;

use hivewatch::finish::Finish;
use hivewatch::render::{
    self, Bracket, BracketRound, Cell, Chosen, Columns, Contender, Fate, Focus, Header, Label,
    Mark, Name, Row, Scene, Table, TableRow,
};
use hivewatch::rules::hive::{self, Bug, Colour, Direction, Expansions, Hex};
use hivewatch::rules::nightwatch::{self, Arrangement, Placement, Players, Scores, Slot, Take};
use hivewatch::rules::{Game, Move, Seat, Standing, View};
use image::{ImageFormat, RgbImage, imageops};

/// Gives numbers below its argument, the same ones on every platform.
fn dice(mut state: u64) -> impl FnMut(usize) -> usize {
    move |sides| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % sides
    }
}

fn words(label: Label) -> String {
    label.key().replace('-', " ")
}

fn name(display: &str) -> Name {
    Name { display: display.into(), username: "username".into() }
}

fn names() -> [Name; 4] {
    ["Zoë", "紫陽花のネコ", "Дмитрий Александрович Длинноимённый-Младший", "🐝"].map(name)
}

fn scene(names: &[Name]) -> Scene<'_> {
    Scene { names, words: &words, result: None, ending: None, viewer: None, focus: Focus::Turn }
}

/// Decodes a picture, checking that it is a palette PNG of a shape that suits a phone.
fn pixels(png: &[u8]) -> RgbImage {
    let reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let info = reader.info();
    assert_eq!(info.color_type, png::ColorType::Indexed);
    assert!(info.height <= info.width * 3 / 2, "{} by {}", info.width, info.height);
    image::load_from_memory_with_format(png, ImageFormat::Png).unwrap().into_rgb8()
}

/// Compares with `tests/snapshots/<name>.png`; `UPDATE_PICTURES=1` rewrites that file instead.
/// Processors round curves differently, so faint differences are allowed, and a few others.
#[track_caller]
fn assert_snapshot(name: &str, png: &[u8]) {
    let path = format!("{}/tests/snapshots/{name}.png", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_PICTURES").is_some() {
        std::fs::write(&path, png).unwrap();
    }
    let (new, old) = (pixels(png), pixels(&std::fs::read(&path).unwrap()));
    assert_eq!(new.dimensions(), old.dimensions(), "{name}");
    if new.as_raw() != old.as_raw() {
        let changed = new.iter().zip(old.iter()).filter(|(a, b)| a.abs_diff(**b) > 8).count();
        assert!(changed < 150, "{name} has changed: run with UPDATE_PICTURES=1 and look at it");
    }
}

fn empty_hive() -> hive::Game {
    hive::Game::new(hive::Options { expansions: Expansions::ALL, ..Default::default() })
}

fn hive_after(moves: &str) -> hive::Game {
    let mut game = empty_hive();
    for text in moves.split(';') {
        game.play(game.resolve(text.parse().unwrap()).unwrap()).unwrap();
    }
    game
}

fn random_hive(seed: u64, turns: usize) -> hive::Game {
    let (mut game, mut roll) = (empty_hive(), dice(seed));
    while game.history().len() < turns && game.outcome().is_none() {
        let moves = game.legal_moves();
        game.play(moves[roll(moves.len())]).unwrap();
    }
    game
}

/// Both sides' beetles and mosquitoes climb on the first piece.
fn tower() -> hive::Game {
    hive_after(concat!(
        r"wA1;bQ wA1-;wQ -wA1;bB1 bQ/;wB1 wQ/;bB2 bQ\;wB2 wQ\;bM bQ-;wB1 wA1;bB1 bQ;",
        r"wM wQ/;bM bB1;wM wB1;bM wM;wB2 bM;bB1 wB2;wG1 -wQ;bB2 bQ;wG2 -wG1;bB2 bB1",
    ))
}

/// Plays `turns` at random, after the first `arranged` seats have arranged.
fn night_watch(players: usize, scores: Scores, arranged: usize, turns: usize) -> nightwatch::Game {
    let options = nightwatch::Options { players: Players::new(players).unwrap(), scores };
    let mut roll = dice(7);
    let mut game = nightwatch::Game::deal(options, &mut roll);
    for seat in Seat::all(arranged) {
        game.play(seat, nightwatch::Move::Arrange(Arrangement::AS_DEALT)).unwrap();
    }
    for _ in 0..turns {
        let (seat, play) = placement(game.table(), &mut roll);
        game.play(seat, play).unwrap();
    }
    game
}

fn placement(
    table: &nightwatch::Table,
    roll: &mut impl FnMut(usize) -> usize,
) -> (Seat, nightwatch::Move) {
    let seat = table.to_move().unwrap();
    let cells: Vec<_> = table.watch(seat).empty_cells().collect();
    let (slot, cell) = (Slot::ALL[roll(4)], cells[roll(cells.len())]);
    (seat, nightwatch::Move::Place(Placement { slot, cell, take: Take::default() }))
}

fn draw(game: impl Into<Game>, scene: Scene<'_>) -> Vec<u8> {
    render::board(game.into().view(), scene)
}

#[test]
fn an_explored_board_looks_unlike_a_real_one() {
    let names = names();
    let hive = Game::from(random_hive(1, 24));
    assert_snapshot(
        "hive-explored",
        &render::practice_board(hive.view(), scene(&names), Label::Exploring),
    );
    let game = night_watch(2, Scores::Hidden, 2, 9);
    let own = Scene { focus: Focus::Watch(Seat::FIRST, Chosen::new(&[])), ..scene(&names) };
    assert_snapshot(
        "nightwatch-explored",
        &render::practice_board(View::NightWatch(game.table()), own, Label::Exploring),
    );
}

#[test]
fn a_graph_of_chances_looks_as_it_did() {
    let mut roll = dice(3);
    let first: Vec<u16> = (0..41).map(|turn| 500 + 10 * turn - roll(150) as u16).collect();
    let series = |name, share: fn(u16) -> u16, marked| {
        let chances = first.array_windows().map(|pair| pair.map(share)).collect();
        render::Series { name, chances, marked }
    };
    let [zoe, cat, ..] = names();
    let two = [
        series(zoe, |chance| chance, vec![(9, 1)]),
        series(cat, |chance| 1000 - chance, vec![(22, 2), (24, 3)]),
    ];
    assert_snapshot("chances", &render::chances_graph(&two));
    let [zoe, cat, long, _] = names();
    let three = [
        series(zoe, |chance| chance, vec![(9, 1)]),
        series(cat, |chance| (1000 - chance) / 3, vec![(22, 2)]),
        series(long, |chance| (1000 - chance) * 2 / 3, vec![]),
    ];
    assert_snapshot("chances-of-three", &render::chances_graph(&three));
}

#[test]
fn a_move_and_a_better_one_are_arrows() {
    let names = names();
    let game = random_hive(1, 24);
    let is_placed = |play: &&hive::Move| matches!(**play, hive::Move::Play(piece, _) if game.locate(piece).is_none());
    let moves = game.legal_moves();
    let (placed, moved): (Vec<&hive::Move>, Vec<_>) = moves.iter().partition(is_placed);
    let focus =
        Focus::Moves { played: Move::Hive(*moved[0]), better: Some(Move::Hive(*placed[3])) };
    assert_snapshot(
        "hive-arrows",
        &render::practice_board(View::Hive(&game), Scene { focus, ..scene(&names) }, Label::Review),
    );
    let leaders = [(moved[0], 'C', 12), (placed[3], 'A', 4), (moved[1], 'F', 1)];
    let focus =
        Focus::Votes(leaders.map(|(&play, letter, votes)| Some((Move::Hive(play), letter, votes))));
    assert_snapshot(
        "hive-votes",
        &render::board(View::Hive(&game), Scene { focus, ..scene(&names) }),
    );

    let game = night_watch(3, Scores::Hidden, 3, 10);
    let [played, better] = ["1 a1", "3 d4"].map(|text| Move::NightWatch(text.parse().unwrap()));
    let focus = Focus::Moves { played, better: Some(better) };
    assert_snapshot(
        "nightwatch-arrows",
        &render::board(View::NightWatch(game.table()), Scene { focus, ..scene(&names) }),
    );
}

#[test]
fn an_animation_has_a_frame_a_move_stores_only_changes_and_pauses_at_the_end() {
    let names = names();
    for game in [Game::from(random_hive(1, 12)), night_watch(3, Scores::Open, 3, 12).into()] {
        let bytes = render::animation(&game, scene(&names));
        let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
        let area = usize::from(decoder.width()) * usize::from(decoder.height());
        let mut frames = vec![];
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let changed = frame.buffer.iter().filter(|&&index| Some(index) != frame.transparent);
            frames.push((frame.delay, changed.count()));
        }
        assert!(frames.len() == 12 && frames[0].1 == area && frames[11].0 > 3 * frames[10].0);
        assert!(frames[1..].iter().all(|&(_, changed)| (1..area / 2).contains(&changed)));
    }
}

#[test]
fn only_an_animations_last_frame_says_how_the_game_ended() {
    let names = names();
    let result = [1, 2].map(|place| Standing { place, score: None });
    for game in [Game::from(random_hive(1, 3)), night_watch(2, Scores::Open, 2, 3).into()] {
        let [resigned, timed_out] = [Label::Resigned, Label::OutOfTime].map(|ending| {
            let scene = Scene { result: Some(&result), ending: Some(ending), ..scene(&names) };
            let bytes = render::animation(&game, scene);
            let frames = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap().into_iter();
            Vec::from_iter(frames.map(|frame| frame.unwrap().buffer.to_vec()))
        });
        assert!(resigned[..2] == timed_out[..2] && resigned[2] != timed_out[2]);
    }
}

#[test]
fn hive_looks_as_it_did() {
    let names = names();
    assert_snapshot("hive-middle", &draw(random_hive(1, 40), scene(&names)));

    let beetle = Focus::Piece("wB1".parse().unwrap());
    assert_snapshot(
        "hive-picking",
        &draw(random_hive(1, 40), Scene { focus: beetle, ..scene(&names) }),
    );

    let tower = tower();
    assert_eq!(tower.stack(Hex::ORIGIN).count(), 7);
    assert_snapshot("hive-tower", &draw(tower, scene(&names[2..])));

    let throw = hive_after(r"wP;bQ wP-;wQ -wP;bA1 bQ-;wA1 -wQ;bA1 wP/;wG1 -wA1;bG1 bQ-;bA1 wP\");
    assert!(throw.history().last().unwrap().thrower.is_some());
    assert_snapshot("hive-throw", &render::hive_diagram(&throw, Focus::LastMove));
}

#[test]
fn night_watch_looks_as_it_did() {
    let names = names();
    assert_snapshot(
        "nightwatch-set-up",
        &draw(night_watch(2, Scores::Hidden, 1, 0), scene(&names)),
    );
    assert_snapshot("nightwatch-four", &draw(night_watch(4, Scores::Hidden, 4, 37), scene(&names)));

    let seat = Seat::FIRST;
    let picking = |game, chosen: &[Slot]| {
        let focus = Focus::Watch(seat, Chosen::new(chosen));
        draw(game, Scene { viewer: Some(seat), focus, ..scene(&names) })
    };
    assert_snapshot(
        "nightwatch-arranging",
        &picking(night_watch(3, Scores::Hidden, 0, 0), &[Slot::ALL[2]]),
    );
    assert_snapshot(
        "nightwatch-picking",
        &picking(night_watch(3, Scores::Hidden, 3, 21), &[Slot::ALL[1]]),
    );

    let mut ended = night_watch(3, Scores::Hidden, 3, 36);
    ended.leave(Seat::new(1));
    let result = ended.table().standings();
    assert_snapshot(
        "nightwatch-end",
        &draw(ended, Scene { result: Some(&result), ..scene(&names) }),
    );
    assert_snapshot("nightwatch-legend", &render::nightwatch_legend(&words));
}

#[test]
fn ratings_look_as_they_did() {
    let row = |(rank, name): (u32, Name)| Row {
        rank: Some(rank),
        medal: (2..=3).contains(&rank).then(|| rank - 1),
        note: (rank == 1).then(|| "2 opponents short".to_owned()),
        name,
        rating: 1800 - 9 * rank as i32,
        provisional: rank > 10,
        games: 90 - rank,
        wins: 50 - rank,
        form: vec![Finish::Lost, Finish::Drew, Finish::Won],
        is_asker: rank > 10,
    };
    let rows: Vec<_> = [1, 2, 3, 42].into_iter().zip(names()).map(row).collect();
    assert_snapshot("standings", &render::leaderboard("Hive", &rows, &words));

    let mut roll = dice(3);
    let mut walk = |games| {
        let next = |rating: &i32| Some(rating + roll(41) as i32 - 20);
        std::iter::successors(Some(1500), next).take(games).collect()
    };
    let series = [("Hive".into(), walk(12)), ("夜警".into(), walk(3000))];
    assert_snapshot("ratings", &render::rating_graph(&name("Zoë"), &series));
}

#[test]
fn every_turn_of_a_game_has_its_own_picture() {
    let names = names();
    let mut game = random_hive(2, 60);
    let mut seen = HashSet::new();
    while game.undo().is_some() {
        assert!(seen.insert(render::board(View::Hive(&game), scene(&names))));
    }
    for players in 2..=4 {
        for turns in (0..=12 * players).step_by(players - 1) {
            assert!(
                seen.insert(draw(
                    night_watch(players, Scores::Open, players, turns),
                    scene(&names)
                ))
            );
        }
    }
}

#[test]
fn crowded_boards_stay_small() {
    let names = names();
    let hives = (0..4).map(|seed| draw(random_hive(seed, 70), scene(&names)));
    let watches = (2..=4).map(|n| draw(night_watch(n, Scores::Open, n, 12 * n - 1), scene(&names)));
    for png in hives.chain(watches) {
        assert!(png.len() <= 150_000, "{} bytes", png.len());
    }
}

/// The colour of the table that the hive lies on.
const FELT: u32 = 0x24565a;

fn face_colour(colour: Colour) -> u32 {
    match colour {
        Colour::White => 0xf8f1de,
        Colour::Black => 0x23252d,
    }
}

fn bug_colour(piece: hive::Piece) -> u32 {
    let [on_white, on_black] = match piece.bug() {
        Bug::Queen => [0xb87400, 0xffc940],
        Bug::Spider => [0x7d4524, 0xdba06a],
        Bug::Beetle => [0x6b3fb5, 0xbd9cff],
        Bug::Grasshopper => [0x2d8035, 0x86d672],
        Bug::Ant => [0x1c64b8, 0x6fb9f7],
        Bug::Mosquito => [0x4c5668, 0xc3cbd9],
        Bug::Ladybug => [0xcc2f2b, 0xff8a7a],
        Bug::Pillbug => [0x0b8583, 0x5fe0d0],
    };
    if piece.colour() == Colour::White { on_white } else { on_black }
}

/// The place of every pixel that has exactly this colour, in reading order.
fn places_of(colour: u32, picture: &RgbImage) -> Vec<(u32, u32)> {
    let [_, rgb @ ..] = colour.to_be_bytes();
    picture
        .enumerate_pixels()
        .filter(|(.., pixel)| pixel.0 == rgb)
        .map(|(x, y, _)| (x, y))
        .collect()
}

/// The part of a Hive picture between the players' bars.
fn hive_table(picture: &RgbImage) -> RgbImage {
    let mut felt_in_row = vec![0; picture.height() as usize];
    for (_, y) in places_of(FELT, picture) {
        felt_in_row[y as usize] += 1;
    }
    let is_table = |&felt: &u32| felt > picture.width() / 2;
    let top = felt_in_row.iter().position(is_table).unwrap() as u32;
    let bottom = felt_in_row.iter().rposition(is_table).unwrap() as u32;
    imageops::crop_imm(picture, 0, top, picture.width(), bottom + 1 - top).to_image()
}

/// All 28 pieces in one line, which runs in `direction` from White's end to Black's.
fn hive_in_a_line(direction: Direction) -> hive::Game {
    let mut game = empty_hive();
    let mut ends = [Hex::ORIGIN, Hex::ORIGIN + direction];
    while let Some(piece) = game.reserve(game.to_move()).next() {
        let side = game.to_move().seat().index();
        game.play(hive::Move::Play(piece, ends[side])).unwrap();
        ends[side] = ends[side] + [direction.opposite(), direction][side];
    }
    game
}

#[test]
fn all_the_pieces_in_a_line_are_drawn() {
    let names = names();
    for direction in [Direction::East, Direction::SouthEast, Direction::NorthEast] {
        let game = hive_in_a_line(direction);
        let png = draw(game.clone(), Scene { focus: Focus::LastMove, ..scene(&names) });
        let table = hive_table(&pixels(&png));

        // A piece that is cut off crosses the table's edge.
        let (width, height) = table.dimensions();
        let on_edge = |&(x, y): &(u32, u32)| x == 0 || y == 0 || x == width - 1 || y == height - 1;
        let felt_on_edge = places_of(FELT, &table).into_iter().filter(on_edge).count() as u32;
        assert_eq!(
            felt_on_edge,
            2 * (width + height) - 4,
            "a piece is cut off, going {direction:?}"
        );

        // The tiles' faces span the line, so each piece's place follows from its index along it.
        let faces = Colour::BOTH.map(|colour| places_of(face_colour(colour), &table)).concat();
        let left = faces.iter().map(|&(x, _)| x).min().unwrap();
        let right = faces.iter().map(|&(x, _)| x).max().unwrap();
        let top = faces.iter().map(|&(_, y)| y).min().unwrap();
        let bottom = faces.iter().map(|&(_, y)| y).max().unwrap();
        let hexes = game.occupied();
        assert_eq!(hexes.len(), 28);
        let tile =
            if direction == Direction::East { (right - left) / 28 } else { (bottom - top) / 28 };
        for (index, &hex) in (0..).zip(&hexes) {
            // Cells come in reading order, in which a line to the north-east starts at its right end.
            let column = if direction == Direction::NorthEast { 27 - index } else { index };
            let x = left + (right - left - tile) * column / 27;
            let y = top + (bottom - top).saturating_sub(tile) * index / 27;
            let square = imageops::crop_imm(&table, x, y, tile, tile).to_image();
            let piece = game.stack(hex).next().unwrap();
            let face = places_of(face_colour(piece.colour()), &square).len() as u32;
            let bug = places_of(bug_colour(piece), &square).len();
            assert!(face > tile * tile / 4 && bug > 10, "{piece} is missing, going {direction:?}");
        }
    }
}

#[test]
fn a_focus_changes_the_marks_but_not_the_view() {
    let (game, names) = (hive_after("wQ;bQ wQ-;wA1 -wQ;bA1 bQ-"), names());
    let piece = |bug| Focus::Piece(hive::Piece::first(Colour::White, bug));
    let foci =
        [Focus::Turn, Focus::LastMove, piece(Bug::Ant), piece(Bug::Queen), piece(Bug::Spider)];
    let boards = foci.map(|focus| draw(game.clone(), Scene { focus, ..scene(&names) }));
    assert_eq!(HashSet::from(boards.clone()).len(), foci.len());
    assert_eq!(HashSet::from(boards.map(|png| pixels(&png).dimensions())).len(), 1);
}

#[test]
fn a_pass_leaves_the_move_before_it_marked() {
    let mut game = hive_after("wG1;bQ wG1-;wQ -wG1;bQ wG1/;wA1 -wQ;bQ wG1-;wA1 bQ-");
    let before = render::hive_diagram(&game, Focus::LastMove);
    game.play(hive::Move::Pass).unwrap();
    assert!(render::hive_diagram(&game, Focus::LastMove) == before);
}

#[test]
fn a_result_hides_the_numbers_and_tells_a_win_from_a_draw() {
    let (game, names) = (random_hive(1, 12), names());
    let ended = |places: [u8; 2], focus| {
        let result = places.map(|place| Standing { place, score: None });
        draw(game.clone(), Scene { result: Some(&result), focus, ..scene(&names) })
    };
    assert!(ended([1, 2], Focus::Turn) == ended([1, 2], Focus::LastMove));
    assert_eq!(HashSet::from([[1, 2], [2, 1], [1, 1]].map(|p| ended(p, Focus::Turn))).len(), 3);
}

/// One pixel from each small patch in which two pictures differ.
fn differences(one: &RgbImage, other: &RgbImage) -> Vec<(u32, u32)> {
    assert_eq!(one.dimensions(), other.dimensions());
    let mut patches: Vec<(u32, u32)> = vec![];
    for ((x, y, pixel), other_pixel) in one.enumerate_pixels().zip(other.pixels()) {
        let is_near = |patch: &(u32, u32)| patch.0.abs_diff(x) < 100 && patch.1.abs_diff(y) < 100;
        if pixel != other_pixel && !patches.iter().any(is_near) {
            patches.push((x, y));
        }
    }
    patches
}

#[test]
fn a_hidden_total_shows_only_to_its_owner() {
    // These names are too short to be squeezed by a total, so hiding one changes nothing else.
    let names = ["A", "B", "C", "D"].map(name);
    for players in 2..=4 {
        let picture = |scores, viewer| {
            let game = night_watch(players, scores, players, 10 * players);
            pixels(&draw(game, Scene { viewer, ..scene(&names) }))
        };
        let hidden_from =
            |viewer| differences(&picture(Scores::Hidden, viewer), &picture(Scores::Open, viewer));
        assert_eq!(hidden_from(None).len(), players, "an onlooker must see no total");

        for seat in Seat::all(players) {
            let hidden = hidden_from(Some(seat));
            assert_eq!(hidden.len(), players - 1, "seat {seat} of {players} must see one total");

            // Watches are in pairs, in seat order.
            let is_own = |&(x, y): &(u32, u32)| (x / 442 + 2 * (y / 700)) as usize == seat.index();
            assert!(!hidden.iter().any(is_own), "seat {seat} of {players} must see its own total");
        }
    }
}

/// The colours of the four faiths' cards, from dark to light.
const FAITHS: [u32; 4] = [0xbb302b, 0x4f9cf0, 0x7ddb8e, 0xfff395];

/// The width of each card whose top edge is in the picture, as the longest run of its colour there.
fn card_widths(picture: &RgbImage) -> Vec<u32> {
    let is_card = |x, y| {
        let [red, green, blue] = picture.get_pixel(x, y).0;
        FAITHS.contains(&u32::from_be_bytes([0, red, green, blue]))
    };
    let mut widths = vec![];
    for y in 12..picture.height() {
        let row: Vec<_> = (0..picture.width()).map(|x| is_card(x, y)).collect();
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            let middle = x + run.len() as u32 / 2;
            // A card's right edge is straight from the end of its top corner on.
            if run[0] && run.len() > 50 && !is_card(middle, y - 1) && !is_card(middle, y - 3) {
                let right = (middle..picture.width()).filter(|&x| is_card(x, y + 11));
                let right = right.take_while(|&found| found <= x + run.len() as u32 + 10).last();
                widths.extend(right.map(|right| 2 * (right + 1 - middle)));
            }
            x += run.len() as u32;
        }
    }
    widths
}

#[test]
fn every_card_of_every_watch_is_large_enough_on_a_desktop_and_on_a_phone() {
    let names = names();
    for players in 2..=4 {
        for turns in [12 * players - 1, 12 * players] {
            let game = night_watch(players, Scores::Open, players, turns);
            let result = game.table().is_over().then(|| game.table().standings());
            let picture = pixels(&draw(game, Scene { result: result.as_deref(), ..scene(&names) }));
            let (width, height) = (picture.width() as f32, picture.height() as f32);
            let scale = (550.0 / width).min(350.0 / height).min(340.0 / width);
            let large =
                card_widths(&picture).into_iter().filter(|&card| card as f32 * scale >= 28.0);
            assert!(large.count() >= 4 * players + turns, "{players} players, {turns} turns");
        }
    }
}

/// CIE lightness, from 0 to 100, as seen through a matrix on linear red, green and blue.
fn lightness(colour: u32, sight: [[f64; 3]; 3]) -> f64 {
    let [_, rgb @ ..] = colour.to_be_bytes();
    let linear = rgb.map(|channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
    let dot = |row: [f64; 3], with: [f64; 3]| row.iter().zip(with).map(|(a, b)| a * b).sum::<f64>();
    let seen = sight.map(|row| dot(row, linear).clamp(0.0, 1.0));
    116.0 * dot([0.2126, 0.7152, 0.0722], seen).cbrt() - 16.0
}

#[test]
fn the_faiths_differ_in_lightness_without_red_or_green_sight_too() {
    // The two simulations are from Machado, Oliveira and Fernandes (2009), at full severity.
    let usual = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
    let protanopia =
        [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]];
    let deuteranopia =
        [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]];
    let picture = pixels(&draw(night_watch(2, Scores::Open, 2, 23), scene(&names())));
    assert!(FAITHS.iter().all(|&faith| places_of(faith, &picture).len() > 10_000));
    for sight in [usual, protanopia, deuteranopia] {
        let steps = FAITHS.map(|faith| lightness(faith, sight));
        assert!(
            steps.array_windows().all(|[darker, lighter]| lighter - darker >= 11.0),
            "{steps:?}"
        );
    }
}

#[test]
fn open_totals_are_the_same_for_every_viewer() {
    let names = names();
    let picture =
        |viewer| draw(night_watch(2, Scores::Open, 2, 20), Scene { viewer, ..scene(&names) });
    for seat in Seat::all(2) {
        assert!(picture(Some(seat)) == picture(None));
    }
}

#[test]
fn a_preview_leaves_a_gap_for_the_card_not_yet_turned_up() {
    let (mut game, names) = (night_watch(3, Scores::Hidden, 3, 5), names());
    let (seat, play) = placement(game.table(), &mut dice(0));
    let preview = game.table().preview(seat, play).unwrap();
    game.play(seat, play).unwrap();
    assert!(render::board(View::NightWatch(&preview), scene(&names)) != draw(game, scene(&names)));
}

#[test]
fn a_name_that_cannot_be_drawn_gives_way_to_the_username() {
    let picture = |display| draw(empty_hive(), scene(&[name(display)]));
    for display in ["", "🐝", "نحلة", "a\u{7}b"] {
        assert!(picture(display) == picture("username"), "{display:?}");
    }
    assert!(picture("ハチ") != picture("username"));
}

#[test]
fn extreme_ratings_are_drawn() {
    for ratings in [vec![], vec![0], vec![1500; 2], vec![i32::MIN, i32::MAX], vec![-3; 9000]] {
        let png = render::rating_graph(&name(&"W".repeat(999)), &[(String::new(), ratings)]);
        assert_eq!(pixels(&png).width(), 1080);
    }
    assert_eq!(pixels(&render::leaderboard("", &[], &words)).width(), 1080);
}

#[test]
fn labels_have_distinct_keys() {
    let keys: HashSet<_> = Label::ALL.iter().map(|label| label.key()).collect();
    assert_eq!(keys.len(), Label::ALL.len());
}

fn header(subtitle: &str) -> Header {
    Header { title: name("Hydrangea Cup, season 3"), subtitle: subtitle.into() }
}

fn entrant(index: usize) -> Name {
    let others =
        ["Basil", "Coral", "Wilhelmina", "Ember", "さくら", "Grove", "Hazel", "Ivo"].map(name);
    names().into_iter().chain(others).nth(index).unwrap()
}

/// A table of `rows` players, in which `cell` is given a row and a column.
fn table(
    subtitle: &str,
    columns: Columns,
    rows: usize,
    cell: impl Fn(usize, usize) -> Cell,
) -> Table {
    let width = if let Columns::Rounds(rounds) = &columns { rounds.len() } else { rows };
    let row = |index| TableRow {
        rank: Some(index + 1),
        name: entrant(index),
        mark: None,
        cells: (0..width).map(|column| cell(index, column)).collect(),
        points: format!("{}{}", rows + 1 - index, ["½", ""][index % 2]),
        tie_break: format!("{}.25", 3 * (rows - index)),
        has_title: false,
        is_out: index + 1 == rows,
        is_asker: index == 1,
    };
    Table {
        header: header(subtitle),
        columns,
        tie_break: Some("SB".into()),
        rows: (0..rows).map(row).collect(),
    }
}

fn pairing(row: usize, column: usize) -> Cell {
    match ((row + column) % 5, row < column) {
        _ if row == column => Cell::Empty,
        (0, _) => Cell::InPlay(None),
        (1, is_higher) => Cell::InPlay(Some(u8::from(is_higher).to_string())),
        (2, true) => Cell::Decided("1½".into(), Finish::Won),
        (2, false) => Cell::Decided("½".into(), Finish::Drew),
        (_, true) => Cell::Decided("2".into(), Finish::Won),
        (_, false) => Cell::Decided("0".into(), Finish::Lost),
    }
}

#[test]
fn crosstables_of_the_usual_size_and_the_largest() {
    let mut usual = table("League · Division 2", Columns::Rivals, 6, pairing);
    for (index, mark) in [(0, Mark::Up), (1, Mark::Up), (4, Mark::Down)] {
        usual.rows[index].mark = Some(mark);
    }
    assert_snapshot("event-division", &usual.draw(&words));
    let largest = Table { tie_break: None, ..table("League", Columns::Rivals, 12, pairing) };
    assert_snapshot("event-division-largest", &largest.draw(&words));
}

#[test]
fn a_finished_swiss() {
    let round = |row: usize, column: usize| match (row + 2 * column) % 4 {
        _ if row == 11 - column => Cell::Bye("1".into()),
        0 => Cell::Decided("1".into(), Finish::Won),
        1 => Cell::Decided(".67".into(), Finish::Won),
        2 => Cell::Decided(".33".into(), Finish::Drew),
        _ => Cell::Decided("0".into(), Finish::Lost),
    };
    let mut swiss = table("Swiss · Places 1–12", Columns::Rounds((3..=9).collect()), 12, round);
    swiss.rows[..3].iter_mut().for_each(|row| row.has_title = true);
    assert_snapshot("event-swiss", &swiss.draw(&words));
}

#[test]
fn a_bracket() {
    let player = |seed: usize, score: &str, fate| Contender::Player {
        name: entrant(seed - 1),
        seed,
        score: score.into(),
        fate,
        is_out: seed == 7,
        is_asker: seed == 2,
    };
    let round = |heading: &str, matches| BracketRound { heading: heading.into(), matches };
    let first = vec![
        [player(1, "", Fate::Through), Contender::Nobody],
        [player(4, "½", Fate::Out), player(5, "1½", Fate::Through)],
        [player(2, "2", Fate::Through), player(7, "0", Fate::Out)],
        [player(3, "1", Fate::Open), player(6, "0", Fate::Open)],
    ];
    let second = vec![
        [player(1, "0", Fate::Open), player(5, "0", Fate::Open)],
        [player(2, "", Fate::Open), Contender::Unknown],
    ];
    let last = vec![[Contender::Unknown, Contender::Unknown]];
    let rounds =
        vec![round("Quarter-final", first), round("Semi-final", second), round("Final", last)];
    assert_snapshot("event-bracket", &Bracket { header: header("Knock-out"), rounds }.draw(&words));
}
