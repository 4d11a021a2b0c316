//! Threads, permissions, and channels that cannot be posted in.

use serde_json::json;

use crate::fake::{CREATE_PUBLIC_THREADS, Fault, Player, Posted, SERVER, eventually};
use crate::scene::{HERE, Scene, start_hive};

const PUBLIC_THREAD: u8 = 11;
const PRIVATE_THREAD: u8 = 12;
const ATTACH_FILES: u64 = 1 << 15;
const SEND_MESSAGES_IN_THREADS: u64 = 1 << 38;

/// The first board in the thread that was started from this message.
async fn board_under(scene: &Scene, gathered: &Posted) -> Posted {
    scene.discord.saying(gathered.says("a thread of its own").id, "begins").await
}

fn fail(scene: &Scene, ending: &'static str, status: u16, code: u64) {
    scene.discord.world().saboteur = Some(Box::new(move |line, _| {
        (line.starts_with("POST") && line.ends_with(ending)).then_some(Fault::Error(status, code))
    }));
}

#[tokio::test]
async fn a_second_game_gets_a_thread_once_its_challenge_is_accepted() {
    let scene = Scene::new().await;
    let [ann, bo, cy, di] = &scene.people;
    start_hive(ann, bo, json!({})).await;
    cy.run("play hive", json!({ "opponent": di.as_option(), "colour": "white" }))
        .await
        .says("accept");
    assert!(scene.discord.world().threads.is_empty());
    let board = board_under(&scene, &di.run("join", json!({})).await).await;
    assert_eq!(scene.discord.world().threads[&board.channel], (HERE, "Hive: Cy, Di".into()));
    assert_eq!(
        scene.called_by(&board).plays("queen").await.says("**Cy** placed").channel,
        board.channel
    );
    ann.plays("spider").await.says("**Ann** placed");
    di.run("games", json!({})).await.privately_says(&format!("<#{}>", board.channel));
}

#[tokio::test]
async fn the_starter_or_the_server_can_ask_for_one_but_a_forum_post_is_played_in() {
    let scene = Scene::new().await;
    let [ann, bo, ..] = &scene.people;
    board_under(&scene, &start_hive(ann, bo, json!({ "thread": true })).await).await;
    ann.as_admin().run("admin threads", json!({ "always": true })).await.says("always");
    board_under(&scene, &start_hive(ann, bo, json!({})).await).await;
    start_hive(ann, bo, json!({ "thread": false })).await.says("begins");

    let mut in_a_post = ann.at(200);
    in_a_post.channel_type = 11;
    assert_eq!(start_hive(&in_a_post, bo, json!({})).await.says("begins").channel, 200);
}

#[tokio::test]
async fn with_no_thread_to_be_had_the_game_is_played_in_the_channel_if_that_is_free() {
    let scene = Scene::new().await;
    let [ann, bo, cy, di] = &scene.people;
    fail(&scene, "/threads", 400, 160_006);
    start_hive(ann, bo, json!({ "thread": true })).await;
    scene.discord.saying(HERE, "begins").await;
    start_hive(cy, di, json!({})).await;
    scene.discord.saying(HERE, "could not open a thread").await;
}

#[tokio::test]
async fn a_kill_while_the_thread_is_being_opened_leaves_one_thread() {
    let mut scene = Scene::new().await;
    let [ann, bo, ..] = scene.people.clone();
    scene.discord.world().saboteur = Some(Box::new(|line, _| {
        line.ends_with("/threads").then_some(Fault::Hang { carried_out: true })
    }));
    let gathered = start_hive(&ann, &bo, json!({ "thread": true })).await;
    scene.discord.until("the thread", |world| world.threads.get(&gathered.id).map(drop)).await;
    scene.discord.world().saboteur = None;
    scene.kill_and_restart().await;
    board_under(&scene, &gathered).await;
    assert_eq!(scene.discord.world().threads.len(), 1);
}

#[tokio::test]
async fn missing_permissions_are_named_before_a_game_starts() {
    let scene = Scene::new().await;
    let [mut ann, mut bo, ..] = scene.people.clone();
    ann.bot_permissions &= !(CREATE_PUBLIC_THREADS | SEND_MESSAGES_IN_THREADS);
    ann.run("play hive", json!({ "thread": true }))
        .await
        .privately_says("**Create Public Threads**, **Send Messages in Threads**");
    let challenge = ann.run("play hive", json!({})).await;
    bo.bot_permissions &= !ATTACH_FILES;
    bo.tap(&challenge, "Join").await.privately_says("here: **Attach Files**.");
    (ann.channel, ann.channel_type, ann.thread_locked) = (200, 11, true);
    ann.run("play hive", json!({})).await.privately_says("locked");
}

#[tokio::test]
async fn a_locked_thread_holds_its_messages_until_it_is_unlocked() {
    let scene = Scene::new().await;
    let [ann, bo, ..] = &scene.people;
    let board = board_under(&scene, &start_hive(ann, bo, json!({ "thread": true })).await).await;
    let mut ann = ann.at(board.channel);
    let panel = ann.tap(&ann.tap(&board, "Move").await, "+ 🐝 queen").await;
    fail(&scene, "/messages", 403, 160_005);
    ann.tap(&panel, "Confirm").await;
    let tries = |world: &crate::fake::World| {
        world
            .requests
            .iter()
            .filter(|line| **line == format!("POST /channels/{}/messages", board.channel))
            .count()
    };
    scene.discord.until("the refused post", |world| (tries(world) == 2).then_some(())).await;
    ann.thread_locked = true;
    ann.run("board", json!({})).await.privately_says("the clock is stopped. This thread is locked");

    scene.discord.world().saboteur = None;
    let thread = json!({
        "id": board.channel.to_string(), "guild_id": SERVER.to_string(), "type": 11, "name": "Hive",
        "thread_metadata": { "archived": true, "auto_archive_duration": 60, "locked": false },
    });
    scene.discord.world().dispatch(SERVER, "THREAD_UPDATE", &thread);
    assert_eq!(scene.discord.saying(board.channel, "placed queen").await.notified, [bo.id]);
    assert_eq!(tries(&scene.discord.world()), 3, "a refusal is not retried in a loop");
}

#[tokio::test]
async fn a_deleted_channels_game_is_kept_and_can_go_on_elsewhere() {
    let scene = Scene::new().await;
    let [ann, bo, ..] = &scene.people;
    start_hive(&ann.at(200), bo, json!({})).await;
    let channel = json!({ "id": "200", "guild_id": SERVER.to_string(), "type": 0, "name": "gone" });
    // A board that is noted as sent only after the deletion would show the channel to work.
    let is_noted = async || {
        crate::database::contents(&scene.home.database_url).await["outbox"].is_empty().then_some(())
    };
    eventually("the first board to be noted", is_noted).await;
    fail(&scene, "/channels/200/messages", 404, 10_003);
    scene.discord.world().dispatch(SERVER, "CHANNEL_DELETE", &channel);
    let go_on = "Continue game 1 here";
    let offering_to = async || {
        Some(ann.run("games", json!({})).await).filter(|list| list.buttons().contains(&go_on))
    };
    let list = eventually("the game to pause", offering_to).await;
    scene.announced(HERE, ann.tap(&list, go_on)).await.says("brought the game here").picture();
    ann.plays("queen").await.says("placed");
}

#[tokio::test]
async fn clocks_and_zones_are_suggested() {
    let scene = Scene::new().await;
    let ann = &scene.people[0];
    assert_eq!(
        ann.complete("play hive", "clock", json!({ "clock": "3d+1" })).await,
        [("3d+1d · 3 days, plus 1 day a move".into(), "3d+1d".into())]
    );
    assert_eq!(
        ann.complete("settings timezone", "zone", json!({ "zone": "sao p" })).await[0].1,
        "America/Sao_Paulo"
    );
    ann.run("play hive", json!({ "clock": "15d" })).await.privately_says("1 minute to 14 days");
    ann.run("settings timezone", json!({ "zone": "Mars" })).await.privately_says("do not know");
}

#[tokio::test]
async fn a_game_in_a_public_thread_is_seen_from_its_parent_but_not_from_a_private_thread() {
    let scene = Scene::new().await;
    let [ann, bo, cy, _] = &scene.people;
    let board = board_under(&scene, &start_hive(ann, bo, json!({ "thread": true })).await).await;
    scene.resign(&ann.at(board.channel)).await;
    let profile_for =
        async |viewer: &Player| viewer.run("profile", json!({ "player": ann.as_option() })).await;
    let open_it = async |viewer: &Player| {
        viewer.tap(&profile_for(viewer).await, "Game 1 · Hive · aborted · Bo").await
    };
    open_it(cy).await.picture();
    let mut nearby = cy.at(200);
    nearby.parent = Some(HERE);
    nearby.channel_type = PUBLIC_THREAD;
    open_it(&nearby).await.picture();
    nearby.channel_type = PRIVATE_THREAD;
    assert_eq!(profile_for(&nearby).await.options().count(), 0);
}

#[tokio::test]
async fn a_game_in_a_private_thread_says_how_to_let_the_bot_in() {
    let scene = Scene::new().await;
    let [ann, bo] = [0, 1].map(|index| {
        let mut person = scene.people[index].at(300);
        (person.channel_type, person.parent) = (12, Some(HERE));
        person
    });
    scene.discord.world().saboteur = Some(Box::new(|line, _| {
        line.contains("/channels/300/").then_some(Fault::Error(403, 50_001))
    }));
    start_hive(&ann, &bo, json!({})).await.says("@mention me here");
}

async fn start_league(scene: &Scene) {
    let admin = scene.people[0].as_admin();
    admin.run("event create", json!({ "name": "Cup", "game": "hive", "format": "league" })).await;
    for person in &scene.people {
        person.run("event join", json!({})).await;
    }
    admin.tap(&admin.run("event start", json!({})).await, "Confirm").await;
}

#[tokio::test]
async fn an_announcement_channel_gets_its_own_type_of_thread() {
    let scene = Scene::new().await;
    scene.discord.world().announcement_channels.push(HERE);
    start_league(&scene).await;
    scene.discord.until("the threads", |world| (world.threads.len() >= 6).then_some(())).await;
}

#[tokio::test]
async fn a_long_limit_on_threads_is_told_on_the_card_and_logged_once() {
    let scene = Scene::new().await;
    scene.discord.world().saboteur =
        Some(Box::new(|line, _| line.ends_with("/threads").then_some(Fault::RateLimit(280.0))));
    start_league(&scene).await;
    scene.discord.saying(HERE, "Discord limits how fast I may open threads").await;
    assert_eq!(scene.home.log().matches(" WARN ").count(), 1);
}
