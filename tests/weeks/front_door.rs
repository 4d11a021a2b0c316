//! The welcome, the lobby, `/home` and More.

use std::time::Duration;

use hivewatch::delivery::Failure;
use hivewatch::host::uptime;
use hivewatch::ids::{ChannelId, Language};
use jiff::SignedDuration;
use serde_json::json;

use crate::sim::{ANN, BO, CY, HERE, Said, Sim, Who, days, hours};
use crate::standings::ADMIN;

const MINUTE: SignedDuration = SignedDuration::from_mins(1);

pub async fn welcomed(sim: &Sim) -> Said {
    uptime::welcome(sim.host(), ANN.server, sim.now(), HERE).await.unwrap();
    sim.work().await;
    sim.last()
}

fn cards_in(sim: &Sim, channel: ChannelId) -> Vec<Said> {
    sim.saying("I host").into_iter().filter(|said| said.channel == Some(channel)).collect()
}

#[tokio::test]
async fn a_server_is_welcomed_once_for_each_invitation_and_only_if_the_bot_may_post() {
    let mut sim = Sim::new().await;
    let welcome = async |sim: &Sim, joined| {
        uptime::welcome(sim.host(), ANN.server, joined, HERE).await.unwrap();
        sim.work().await;
        cards_in(sim, HERE).len()
    };
    let joined = sim.now();
    assert_eq!(welcome(&sim, joined - hours(1)).await, 0);
    assert_eq!(welcome(&sim, joined).await, 1);
    sim.last().says("ハイブ");
    sim.restart(MINUTE).await;
    assert_eq!(welcome(&sim, joined).await, 1);

    sim.jump(days(1)).await;
    sim.outside.0.lock().unwrap().closed.insert(HERE);
    assert_eq!(welcome(&sim, sim.now()).await, 1);
    sim.outside.0.lock().unwrap().closed.clear();
    sim.plain(ANN, "home").await;
    sim.pass(days(1)).await;
    assert_eq!(cards_in(&sim, HERE).len(), 1);
    assert_eq!(welcome(&sim, sim.now()).await, 2);
}

#[tokio::test]
async fn a_first_move_is_at_most_five_taps_from_the_card() {
    let sim = Sim::new().await;
    let card = welcomed(&sim).await;
    sim.taps(ANN, &card, &["Play the computer", "Hive", "ant", "Confirm"])
        .await
        .says("**Ann** placed");
    let bo = Who { language: Language::Japanese, ..BO };
    sim.taps(bo, &card, &["コンピューターと対局", "夜警", "1", "2", "3"])
        .await
        .says("**Bo**さんが");
}

#[tokio::test]
async fn the_lobby_is_edited_at_most_once_a_minute_and_never_copied() {
    let sim = Sim::new().await;
    sim.outside.0.lock().unwrap().allows_threads = true;
    sim.plain(ADMIN, "admin lobby").await.says("pin");
    let edits = || cards_in(&sim, ChannelId(-HERE.0));
    sim.run(BO, "play hive", json!({ "thread": false })).await.refuses("thread all the same");
    sim.run(CY.at(200), "play hive", json!({})).await;
    let cup = json!({ "name": "Cup", "game": "hive", "format": "swiss" });
    sim.run(ADMIN, "event create", cup).await;
    sim.pass_seconds(59).await;
    assert_eq!(edits().len(), 0);
    sim.pass_seconds(1).await;
    let card = edits().pop().unwrap();
    assert!(!card.says("**Bo** · Hive").says("**Cup**").has("Cy"));

    sim.outside.0.lock().unwrap().refuses_edits = Some(Failure::SlowDown(Duration::from_mins(30)));
    sim.tap(CY, &card, "Bo · Hive").await.says("thread");
    let thread = sim.last().says("begins").channel.unwrap();
    sim.pass(hours(1)).await;
    sim.outside.0.lock().unwrap().refuses_edits = None;
    sim.pass(hours(1)).await;
    assert_eq!((cards_in(&sim, HERE).len(), edits().len()), (1, 2));
    assert!(!edits()[1].has("Bo"));

    sim.resign(BO.in_thread(thread.0, HERE.0)).await;
    sim.tap(ADMIN, &sim.plain(ADMIN, "event cancel").await, "Confirm").await;
    sim.pass(2 * MINUTE).await;
    assert_eq!(sim.outside.0.lock().unwrap().archived, [thread]);
    assert!(!edits().pop().unwrap().has("Cup"));
}

#[tokio::test]
async fn set_up_is_for_admins_and_posts_only_the_card() {
    let sim = Sim::new().await;
    let card = welcomed(&sim).await;
    sim.tap(BO, &card, "Set up").await.refuses("Manage Server");
    let panel = sim.taps(ADMIN, &card, &["Set up", "日本語", "12h", "Mosquito", "Make this"]).await;
    panel.says("日本語").says("12 hours").says("Mosquito").says("pin its card");
    let posted = sim.saying("");
    assert!(posted.len() == 2 && !posted[1].says("ハイブ").has("I host"));
}

#[tokio::test]
async fn a_challenge_its_answer_and_a_setting_need_no_typing() {
    let sim = Sim::new().await;
    sim.outside.0.lock().unwrap().allows_threads = true;
    let home = sim.plain(ANN, "home").await;
    let panel = sim.taps(ANN, home.says("Nobody"), &["Play someone", "1d"]).await;
    sim.choose(ANN, &panel, BO).await;
    assert_eq!(sim.last().says("1 day a move").sounds(), [BO.id]);

    let home = sim.plain(BO, "home").await;
    let invitation = sim.tap(BO, home.says("You are invited"), "Hive · Ann").await;
    assert!(!invitation.says("**Ann** (").message.has_file());
    sim.tap(BO, &invitation, "Accept").await;
    assert_ne!(sim.last().says("begins").channel, Some(HERE));
    let settings = sim.taps(BO, &home, &["Settings", "Asia/Tokyo", "23:00", "by direct"]).await;
    settings.says("Tokyo").says("23:00–7:00").says("By direct message");
    for (label, text) in
        [("Profile", "Bo"), ("Events", "event"), ("Help", "Getting"), ("Learn", "Which")]
    {
        sim.tap(BO, &home, label).await.refuses(text);
    }
}

#[tokio::test]
async fn more_has_what_each_person_could_do() {
    let sim = Sim::new().await;
    let board = sim.hive(ANN, BO, json!({})).await;
    let more = sim.tap(ANN, &board, "More").await;
    more.says("takebacks by agreement, vacations stop the clock");
    assert_eq!(more.labels(), ["Offer a draw", "Ask for a takeback", "Resign", "Export", "Rules"]);
    assert_eq!(sim.tap(CY, &board, "More").await.labels(), ["Export", "Rules"]);
    sim.tap(ANN, &more, "Rules").await.refuses("Surround");
    sim.tap(ANN, &more, "Offer a draw").await.says("offers a draw");
    assert_eq!(sim.tap(ANN, &board, "More").await.labels()[0], "Resign");
    sim.taps(ANN, &more, &["Resign", "Confirm"]).await;
    assert_eq!(
        sim.tap(ANN, sim.last().says("wins"), "More").await.labels(),
        ["Share", "Export", "Rules"]
    );
}

#[tokio::test]
async fn computers_take_the_seats_that_nobody_has() {
    let sim = Sim::new().await;
    let lobby = sim.run(ANN, "play nightwatch", json!({ "players": 4 })).await;
    sim.tap(BO, &lobby, "Join").await;
    sim.tap(BO, &lobby, "Start with computers").await.refuses("whoever opened");
    sim.tap(ANN, &lobby, "Start with computers")
        .await
        .says("unrated")
        .says("Medium")
        .says("**Bo**");
    sim.tap(ANN, &lobby, "Start with computers").await.refuses("no open seat");
}

#[tokio::test]
async fn a_term_that_cannot_apply_is_said() {
    let sim = Sim::new().await;
    let options = json!({ "computer": "easy", "rated": true, "clock": "10m", "vacation": true });
    sim.run(ANN, "play hive", options)
        .await
        .says("is not rated: only")
        .refuses("vacation does not stop");
    sim.last().says("begins");
}

#[tokio::test]
async fn namesakes_are_told_apart_and_any_request_refreshes_a_name() {
    let sim = Sim::new().await;
    let (one, other) = (Who { name: "Alex", ..ANN }, Who { name: "Alex", ..BO });
    sim.hive(one, other, json!({})).await;
    sim.resign(one).await.says(r"**Alex \(user1\)** resigned").says(r"**Alex \(user2\)** wins");
    let board = async || format!("{:?}", sim.plain(CY, "leaderboard").await.message.files[0].alt);
    assert!(board().await.contains("Alex (user2)"));
    sim.plain(BO, "help").await;
    assert!(board().await.contains("Bo") && !board().await.contains("user"));
    assert!(!sim.dump().await.contains("Cy"));
}

#[tokio::test]
async fn a_profile_offers_only_the_games_that_open() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    sim.resign(ANN).await;
    let profile = async |who| sim.run(who, "profile", json!({ "player": ANN.named() })).await;
    sim.tap(CY, &profile(CY).await, "Game 1").await.says("wins");
    assert_eq!(profile(CY.at(200)).await.message.rows.len(), 0);
}

#[tokio::test]
async fn the_owner_of_a_plan_that_another_move_cleared_is_told() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    sim.plan(BO, "wA1 -wQ; bA1 bQ-").await;
    sim.plays(ANN, "wA1 -wQ").await.says("bA1");
    assert!(!sim.plain(BO, "board").await.has("plan"));
    sim.plan(BO, "wG1 -wA1; bG1 bA1-").await;
    let board = sim.plays(ANN, "wS1 -wA1").await;
    assert!(!board.has("plan") && !sim.plain(ANN, "board").await.has("plan"));
    sim.tap(BO, &board, "Move").await.refuses("plan is cleared");
    sim.plays(BO, "bG1 bA1-").await;
    assert!(!sim.plain(BO, "board").await.has("plan"));
}

#[tokio::test]
async fn a_typed_move_that_would_draw_is_asked_about() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    sim.play_all(
        ANN,
        BO,
        "wA1 -wQ;bA1 bQ-;wA1 /wQ;bA1 bQ/;wA1 -wQ;bA1 bQ-;wA1 /wQ;bA1 bQ/;wA1 -wQ",
    )
    .await;
    let question = sim.plays(BO, "bA1 bQ-").await;
    question.refuses("repeats the position");
    sim.tap(BO, &question, "Confirm").await.says("draw");
}
