//! Replies that are planned while waiting.

use std::collections::HashMap;

use hivewatch::host::study;
use hivewatch::rules::hive::{Colour, Game, Move};
use rand::prelude::*;
use serde_json::json;

use crate::sim::{ANN, BO, Sim, Who, days, hours};

/// Ann is to move, and Bo waits.
async fn with_a_game(options: serde_json::Value) -> Sim {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, options).await;
    sim
}

impl Sim {
    async fn has_plans(&self) -> bool {
        let planned = async |who: Who| study::planned_games(self.host(), who.id).await.unwrap();
        !planned(ANN).await.is_empty() || !planned(BO).await.is_empty()
    }
}

#[tokio::test]
async fn a_reply_is_told_in_the_same_post_earns_its_increment_and_pings_only_who_must_decide() {
    let sim = with_a_game(json!({ "clock": "3d+1d" })).await;
    let line = sim.explore(BO, "wA1 -wQ;bG1 bQ-").await;
    let question = sim.taps(BO, &line, &["Save as my plan"]).await;
    question.says("If **Ann** plays").says("as real moves");
    assert!(!sim.has_plans().await);
    sim.taps(BO, &question, &["Confirm"]).await.says("plan is armed");
    for command in ["board", "games", "explore"] {
        sim.plain(BO, command).await.says("📌");
        assert!(!sim.plain(ANN, command).await.has("📌"));
    }

    sim.jump(hours(5)).await;
    let posts = sim.saying("").len();
    let post = sim.plays(ANN, r"wA1 -wQ").await;
    post.says("`wA1 -wQ`").says("had planned a reply").says("`bG1 bQ-`").says("**Bo** 5 days");
    assert_eq!((sim.saying("").len(), &post.message.pings[..]), (posts + 1, &[ANN.id][..]));
    assert!(!sim.has_plans().await);
}

#[tokio::test]
async fn two_plans_answer_each_other() {
    let sim = with_a_game(json!({})).await;
    sim.plan(BO, "wA1 -wQ;bA1 bQ-;wG1 -wA1;bG1 bA1-;wS1 -wG1;bS1 bG1-").await;
    sim.plan(ANN, "wB1 -wQ;bA1 bQ-;wG1 -wB1").await.says("still your turn");
    let line = sim.explore(ANN, "wA1 -wQ;bA1 bQ-;wG1 -wA1;bG1 bA1-;wB1 -wG1").await;
    let question = sim.taps(ANN, &line, &["Save as my plan"]).await;
    question.says("begins with another move").says("First you play this yourself");
    let saved = sim.taps(ANN, &question, &["Use the new"]).await;
    assert_eq!(sim.position(ANN).await.history().len(), 2);

    sim.taps(ANN, &saved, &["Play this move", "Confirm"]).await;
    let post = sim.last();
    post.says("`wA1 -wQ`")
        .says("`bA1 bQ-`")
        .says("`wG1 -wA1`")
        .says("`bG1 bA1-`")
        .says("`wB1 -wG1`");
    assert_eq!(post.message.pings, [BO.id]);
    assert!(!sim.has_plans().await);
}

#[tokio::test]
async fn a_plan_that_is_made_on_ones_own_turn_goes_with_any_other_move() {
    let sim = with_a_game(json!({})).await;
    sim.plan(ANN, "wA1 -wQ;bA1 bQ-;wG1 -wA1").await;
    sim.plain(BO, "draw").await;
    sim.pass(hours(48)).await;
    assert_eq!(sim.position(ANN).await.history().len(), 2);
    sim.plays(ANN, "wB1 -wQ").await;
    assert!(!sim.has_plans().await);
}

#[tokio::test]
async fn another_move_a_takeback_the_end_or_cancel_clears_it() {
    let sim = with_a_game(json!({})).await;
    sim.plan(BO, "wA1 -wQ;bA1 bQ-").await;
    assert_eq!(sim.plays(ANN, "wG1 -wQ").await.message.pings, [BO.id]);
    assert!(!sim.has_plans().await);

    sim.plays(BO, "bG1 bQ-").await;
    sim.plan(BO, "wA1 -wG1;bA1 bG1-").await;
    sim.plain(BO, "undo").await;
    sim.plain(ANN, "undo").await;
    assert!(!sim.has_plans().await);
    sim.play_all(BO, ANN, "bG1 bQ-;wA1 -wG1").await;
    assert_eq!(sim.last().message.pings, [BO.id]);

    let saved = sim.plan(ANN, "bA1 bG1-;wA2 -wA1").await;
    let listed = sim.taps(ANN, &saved, &["My plan"]).await;
    sim.taps(ANN, listed.says("If **Bo** plays").says("`wA2 -wA1`"), &["Cancel my plan"])
        .await
        .says("cancelled");
    sim.taps(ANN, &listed, &["Cancel my plan"]).await.says("no plan armed");

    sim.plan(ANN, "bA1 bG1-;wA2 -wA1").await;
    sim.pass(days(4)).await;
    assert!(sim.saying("ran out").len() == 1 && !sim.has_plans().await);
}

#[tokio::test]
async fn a_line_that_conflicts_asks_which_reply_to_keep() {
    let sim = with_a_game(json!({})).await;
    let stale = sim.taps(BO, &sim.explore(BO, "wA1 -wQ;bS1 bQ-").await, &["Save as my plan"]).await;
    sim.plan(BO, "wA1 -wQ;bA1 bQ-").await;
    sim.taps(BO, &stale, &["Confirm"]).await.says("only one reply");
    let question =
        sim.taps(BO, &sim.explore(BO, "wA1 -wQ;bG1 bQ-").await, &["Save as my plan"]).await;
    sim.taps(BO, &question, &["Keep the saved one", "My plan"]).await.says("`bA1 bQ-`");
    sim.taps(BO, &question, &["Use the new move"]).await.says("saved");
    sim.plays(ANN, "wA1 -wQ").await.says("`bG1 bQ-`");
}

#[tokio::test]
async fn one_line_can_be_removed_and_an_old_button_leaves_a_newer_plan_alone() {
    let sim = with_a_game(json!({})).await;
    sim.plan(BO, "wA1 -wQ;bA1 bQ-;wG1 -wA1;bG1 bA1-").await;
    let saved = sim.plan(BO, "wA1 -wQ;bA1 bQ-;wS1 -wA1;bS1 bA1-").await;
    sim.taps(BO, &sim.explore(BO, "wA1 -wQ;bA1 bQ-").await, &["Save as my plan"])
        .await
        .says("already has");
    let both = sim.taps(BO, &saved, &["My plan"]).await;
    assert!(!sim.taps(BO, both.says("2 lines"), &["Remove line 1"]).await.says("`bS1").has("`bG1"));
    for stale in ["Remove line 1", "Cancel my plan"] {
        sim.taps(BO, &both, &[stale]).await.says("has changed").says("`bS1");
    }
    sim.plays(ANN, "wA1 -wQ").await.says("`bA1 bQ-`");
    assert_eq!(sim.plays(ANN, "wG1 -wA1").await.message.pings, [BO.id]);
}

#[tokio::test]
async fn a_reply_that_ends_the_game_is_warned_of() {
    let sim = with_a_game(json!({})).await;
    sim.play_all(ANN, BO, "wA1 -wQ;bA1 bQ-").await;
    let line = sim.explore(BO, &r"wA1 \wQ;bA1 bQ/;wA1 -wQ;bA1 bQ-;".repeat(2)).await;
    sim.taps(BO, &line, &["Save as my plan"]).await.says("draws the game");
}

#[tokio::test]
async fn a_game_against_a_computer_has_no_plans() {
    let sim = Sim::new().await;
    sim.run(ANN, "play hive", json!({ "computer": "easy", "colour": "white" })).await;
    let line = sim.explore(ANN, "wS1;bS1 wS1-;wQ -wS1").await;
    assert!(!line.says("`wQ -wS1`").labels().contains(&"Save as my plan"));
}

#[tokio::test]
async fn a_plan_that_is_confirmed_after_the_move_is_refused() {
    let sim = with_a_game(json!({})).await;
    let line = sim.explore(BO, "wA1 -wQ;bA1 bQ-;wG1 -wA1;bG1 bA1-").await;
    let question = sim.taps(BO, &line, &["Save as my plan"]).await;
    sim.plays(ANN, "wA1 -wQ").await;
    sim.taps(BO, &question, &["Confirm"]).await.says("saved nothing");
    assert!(!sim.has_plans().await);
}

/// One of a few moves, so that plans are often played into.
fn likely_move(game: &Game, rng: &mut SmallRng) -> Option<Move> {
    game.legal_moves().into_iter().take(2).choose(rng)
}

/// A position, by the kinds of piece on each cell.
fn position(game: &Game) -> String {
    let stack = |hex| Vec::from_iter(game.stack(hex).map(|piece| (piece.colour(), piece.bug())));
    let cells = Vec::from_iter(game.occupied().into_iter().map(|hex| (hex, stack(hex))));
    format!("{} {cells:?}", game.history().len())
}

#[tokio::test]
async fn each_move_made_for_a_player_is_the_one_that_they_saved_for_that_position() {
    let sim = Sim::new().await;
    let (mut made, mut answered_each_other) = ([0, 0], false);
    for seed in 0..4 {
        let mut rng = SmallRng::seed_from_u64(seed);
        let people = [ANN, BO].map(|who| who.at(200 + seed as i64));
        let player = |colour: Colour| -> Who { people[colour as usize] };
        sim.hive(people[0], people[1], json!({ "expansions": "MLP" })).await;
        // For each position, the one that the saved reply leads to.
        let mut saved = HashMap::new();
        for _ in 0..10 {
            let game = sim.position(people[0]).await;
            let Some(play) = likely_move(&game, &mut rng) else { break };
            for _ in 0..rng.random_range(0..4) {
                let owner = *Colour::BOTH.choose(&mut rng).unwrap();
                let (mut line, mut typed, mut replies) = (game.clone(), vec![], vec![]);
                for turn in 0..rng.random_range(3..7) {
                    let Some(play) = likely_move(&line, &mut rng) else { break };
                    let before = position(&line);
                    typed.push(line.play(play).unwrap().notation.to_string());
                    let is_reply = turn > 0 && line.to_move() != owner;
                    replies.extend(is_reply.then(|| (before, position(&line))));
                }
                let explored = sim.explore(player(owner), &typed.join(";")).await;
                let question = sim.taps(player(owner), &explored, &["Save as my plan"]).await;
                if !question.has("already has this line") {
                    sim.taps(player(owner), &question, &[question.labels()[0]]).await.says("saved");
                }
                saved.extend(replies);
            }
            sim.plays(player(game.to_move()), &game.notate(play).to_string()).await;
            let mut after = sim.position(people[0]).await;
            while after.history().len() > game.history().len() + 1 {
                let (result, turn) = (position(&after), after.undo().unwrap());
                if turn.play != Move::Pass {
                    assert_eq!(saved.get(&position(&after)), Some(&result), "seed {seed}");
                    made[turn.by as usize] += 1;
                    answered_each_other |= turn.by == game.to_move();
                }
            }
            if !sim.has_plans().await {
                saved.clear();
            }
        }
        sim.resign(people[0]).await;
    }
    assert!(answered_each_other && made.iter().all(|&count| count >= 3), "{made:?}");
}
