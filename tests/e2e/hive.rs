//! Hive by slash commands.

use hivewatch::rules::hive::{Expansions, Game, Move, Options};
use hivewatch::rules::record;
use rand::prelude::*;
use serde_json::json;

use crate::scene::{HERE, Scene, play_hive, start_hive, towards_the_end};

#[tokio::test]
async fn a_whole_game_with_every_expansion_ends_on_the_leaderboard() {
    let scene = Scene::new().await;
    let [ann, bo, ..] = &scene.people;
    let mut board = start_hive(ann, bo, json!({ "expansions": "MLP" })).await;
    let mut game = Game::new(Options { expansions: Expansions::ALL, ..Options::default() });
    while game.outcome().is_none() {
        let play @ Move::Play(piece, to) = towards_the_end(&game) else {
            panic!("nobody is shut out")
        };
        let number = 1 + game.destinations().iter().position(|&hex| hex == to).unwrap();
        let cell = game
            .name_cell(to)
            .map_or_else(|| number.to_string(), |target| format!("{number}={target}"));
        assert!(board.picture().contains(&cell), "{cell} in {}", board.picture());

        let mover = scene.called_by(&board);
        assert_eq!(mover.id, 1 + game.to_move() as u64);
        board = mover
            .run("move", json!({ "what": piece.to_string(), "where": number.to_string() }))
            .await;
        board.says(&format!("`{}`", game.play(play).unwrap().notation));
    }
    board
        .says("Black's queen is surrounded")
        .says("**Ann** wins")
        .says("rating 1500 → 1")
        .picture();
    assert_eq!(board.notified, [ann.id, bo.id]);
    assert_eq!(scene.discord.count_in(HERE), 2 + game.history().len(), "one message a turn");

    let record = bo.run("export", json!({})).await.file.unwrap();
    assert_eq!(*record.bytes, *format!("{game}\n").as_bytes());
    assert!(record.name.starts_with("hive-"));
    let standings = bo.run("leaderboard", json!({})).await;
    assert!(standings.picture().starts_with("1. Ann") && standings.picture().contains("\n2. Bo"));
    assert!(!start_hive(bo, ann, json!({})).await.private, "the channel is free again");
}

#[tokio::test]
async fn a_refused_move_names_its_rule_in_the_askers_language_and_changes_nothing() {
    let mut scene = Scene::new().await;
    scene.people[1].locale = "ja";
    let [ann, bo, cy, _] = &scene.people;
    ann.plays("ant").await.privately_says("no game here");
    start_hive(ann, bo, json!({ "opening": "tournament" })).await;
    ann.plays("queen").await.privately_says("cannot be your first piece");
    play_hive(ann, bo, "ant;アリ wA1-;wG1 -wA1;bG1 bA1-;wS1 -wG1;bS1 bG1-")
        .await
        .says("queen must be placed");

    let posted = scene.discord.count_in(HERE);
    ann.plays("wB1 -wS1").await.privately_says("Your queen must be placed this turn");
    ann.plays("queen bS1-").await.privately_says("only your own colour");
    ann.plays("@everyone").await.privately_says(r"\@everyone");
    bo.plays("bQ bS1-").await.privately_says("あなたの手番ではありません").says("Ann");
    cy.plays("wQ -wS1").await.privately_says("not playing");
    assert_eq!(scene.discord.count_in(HERE), posted);

    play_hive(ann, bo, "wQ -wS1;女王蜂　ｂＳ１ー")
        .await
        .says("placed queen right of Black's spider 1");
    ann.plays("wA1 bQ-").await.privately_says("Lifting that ant would split the hive.");
}

#[tokio::test]
async fn a_player_with_no_move_passes_without_being_asked() {
    let scene = Scene::new().await;
    let [ann, bo, ..] = &scene.people;
    start_hive(ann, bo, json!({})).await;
    let shut_out = play_hive(ann, bo, r"wQ;bQ wQ-;wQ \bQ;bA1 bQ\;wQ -bQ;bA1 -wQ").await;
    shut_out.says("**Ann** has no legal move, and passes.");
    assert_eq!(shut_out.notified, [bo.id]);
}

#[tokio::test]
async fn suggestions_lead_to_a_legal_move() {
    let scene = Scene::new().await;
    let [ann, bo, ..] = &scene.people;
    start_hive(ann, bo, json!({})).await;
    play_hive(ann, bo, "wQ;bQ wQ-;wA1 -wQ;bA1 bQ-").await;
    let pieces = ann.complete("move", "what", json!({ "what": "an" })).await;
    assert_eq!(pieces, [("Move ant 1".into(), "wA1".into()), ("Place ant 2".into(), "wA2".into())]);
    let cells = ann
        .complete("move", "where", json!({ "what": "wA1", "where": "right of black's ant" }))
        .await;
    assert!(
        cells.len() > 1 && cells.iter().all(|(label, _)| label.contains("right of Black's ant 1")),
        "{cells:?}"
    );
    assert_eq!(bo.complete("move", "what", json!({ "what": "" })).await, []);
    ann.run("move", json!({ "what": "wA1", "where": cells[0].1 }))
        .await
        .says("moved ant 1")
        .says("above right of Black's ant 1");
}

#[tokio::test]
async fn two_channels_keep_their_own_games_through_a_kill() {
    let mut scene = Scene::new().await;
    let [ann, bo, ..] = scene.people.clone();
    let (ann_there, bo_there) = (ann.at(200), bo.at(200));
    tokio::join!(start_hive(&ann, &bo, json!({})), start_hive(&bo_there, &ann_there, json!({})));
    tokio::join!(
        play_hive(&ann, &bo, "wQ;bQ wQ-;wA1 -wQ"),
        play_hive(&bo_there, &ann_there, "wG1;bS1 -wG1")
    );
    let challenge = ann.at(300).run("play hive", json!({ "opponent": bo.as_option() })).await;

    scene.kill_and_restart().await;
    let record = async |player: &crate::fake::Player| {
        String::from_utf8(player.run("export", json!({})).await.file.unwrap().bytes.to_vec())
            .unwrap()
    };
    assert_eq!(record(&ann).await, "Base;InProgress;Black[2];wQ;bQ wQ-;wA1 -wQ\n");
    assert_eq!(record(&ann_there).await, "Base;InProgress;White[2];wG1;bS1 -wG1\n");
    scene.announced(HERE, bo.plays("bA1 bQ-")).await;
    scene.discord.saying(HERE, "`bA1 bQ-`").await;
    bo.tap(&challenge, "Accept").await;
    scene.discord.saying(300, "begins").await;
}

#[tokio::test]
async fn a_move_saved_but_not_announced_is_announced_after_a_restart() {
    let mut scene = Scene::new().await;
    let [ann, bo, ..] = scene.people.clone();
    start_hive(&ann, &bo, json!({})).await;
    let hang = crate::fake::Fault::Hang { carried_out: false };
    scene.discord.world().saboteur =
        Some(Box::new(move |line, _| line.ends_with("/callback").then_some(hang)));
    let id = ann.send(&ann.command("move", &json!({ "what": "spider" }))).to_string();
    scene
        .discord
        .until("the answer's start", |world| {
            world.requests.iter().find(|line| line.contains(&id)).map(drop)
        })
        .await;

    scene.kill_and_restart().await;
    let announcement = scene.discord.saying(HERE, "`wS1`").await;
    assert_eq!(announcement.notified, [bo.id]);
    announcement.picture();
}

#[tokio::test]
async fn resigning_is_confirmed_first() {
    let scene = Scene::new().await;
    let [ann, bo, ..] = &scene.people;
    start_hive(ann, bo, json!({ "rated": false })).await;
    play_hive(ann, bo, "wQ;bQ wQ-").await;
    let question = bo.run("resign", json!({})).await;
    bo.tap(question.privately_says("counts as a loss"), "Cancel")
        .await
        .privately_says("Nothing has changed");
    bo.run("board", json!({})).await.privately_says("To move: **Ann**").picture();
    let end = scene.resign(bo).await;
    end.says("**Bo** resigned").says("**Ann** wins").says("casual").picture();
    assert_eq!(end.notified, [ann.id]);
}

#[tokio::test]
async fn an_exported_game_is_continued_unrated() {
    let scene = Scene::new().await;
    let [ann, bo, ..] = &scene.people;
    start_hive(ann, bo, json!({ "expansions": "P" })).await;
    play_hive(ann, bo, "wP;bQ wP-;wQ -wP").await;
    let record = ann.run("export", json!({})).await.file.unwrap().bytes;

    let (ann, bo) = (ann.at(200), bo.at(200));
    let board = start_hive(&ann, &bo, json!({ "record": ann.upload(&record) })).await;
    assert_eq!(board.says("with pillbug").says("continued from a record").notified, [bo.id]);
    bo.plays("bP bQ-").await.says("placed pillbug");
    scene.resign(&ann).await.says("Not rated: it was continued");
}

#[tokio::test]
async fn a_record_that_cannot_be_continued_is_refused_with_the_reason() {
    let scene = Scene::new().await;
    let ann = &scene.people[0];
    let large = vec![b' '; (1 << 20) + 1];
    for (record, reason) in [
        (
            &br"Base;;;wQ;bQ wQ-;wA1 -wQ;bA1 bQ-;wQ /bQ"[..],
            r"move 5 (wQ \/bQ). Lifting that queen would split",
        ),
        (b"Base;;;wQ\nBase;;;wA1", "more than one game"),
        (b"\x89PNG", "found no game"),
        (b"(;GM[27]SU[Hive-Ultimate])", r"Hive\-Ultimate is a different game"),
        (&large, "larger than 1 MB"),
    ] {
        ann.run("play hive", json!({ "record": ann.upload(record) })).await.privately_says(reason);
    }
    let mut understated = ann.upload(&large);
    understated["size"] = 10.into();
    ann.run("play hive", json!({ "record": understated })).await.privately_says("larger than 1 MB");
    assert_eq!(scene.discord.count_in(HERE), 0);
}

#[tokio::test]
async fn a_game_is_drawn_at_the_turn_limit_and_its_record_can_be_read() {
    let mut rng = SmallRng::seed_from_u64(1);
    let mut game = Game::new(Options::default());
    let mut next_move = |game: &Game| {
        let mut moves = game.legal_moves();
        moves.shuffle(&mut rng);
        let goes_on = |&play: &Move| {
            let mut after = game.clone();
            after.play(play).unwrap();
            after.outcome().is_none() && after.legal_moves() != [Move::Pass]
        };
        moves.into_iter().find(goes_on).unwrap()
    };
    while game.history().len() < record::MOST_TURNS - 1 {
        game.play(next_move(&game)).unwrap();
    }

    let scene = Scene::new().await;
    let [ann, bo, ..] = &scene.people;
    start_hive(ann, bo, json!({ "record": ann.upload(game.to_string().as_bytes()) })).await;
    bo.plays(&game.notate(next_move(&game)).to_string()).await;
    scene.discord.saying(HERE, "reached the limit").await.says("draw");
    let exported = ann.run("export", json!({})).await.file.unwrap();
    assert!(record::read(&record::decode(&exported.bytes)).next().unwrap().is_ok());
}
