//! Challenges and open seats.

use serde_json::json;

use crate::scene::{Scene, start_hive};

#[tokio::test]
async fn only_the_one_challenged_can_answer() {
    let scene = Scene::new().await;
    let [ann, bo, cy, _] = &scene.people;
    let challenge = ann.run("play hive", json!({ "opponent": bo.as_option() })).await;
    assert_eq!(
        (&challenge.notified[..], challenge.buttons()),
        (&[bo.id][..], vec!["Accept", "Decline", "Withdraw"])
    );
    cy.tap(&challenge, "Accept").await.privately_says("for someone else");
    cy.tap(&challenge, "Decline").await.privately_says("for someone else");
    ann.tap(&challenge, "Accept").await.privately_says("already have a seat");
    ann.plays("ant").await.privately_says("has not started");
    assert_eq!(bo.tap(&challenge, "Decline").await.says("declined").notified, [ann.id]);
    bo.tap(&challenge, "Accept").await.privately_says("is over");
}

#[tokio::test]
async fn anyone_can_take_an_open_seat() {
    let scene = Scene::new().await;
    let [ann, bo, cy, _] = &scene.people;
    let offer = ann.run("play hive", json!({ "colour": "black" })).await;
    assert_eq!((&offer.notified[..], offer.buttons()), (&[][..], vec!["Join", "Withdraw"]));
    assert_eq!(cy.run("join", json!({})).await.says("**Cy** (White)").notified, [cy.id]);
    bo.tap(&offer, "Join").await.privately_says("already started");
}

#[tokio::test]
async fn impossible_games_are_refused() {
    let scene = Scene::new().await;
    let [ann, bo, cy, di] = &scene.people;
    let mut robot = di.clone();
    robot.is_bot = true;
    ann.run("play hive", json!({ "opponent": ann.as_option() })).await.privately_says("yourself");
    ann.run("play hive", json!({ "opponent": robot.as_option() }))
        .await
        .privately_says("bot account");
    let twice = json!({ "opponent": bo.as_option(), "opponent2": bo.as_option() });
    ann.run("play nightwatch", twice).await.privately_says("twice");
    let crowd = json!({ "players": 2, "opponent": bo.as_option(), "opponent2": cy.as_option() });
    ann.run("play nightwatch", crowd).await.privately_says("more players than");
    start_hive(ann, bo, json!({})).await;
    let mut in_a_thread = cy.clone();
    in_a_thread.channel_type = 11;
    in_a_thread.run("play nightwatch", json!({})).await.privately_says("already a game here");
}

#[tokio::test]
async fn names_stay_text_and_notify_nobody() {
    let scene = Scene::new().await;
    let mischief = scene.discord.player(1, "<@3> @everyone **x** ||y||");
    let board = start_hive(&scene.people[1], &mischief, json!({})).await;
    board.says(r"**\<\@3\> \@everyone \*\*x\*\* \|\|y\|\|**");
    assert_eq!(board.notified, [2]);
}

#[tokio::test]
async fn public_messages_are_in_the_starters_language() {
    let mut scene = Scene::new().await;
    scene.people[0].locale = "ja";
    let [ann, bo, ..] = &scene.people;
    start_hive(ann, bo, json!({})).await.says("の番です");
    ann.run("help", json!({})).await.privately_says("/対局");
    bo.run("help", json!({})).await.privately_says("/play");
}
