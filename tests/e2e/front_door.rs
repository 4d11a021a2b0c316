//! From the invitation to a finished game, and how little of that a channel sees.

use hivewatch::rules::hive::{Game, Options};
use jiff::Timestamp;
use serde_json::json;

use crate::fake::{Player, Posted, SERVER};
use crate::scene::{HERE, Scene, start_hive};

async fn tap_first(player: &Player, panel: &Posted, parts: &[&str]) -> Posted {
    let buttons = panel.buttons();
    let label = parts.iter().find_map(|part| buttons.iter().find(|label| label.contains(part)));
    player.tap(panel, label.unwrap_or(&buttons[0])).await
}

#[tokio::test]
async fn a_newcomer_gets_from_the_invitation_through_the_lessons_to_a_result_by_tapping() {
    let scene = Scene::new().await;
    let joined = Timestamp::now();
    for _ in 0..2 {
        scene.discord.invite(SERVER, joined, HERE);
    }
    let card = scene.discord.nth_in(HERE, 0).await;
    let (ann, mut bo) = (&scene.people[0], scene.people[1].clone());
    bo.locale = "ja";
    let newcomers = [
        (ann, ["Learn", "Night Watch", "Skip", "the computer", "Confirm", "Rematch"]),
        (&bo, ["遊び方", "夜警", "とばす", "と対局", "決定", "再戦"]),
    ];
    for (player, [learn, game, skip, play, confirm, again]) in newcomers {
        let mut panel = tap_first(player, &tap_first(player, &card, &[learn]).await, &[game]).await;
        for _ in 0..100 {
            if !panel.buttons().contains(&again) {
                panel = tap_first(player, &panel, &[skip, play, confirm]).await;
            }
        }
        assert!(panel.private && panel.buttons().contains(&again), "{}", panel.content);
    }
    assert_eq!(scene.discord.count_in(HERE), 1);
}

/// Plays moves that end nothing, and gives the channel once every old message has lost its buttons.
async fn play(scene: &Scene, channel: u64, moves: usize) -> Vec<Posted> {
    let players = [scene.people[0].at(channel), scene.people[1].at(channel)];
    start_hive(&players[0], &players[1], json!({})).await;
    let mut game = Game::new(Options::default());
    for turn in 0..moves {
        let goes_on = |&play: &_| {
            let mut after = game.clone();
            after.play(play).is_ok() && after.outcome().is_none() && !after.must_pass()
        };
        let choices: Vec<_> = game.legal_moves().into_iter().filter(goes_on).collect();
        let play = choices[7 * turn % choices.len()];
        players[turn % 2].plays(&game.notate(play).to_string()).await;
        game.play(play).unwrap();
    }
    let settled = scene.discord.until("one message with buttons", |world| {
        let posts: Vec<_> = world.public_in(channel).cloned().collect();
        let with_buttons = posts.iter().filter(|post| !post.buttons().is_empty()).count();
        (posts.len() == moves + 2 && with_buttons == 1).then_some(posts)
    });
    settled.await
}

#[tokio::test]
async fn forty_moves_leave_a_list_above_one_picture_and_make_one_sound() {
    let scene = Scene::new().await;
    let posts = play(&scene, HERE, 40).await;
    let (last, earlier) = posts.split_last().unwrap();
    assert!(last.file.is_some() && earlier.iter().all(|post| post.file.is_none()));
    earlier[1].says("3 days a move, rated");
    assert!(earlier[1..].iter().all(|post| post.content.lines().count() == 1));
    assert_eq!(
        posts
            .iter()
            .filter(|post| !post.silent)
            .flat_map(|post| &post.notified)
            .collect::<Vec<_>>(),
        [&2]
    );

    let end = scene.resign(&scene.people[0]).await;
    let shrunk = scene.discord.until("the last turn to shrink", |world| {
        world.message(last.id).filter(|post| post.file.is_none()).map(drop)
    });
    shrunk.await;
    end.picture();

    scene.people[0].as_admin().run("admin boards", json!({ "keep": true })).await;
    let posts = play(&scene, 200, 3).await;
    assert!(posts[1..].iter().all(|post| post.file.is_some()));
}

#[tokio::test]
async fn confirm_is_not_under_the_finger() {
    let scene = Scene::new().await;
    let [ann, bo, ..] = &scene.people;
    let pieces = ann.tap(&start_hive(ann, bo, json!({})).await, "Move").await;
    let first = pieces.buttons()[0];
    let preview = ann.tap(&pieces, first).await;
    let row: Vec<_> = preview
        .controls()
        .map(|it| (it["label"].as_str().unwrap(), it["disabled"] == true))
        .collect();
    assert!(row[0].1 && row[1..] == [("Confirm", false), ("Back", false)], "{row:?}");
}
