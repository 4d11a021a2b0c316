//! Who may see a game, and from where.

use hivewatch::host::uptime;
use serde_json::json;

use crate::sim::{ANN, BO, CY, Sim, Who};
use crate::standings::ADMIN;

/// Whether `viewer` is given game 1's board, and its record.
async fn sees(sim: &Sim, viewer: Who) -> bool {
    let board = sim.press(viewer, r#"{"show":1}"#).await;
    let record = sim.press(viewer, r#"{"export":1}"#).await;
    if !board.message.has_file() {
        board.refuses("Only its players and admins");
    }
    assert_eq!(board.message.has_file(), record.message.has_file());
    board.message.has_file()
}

#[tokio::test]
async fn a_game_in_a_channel_is_for_that_channel_its_players_and_the_admins() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    for viewer in [CY, ANN.at(200), BO.in_thread(201, 200), ADMIN.at(200)] {
        assert!(sees(&sim, viewer).await, "{}", viewer.name);
    }
    for viewer in [CY.at(200), CY.in_thread(101, 100)] {
        assert!(!sees(&sim, viewer).await);
    }
}

#[tokio::test]
async fn a_game_in_a_public_thread_is_also_for_its_parent_and_the_threads_beside_it() {
    let sim = Sim::new().await;
    sim.hive(ANN.in_thread(101, 100), BO.in_thread(101, 100), json!({})).await;
    for viewer in [CY.in_thread(101, 100), CY.at(100), CY.in_thread(102, 100)] {
        assert!(sees(&sim, viewer).await);
    }
    for viewer in [CY.at(200), CY.in_thread(201, 200)] {
        assert!(!sees(&sim, viewer).await);
    }
}

#[tokio::test]
async fn a_game_that_is_brought_to_another_channel_is_no_longer_seen_from_its_old_parent() {
    let sim = Sim::new().await;
    let ann = ANN.in_thread(101, 100);
    sim.hive(ann, BO.in_thread(101, 100), json!({})).await;
    uptime::note_channel(sim.host(), ann.channel, false).await.unwrap();
    sim.tap(ANN.at(200), &sim.plain(ANN.at(200), "games").await, "Continue").await;
    assert!(sees(&sim, CY.at(200)).await && !sees(&sim, CY.at(100)).await);
}

#[tokio::test]
async fn not_even_an_admin_gets_a_record_that_holds_the_deck() {
    let sim = Sim::new().await;
    sim.nightwatch(2).await;
    sim.press(ADMIN.at(200), r#"{"show":1}"#).await.says("Game 1");
    sim.press(ADMIN.at(200), r#"{"export":1}"#).await.refuses("order of the deck");
}
