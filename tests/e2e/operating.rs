//! Backups, monitoring, and databases that fail, move or are shared.

use serde_json::json;
use tokio::process::Command;

use crate::database;
use crate::fake::{Bot, Discord, Fault, Home, Player, SERVER, World, eventually};
use crate::proxy::{Passage, Proxy};
use crate::scene::{HERE, Scene, play_hive, start_hive};

async fn on_sqlite() -> Scene {
    let mut home = Home::new("").await;
    home.database_url = database::sqlite(home.path());
    Scene::at(home).await
}

async fn on_postgres(config: &str) -> Home {
    let mut home = Home::new(config).await;
    home.database_url = database::postgres().await;
    home
}

/// Leaves one finished game, and one going on with White to move.
async fn two_games(scene: &Scene) {
    let [ann, bo, ..] = &scene.people;
    for finish in [true, false] {
        start_hive(ann, bo, json!({})).await;
        play_hive(ann, bo, "wQ;bQ wQ-").await;
        if finish {
            scene.resign(bo).await;
        }
    }
}

/// Returns the number that the next game gets.
async fn check_two_games(scene: &Scene) -> u32 {
    let [ann, bo, ..] = &scene.people;
    ann.plays("wA1 -wQ").await;
    scene.discord.saying(HERE, "placed ant 1").await;
    assert!(bo.run("leaderboard", json!({})).await.picture().starts_with("1. Ann 1560"));
    start_hive(&ann.at(200), bo, json!({})).await;
    let board = ann.at(200).run("board", json!({})).await;
    board.content.split(' ').nth(1).unwrap().parse().unwrap()
}

#[tokio::test]
async fn a_backup_of_a_running_bot_restores_its_games() {
    let mut scene = on_sqlite().await;
    two_games(&scene).await;
    assert_eq!(
        scene.command(&["backup", "copy.db"]).await,
        (true, "Backed up to copy.db.\n".into())
    );
    let (again, why) = scene.command(&["backup", "copy.db"]).await;
    assert!(!again && why.contains("already exists"), "{why}");
    scene.people[0].plays("wG1 -wQ").await;

    scene.home.database_url = "sqlite://missing.db".into();
    assert!(
        !scene.command(&["backup", "other.db"]).await.0
            && !scene.home.path().join("missing.db").exists()
    );
    scene.home.database_url = "sqlite://copy.db".into();
    scene.kill_and_restart().await;
    let announced = scene.discord.saying(HERE, "restored from a backup").await;
    assert_eq!(announced.says("move 3)").notified, [scene.people[0].id]);
    assert!(check_two_games(&scene).await > 10_000, "a lost game's number may be used again");

    // Only its first start announces, and no later message is taken for a repeat of a lost one.
    scene.kill_and_restart().await;
    scene.resign(&scene.people[1]).await.says("resigned");
    let world = scene.discord.world();
    assert_eq!(world.public_in(HERE).filter(|said| said.content.contains("restored")).count(), 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_restored_dump_of_postgresql_announces_its_games() {
    // A restored table has a new identity, or a new cluster has, and no longer matches the one that was dumped.
    for change in ["identity = identity + 1", "cluster = cluster + 1"] {
        let mut scene = Scene::at(on_postgres("").await).await;
        two_games(&scene).await;
        scene.bot.kill().await;
        database::execute(&scene.home.database_url, &format!("UPDATE origin SET {change}")).await;
        scene.bot = Bot::start(&scene.home, scene.home.command(&scene.discord)).await;
        scene.discord.saying(HERE, "restored from a backup").await.says("move 3)");
        assert!(check_two_games(&scene).await > 10_000, "a lost game's number may be used again");
    }
}

#[tokio::test]
async fn a_button_of_a_game_or_event_that_a_plain_copy_lost_reaches_no_new_one() {
    let mut scene = on_sqlite().await;
    let [ann, bo, cy, _] = scene.people.clone();
    let open = async |scene: &Scene, by: &Player, channel| {
        let options = json!({ "name": "Cup", "game": "hive", "format": "swiss" });
        by.at(channel).as_admin().run("event create", options).await;
        let has_join = |world: &World| {
            world.public_in(channel).find(|card| card.buttons().contains(&"Join")).cloned()
        };
        [scene.discord.until("its card", has_join).await, by.run("play hive", json!({})).await]
    };
    assert!(scene.bot.terminate().await.success());
    std::fs::copy(scene.home.path().join("hivewatch.db"), scene.home.path().join("copy.db"))
        .unwrap();
    scene.bot = Bot::start(&scene.home, scene.home.command(&scene.discord)).await;
    let lost = open(&scene, &ann, 200).await;
    scene.home.database_url = "sqlite://copy.db".into();
    scene.kill_and_restart().await;
    let new = open(&scene, &cy, 300).await;
    for (lost, new) in lost.iter().zip(&new) {
        for button in lost.buttons() {
            bo.as_admin().tap(lost, button).await.privately_says("has been lost");
        }
        assert!(!bo.tap(new, "Join").await.content.contains("lost"));
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgresql_on_another_host_must_have_verified_tls_unless_its_address_says_otherwise() {
    let (discord, mut home) = (Discord::start().await, on_postgres("").await);
    // It is the same machine, by a name that does not say so.
    home.database_url = home.database_url.replace("127.0.0.1", "127.1");
    let (started, why) = home.run(&discord, &[]).await;
    assert!(!started && why.contains("sslmode=disable") && why.contains("sslrootcert"), "{why}");
    home.database_url += "?sslmode=disable";
    Bot::start(&home, home.command(&discord)).await;
}

#[tokio::test]
async fn a_new_database_repeats_no_nonce_of_the_old_one() {
    let mut scene = on_sqlite().await;
    for name in ["second.db", "third.db"] {
        let [ann, bo, ..] = &scene.people;
        start_hive(ann, bo, json!({})).await;
        scene.resign(ann).await;
        scene.home.database_url = format!("sqlite://{name}");
        scene.kill_and_restart().await;
    }
    let world = scene.discord.world();
    assert_eq!(world.public_in(HERE).filter(|said| said.nonce.is_some()).count(), 2);
}

#[tokio::test]
async fn a_second_process_on_a_shard_says_so_and_waits_for_the_first_to_stop() {
    let mut scene = Scene::new().await;
    two_games(&scene).await;
    let _second = Bot(scene.home.command(&scene.discord).spawn().unwrap());
    scene.home.logs("another hivewatch is running on this database").await;
    scene.people[0].plays("wA1 -wQ").await.says("placed ant 1");
    assert_eq!(scene.discord.world().identifies, 1);

    scene.bot.kill().await;
    let has_taken_over = |world: &World| world.identifies == 2 && world.is_connected(SERVER);
    scene.discord.until("the second", |world| has_taken_over(world).then_some(())).await;
    scene.people[1].plays("bA1 bQ-").await;
    scene.discord.saying(HERE, "bA1 bQ-").await;
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused_untouched() {
    let mut scene = Scene::new().await;
    scene.bot.kill().await;
    database::execute(&scene.home.database_url, "INSERT INTO formats (version) VALUES (99)").await;
    let file = || std::fs::read(scene.home.path().join("hivewatch.db")).ok();
    let before = file();
    let (started, why) = scene.command(&[]).await;
    assert!(!started && why.contains("format 99") && file() == before, "{why}");
}

#[tokio::test]
async fn the_monitor_reports_health_and_metrics() {
    let scene = Scene::with_config("monitor_address = '127.0.0.1:0'").await;
    let get = async |path| scene.monitor(path).await;
    two_games(&scene).await;
    assert_eq!(get("health").await.status(), 200);
    let metrics = get("metrics").await.text().await.unwrap();
    for expected in [
        "hivewatch_games_live 1\n",
        "hivewatch_shards_connected 1\n",
        "hivewatch_request_seconds_bucket",
        "hivewatch_notices_total{fate=\"posted\"}",
    ] {
        assert!(metrics.contains(expected), "{expected} in {metrics}");
    }
}

#[tokio::test]
async fn a_request_replays_its_game_once() {
    let scene = Scene::with_config("monitor_address = '127.0.0.1:0'").await;
    let [ann, bo, ..] = &scene.people;
    let first = start_hive(ann, bo, json!({})).await;
    // Recording a post is part of its request, so each count waits for that.
    let replays = async || {
        let settled = async || (scene.metric("notices_owed").await == 0).then_some(());
        eventually("the outbox to empty", settled).await;
        scene.metric("games_replayed_total").await
    };
    let before = replays().await;
    let panel = ann.tap(&first, "Move").await;
    assert_eq!(replays().await, before + 1);
    let preview = ann.tap(&panel, "+ 🐝 queen").await;
    scene.announced(HERE, ann.tap(&preview, "Confirm")).await.says("placed queen");
    assert_eq!(replays().await, before + 3);
    bo.plays("bQ wQ-").await.says("placed queen");
    assert_eq!(replays().await, before + 4);
    bo.run("board", json!({})).await.picture();
    assert_eq!(replays().await, before + 5);
}

/// Tries a move until it is taken, which after a failure may take the bot a moment.
async fn eventually_plays(scene: &Scene, player: &Player, what: &str) {
    let is_taken = async || (!player.plays(what).await.content.contains("storage")).then_some(());
    eventually("the database", is_taken).await;
    scene.discord.saying(HERE, what).await;
}

#[tokio::test]
#[ignore = "needs Linux's prlimit"]
async fn a_full_disk_gives_a_clear_private_error_and_then_recovery() {
    let mut scene = on_sqlite().await;
    // With its signal ignored, a limit on the size of files makes writes fail as a full disk does.
    let mut shell = scene.home.command_for("/bin/sh", &scene.discord);
    shell.args(["-c", "trap '' XFSZ; exec \"$0\"", env!("CARGO_BIN_EXE_hivewatch")]);
    scene.bot.kill().await;
    scene.bot = Bot::start(&scene.home, shell).await;
    two_games(&scene).await;
    let (ann, process) = (&scene.people[0], format!("--pid={}", scene.bot.0.id().unwrap()));
    ann.run("board", json!({})).await;
    let limit = async |size| {
        assert!(
            Command::new("prlimit")
                .args([&process, &format!("--fsize={size}:unlimited")])
                .status()
                .await
                .unwrap()
                .success()
        )
    };
    limit("32768").await;
    for _ in 0..3 {
        ann.plays("wA1 -wQ").await.privately_says("could not reach my storage");
    }
    limit("unlimited").await;
    eventually_plays(&scene, ann, "wA1 -wQ").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_database_that_goes_away_gives_a_clear_private_error_and_then_recovery() {
    let mut home = on_postgres("").await;
    let proxy = Proxy::before_database_of(&mut home).await;
    let scene = Scene::at(home).await;
    two_games(&scene).await;
    proxy.set(Passage::Cut);
    scene.people[0].plays("wA1 -wQ").await.privately_says("could not reach my storage");
    proxy.set(Passage::Open);
    eventually_plays(&scene, &scene.people[0], "wA1 -wQ").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn connections_that_go_silent_are_noticed_and_replaced() {
    let mut home = on_postgres("monitor_address = '127.0.0.1:0'").await;
    let proxy = Proxy::before_database_of(&mut home).await;
    let scene = Scene::at(home).await;
    two_games(&scene).await;
    let ann = scene.people[0].at(200);
    ann.run("play hive", json!({ "computer": "easy", "colour": "white" })).await;
    scene.health_becomes(200).await;

    proxy.set(Passage::FailedOver);
    scene.health_becomes(503).await;
    scene.health_becomes(200).await;
    scene.home.logs("the database has stopped answering").await;
    ann.plays("wG1").await;
    scene.discord.saying(200, "move 3)").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_sqlite_database_is_copied_into_postgresql() {
    let mut scene = on_sqlite().await;
    two_games(&scene).await;
    assert!(scene.bot.terminate().await.success());
    let target = database::postgres().await;
    let (copied, output) = scene.command(&["copy-database", &target]).await;
    assert!(copied, "{output}");
    let (again, why) = scene.command(&["copy-database", &target]).await;
    assert!(!again && why.contains("not empty"), "{why}");
    scene.home.database_url = target;
    scene.bot = Bot::start(&scene.home, scene.home.command(&scene.discord)).await;
    assert_eq!(check_two_games(&scene).await, 3);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn processes_share_a_database_and_take_over_what_a_dead_one_had_claimed() {
    let config = |shard| {
        format!(
            "request_timeout_seconds = 1\n[shards]\ntotal = 2\nfirst = {shard}\nlast = {shard}\n[computer]\nthink_seconds = 1"
        )
    };
    let (discord, first, mut second) =
        (Discord::start().await, on_postgres(&config(0)).await, Home::new(&config(1)).await);
    second.database_url.clone_from(&first.database_url);
    let other_server = SERVER + (1 << 22);
    discord.world().other_servers.push(other_server);
    let (mut doomed, _survivor) = tokio::join!(
        Bot::start(&first, first.command(&discord)),
        Bot::start(&second, second.command(&discord))
    );

    let (ann, mut bo) = (discord.player(1, "Ann"), discord.player(2, "Bo").at(200));
    bo.server = other_server;
    for person in [&ann, &bo] {
        person
            .run("play hive", json!({ "computer": "best", "colour": "white" }))
            .await
            .says("begins");
    }
    bo.plays("wG1").await;
    discord.saying(200, "move 3)").await;

    // The first process dies while it answers a move, with the reply still to be made and announced.
    discord.world().saboteur = Some(Box::new(|line, _| {
        line.ends_with("/callback").then_some(Fault::Hang { carried_out: false })
    }));
    let id = ann.send(&ann.command("move", &json!({ "what": "wS1" }))).to_string();
    discord
        .until("the answer's start", |world| {
            world.requests.iter().find(|line| line.contains(&id)).map(drop)
        })
        .await;
    doomed.kill().await;
    assert_eq!(discord.nth_in(HERE, 1).await.says("`wS1`").says("move 3)").notified, [ann.id]);
    assert_eq!((discord.count_in(HERE), discord.count_in(200)), (2, 2));
}
