//! Discord works, but slowly.

use std::time::Duration;

use serde_json::json;

use crate::fake::Fault;
use crate::scene::{HERE, Scene, play_hive, start_hive};

#[tokio::test]
async fn an_answer_whose_upload_misses_the_three_seconds_still_comes() {
    let scene = Scene::new().await;
    let [ann, bo, ..] = &scene.people;
    start_hive(ann, bo, json!({})).await;
    play_hive(ann, bo, "wQ;bQ wQ-").await;
    scene.resign(bo).await;
    start_hive(ann, bo, json!({})).await;
    let board = play_hive(ann, bo, "wQ;bQ wQ-").await;
    scene.discord.world().saboteur = Some(Box::new(|_, body| {
        let has_file = body.to_string().contains("filename");
        has_file.then_some(Fault::Slow(Duration::from_millis(3100)))
    }));
    let answers = tokio::join!(
        ann.tap(&board, "Move"),
        bo.run("board", json!({})),
        bo.run("leaderboard", json!({}))
    );
    for answer in <[_; 3]>::from(answers) {
        answer.picture();
    }
}

#[tokio::test]
async fn slow_channels_hold_up_no_other() {
    const CHANNELS: u64 = 24;
    let config = "request_timeout_seconds = 120\n[limits]\nnew_games_per_hour = 100";
    let scene = Scene::with_config(config).await;
    scene.discord.world().saboteur = Some(Box::new(|line, _| {
        line.starts_with("POST /channels/90").then_some(Fault::Hang { carried_out: false })
    }));
    let computer_begins = json!({ "computer": "easy", "colour": "black" });
    for channel in 9000..9000 + CHANNELS {
        let person = scene.discord.player(channel, "Player").at(channel);
        person.run("play hive", computer_begins.clone()).await;
    }
    scene.people[0].run("play hive", computer_begins).await;
    scene.discord.nth_in(HERE, 1).await.says("placed");
}
