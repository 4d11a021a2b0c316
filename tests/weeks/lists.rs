//! `/games`.

use hivewatch::ids::ServerId;
use serde_json::json;

use crate::sim::{ANN, BO, CY, DI, Sim, Who, days, hours};
use crate::standings::ADMIN;

#[tokio::test]
async fn a_game_waits_on_me_when_an_offer_or_a_claim_does() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({ "rated": false })).await;
    sim.plain(BO, "games").await.says("Waiting for **Ann** · Game 1 · <#100>");
    sim.plain(ANN, "draw").await;
    sim.plain(BO, "games").await.says("A draw is offered");
    sim.plays(ANN, "wA1 -wQ").await;
    sim.pass(days(3) + hours(1)).await;
    sim.plain(ANN, "games").await.says("You can claim it");
}

#[tokio::test]
async fn everyones_games_are_listed_as_far_as_they_may_be_seen() {
    let sim = Sim::new().await;
    sim.hive(ANN.in_thread(500, 100), BO.in_thread(500, 100), json!({})).await;
    sim.pass(days(2)).await;
    sim.hive(BO.in_thread(501, 100), CY.in_thread(501, 100), json!({})).await;
    sim.hive(ANN.at(200), CY.at(200), json!({})).await;
    let listed = async |who, options| {
        let list = sim.run(who, "games", options).await;
        (1..=3).filter(|number| list.has(&format!("Game {number} "))).collect::<Vec<_>>()
    };
    assert_eq!(listed(DI, json!({ "show": "all" })).await, [1, 2]);
    assert_eq!(listed(ADMIN, json!({ "show": "all" })).await, [1, 2, 3]);
    assert_eq!(listed(ADMIN, json!({ "show": "late" })).await, [1]);
    assert_eq!(listed(DI, json!({ "player": CY.named() })).await, [2]);
    sim.run(DI, "games", json!({ "show": "all" })).await.says("can see from here: 1");
}

#[tokio::test]
async fn a_long_list_has_pages_that_hold_every_game() {
    let sim = Sim::new().await;
    for index in 0..40 {
        let [white, black] =
            [100, 200].map(|id| Who::new(id + index, "Someone").in_thread(500 + index, 100));
        sim.hive(white, black, json!({})).await;
    }
    let mut page = sim.run(DI, "games", json!({ "show": "all" })).await;
    let mut lines = page.message.text.matches("· Game ").count();
    assert!(lines < 40);
    while page.labels().contains(&"Next") {
        page = sim.tap(DI, &page, "Next").await;
        lines += page.message.text.matches("· Game ").count();
    }
    assert_eq!(lines, 40);
}

#[tokio::test]
async fn a_direct_message_lists_ones_own_games_in_every_server() {
    let sim = Sim::new().await;
    sim.games_by_dm(ANN).await.says("no games going");
    let away = |who: Who| Who { server: ServerId(2), ..who.at(300) };
    sim.hive(BO, ANN, json!({})).await;
    sim.hive(away(ANN), away(CY), json!({})).await;
    sim.hive(BO.at(200), CY.at(200), json!({})).await;
    let list = sim.games_by_dm(ANN).await;
    let lines: Vec<_> = list.message.text.lines().skip(1).collect();
    assert!(lines.len() == 2 && lines[0].contains("Your turn"), "{lines:?}");
    assert!(lines[0].contains("<#300>") && lines[1].contains("<#100>"), "{lines:?}");
    assert!(!sim.plain(ANN, "games").await.has("<#300>"));
}
