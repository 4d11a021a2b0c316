//! Events, through the real binary.

use std::time::Duration;

use hivewatch::ids::{ServerId, TournamentId};
use hivewatch::store::Store;
use rand::prelude::*;
use serde_json::json;

use crate::fake::{Bot, Fault, Player, Posted, SERVER};
use crate::scene::{HERE, Scene};

async fn create(organiser: &Player, format: &str) -> Posted {
    organiser.run("event create", json!({ "name": "Cup", "game": "hive", "format": format })).await
}

async fn start(scene: &Scene, format: &str, people: &[Player]) {
    let admin = scene.people[0].as_admin();
    create(&admin, format).await;
    let card = scene.discord.saying(HERE, "Entrants").await;
    for person in people {
        person.tap(&card, "Join").await.privately_says("You are in");
    }
    admin.tap(&admin.run("event start", json!({})).await, "Confirm").await;
}

/// Plays an event to its podium, killing the bot again and again just as it has games to start.
async fn survives_kills(format: &str, games: usize) {
    // Work that a dead process had in hand waits for its lease, which follows from the time-out.
    let mut scene = Scene::with_config("request_timeout_seconds = 1").await;
    scene.discord.world().forget_pictures = true;
    let people: Vec<_> = (1..=4).map(|id| scene.discord.player(id, "Player")).collect();
    start(&scene, format, &people).await;
    let store = Store::open(&scene.home.database_url).await.unwrap();
    let mut rng = SmallRng::seed_from_u64(1);
    let mut kills = 0;
    loop {
        if kills < games + 4 {
            tokio::time::sleep(Duration::from_millis(rng.random_range(0..100))).await;
            scene.bot.kill().await;
            // A new process does not know how many requests the last one has just made.
            tokio::time::sleep(Duration::from_millis(200)).await;
            scene.bot = Bot::start(&scene.home, scene.home.command(&scene.discord)).await;
            kills += 1;
        }
        let live = store.live_locations(ServerId(SERVER as i64), None).await.unwrap();
        if let Some(&(id, location)) = live.first() {
            let loser = store.game(id).await.unwrap().unwrap().session.users().max().unwrap();
            let loser = people[loser.0 as usize - 1].at(location.channel.0 as u64);
            loser.tap(&loser.run("resign", json!({})).await, "Confirm").await;
        } else if store.tournament(TournamentId(1)).await.unwrap().unwrap().info.is_open {
            tokio::time::sleep(Duration::from_millis(100)).await;
        } else {
            break;
        }
    }
    scene.discord.saying(HERE, "final results").await.says("🥇 <@1>");

    let tournament = store.tournament(TournamentId(1)).await.unwrap().unwrap().state.tournament;
    let started = store.fixture_games(TournamentId(1)).await.unwrap();
    assert!(tournament.fixtures().len() >= games);
    for (number, fixture) in tournament.fixtures() {
        // Whoever forfeits a whole round is withdrawn, and may then be walked over.
        let Some(game) = started.get(&number) else {
            assert!(!tournament.has_players_for(fixture), "{number:?} had no game");
            continue;
        };
        scene.discord.saying(game.channel.0 as u64, "wins by forfeit").await;
    }
    let stored = crate::database::contents(&scene.home.database_url).await;
    assert_eq!(stored["games"].len(), started.len());
}

#[tokio::test]
async fn a_league_reaches_its_podium_through_kills() {
    survives_kills("league", 12).await;
}

#[tokio::test]
async fn a_knock_out_reaches_its_podium_through_kills() {
    survives_kills("knockout", 6).await;
}

#[tokio::test]
async fn a_swiss_reaches_its_podium_through_kills() {
    survives_kills("swiss", 6).await;
}

#[tokio::test]
async fn a_role_organises_and_the_card_becomes_the_table() {
    let scene = Scene::new().await;
    let [ann, bo, cy, _] = &scene.people;
    let mut steward = cy.clone();
    steward.roles.push(77);
    create(&steward, "league").await.privately_says("Manage Server");
    ann.as_admin().run("admin organisers", json!({ "role": "77" })).await.says("<@&77>");
    let options = json!({ "name": "春の陣", "game": "hive", "format": "league", "seeds": steward.upload(b"user2\nuser1") });
    steward.run("event create", options).await.privately_says("the top seed first: user2");
    let card = scene.discord.saying(HERE, "Entrants").await;
    assert_eq!(
        bo.complete("event join", "event", json!({ "event": "春" })).await,
        [("#1 · 春の陣".into(), "#1".into())]
    );
    ann.tap(&card, "Join").await;
    bo.at(200)
        .run("event join", json!({ "event": "#1 · 春の陣" }))
        .await
        .privately_says("You are in");

    scene.discord.world().saboteur = Some(Box::new(|line, body| {
        let is_second = line.ends_with("/threads") && body["name"] == "春の陣: Ann, Bo";
        is_second.then_some(Fault::Error(400, 160_006))
    }));
    steward.tap(&steward.run("event start", json!({})).await, "Confirm").await;
    let card = scene.discord.until("the table", |world| {
        world
            .message(card.id)
            .filter(|card| card.file.is_some() && card.content.contains("no more active threads"))
            .cloned()
    });
    assert_eq!(card.await.picture(), "League\nBo: 0\nAnn: 0");
    let exported = bo.run("event export", json!({})).await;
    let names = exported.file.iter().chain(&exported.other_files).map(|file| file.name.as_str());
    assert_eq!(names.collect::<Vec<_>>(), ["games.csv", "standings.csv"]);
}

#[tokio::test]
async fn a_name_that_a_filter_blocks_stops_nothing_and_a_finished_thread_is_archived() {
    let scene = Scene::new().await;
    scene.discord.world().saboteur = Some(Box::new(|line, body| {
        (line.contains("/channels/") && body.to_string().contains("Cup"))
            .then_some(Fault::Error(400, 200_000))
    }));
    start(&scene, "knockout", &scene.people[..2]).await;
    let board = scene.discord.until("a board", |world| {
        world.messages.iter().find(|message| message.content.contains("begins:")).cloned()
    });
    let board = board.await;
    assert_eq!(scene.discord.world().threads[&board.channel].1, "Event #1 · Final: White, Black");
    scene.resign(&scene.called_by(&board)).await.says("by forfeit");
    scene
        .discord
        .until("archiving", |world| (world.archived == [board.channel]).then_some(()))
        .await;
    assert_eq!(
        scene
            .discord
            .world()
            .public_in(HERE)
            .filter(|message| message.content.contains("Missing all"))
            .count(),
        1
    );
}
