//! Night Watch by slash commands.

use serde_json::json;

use crate::scene::{HERE, Scene, arrange_all, place_a_card, start_nightwatch};

async fn a_whole_game(players: usize) {
    let scene = Scene::new().await;
    let people = &scene.people[..players];
    let deal = start_nightwatch(people, json!({})).await;
    assert_eq!(deal.notified.len(), players, "everyone arranges at once");
    people[0].plays("2 a1").await.privately_says("First arrange");
    let mut board = arrange_all(people).await;
    people[0].run("export", json!({})).await.privately_says("once the game is over");

    let order: Vec<_> = deal.notified.iter().copied().cycle().take(12 * players).collect();
    for id in order {
        assert!(board.picture().contains("On offer: 1 · "));
        assert_eq!(board.notified, [id]);
        board = place_a_card(&scene.called_by(&board)).await;
    }
    board
        .says("Every watch is complete")
        .says("wins!")
        .says(&format!("#{players} "))
        .says("rating 1500 →")
        .picture();
    assert_eq!(
        scene.discord.count_in(HERE),
        14 * players,
        "one message for each join, arrangement and turn"
    );

    let record = people[0].run("export", json!({})).await.file.unwrap().bytes;
    assert_eq!(String::from_utf8_lossy(&record).lines().count(), 3 + 13 * players);
    assert_eq!(
        people[0]
            .run("leaderboard", json!({ "game": "nightwatch" }))
            .await
            .picture()
            .lines()
            .count(),
        players
    );
}

#[tokio::test]
async fn a_whole_game_for_two() {
    a_whole_game(2).await;
}

#[tokio::test]
async fn a_whole_game_for_three() {
    a_whole_game(3).await;
}

#[tokio::test]
async fn a_whole_game_for_four() {
    a_whole_game(4).await;
}

#[tokio::test]
async fn refusals_name_the_rule_and_only_a_player_sees_their_score() {
    let scene = Scene::new().await;
    let people = &scene.people[..2];
    start_nightwatch(people, json!({})).await;
    let mover = scene.called_by(&arrange_all(people).await);
    mover.plays("1 b2").await.privately_says("b2 already has a card");
    mover.plays("1 a1 race").await.privately_says("completes no area");
    mover.plays("1 2 3 4").await.privately_says("already arranged");
    mover.run("board", json!({})).await.privately_says("Your score: 0");
    assert!(!scene.people[3].run("board", json!({})).await.content.contains("Your score"));
}

#[tokio::test]
async fn a_stand_in_plays_out_a_leavers_seat_and_it_ranks_last() {
    let scene = Scene::new().await;
    let people = &scene.people[..3];
    start_nightwatch(people, json!({})).await;
    let leaver = scene.called_by(&arrange_all(people).await);
    let mut next = scene.discord.count_in(HERE) + 1;
    scene.resign(&leaver).await.says("stand-in");
    leaver.plays("1 a1").await.privately_says("You have left");

    let end = loop {
        let board = scene.discord.nth_in(HERE, next).await;
        next += 1;
        if board.content.contains("wins!") {
            break board;
        } else if !board.notified.is_empty() {
            assert_ne!(board.notified, [leaver.id]);
            place_a_card(&scene.called_by(&board)).await;
        }
    };
    end.says(&format!("#3 **{}**", leaver.name));
    let record = leaver.run("export", json!({})).await.file.unwrap().bytes;
    assert!(String::from_utf8_lossy(&record).contains("\nleave 1\n"));
}
