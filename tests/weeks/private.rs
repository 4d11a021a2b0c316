//! Private practice.

use hivewatch::host::uptime;
use serde_json::json;

use crate::sim::{ANN, BO, HERE, Said, Sim, days};
use crate::standings::ADMIN;

async fn begin(sim: &Sim) -> Said {
    sim.run(ANN, "play hive", json!({ "private": true, "computer": "easy", "colour": "white" }))
        .await
}

#[tokio::test]
async fn the_reply_comes_with_the_answer_and_nothing_is_ever_posted() {
    let mut sim = Sim::new().await;
    let first = begin(&sim).await;
    first.says("only you see it").says("surround the other queen");
    let panel = sim.taps(ANN, &first, &["ant", "Confirm"]).await;
    assert!(
        panel.says("**Ann** placed").says(r"**Computer \(Easy\)** placed").message.has_picture()
    );

    sim.restart(days(1)).await;
    sim.pass(days(100)).await;
    let elsewhere = ANN.at(200);
    let resumed = sim.tap(elsewhere, &sim.plain(elsewhere, "home").await, "Continue Hive").await;
    resumed.says(r"**Computer \(Easy\)** placed");
    sim.taps(elsewhere, &resumed, &["Hint", "Confirm"]).await.says("**Ann** placed");
    sim.plain(ANN, "board").await.refuses("no game here");
    sim.tap(ANN, &first, "ant").await.says("move 5)");

    let more = sim.tap(elsewhere, &sim.plain(elsewhere, "board").await, "More").await;
    sim.tap(elsewhere, &more, "Take back").await.says("taken back").says("move 3)");
    sim.tap(elsewhere, &more, "Take back").await.refuses("earlier turn");
    assert!(sim.tap(elsewhere, &more, "Export").await.text_of_file().contains("wA1"));
    let end = sim.taps(elsewhere, &more, &["Resign", "Confirm"]).await;
    sim.tap(elsewhere, end.says("wins"), "Review").await;
    sim.work().await;
    sim.plain(elsewhere, "review").await.says("Review of game 1");
    sim.tap(elsewhere, &end, "Rematch").await.says(r"**Computer \(Easy\)** (White)").says("placed");
    assert_eq!(sim.saying("").len(), 0);
}

#[tokio::test]
async fn it_takes_no_channel_and_is_in_nobody_elses_lists() {
    let sim = Sim::new().await;
    begin(&sim).await;
    sim.plays(ANN, "wQ").await.refuses("placed");
    let admin = crate::sim::Who { id: BO.id, ..ADMIN };
    for (path, options) in
        [("export", json!({ "number": 1 })), ("admin end", json!({ "number": 1 }))]
    {
        sim.run(admin, path, options).await.refuses("no game 1");
    }
    sim.plain(admin, "board").await.refuses("no game here");
    let list = sim.run(admin, "games", json!({ "show": "all" })).await;
    assert!(!list.says("none").has("other channels"));

    // A public game has the commands, and trouble in the channel is none of the private game's.
    sim.hive(ANN, BO, json!({})).await.says("`bQ wQ-`");
    sim.resign(ANN).await.says("Game 2");
    uptime::note_deleted(sim.host(), ANN.server, HERE).await.unwrap();
    sim.pass(days(100)).await;
    sim.resign(ANN).await.says("Game 1").says("wins");
    let profile = sim.run(admin, "profile", json!({ "player": ANN.named() })).await;
    assert!(!format!("{:?}", profile.message.rows).contains("Game 1") && !profile.has("nrated"));
    sim.plain(admin, "admin export").await.says("1 finished game");
}

#[tokio::test]
async fn a_person_has_one_of_each_game_and_only_against_computers() {
    let sim = Sim::new().await;
    begin(&sim).await;
    begin(&sim).await.says("already have");
    let against_bo = json!({ "private": true, "opponent": BO.named() });
    sim.run(ANN, "play hive", against_bo).await.refuses("computers alone");
    let open_seat = json!({ "private": true, "players": 3, "computers": 1 });
    sim.run(ANN, "play nightwatch", open_seat).await.refuses("computers alone");
    let table = sim
        .run(ANN, "play nightwatch", json!({ "private": true, "players": 4, "clock": "1d" }))
        .await;
    table.says("has no clock").says("Computer");
    assert_eq!(
        sim.plain(ANN, "home").await.labels()[..2],
        ["Continue Night Watch", "Continue Hive"]
    );
}

#[tokio::test]
async fn erasure_deletes_it() {
    let sim = Sim::new().await;
    begin(&sim).await;
    sim.plays(ANN, "wG1").await;
    assert!(sim.dump().await.contains("wG1"));
    sim.tap(ANN, &sim.plain(ANN, "settings forget").await, "Confirm").await.says("erased");
    assert!(!sim.dump().await.contains("wG1"));
}
