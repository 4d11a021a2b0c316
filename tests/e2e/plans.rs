//! Plans, through the real binary.

use std::time::Duration;

use rand::prelude::*;
use serde_json::json;

use crate::database;
use crate::fake::{Bot, Player, Posted};
use crate::scene::{Scene, play_hive, start_hive};

/// Starts a game in a channel, and gives its players and the question whether Black is to save a plan.
async fn about_to_plan(scene: &Scene, channel: u64) -> (Player, Player, Posted) {
    let [white, black] = [0, 1].map(|index| scene.people[index].at(channel));
    start_hive(&white, &black, json!({})).await;
    play_hive(&white, &black, "wQ;bQ wQ-").await;
    let line = black.run("explore", json!({ "moves": "wA1 -wQ; bA1 bQ-" })).await;
    let question = black.tap(&line, "Save as my plan").await;
    (white, black, question)
}

async fn record(player: &Player) -> String {
    let file = player.run("export", json!({})).await.file.unwrap();
    String::from_utf8_lossy(&file.bytes).trim().into()
}

#[tokio::test]
async fn a_plan_fires_once_whenever_the_bot_is_killed() {
    let mut scene = Scene::with_config("request_timeout_seconds = 1").await;
    for (channel, millis) in (200..).zip([0, 5, 10, 20, 40, 80]) {
        let (white, black, question) = about_to_plan(&scene, channel).await;
        black.tap(&question, "Confirm").await.privately_says("saved");
        white.send(&white.command("move", &json!({ "what": "wA1 -wQ" })));
        tokio::time::sleep(Duration::from_millis(millis)).await;
        scene.bot.kill().await;
        scene.bot = Bot::start(&scene.home, scene.home.command(&scene.discord)).await;
        if record(&white).await.ends_with("bQ wQ-") {
            white.plays("wA1 -wQ").await;
        }
        scene.discord.saying(channel, "had planned a reply").await.says("`bA1 bQ-`");
        assert_eq!(record(&white).await, "Base;InProgress;White[3];wQ;bQ wQ-;wA1 -wQ;bA1 bQ-");
    }
    assert!(database::contents(&scene.home.database_url).await["plans"].is_empty());
}

#[tokio::test]
async fn a_plan_that_is_saved_as_the_opponent_moves_is_either_applied_or_refused() {
    let scene = Scene::new().await;
    let mut rng = SmallRng::seed_from_u64(1);
    for channel in 200..212 {
        let (white, black, question) = about_to_plan(&scene, channel).await;
        let [first, second] = [(); 2].map(|()| Duration::from_millis(rng.random_range(0..15)));
        let saving = async {
            tokio::time::sleep(first).await;
            black.tap(&question, "Confirm").await
        };
        let moving = async {
            tokio::time::sleep(second).await;
            white.plays("wA1 -wQ").await
        };
        let (answer, _) = tokio::join!(saving, moving);
        let was_applied = record(&white).await.ends_with("bA1 bQ-");
        answer.privately_says(if was_applied { "is saved" } else { "saved nothing" });
        assert!(database::contents(&scene.home.database_url).await["plans"].is_empty());
    }
}
