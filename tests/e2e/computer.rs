//! Playing against the computer.

use futures_util::future::join_all;
use serde_json::json;

use crate::fake::{Player, Posted};
use crate::scene::{HERE, Scene, start_hive};

const QUICK: &str = "[computer]\nthink_seconds = 0.02";

/// Follows the hint on each of `player`'s turns, and returns the last message.
async fn follow_hints(scene: &Scene, player: &Player) -> Posted {
    for index in 0.. {
        let message = scene.discord.nth_in(HERE, index).await;
        if message.content.contains("Not rated") {
            return message;
        } else if message.notified == [player.id] {
            let hint = player.tap(&message, "Hint").await;
            player.tap(hint.privately_says("💡"), "Confirm").await.says("Done");
        }
    }
    unreachable!("every game ends")
}

#[tokio::test]
async fn hive_is_played_to_the_end_with_hints_and_is_not_rated() {
    let scene = Scene::with_config(QUICK).await;
    let ann = &scene.people[0];
    ann.run("play hive", json!({ "computer": "easy", "colour": "black" }))
        .await
        .says("**Computer \\(Easy\\)** (White)");
    follow_hints(&scene, ann).await.says("a computer played").picture();
    ann.run("leaderboard", json!({})).await.says("Nobody is listed");
}

#[tokio::test]
async fn night_watch_is_played_to_the_end_against_three_computers() {
    let scene = Scene::with_config(QUICK).await;
    let ann = &scene.people[0];
    ann.run("play nightwatch", json!({ "computers": 3, "level": "best" })).await.says("4 players");
    follow_hints(&scene, ann).await.says("Every watch is complete").says("#4 ");
}

#[tokio::test]
async fn there_is_no_hint_against_a_person() {
    let scene = Scene::with_config(QUICK).await;
    let [ann, bo, ..] = &scene.people;
    let mut board = start_hive(ann, bo, json!({})).await;
    assert_eq!(board.buttons(), ["Move", "Explore", "More"]);
    let id = &mut board.components[0]["components"][0]["custom_id"];
    *id = id.as_str().unwrap().replace(r#"{"pick":[1,0,""]}"#, r#"{"hint":[1,0]}"#).into();
    ann.tap(&board, "Move").await.privately_says("no hints left");

    let mixed = ann
        .at(200)
        .run("play nightwatch", json!({ "opponent": bo.as_option(), "computers": 1 }))
        .await;
    assert_eq!(bo.tap(&mixed, "Accept").await.says("3 players").buttons(), ["Move", "More"]);
    ann.at(300)
        .run("play hive", json!({ "opponent": bo.as_option(), "computer": "easy" }))
        .await
        .privately_says("more players than");
}

#[tokio::test]
async fn a_turn_that_is_owed_survives_a_restart_and_commands_are_answered_meanwhile() {
    let mut scene =
        Scene::with_config("request_timeout_seconds = 1\n[computer]\nthink_seconds = 8").await;
    let ann = scene.people[0].clone();
    ann.run("play hive", json!({ "computer": "best", "colour": "white" })).await;
    ann.plays("wG1").await;
    ann.run("board", json!({})).await.privately_says("To move: **Computer");
    std::fs::write(scene.home.path().join("config.toml"), QUICK).unwrap();
    scene.kill_and_restart().await;
    assert_eq!(scene.discord.saying(HERE, "move 3)").await.notified, [ann.id]);
}

#[tokio::test]
async fn it_grants_takebacks_and_takes_a_draw_only_when_it_is_losing() {
    let scene = Scene::with_config(QUICK).await;
    let ann = &scene.people[0];
    ann.run("play hive", json!({ "computer": "hard", "colour": "white" })).await;
    ann.plays("wG1").await;
    scene.discord.saying(HERE, "move 3)").await;
    assert_eq!(ann.run("draw", json!({})).await.buttons(), [""; 0]);
    scene.discord.saying(HERE, "declined the draw").await;
    ann.run("undo", json!({})).await.says("taken back").says("move 1)");

    let (ann, winning) = (ann.at(200), br"Base;wQ;bQ wQ-;wA1 -wQ;bG1 bQ-;wA2 -wA1;bG2 bQ/;wA2 /bQ;bG3 bG1-;wA3 -wA1;bA1 bG3-;wA3 bQ\;bA2 bA1-");
    ann.run(
        "play hive",
        json!({ "computer": "hard", "colour": "white", "record": ann.upload(winning) }),
    )
    .await;
    ann.run("draw", json!({})).await;
    scene.discord.saying(200, "agreed to a draw").await;
}

#[tokio::test]
async fn a_person_has_one_hint_in_hand_at_a_time() {
    let scene = Scene::new().await;
    let ann = &scene.people[0];
    ann.run("play hive", json!({ "computer": "easy", "colour": "black" })).await;
    let board = scene.discord.nth_in(HERE, 1).await;
    let answers = join_all([(); 4].map(|()| ann.tap(&board, "Hint"))).await;
    let saying = |text| answers.iter().filter(|answer| answer.content.contains(text)).count();
    assert_eq!((saying("💡"), saying("still working")), (1, 3));
    ann.tap(&board, "Hint").await.privately_says("💡");
}
