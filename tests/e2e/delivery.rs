//! What becomes of a message when Discord will not take it.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::fake::{Fault, SERVER};
use crate::scene::{HERE, Scene, start_hive};

/// Makes every answer come too late, and gives the channel's posts these faults, one each.
fn sabotage(scene: &Scene, faults: Vec<Fault>) {
    let mut faults = faults.into_iter();
    scene.discord.world().saboteur = Some(Box::new(move |line, _| match line {
        _ if line.ends_with("/callback") => Some(Fault::Error(404, 10_062)),
        "POST /channels/100/messages" => faults.next(),
        _ => None,
    }));
}

async fn started(config: &str) -> Scene {
    let scene = Scene::with_config(config).await;
    start_hive(&scene.people[0], &scene.people[1], json!({})).await;
    scene
}

fn sends(scene: &Scene, player: usize, what: &str) -> Value {
    let interaction = scene.people[player].command("move", &json!({ "what": what }));
    scene.people[player].send(&interaction);
    interaction
}

fn posts(world: &crate::fake::World) -> usize {
    world.requests.iter().filter(|line| *line == "POST /channels/100/messages").count()
}

#[tokio::test]
async fn it_waits_as_told_backs_off_and_arrives_once_and_in_order() {
    let scene = started("request_timeout_seconds = 1").await;
    sabotage(
        &scene,
        vec![Fault::RateLimit(0.7), Fault::Error(502, 0), Fault::Hang { carried_out: true }],
    );
    let start = Instant::now();
    sends(&scene, 0, "wQ");
    scene.discord.until("the first try", |world| (posts(world) > 0).then_some(())).await;
    sends(&scene, 1, "bQ wQ-");
    scene.discord.until("the second try", |world| (posts(world) > 1).then_some(())).await;
    assert!(start.elapsed() >= Duration::from_millis(700));
    scene.discord.nth_in(HERE, 3).await.says("**Bo** placed queen");
    assert_eq!((scene.discord.count_in(HERE), posts(&scene.discord.world())), (4, 5));
}

#[tokio::test]
async fn a_filter_costs_the_names_a_refused_file_the_picture_and_a_bad_body_only_itself() {
    let scene = started("").await;
    sabotage(&scene, vec![Fault::Error(400, 200_000), Fault::Error(400, 40_005)]);
    sends(&scene, 0, "wQ");
    let plain = scene.discord.nth_in(HERE, 2).await;
    assert!(
        plain.says("**White** placed").says("Numbered cells").file.is_none()
            && !plain.content.contains("Ann")
    );

    sabotage(&scene, vec![Fault::Error(400, 50_035)]);
    sends(&scene, 1, "bQ wQ-");
    scene.discord.until("the refusal", |world| (posts(world) == 4).then_some(())).await;
    sends(&scene, 0, "wA1 -wQ");
    scene.discord.nth_in(HERE, 3).await.says("wA1");
    assert_eq!(posts(&scene.discord.world()), 5);
}

#[tokio::test]
async fn an_interaction_that_is_repeated_after_a_restart_changes_nothing() {
    let mut scene = Scene::new().await;
    let ann = scene.people[0].clone();
    let play = ann.command("play hive", &json!({ "thread": true }));
    scene.discord.answer_to(ann.send(&play)).await;
    scene.kill_and_restart().await;
    ann.send(&play);
    let games = ann.run("games", json!({})).await;
    assert_eq!(games.content.lines().count(), 2);
}

#[tokio::test]
async fn a_dropped_gateway_is_resumed() {
    let scene = started("").await;
    scene.discord.world().drop_gateway();
    scene.discord.until("the bot's return", |world| world.is_connected(SERVER).then_some(())).await;
    scene.people[0].plays("wQ").await.says("placed");
}

#[tokio::test]
async fn a_token_that_is_revoked_stops_the_bot_and_keeps_the_message() {
    let mut scene = started("").await;
    sabotage(&scene, vec![Fault::Error(401, 0)]);
    sends(&scene, 0, "wQ");
    assert_eq!(scene.bot.0.wait().await.unwrap().code(), Some(78));
    scene.bot = crate::fake::Bot::start(&scene.home, scene.home.command(&scene.discord)).await;
    scene.discord.saying(HERE, "placed queen").await;
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_finishes_what_is_in_flight() {
    let mut scene = started("").await;
    scene.discord.world().saboteur =
        Some(Box::new(|_, _| Some(Fault::Slow(Duration::from_millis(1200)))));
    let id = sends(&scene, 0, "wQ")["id"].as_str().unwrap().to_owned();
    scene
        .discord
        .until("the answer's start", |world| {
            world.requests.iter().find(|line| line.contains(&id)).map(drop)
        })
        .await;
    assert!(scene.bot.terminate().await.success());
    assert_eq!(scene.discord.count_in(HERE), 3);

    // It was recorded as sent, too: the next run owes nothing.
    scene.discord.world().saboteur = None;
    scene.bot = crate::fake::Bot::start(&scene.home, scene.home.command(&scene.discord)).await;
    assert!(!scene.people[1].plays("bQ wQ-").await.private);
    assert_eq!(scene.discord.count_in(HERE), 4);
}
