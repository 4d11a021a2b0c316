//! What the engine must see, whatever its weights.

use std::time::Duration;

use super::*;
use crate::rules::hive::tests::played;
use crate::rules::hive::{Colour, Outcome};

/// Black's queen has one gap, which White's first ant can fill.
const NEARLY: &str =
    r"wQ;bQ wQ-;wA1 -wQ;bG1 bQ-;wA2 -wA1;bG2 bQ/;wA2 /bQ;bG3 bG1-;wA3 -wA1;bA1 bG3-;wA3 bQ\";

fn effort(level: Level, seed: u64) -> Effort {
    Effort { level, time: Duration::from_millis(50), seed }
}

#[test]
fn the_weights_fit_the_features() {
    assert_eq!(WEIGHTS.len(), 2 * Network::LENGTH);
    assert!(WEIGHTS.len() < 1_000_000);
}

#[test]
fn a_position_has_the_same_score_whatever_was_evaluated_before_it() {
    let mut game = played(NEARLY);
    let mut evaluator = network::Evaluator::new(Network::tuned());
    while game.undo().is_some() {
        let (board, key) = (game.board(), game.board().hash() | 1 << 63);
        assert_eq!(
            evaluator.evaluate(board, key),
            network::Evaluator::new(Network::tuned()).evaluate(board, key)
        );
    }
}

#[test]
fn an_analysis_tries_no_move_that_is_left_out() {
    let game = played(&format!("{NEARLY};bA2 bA1-"));
    let all = game.legal_moves();
    let best = |left_out| Engine::default().analyse(&game, left_out, 500).map(|found| found.play);
    assert_eq!([best(&all[1..]), best(&all)], [Some(all[0]), None]);
}

#[test]
fn every_level_takes_a_win() {
    for level in Level::ALL {
        let mut game = played(&format!("{NEARLY};bA2 bA1-"));
        game.play(Engine::default().choose(&game, effort(level, 1))).unwrap();
        assert_eq!(game.outcome(), Some(Outcome::Won(Colour::White)), "{level:?}");
    }
}

#[test]
fn a_threat_is_seen_and_parried_on_any_number_of_threads() {
    for threads in [1, 3] {
        let mut game = played(NEARLY);
        game.play(
            Engine::new(1, threads)
                .search(&game, Network::tuned(), Limits { depth: 2, ..Limits::NONE })
                .play,
        )
        .unwrap();
        game.play(Engine::default().choose(&game, effort(Level::Medium, 1))).unwrap();
        assert_eq!(game.outcome(), None);
    }
}

#[test]
fn easy_varies_but_is_not_random() {
    let game = played(r"wG1;bG1 wG1-;wQ \wG1;bQ bG1/;wA1 -wG1;bA1 bG1\");
    let mut chosen: Vec<_> =
        (0..60).map(|seed| Engine::default().choose(&game, effort(Level::Easy, seed))).collect();
    chosen.sort_unstable();
    chosen.dedup();
    assert!(
        chosen.len() > 2 && chosen.len() < game.legal_moves().len() * 2 / 3,
        "{}",
        chosen.len()
    );
}

#[test]
fn with_no_move_it_passes() {
    assert_eq!(
        Engine::default()
            .choose(&played(r"wQ;bQ wQ-;wQ \bQ;bA1 bQ\;wQ -bQ;bA1 -wQ"), effort(Level::Best, 1)),
        Move::Pass
    );
}

#[test]
fn it_takes_a_draw_only_when_it_stands_worse() {
    let lost = played(&format!("{NEARLY};bA2 bA1-"));
    let level = played("wG1;bG1 wG1-");
    assert_eq!(
        Colour::BOTH.map(|colour| Engine::default().wants_draw(&lost, colour.seat())),
        [false, true]
    );
    assert_eq!(
        Colour::BOTH.map(|colour| Engine::default().wants_draw(&level, colour.seat())),
        [false, false]
    );
}

#[test]
fn a_side_that_stands_better_does_not_repeat_the_position() {
    let shut_out = r"wQ;bQ wQ-;wQ \bQ;bA1 bQ\;wQ -bQ;bA1 -wQ;pass;bA2 bQ-;pass;bA2 bQ/;pass;bA2 bQ-;pass;bA2 bQ/;pass";
    let mut game = played(shut_out);
    while game.outcome().is_none() {
        game.play(
            Engine::new(1, 1)
                .search(&game, Network::tuned(), Limits { nodes: 2_000, ..Limits::NONE })
                .play,
        )
        .unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Won(Colour::Black)));
}

#[test]
fn the_weakest_level_overlooks_most_moves_but_never_a_win() {
    let (mut engine, mut game) = (Engine::default(), Game::new(Default::default()));
    for seed in 0..200 {
        let level = if game.to_move() == Colour::White { Level::Medium } else { Level::One };
        if game.play(engine.choose(&game, effort(level, seed))).is_err() || game.outcome().is_some()
        {
            break;
        }
    }
    for seed in 0..10 {
        game.undo();
        assert!(overlooked(&game, 5, seed).len() > game.legal_moves().len() / 2);
        game.play(engine.choose(&game, effort(Level::One, seed))).unwrap();
        assert_eq!(game.outcome(), Some(Outcome::Won(Colour::White)));
    }
}
