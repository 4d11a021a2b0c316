//! Draws, takebacks and rematches.

use serde_json::json;

use crate::sim::{ANN, BO, CY, Sim, days, hours};

#[tokio::test]
async fn a_draw_needs_consent_is_offered_once_a_turn_and_lapses_at_the_next_move() {
    let sim = Sim::new().await;
    let board = sim.hive(ANN, BO, json!({})).await;
    let picker = sim.tap(ANN, &board, "Move").await;
    let offer = sim.plain(BO, "draw").await;
    assert_eq!(offer.message.pings, [ANN.id]);
    sim.plain(BO, "draw").await.refuses("one offer a turn");
    sim.tap(BO, &offer, "Accept").await.refuses("your own");
    sim.tap(CY, &offer, "Accept").await.refuses("not playing");
    sim.tap(ANN, &picker, "+ 🐜").await.says("choose a numbered cell");
    sim.plays(ANN, "wA1 -wQ").await;
    sim.tap(ANN, &offer, "Accept").await.refuses("lapsed");

    sim.tap(ANN, &sim.plain(BO, "draw").await, "Decline").await.says("declined the draw");
    sim.plain(BO, "undo").await.refuses("one offer a turn");
    sim.plain(ANN, "draw").await.says("offers a draw");
    sim.plain(BO, "draw").await.says("is a draw").says("#1 **Ann**").says("#1 **Bo**");
}

#[tokio::test]
async fn a_takeback_returns_to_the_askers_turn_and_outdates_old_controls() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    sim.plays(ANN, "wA1 -wQ").await;
    let board = sim.plays(BO, "bA1 bQ-").await;
    let back = sim.tap(BO, &sim.plain(ANN, "undo").await, "Allow").await;
    assert_eq!(back.says("taken back").says("move 3)").message.pings, [ANN.id]);
    sim.tap(ANN, &board, "Move").await.refuses("earlier turn");
    sim.plays(ANN, "wG1 -wQ").await.says("placed grasshopper");
}

#[tokio::test]
async fn night_watch_has_neither_and_hive_not_before_there_is_a_game() {
    let sim = Sim::new().await;
    sim.nightwatch(2).await;
    sim.run(ANN.at(200), "play hive", json!({})).await;
    sim.plain(BO.at(200), "join").await;
    for (command, too_early) in [("draw", "too early"), ("undo", "no move to take back")] {
        sim.plain(ANN, command).await.refuses("no draws or takebacks");
        sim.plain(ANN.at(200), command).await.refuses(too_early);
    }
}

#[tokio::test]
async fn a_rematch_offered_before_a_restart_is_accepted_after_it() {
    let mut sim = Sim::new().await;
    sim.hive(ANN, BO, json!({ "clock": "12h", "expansions": "L" })).await;
    let end = sim.resign(ANN).await;
    sim.tap(CY, &end, "Rematch").await.refuses("not playing");
    let offer = sim.tap(ANN, &end, "Rematch").await;
    assert_eq!(offer.message.pings, [BO.id]);
    sim.restart(days(8)).await;
    sim.pass(hours(1)).await;
    sim.tap(BO, &offer, "Accept")
        .await
        .says("with ladybug, free opening, 12 hours a move, rated")
        .says("**Bo** (White), **Ann** (Black)");
}

#[tokio::test]
async fn a_rematch_rotates_every_seat_and_its_button_also_accepts() {
    let sim = Sim::new().await;
    let seated = sim.nightwatch(3).await;
    sim.resign(seated[0]).await;
    let end = sim.resign(seated[1]).await;
    for &who in &seated {
        sim.tap(who, &end, "Rematch").await;
    }
    assert_eq!(sim.last().says("begins").message.pings, [seated[1].id, seated[2].id, seated[0].id]);
}

#[tokio::test]
async fn a_side_that_is_shut_out_passes_until_the_position_repeats() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    for (who, what) in
        [(ANN, r"wQ \bQ"), (BO, r"bA1 bQ\"), (ANN, "wQ -bQ"), (BO, "bA1 -wQ"), (BO, "bA2 bQ-")]
    {
        sim.plays(who, what).await;
    }
    for what in ["bA2 bQ/", "bA2 bQ-", "bA2 bQ/"] {
        sim.pass(days(2)).await;
        assert_eq!(
            sim.plays(BO, what).await.says("**Ann** has no legal move").message.pings,
            [BO.id]
        );
    }
    sim.tap(BO, &sim.plays(BO, "bA2 bQ-").await, "Confirm")
        .await
        .says("third time")
        .says("is a draw");
    assert!(sim.saying("still your turn").iter().all(|reminder| reminder.message.pings == [BO.id]));
}
