//! Sharing a position with a channel.

use hivewatch::puzzles::Puzzle;
use hivewatch::rules::View;
use serde_json::json;

use crate::sim::{ANN, BO, CY, DI, HERE, Said, Sim, Who, days};

fn posts(sim: &Sim) -> Vec<Said> {
    sim.saying("📌 **")
}

#[tokio::test]
async fn a_share_is_a_snapshot_that_anyone_can_open_and_reply_to() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    let panel = sim.explore(CY, "wA1 -wQ; bA1 bQ-").await;
    sim.tap(CY, &panel, "Share").await;
    sim.tap(CY, &panel, "Share").await;
    let [post] = &posts(&sim)[..] else { panic!("{:?}", posts(&sim)) };
    post.says("**Cy** shares").says("Game 1").says("after move 2: `wA1 -wQ` `bA1 bQ-`");
    assert!(post.channel == Some(HERE) && post.message.has_picture() && post.sounds().is_empty());

    sim.taps(CY, &panel, &["My lines", "Reset", "Confirm"]).await;
    sim.plays(ANN, "wG1 -wQ").await;
    let own = sim.tap(DI, post, "Open").await;
    own.says("shared position").says("move 5");
    let line = sim.taps(DI, &own, &["+ 🕷", "1"]).await;
    sim.tap(DI, &line, "Share").await;
    let reply = posts(&sim).pop().unwrap();
    assert!(
        reply
            .says("**Di** replies")
            .says("after 4 of the moves that were shared: `wS1")
            .message
            .reply_to
            .is_some()
    );
}

#[tokio::test]
async fn it_asks_before_a_line_from_ones_own_game_and_never_shows_a_plan() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    sim.plan(BO, "wA1 -wQ; bA1 bQ-").await;
    sim.tap(BO, &sim.explore(BO, "wA1 -wQ; bA1 bQ-").await, "Share").await.refuses("never shared");
    let question = sim.tap(BO, &sim.explore(BO, "wA1 -wQ; bG1 bQ-").await, "Share").await;
    question.refuses("still playing");
    assert!(posts(&sim).is_empty());
    sim.tap(BO, &question, "Confirm").await;
    assert!(!posts(&sim)[0].has("plan"));

    sim.tap(CY, &sim.explore(CY, "wA1 -wQ").await, "Share").await;
    let copy = sim.tap(BO, &posts(&sim)[1], "Open").await;
    for (reply, refusal) in [("bA1 bQ-", "never shared"), ("bS1 bQ-", "still playing")] {
        let mut game = sim.position(ANN).await;
        game.play(game.resolve("wA1 -wQ".parse().unwrap()).unwrap()).unwrap();
        let line = sim.pick(BO, &copy, game.resolve(reply.parse().unwrap()).unwrap()).await;
        sim.tap(BO, &line, "Share").await.refuses(refusal);
    }
}

#[tokio::test]
async fn it_asks_before_a_game_that_the_channel_cannot_see() {
    let sim = Sim::new().await;
    sim.beats(ANN.at(200), BO.at(200)).await;
    let game = sim.press(ANN, r#"{"show":1}"#).await;
    sim.tap(ANN, &game, "Share").await.refuses("cannot otherwise see");
    sim.tap(CY, &game, "Share").await;
    assert!(posts(&sim).is_empty());
    sim.tap(ANN.at(200), &game, "Share").await;
    posts(&sim)[0].says("Move 2: **Bo** placed");
}

#[tokio::test]
async fn todays_puzzle_is_not_given_away() {
    let sim = Sim::new().await;
    let mut game = Puzzle::of_day(sim.host().today()).game().unwrap();
    let View::Hive(hive) = game.view() else { panic!("the daily puzzle is Hive's") };
    let (seat, play) = (hive.to_move().seat(), hive.legal_moves()[0]);
    game.play(seat, hivewatch::rules::Move::Hive(play)).unwrap();
    let panel = sim.run(ANN, "explore", json!({ "record": { "file": game.record() } })).await;
    sim.tap(ANN, &panel, "Share").await.refuses("today's puzzle");
    sim.pass(days(1)).await;
    sim.tap(ANN, &panel, "Share").await;
    assert_eq!(posts(&sim).len(), 1);
}

#[tokio::test]
async fn night_watch_is_shared_only_once_it_is_over() {
    let sim = Sim::new().await;
    let seated = sim.nightwatch(2).await;
    let early = r#"{"share":{"confirm":[1,{"turns":0}]}}"#;
    sim.press(seated[0], early).await;
    assert!(posts(&sim).is_empty());
    sim.play_nightwatch_out(&seated).await;
    sim.tap(CY, &sim.run(CY, "explore", json!({ "after": 6 })).await, "Share").await;
    assert!(
        sim.tap(DI, posts(&sim)[0].says("Move 6"), "Open")
            .await
            .says("shared position")
            .message
            .has_picture()
    );
}

#[tokio::test]
async fn a_review_shares_a_move_or_a_line() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    sim.play_all(ANN, BO, "wA1 -wQ;bA1 bQ-").await;
    sim.resign(ANN).await;
    sim.plain(CY, "review").await;
    sim.tap(CY, &sim.tap(CY, &sim.plain(CY, "review").await, "Step through").await, "Share").await;
    sim.press(CY, r#"{"share":{"post":[1,{"why":[2,0]}]}}"#).await;
    posts(&sim)[0].says("Move 1: **Ann** placed");
    posts(&sim)[1].says("after move 2: `wA1 -wQ`");
}

#[tokio::test]
async fn shares_are_limited_and_go_with_their_author() {
    let (sim, gone) = (Sim::new().await, Who::new(777_000_777, "Vanishing"));
    let panel = sim.explore(gone, "wA1").await;
    for _ in 0..20 {
        sim.tap(gone, &panel, "Share").await;
        sim.pass_seconds(4).await;
    }
    sim.tap(gone, &panel, "Share").await.refuses("20 positions an hour");
    let upload = sim.explore(BO, "wS1").await;
    for post in posts(&sim) {
        sim.tap(BO, &post, "Open").await;
    }
    sim.tap(BO, &upload, "◀").await.says("wS1");
    sim.tap(gone, &sim.plain(gone, "settings forget").await, "Confirm").await;
    assert!(!sim.dump().await.contains("777000777"));
    sim.tap(CY, &posts(&sim)[0], "Open").await.refuses("no longer kept");
}
