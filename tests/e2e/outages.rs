//! One part of Discord fails while the rest works.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::sleep;

use crate::fake::{Breakage, Discord, End, Fault, GatewayMode, Home, SERVER, Step};
use crate::scene::{HERE, Scene, deadline, play_hive, start_hive};

/// A game with Ann's clock running.
async fn game_going_on() -> Scene {
    game_on(Discord::start().await).await
}

async fn game_on(discord: Discord) -> Scene {
    let scene = Scene::on(discord, Home::new("monitor_address = '127.0.0.1:0'").await).await;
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
async fn writes_alone_are_refused() {
    let scene = game_going_on().await;
    let ann = &scene.people[0];
    let fail = async || {
        scene.discord.world().breakage = Some(Breakage::WRITES);
        ann.send(&ann.command("board", &json!({})));
    };
    check_outage(&scene, fail, || scene.discord.world().breakage = None).await;
}

#[tokio::test]
async fn a_quiet_bot_makes_no_request_and_beats_only_when_it_must() {
    let scene = game_going_on().await;
    sleep(Duration::from_secs(1)).await;
    let requests = scene.discord.world().requests.len();
    sleep(Duration::from_secs(5)).await;
    let world = scene.discord.world();
    assert_eq!(world.requests[requests..], [""; 0]);
    assert!(world.heartbeats.len() <= 1);
}

#[tokio::test]
async fn heartbeats_carry_the_last_sequence_number() {
    let discord = Discord::start().await;
    discord.world().heartbeat_interval = 1_000;
    let _scene = game_on(discord.clone()).await;
    discord.world().heartbeats.clear();
    let (carried, last) =
        discord.until("heartbeats", |world| world.heartbeats.get(1).copied()).await;
    assert!(last > 4 && carried == Some(last), "{carried:?} after {last}");
}

#[tokio::test]
async fn a_gateway_that_keeps_dropping_the_bot_gets_few_connections_and_fewer_identifies() {
    let flap = async |step| {
        let scene = Scene::new().await;
        scene.discord.set_gateway(GatewayMode::Flapping(step, End::Close(4000)));
        sleep(Duration::from_secs(7)).await;
        let world = scene.discord.world();
        assert!(
            (2..=5).contains(&world.connections_so_far),
            "{step:?}: {}",
            world.connections_so_far
        );
        assert_eq!(world.hasty_identifies, 0);
    };
    join_all([Step::Upgrade, Step::Ready, Step::NewSession].map(flap)).await;
}

#[tokio::test]
async fn no_identify_is_sent_once_the_days_are_nearly_spent_or_cannot_be_counted() {
    let scene = Scene::new().await;
    scene.discord.world().identifies_left = 51;
    scene.discord.set_gateway(GatewayMode::Flapping(Step::NewSession, End::InvalidSession));
    scene.home.logs("has connected almost 1,000 times today").await;
    scene.discord.world().breakage = Some(Breakage::ALL);
    scene.home.logs("did not say whether the bot may connect").await;
    assert_eq!(scene.discord.world().identifies, 1);
}

#[tokio::test]
async fn the_gateway_alone_is_down() {
    let scene = game_going_on().await;
    let set = |mode| scene.discord.set_gateway(mode);
    check_outage(&scene, async || set(GatewayMode::Refusing), || set(GatewayMode::Up)).await;
}

#[tokio::test]
async fn the_gateway_goes_silent() {
    let discord = Discord::start().await;
    discord.world().heartbeat_interval = 1_000;
    let scene = game_on(discord).await;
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
