//! `/event edit`.

use hivewatch::host::uptime;
use hivewatch::ids::ChannelId;
use serde_json::json;

use crate::sim::{ANN, HERE, Sim, days};
use crate::standings::ADMIN;

#[tokio::test]
async fn its_name_start_and_terms_change_until_it_begins_and_the_rest_stay() {
    let sim = Sim::with_threads().await;
    sim.create("swiss", json!({ "rounds": 2, "rated": false })).await;
    sim.enter(0..3).await;
    let edit = async |options| sim.run(ADMIN, "event edit", options).await;
    sim.run(ANN, "event edit", json!({ "name": "Mine" })).await.refuses("Manage Server");
    edit(json!({})).await.refuses("at least one option");
    edit(json!({ "seats": 2 })).await.refuses("3 seats are already taken");
    edit(json!({ "division": 4 })).await.refuses("Only a league");
    edit(json!({ "name": "Open", "starts": 1, "clock": "2d", "games": 1 }))
        .await
        .says("**Mo** changed the event");
    for term in [
        "**Open**",
        "2 days a move",
        "one game a pairing",
        "over 2 rounds",
        "casual",
        "Entrants: 3",
    ] {
        sim.card().await.says(term);
    }
    sim.pass(days(1)).await;
    assert_eq!(sim.live_games().await.len(), 1);
    edit(json!({ "name": "Late" })).await.refuses("already started");
}

#[tokio::test]
async fn an_event_whose_channel_is_deleted_goes_on_in_another_with_its_games() {
    let sim = Sim::with_event("knockout", json!({ "games": 1 }), 4).await;
    let before = sim.live_games().await;
    for channel in before.iter().map(|game| game.location.channel).chain([HERE]) {
        sim.outside.0.lock().unwrap().closed.insert(channel);
    }
    uptime::note_deleted(sim.host(), ANN.server, HERE).await.unwrap();
    sim.pass(days(5)).await;

    let moved = sim.run(ADMIN.at(200), "event edit", json!({ "event": "Cup", "here": true })).await;
    assert_eq!(moved.says("moved the event to this channel").channel, Some(ChannelId(200)));
    sim.work().await;
    let after = sim.live_games().await;
    assert!(after.iter().map(|game| game.id).eq(before.iter().map(|game| game.id)));
    assert!(after.iter().all(|game| game.location.parent == Some(ChannelId(200))));
    for _ in 0..2 {
        sim.play_round().await;
    }
    assert_eq!(sim.saying("final results")[0].says("🥇 <@1>").channel, Some(ChannelId(200)));
}
