//! The level that suits a person, and hints between people.

use hivewatch::computer::{self, Effort};
use hivewatch::level::Level;
use hivewatch::rules::{Move, View};
use serde_json::json;

use crate::sim::{ANN, BO, Said, Sim};

/// Plays a private game of Hive to its end, as the computer would at a high level.
async fn play_out(sim: &Sim, with_hint: bool) -> Said {
    let options = json!({ "private": true, "computer": "auto", "colour": "white" });
    let mut panel = sim.run(ANN, "play hive", options).await;
    if with_hint {
        sim.tap(ANN, &panel, "Hint").await;
    }
    loop {
        let game = sim.position(ANN).await;
        if game.outcome().is_some() {
            return panel;
        }
        let effort = Effort { level: Level::Hard, time: std::time::Duration::MAX, seed: 1 };
        let play = computer::choose(View::Hive(&game), game.to_move().seat(), effort);
        let Some(Move::Hive(play)) = play else { panic!("no move") };
        panel = sim.plays(ANN, &game.notate(play).to_string()).await;
        if panel.labels().contains(&"Confirm") {
            panel = sim.tap(ANN, &panel, "Confirm").await;
        }
    }
}

/// The lowest level plays by chance, so once in a while it takes another game.
async fn win(sim: &Sim, with_hint: bool) -> Said {
    for _ in 0..3 {
        let result = play_out(sim, with_hint).await;
        if result.has("**Ann** wins") {
            return result;
        }
    }
    panic!("no win in three games")
}

#[tokio::test]
async fn auto_follows_results_without_help_and_the_next_level_is_offered() {
    let sim = Sim::new().await;
    let offered = async || sim.tap(ANN, &sim.plain(ANN, "home").await, "the computer").await;
    assert_eq!(offered().await.labels()[..2], ["Hive · Level 1", "Night Watch · Level 1"]);
    assert!(!win(&sim, true).await.says("does not count").has("Highest"));
    let result = win(&sim, false).await;
    result.says("Level 1").says("Highest beaten, of 10 levels: Level 1");
    assert_eq!(offered().await.labels()[..2], ["Hive · Level 2", "Night Watch · Level 1"]);
    assert_eq!(
        sim.plain(ANN, "profile").await.says("levels: Level 1").labels(),
        ["Hive · Next: Level 2"]
    );

    sim.tap(ANN, &result, "Next: Level 2").await.says("Level 2").says("begins");
    sim.plays(ANN, "ant").await;
    if sim.position(ANN).await.history().len() < 2 {
        sim.plays(ANN, "ant 1").await;
    }
    sim.resign(ANN).await.says("levels: Level 1");
    assert_eq!(offered().await.labels()[0], "Hive · Level 1");
}

#[tokio::test]
async fn given_hints_are_stated_counted_and_shown_and_the_game_is_unrated() {
    let sim = Sim::new().await;
    let board = sim.hive(ANN, BO, json!({ "hints": 2 })).await;
    sim.saying("wants to play")[0].says("casual, 2 hints for Black");
    assert!(!board.labels().contains(&"Hint"));
    let mut board = sim.plays(ANN, "wA1 -wQ").await;
    for left in [1, 0] {
        sim.tap(ANN, &board, "Hint").await.refuses("not your turn");
        sim.tap(BO, &board, "Hint").await;
        let hint = sim.tap(BO, &board, "Hint").await;
        assert!(sim.saying("took a hint").len() == 1 - left);
        let post = sim.tap(BO, hint.says(&format!("left: {left}")), "Confirm").await;
        post.says(&format!("**Bo** took a hint, and has {left} left"));
        let game = sim.position(ANN).await;
        board = sim.plays(ANN, &game.notate(game.legal_moves()[0]).to_string()).await;
    }
    assert!(!board.labels().contains(&"Hint"));
    let end = sim.resign(ANN).await;
    sim.tap(BO, end.says("Not rated"), "Rematch")
        .await
        .says("2 hints for White")
        .says("**Bo** (White)");
}

#[tokio::test]
async fn a_given_hint_is_no_help_in_another_game() {
    let sim = Sim::new().await;
    let moves = "wA1 -wQ;bA1 bQ-;wA2 -wA1;bA2 bA1-;wG1 -wA2;bG1 bA2-;wG2 -wG1";
    sim.hive(ANN, BO, json!({ "hints": 3 })).await;
    let board = sim.play_all(ANN, BO, moves).await;
    sim.tap(BO, &board, "Hint").await.says("💡");
    sim.hive(ANN.at(200), BO.at(200), json!({})).await;
    sim.play_all(ANN.at(200), BO.at(200), moves).await;
    assert!(!sim.tap(BO, &board, "Hint").await.has("💡"));
}
