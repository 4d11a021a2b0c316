//! What keeps one person from flooding a server.

use serde_json::json;

use crate::sim::{ANN, BO, CY, Sim, Who, hours};

#[tokio::test]
async fn someone_who_declined_or_was_withdrawn_from_is_left_alone_for_a_while() {
    let sim = Sim::new().await;
    let challenge =
        async |who: Who| sim.run(ANN, "play hive", json!({ "opponent": who.named() })).await;
    for (who, button) in [(BO, "Decline"), (ANN, "Withdraw")] {
        sim.tap(who, &challenge(BO).await, button).await.says("aborted");
        challenge(BO).await.refuses("challenge them again");
        sim.jump(hours(1)).await;
    }
    let pending = challenge(BO).await;
    sim.tap(CY, &pending, "Withdraw").await.refuses("Only whoever opened");
    sim.tap(BO, &pending, "Accept").await;
    sim.tap(ANN, &pending, "Withdraw").await.refuses("already started");
}

#[tokio::test]
async fn a_person_can_turn_challenges_off_and_still_take_an_open_seat() {
    let sim = Sim::new().await;
    sim.run(BO, "settings challenges", json!({ "allow": false })).await.says("Challenges: Off");
    sim.run(ANN, "play hive", json!({ "opponent": BO.named() }))
        .await
        .refuses("turned challenges off");
    sim.plain(ANN, "play hive").await;
    sim.plain(BO, "join").await.says("begins");
}

#[tokio::test]
async fn open_challenges_open_games_and_new_games_are_each_limited() {
    let sim = Sim::new().await;
    for channel in 0..20 {
        sim.plain(ANN.at(200 + channel), "play hive").await.says("wants to play");
        if channel == 2 {
            sim.plain(ANN, "play hive").await.refuses("3 games waiting");
        }
        if channel >= 2 {
            sim.plain(BO.at(198 + channel), "join").await.says("begins");
        }
    }
    sim.plain(CY, "play hive").await;
    sim.plain(ANN, "join").await.refuses("in 20 games");
    assert_eq!(sim.plain(ANN, "games").await.message.text.matches("\n- ").count(), 20);
    sim.resign(ANN.at(200)).await;
    sim.plain(ANN.at(200), "play hive").await.refuses("in the past hour");
    sim.jump(hours(1)).await;
    sim.plain(ANN.at(200), "play hive").await.says("wants to play");
}
