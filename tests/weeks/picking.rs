//! The last tap of a move, and what the panel says after it.

use hivewatch::chat::Effect;
use hivewatch::ids::{ChannelId, ServerId};
use serde_json::json;

use crate::sim::{ANN, BO, CY, Sim, Who, hours};

#[tokio::test]
async fn a_second_tap_on_confirm_says_that_the_move_is_played() {
    let sim = Sim::new().await;
    let board = sim.hive(ANN, BO, json!({})).await;
    let preview = sim.taps(ANN, &board, &["Move", "+ 🐜", "1"]).await;
    let other = sim.taps(ANN, &board, &["Move", "+ 🕷", "1"]).await;
    for _ in 0..2 {
        sim.taps(ANN, &preview, &["Confirm"]).await.says("your move is played");
    }
    sim.taps(ANN, &other, &["Confirm"]).await.says("changed nothing");
    assert_eq!(sim.saying("placed ant").len(), 1);
}

#[tokio::test]
async fn the_panel_links_to_the_most_urgent_game_that_waits_in_any_server() {
    let sim = Sim::new().await;
    let away = |who: Who| Who { server: ServerId(2), ..who.at(300) };
    sim.hive(ANN.at(200), BO.at(200), json!({})).await;
    sim.hive(away(ANN), away(CY), json!({ "clock": "1d" })).await;
    sim.hive(BO.at(400), ANN.at(400), json!({})).await;
    sim.jump(hours(1)).await;
    let board = sim.hive(ANN, BO, json!({})).await;

    let receipt = sim.taps(ANN, &board, &["Move", "+ 🐜", "1", "Confirm"]).await;
    let [next] = receipt.says("2 other games are waiting").buttons()[..] else { panic!() };
    assert_eq!(next.label, "Next: Hive with Cy");
    assert_eq!(next.effect, Effect::Link { server: ServerId(2), channel: ChannelId(300) });
}

#[tokio::test]
async fn without_confirm_a_tap_plays_unless_there_is_a_warning() {
    let sim = Sim::new().await;
    sim.run(BO, "settings confirm", json!({ "ask": false })).await.says("Only with a warning");
    sim.hive(ANN, BO, json!({})).await;
    let board = sim.plays(ANN, "wA1 -wQ").await;
    let cells = sim.taps(BO, &board, &["Move", "+ 🦗"]).await;
    let label = cells.says("This tap plays the move").labels()[0];
    sim.taps(BO, &cells, &[label]).await.says("your move is played");

    let (ann, bo) = (ANN.at(200), BO.at(200));
    sim.hive(ann, bo, json!({})).await;
    let moves = r"wA1 -wQ;bA1 bQ-;wA1 \wQ;bA1 bQ/;wA1 -wQ;bA1 bQ-;wA1 \wQ;bA1 bQ/;wA1 -wQ";
    let board = sim.play_all(ann, bo, moves).await;
    let cells = sim.taps(bo, &board, &["Move", "🐜"]).await;
    let previews = cells
        .buttons()
        .into_iter()
        .filter(|button| matches!(&button.effect, Effect::Control(id) if id.contains("bA1 ")));
    let [repeats] = previews.collect::<Vec<_>>()[..] else { panic!("{:?}", cells.message.rows) };
    let Effect::Control(id) = &repeats.effect else { unreachable!() };
    let warning = sim.press(bo, id).await;
    sim.tap(bo, warning.says("a third time"), "Confirm").await.says("after moves 4, 8, 12");
}
