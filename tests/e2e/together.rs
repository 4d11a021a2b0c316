//! A crowd's game and shared positions, on the wire.

use futures_util::future::join_all;
use serde_json::json;

use crate::scene::{HERE, Scene, start_hive};

#[tokio::test]
#[ignore = "slow"]
async fn five_hundred_votes_and_a_kill_lose_none_and_make_a_few_edits() {
    let mut scene = Scene::new().await;
    let options = json!({ "computer": "1", "colour": "white" });
    let board = scene.people[0].run("play crowd", options).await;
    let (white, black) = (scene.people[0].at(200), scene.people[1].at(200));
    start_hive(&white, &black, json!({})).await;
    for batch in 0..20 {
        let voters =
            (0..25).map(|index| scene.discord.player(1_000 + 25 * batch + index, "Member"));
        let votes = voters
            .map(async |voter| voter.at(HERE).plays(if batch < 15 { "wA1" } else { "wS1" }).await);
        assert!(
            join_all(votes)
                .await
                .iter()
                .all(|panel| panel.private && panel.content.contains("Your vote"))
        );
        if batch == 9 {
            scene.kill_and_restart().await;
        }
    }
    assert!(!white.plays("wA1").await.private);
    let current = scene.discord.within(std::time::Duration::from_secs(40), |world| {
        world.public_in(HERE).find(|post| post.content.contains("**B** · 125 votes")).cloned()
    });
    let current = current.await.unwrap();
    assert!(
        current.id == board.id
            && current.content.contains("**A** · 375 votes")
            && current.file.is_some()
    );
    assert_eq!(scene.discord.count_in(HERE), 1);
    let edit = format!("/messages/{}", board.id);
    let edits =
        scene.discord.world().requests.iter().filter(|request| request.contains(&edit)).count();
    assert!((1..=8).contains(&edits), "{edits} edits");
}

#[tokio::test]
async fn a_continuation_is_posted_as_a_reply() {
    let scene = Scene::new().await;
    let [ann, bo] = [&scene.people[0], &scene.people[1]];
    ann.tap(&ann.run("explore", json!({ "moves": "wA1" })).await, "Share").await;
    let first = scene.discord.nth_in(HERE, 0).await;
    let mut panel = bo.tap(&first, "Open on my board").await;
    for label in ["+ 🕷️ spider 1", "1", "Share"] {
        panel = bo.tap(&panel, label).await;
    }
    assert_eq!(scene.discord.nth_in(HERE, 1).await.reply_to, Some(first.id));
}
