//! Leaderboards and removal, as Discord sees them.

use serde_json::json;

use crate::fake::{SERVER, eventually};
use crate::scene::{HERE, Scene, play_hive, start_hive};

#[tokio::test]
async fn any_name_stays_text_on_every_board_in_both_languages() {
    let scene = Scene::new().await;
    let names = [
        "**_~~`||[x](http://y)||`~~_**\\",
        "<@2> <@&1> @everyone @here",
        "👩‍👩‍👧‍👦🐝🐝🐝🐝🐝🐝🐝🐝🐝🐝🐝🐝🐝🐝🐝🐝🐝🐝🐝🐝🐝🐝🐝🐝🐝",
        "\u{202E}مرحبا שלום",
    ];
    let mut admin = scene.people[0].as_admin();
    let people: Vec<_> =
        (11..).zip(names).map(|(id, name)| scene.discord.player(id, name)).collect();
    for (index, winner) in people.iter().enumerate() {
        for loser in &people[index + 1..] {
            start_hive(winner, loser, json!({})).await;
            play_hive(winner, loser, "wQ;bQ wQ-").await;
            assert_eq!(scene.resign(loser).await.notified, [winner.id]);
        }
    }
    let mut shown = vec![];
    for locale in ["en-US", "ja"] {
        admin.locale = locale;
        let board = admin.run("leaderboard", json!({})).await;
        assert!(
            board.picture().contains("<@2> <@&1>")
                && board.picture().contains("\u{2068}مرحبا שלום\u{2069}")
        );
        for person in &people {
            let profile = admin.run("profile", json!({ "player": person.as_option() })).await;
            profile.picture();
            shown.push(profile);
        }
    }
    let question = admin.run("admin season", json!({})).await;
    shown.push(scene.announced(HERE, admin.tap(&question, question.buttons()[0])).await);
    shown
        .last()
        .unwrap()
        .says(r"🥇 **\*\*\_\~\~\`\|\|\[x\]")
        .says(r"🥈 **\<\@2\> \<\@\&1\> \@everyone")
        .says("🥉 **👩‍👩‍👧‍👦");
    assert!(
        shown
            .iter()
            .all(|message| message.notified.is_empty() && !message.content.contains('\u{202E}'))
    );
}

#[tokio::test]
async fn the_standings_message_is_edited_in_place() {
    let scene = Scene::new().await;
    let [ann, bo, ..] = &scene.people;
    ann.as_admin().at(500).run("admin standings", json!({ "game": "hive" })).await;
    let standings = scene.discord.saying(500, "Nobody is listed").await;
    start_hive(ann, bo, json!({})).await;
    play_hive(ann, bo, "wQ;bQ wQ-").await;
    scene.resign(bo).await;
    let picture =
        scene.discord.until("the edit", |world| world.message(standings.id)?.file.clone()).await;
    assert!(picture.alt.starts_with("1. Ann"));
    assert_eq!(scene.discord.count_in(500), 2);
}

#[tokio::test]
async fn an_outage_is_not_a_removal() {
    let scene = Scene::new().await;
    let [ann, bo, ..] = &scene.people;
    start_hive(ann, bo, json!({})).await;
    let is_paused = async || ann.at(200).run("games", json!({})).await.content.contains("Paused");
    let outage = json!({ "id": SERVER.to_string(), "unavailable": true });
    scene.discord.world().dispatch(SERVER, "GUILD_DELETE", &outage);
    scene.home.logs("a server is unavailable").await;
    assert!(!is_paused().await);
    scene.discord.world().dispatch(SERVER, "GUILD_DELETE", &json!({ "id": SERVER.to_string() }));
    eventually("the game to pause", async || is_paused().await.then_some(())).await;
}
