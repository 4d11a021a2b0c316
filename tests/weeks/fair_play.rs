//! The engine, and games against people.

use hivewatch::ids::ServerId;
use serde_json::json;

use crate::sim::{ANN, BO, CY, Sim, Who};

const REFUSAL: &str = "playing against a person";
const MOVES: &str = "wA1 -wQ;bA1 bQ-;wG1 -wA1;bG1 bA1-;wS1 -wG1;bB1 bG1-";
/// The same game, in a mirror.
const MIRRORED: &str =
    "Base;InProgress;White[5];wQ;bQ -wQ;wA1 wQ-;bA1 -bQ;wG1 wA1-;bG1 -bA1;wS1 wG1-;bB1 -bG1";

fn continuing(record: &str) -> serde_json::Value {
    json!({ "computer": "easy", "record": { "file": record } })
}

#[tokio::test]
async fn a_live_game_cannot_be_continued_against_a_computer_in_any_server_until_it_is_over() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    sim.play_all(ANN, BO, MOVES).await;
    let away = Who { server: ServerId(2), ..ANN.at(200) };
    sim.run(away, "play hive", continuing(MIRRORED)).await.refuses(REFUSAL);
    sim.run(away, "play hive", continuing(&format!("{MIRRORED};wA2 wS1-"))).await.refuses(REFUSAL);
    assert!(sim.run(CY.at(300), "play hive", continuing(MIRRORED)).await.channel.is_some());
    sim.resign(BO).await;
    assert!(sim.run(away, "play hive", continuing(MIRRORED)).await.channel.is_some());
}

#[tokio::test]
async fn a_game_against_a_computer_gives_no_hint_or_reply_once_a_live_game_has_caught_up_with_it() {
    let sim = Sim::new().await;
    let board = sim.run(ANN.at(200), "play hive", continuing(MIRRORED)).await;
    sim.hive(ANN, BO, json!({})).await;
    sim.play_all(ANN, BO, MOVES).await;
    sim.tap(ANN.at(200), &board, "Hint").await.refuses(REFUSAL);
    sim.plays(ANN, "wA2 -wS1").await;
    sim.plays(ANN.at(200), "wA2 wS1-").await.refuses(REFUSAL);
    sim.plays(ANN.at(200), "wG2 wS1-").await.says("is played");
}
