//! The real binary, taking over from each earlier release.

use std::collections::BTreeSet;

use hivewatch::rules::hive::Colour;
use hivewatch::rules::{View, record};
use serde_json::{Value, json};

use crate::fake::{Bot, Discord, Home, Player};
use crate::scene::{Scene, place_a_card, towards_the_end};
use crate::{database, v1, v2};

/// A line for each command, option and choice among `entries`, with all that a caller depends on.
fn describe(prefix: &str, entries: &Value, lines: &mut BTreeSet<String>) {
    for entry in entries.as_array().into_iter().flatten() {
        let path = format!("{prefix}{}", entry["name"].as_str().unwrap());
        let terms = ["type", "required", "min_value", "max_value", "max_length", "autocomplete"]
            .into_iter()
            .chain(["default_member_permissions"])
            .filter_map(|term| Some(format!(" {term}={}", entry.get(term)?)));
        lines.insert(format!("{path}:{}", terms.collect::<String>()));
        for choice in entry["choices"].as_array().into_iter().flatten() {
            lines.insert(format!("{path}: choice={}", choice["value"]));
        }
        describe(&format!("{path} "), &entry["options"], lines);
    }
}

#[tokio::test]
async fn every_released_command_option_and_choice_is_still_registered() {
    let scene = Scene::new().await;
    let mut registered = BTreeSet::new();
    describe("/", &scene.discord.world().commands, &mut registered);
    let released: BTreeSet<_> =
        include_str!("../v1/commands.txt").lines().map(String::from).collect();
    assert_eq!(released.difference(&registered).collect::<Vec<_>>(), [""; 0]);

    let was_released =
        |path: &str| released.iter().any(|line| line.starts_with(&format!("{path}:")));
    for added in registered.difference(&released).filter(|line| line.contains("required=true")) {
        let (command, _option) = added.split_once(':').unwrap().0.rsplit_once(' ').unwrap();
        assert!(!was_released(command), "a released command has a new required option: {added}");
    }
}

async fn upgraded(load: impl AsyncFnOnce(&str)) -> Scene {
    let home = Home::new("[computer]\nthink_seconds = 0.05").await;
    load(&home.database_url).await;
    Scene::at(home).await
}

fn person(scene: &Scene, number: i64, name: &str, channel: u64) -> Player {
    scene.discord.player(v1::user(number) as u64, name).at(channel)
}

/// Plays a game of Hive on until the rules end it.
async fn finish_hive(white: &Player, black: &Player) {
    loop {
        let file = white.run("export", json!({})).await.file.unwrap();
        let stored = record::read(&record::decode(&file.bytes)).next().unwrap().unwrap();
        let View::Hive(game) = stored.view() else { panic!("not Hive") };
        if game.outcome().is_some() {
            return;
        }
        let mover = if game.to_move() == Colour::White { white } else { black };
        let mut answer = mover.plays(&game.notate(towards_the_end(game)).to_string()).await;
        if answer.buttons().contains(&"Confirm") {
            answer = mover.tap(&answer, "Confirm").await;
        }
        assert!(!answer.private || answer.content.starts_with("Done"), "{}", answer.content);
    }
}

#[tokio::test]
async fn games_of_hive_that_it_began_are_played_to_their_ends() {
    let scene = upgraded(v1::load).await;
    // One has a bank, and the other has nine announcements still owed.
    for (channel, white) in [(124, (1, "Ann")), (131, (4, "O'Di"))] {
        let white = person(&scene, white.0, white.1, channel);
        finish_hive(&white, &person(&scene, 2, "Bo", channel)).await;
        scene.discord.saying(channel, "counts for season 2").await;
    }
}

#[tokio::test]
async fn a_game_of_night_watch_that_it_began_is_played_to_its_end() {
    let scene = upgraded(v1::load).await;
    // One seat is a forgotten player's, which a stand-in plays.
    let people = [person(&scene, 5, "恵美", 117), person(&scene, 6, "Fay", 117)];
    let mut mover = &people[0];
    let mut seen = 0;
    let end = loop {
        place_a_card(mover).await;
        let next = scene.discord.until("someone's turn", |world| {
            let mut posts = world.public_in(117).enumerate().skip(seen);
            posts.find(|(_, post)| !post.notified.is_empty()).map(|(at, post)| (at, post.clone()))
        });
        let (at, post) = next.await;
        if post.content.contains("Every watch is complete") {
            break post;
        }
        seen = at + 1;
        mover = people.iter().find(|person| post.notified == [person.id]).unwrap();
    };
    end.says("#3 **A former player**").says("counts for season 2");
}

#[tokio::test]
async fn a_plan_and_an_event_of_format_2_are_played_to_their_ends() {
    let scene = upgraded(v2::load).await;
    let (ann, bo) = (person(&scene, 1, "Ann", 101), person(&scene, 2, "Bo", 101));
    ann.plays("wG1 -wQ").await;
    scene.discord.saying(101, "had planned a reply").await;
    finish_hive(&ann, &bo).await;
    scene.discord.saying(101, "counts for season 1").await;

    // One semi-final is over, and its result is still to be reported.
    scene.resign(&person(&scene, 3, "Cy", 1_000_000_000_000_000_248)).await;
    let last = scene.discord.until("the final", |world| {
        world
            .messages
            .iter()
            .find(|post| post.content.contains("**Winter cup** · Final"))
            .map(|post| post.channel)
    });
    scene.resign(&ann.at(last.await)).await;
    scene.discord.saying(209, "final results").await.says("🥇 <@700000000000000002>");
}

#[tokio::test]
async fn an_upgrade_that_is_killed_leaves_the_database_as_it_was() {
    let (discord, home) = (Discord::start().await, Home::new("").await);
    v1::load(&home.database_url).await;
    v1::multiply(&home.database_url, 5_000).await;
    let before = database::contents(&home.database_url).await;
    let mut bot = Bot(home.command(&discord).spawn().unwrap());
    // Sorting that many owed messages takes far longer than the kill does.
    home.logs("upgrading the database").await;
    bot.kill().await;
    assert!(database::contents(&home.database_url).await == before);

    Bot::start(&home, home.command(&discord)).await.kill().await;
    let after = database::contents(&home.database_url).await;
    assert_eq!(after["formats"], [" 1 ", " 2 ", " 3 "]);
    // The other server's game may have gone by now, since it removed the bot long ago.
    let here = |game: &&String| game.contains(&format!(" {} ", v1::SERVER));
    assert_eq!(after["games"].iter().filter(here).count(), 50 + 5_000);
}
