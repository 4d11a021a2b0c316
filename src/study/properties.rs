//! What holds of any lines, plans and games.

use rand::prelude::*;

use super::*;
use crate::rules::hive::tests::played;
use crate::rules::hive::{Colour, Expansions, Game, Options};

const OPENING: &str = "wS1;bS1 wS1-;wQ -wS1;bQ bS1-";

fn random_game(rng: &mut SmallRng, turns: usize) -> Game {
    let mut game = Game::new(Options { expansions: Expansions::ALL, ..Options::default() });
    while game.history().len() < turns || game.must_pass() {
        let Some(&play) = game.legal_moves().choose(rng) else { break };
        game.play(play).unwrap();
    }
    game
}

fn study_of(game: &Game, lines: Lines) -> Study {
    Study::new(&game.clone().into(), lines).unwrap()
}

/// Plays moves in notation from a spot.
fn extend(study: &mut Study, from: Spot, moves: &str) -> Spot {
    moves.split(';').fold(from, |spot, text| {
        let play = study.position(spot).unwrap().game.resolve(text.parse().unwrap()).unwrap();
        study.play(spot, &[play]).unwrap()
    })
}

fn plan_of(game: &Game, line: &str) -> Result<Plan, Refusal> {
    let mut study = study_of(game, Lines::default());
    let latest = study.latest();
    let end = extend(&mut study, latest, line);
    study.plan_to(&study.position(end)?, Colour::Black.seat())
}

#[test]
fn a_spot_never_changes() {
    assert_eq!(study_of(&played(OPENING), Lines::default()).latest(), Spot(260_167_471_917_558));
}

#[test]
fn lines_are_stepped_through_switched_and_deleted() {
    let mut study = study_of(&played(OPENING), Lines::default());
    let latest = study.latest();
    let fork = extend(&mut study, latest, "wA1 -wQ");
    let first = extend(&mut study, fork, "bA1 bQ-;wG1 -wA1");
    let second = extend(&mut study, fork, "bG1 bQ-");
    let earlier = study.back(latest).unwrap();
    let instead = extend(&mut study, earlier, "bA1 bS1-");
    assert_eq!(study.ends(), [instead, second, first]);
    assert_eq!([earlier, latest].map(|spot| study.forward(spot)), [Some(latest), Some(fork)]);
    assert_eq!(
        [first, latest, instead, fork].map(|spot| study.alternative(spot)),
        [Some(second), Some(instead), Some(latest), None]
    );
    assert_eq!(study.delete(latest), Err(Refusal::Gone));
    assert_eq!(study.delete(first), Ok(fork));
    assert_eq!(study.delete(second), Ok(latest));
    assert_eq!((study.ends(), study.own_moves()), (vec![instead], 1));
}

#[test]
fn lines_outlast_whatever_the_game_does() {
    for seed in 0..40 {
        let rng = &mut SmallRng::seed_from_u64(seed);
        let mut game = random_game(rng, 12);
        let mut study = study_of(&game, Lines::default());
        let mut spot = study.latest();
        for _ in 0..30 {
            let onward = study.position(spot).unwrap().game.legal_moves().choose(rng).copied();
            spot = match onward.filter(|_| rng.random_bool(0.6)) {
                Some(play) => study.play(spot, &[play]).unwrap(),
                None => study.back(spot).and_then(|spot| study.back(spot)).unwrap_or(spot),
            };
        }
        let record = |study: &Study, spot| study.position(spot).unwrap().game.to_string();
        let before: Vec<_> =
            study.ends().into_iter().map(|end| (end, record(&study, end))).collect();
        for _ in 0..rng.random_range(0..6) {
            game.undo();
        }
        for _ in 0..rng.random_range(0..4) {
            game.play(game.legal_moves()[0]).unwrap();
        }
        let study = study_of(&game, study.lines());
        assert!(before.iter().all(|(end, line)| record(&study, *end) == *line), "seed {seed}");
    }
}

#[test]
fn the_move_after_the_most_is_refused_and_old_ones_can_still_be_walked() {
    let mut study = study_of(&played(OPENING), Lines::default());
    let latest = study.latest();
    let start = study.position(latest).unwrap().game;
    let mut lines = start.legal_moves().into_iter().flat_map(|first| {
        let mut game = start.clone();
        game.play(first).unwrap();
        game.legal_moves().into_iter().map(move |second| [first, second])
    });
    let first = lines.clone().next().unwrap();
    assert_eq!(lines.find_map(|line| study.play(latest, &line).err()), Some(Refusal::TooManyMoves));
    assert!(
        (MOST_MOVES - 1..=MOST_MOVES).contains(&study.own_moves())
            && study.play(latest, &first).is_ok()
    );
}

#[test]
fn a_plan_answers_a_position_however_it_comes_about() {
    let game = played(OPENING);
    let one = plan_of(&game, r"wA1 -wQ;bA1 bQ-;wA2 \wQ;bG1 bA1-").unwrap();
    let other = plan_of(&game, r"wA1 \wQ;bA1 bQ-;wG1 -wQ").unwrap();
    let mut plan = one.with(&other, &game.clone().into(), false).unwrap();
    assert_eq!(plan.lines(&game.into()).iter().map(Vec::len).collect::<Vec<_>>(), [4, 2]);

    plan.catch_up(&played(&format!(r"{OPENING};wA1 \wQ;bA1 bQ-")).into());
    let twins_swapped = played(&format!(r"{OPENING};wA1 \wQ;bA1 bQ-;wA2 -wQ"));
    let expected = twins_swapped.resolve("bG1 bA1-".parse().unwrap()).unwrap();
    assert_eq!(plan.reply(&twins_swapped.into()), Some(rules::Move::Hive(expected)));
    assert_eq!(plan.reply(&played(&format!(r"{OPENING};wA1 \wQ;bA1 bQ-;wG1 -wQ")).into()), None);
    plan.catch_up(&played(&format!(r"{OPENING};wB1 \wQ;bA1 bQ-")).into());
    assert!(plan.is_empty());
}

#[test]
fn a_second_reply_to_a_position_is_a_conflict_and_replaces_all_that_followed_the_first() {
    let game = played(OPENING);
    let saved = plan_of(&game, "wA1 -wQ;bA1 bQ-;wG1 -wA1;bG1 bA1-").unwrap();
    let new = plan_of(&game, "wA1 -wQ;bB1 bQ-").unwrap();
    let Err(Refusal::Conflict(conflict)) = saved.with(&new, &game.clone().into(), false) else {
        panic!("no conflict")
    };
    assert_eq!(
        [conflict.after[0], conflict.saved, conflict.new].map(|turn| turn.notation.to_string()),
        ["wA1 -wQ", "bA1 bQ-", "bB1 bQ-"]
    );
    assert_eq!(saved.with(&new, &game.clone().into(), true), Ok(new));
    assert_eq!(plan_of(&game, "wA1 -wQ"), Err(Refusal::NoReply));
}

#[test]
fn a_plan_has_thirty_lines() {
    let game = played(&format!("{OPENING};wA1 -wQ;bA1 bQ-"));
    let mut plan = Plan::default();
    for (count, first) in game.legal_moves().into_iter().enumerate().take(MOST_LINES + 1) {
        let mut line = game.clone();
        line.play(first).unwrap();
        line.play(line.legal_moves()[0]).unwrap();
        match plan.with(
            &Plan::of_line(&game, &line, Colour::Black).unwrap(),
            &game.clone().into(),
            false,
        ) {
            Ok(larger) => plan = larger,
            Err(refusal) => {
                return assert_eq!((count, refusal), (MOST_LINES, Refusal::PlanTooLarge));
            }
        }
    }
    panic!("it took them all");
}

#[test]
fn a_game_is_known_however_it_is_turned_or_mirrored_but_not_by_its_opening() {
    for seed in 0..24 {
        let rng = &mut SmallRng::seed_from_u64(seed);
        let game = random_game(rng, 16);
        let mut image = Game::new(game.options());
        let mut was_known = vec![];
        for turn in game.history() {
            let play = match turn.play {
                Move::Play(piece, Hex { r, q }) => {
                    let mirrored =
                        if seed % 2 == 1 { Hex { r: -r, q: q + r } } else { Hex { r, q } };
                    Move::Play(
                        piece,
                        (0..seed / 2).fold(mirrored, |Hex { r, q }, _| Hex { r: -q, q: q + r }),
                    )
                }
                Move::Pass => Move::Pass,
            };
            image.play(play).unwrap();
            was_known.push(meets_any(&image.clone().into(), Reach::Latest, [&game.clone().into()]));
        }
        assert!(
            (1..).zip(was_known).all(|(turns, is_known)| is_known == (turns >= 8)),
            "seed {seed}"
        );

        image.play(image.legal_moves()[0]).unwrap();
        let [live, further, unrelated] = [game, image, random_game(rng, 16)].map(rules::Game::from);
        assert_eq!(
            [Reach::Latest, Reach::All].map(|reach| meets_any(&further, reach, [&live])),
            [false, true]
        );
        assert!(!meets_any(&unrelated, Reach::All, [&live]));
    }
}
