//! One part of Discord fails while the rest works.

use std::time::{Duration, Instant};

use serde_json::json;
use tokio::time::sleep;

use crate::fake::{Fault, GatewayMode, SERVER};
use crate::scene::{HERE, Scene, deadline, play_hive, start_hive};

/// A game with Ann's clock running.
async fn game_going_on() -> Scene {
    let scene = Scene::with_config("monitor_address = '127.0.0.1:0'").await;
    let [ann, bo, ..] = &scene.people;
    start_hive(ann, bo, json!({ "clock": "1h" })).await;
    play_hive(ann, bo, "wQ;bQ wQ-").await;
    scene
}

/// Checks that `/health` notices a failure and its end, and that Ann is charged for none of it.
async fn check_outage(scene: &Scene, fail: impl AsyncFnOnce(), mend: impl FnOnce()) {
    let ann = &scene.people[0];
    let before = deadline(ann).await;
    fail().await;
    let began = Instant::now();
    scene.health_becomes(503).await;
    sleep(Duration::from_secs(2)).await;
    let lasted = began.elapsed().as_secs() as i64;
    mend();
    scene.health_becomes(200).await;
    let credited = deadline(ann).await - before;
    assert!(credited >= lasted, "{credited} s were credited for an outage of {lasted} s");
}

#[tokio::test]
async fn rest_alone_is_down_while_nobody_moves() {
    let scene = game_going_on().await;
    let set_down = |down| scene.discord.world().rest_down = down;
    check_outage(&scene, async || set_down(true), || set_down(false)).await;
}

#[tokio::test]
async fn the_gateway_alone_is_down() {
    let scene = game_going_on().await;
    let set = |mode| scene.discord.set_gateway(mode);
    check_outage(&scene, async || set(GatewayMode::Refusing), || set(GatewayMode::Up)).await;
}

#[tokio::test]
async fn the_gateway_goes_silent() {
    let scene = game_going_on().await;
    let set = |mode| scene.discord.set_gateway(mode);
    check_outage(&scene, async || set(GatewayMode::Silent), || set(GatewayMode::Up)).await;
}

#[tokio::test]
async fn a_handshake_stalls() {
    let scene = game_going_on().await;
    let stall = async || {
        scene.discord.set_gateway(GatewayMode::Stalling);
        scene.discord.world().drop_gateway();
    };
    check_outage(&scene, stall, || scene.discord.set_gateway(GatewayMode::Up)).await;
}

#[tokio::test]
async fn being_shut_out_blames_no_channel_and_drops_no_message() {
    for fault in [Fault::Html(429), Fault::Error(403, 40_333)] {
        let scene = game_going_on().await;
        let shut_out = async || {
            scene.discord.world().saboteur = Some(Box::new(move |line, _| {
                (!line.contains("interactions") && !line.contains("webhooks")).then_some(fault)
            }));
            let (cy, di) = (scene.people[2].at(200), scene.people[3].at(200));
            start_hive(&cy, &di, json!({})).await;
            let question = cy.run("resign", json!({})).await;
            cy.tap(&question, question.buttons()[0]).await;
        };
        check_outage(&scene, shut_out, || scene.discord.world().saboteur = None).await;
        scene.discord.saying(200, "aborted").await;
    }
}

#[tokio::test]
async fn one_server_is_unavailable() {
    let scene = game_going_on().await;
    let ann = &scene.people[0];
    let before = deadline(ann).await;
    scene.discord.set_server_available(SERVER, false);
    scene.home.logs("a server is unavailable").await;
    sleep(Duration::from_secs(2)).await;
    scene.health_becomes(200).await;
    scene.discord.set_server_available(SERVER, true);
    assert!(deadline(ann).await >= before + 2);
}

#[tokio::test]
async fn an_interaction_that_serenity_cannot_decode_is_still_answered() {
    let scene = game_going_on().await;
    let ann = &scene.people[0];
    let mut decorated = ann.command("move", &json!({ "what": "wA1 -wQ" }));
    decorated["member"]["user"]["avatar_decoration_data"] = json!({ "asset": "new kind" });
    scene.discord.answer_to(ann.send(&decorated)).await;
    scene.discord.saying(HERE, "placed ant 1").await;

    let mut strange = ann.command("board", &json!({}));
    strange["member"]["roles"] = 5.into();
    assert!(scene.discord.answer_to(ann.send(&strange)).await.private);
    scene.home.logs("could not read an interaction reason=\"invalid type").await;
}

#[tokio::test]
async fn deleting_an_answer_before_it_is_filled_in_stops_no_clock() {
    let scene = game_going_on().await;
    let ann = &scene.people[0];
    let before = deadline(ann).await;
    scene.discord.world().saboteur =
        Some(Box::new(|line, _| line.ends_with("@original").then_some(Fault::Error(404, 10_008))));
    ann.send(&ann.command("board", &json!({})));
    scene.home.logs("could not answer a request").await;
    sleep(Duration::from_secs(3)).await;
    assert_eq!(deadline(ann).await, before);
}
