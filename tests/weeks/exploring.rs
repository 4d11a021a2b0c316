//! Explore, in both games.

use hivewatch::chat::Effect;
use hivewatch::host::upkeep;
use hivewatch::ids::Language;
use rand::prelude::*;
use serde_json::json;

use crate::database;
use crate::sim::{ANN, BO, CY, Sim, Who, days, hours};

#[tokio::test]
async fn a_move_takes_two_taps_for_either_side_and_is_kept_across_a_restart() {
    let mut sim = Sim::new().await;
    let board = sim.hive(ANN, BO, json!({})).await;
    let panel = sim.taps(CY, &board, &["Explore", "+ 🐜", "1", "+ 🕷", "2"]).await;
    panel.says("from the latest position: `wA1").says("`bS1").says("**White** to move");
    assert!(!panel.labels().iter().any(|label| label.contains("plan") || label.contains("Play")));

    sim.restart(hours(1)).await;
    let other = sim.taps(CY, &panel, &["◀", "+ 🦗", "2"]).await;
    sim.taps(CY, other.says("`bG1"), &["Switch"]).await.says("`bS1");
    sim.taps(CY, &other, &["⏮"]).await.says("the start of the game");
    sim.taps(CY, &other, &["My lines (2)", "Delete this line"])
        .await
        .says("deleted 1 move.")
        .says("tried: `bS1");
    sim.taps(CY, &other, &["◀"]).await.says("no longer");
    let reset = sim.taps(CY, &panel, &["My lines", "Reset", "Confirm"]).await;
    assert!(!reset.says("the game's latest position").has("tried"));
    assert!(database::contents(&sim.url).await["studies"].is_empty());
}

#[tokio::test]
async fn lines_follow_the_game_and_only_play_this_move_leads_to_a_real_one() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    let line = sim.explore(ANN, "wA1 -wQ; bA1 bQ-; wG1 -wA1").await;
    sim.taps(ANN, &line, &["Play its first move", "Back"])
        .await
        .says("Exploring")
        .says("`wG1 -wA1`");
    let first = sim.taps(ANN, &line, &["◀", "◀"]).await;
    sim.taps(ANN, &first, &["⏭"]).await.says("`bA1 bQ-` `wG1 -wA1`");
    sim.taps(ANN, &line, &["⏮", "⏭"]).await.says("the game's latest position");
    let preview = sim.taps(ANN, &first, &["Play this move"]).await;
    assert_eq!(sim.position(ANN).await.history().len(), 2);
    sim.taps(ANN, &preview, &["Confirm"]).await.says("your move is played");
    sim.taps(ANN, &first, &["Play this move"]).await.says("changed nothing");

    sim.plays(BO, "bA1 bQ-").await;
    sim.plain(ANN, "explore").await.says("latest position").says("tried: `wG1 -wA1`");
}

#[tokio::test]
async fn typed_moves_are_kept_up_to_one_that_is_refused() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    let stopped = sim.explore(BO, "ant 1; bA1 -wQ; wG1 -wA1").await;
    stopped.says("stopped before move 2").says("`wA1").says("**Black** to move");
    let earlier = async |after| {
        sim.run(BO, "explore", json!({ "after": after, "moves": "bS1 wQ-, wA1 -wQ" })).await
    };
    earlier(1).await.says("after move 1 of the game: `bS1 wQ-` `wA1 -wQ`");
    earlier(3).await.refuses("at most 2");
    let in_japanese = Who { language: Language::Japanese, ..CY };
    sim.explore(in_japanese, "アリ １；クモ ２").await.says("`bS1");
}

#[tokio::test]
async fn only_those_who_may_see_a_game_can_explore_it() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    let panel = sim.explore(CY, "wA1 -wQ").await;
    let by_number = async |who| sim.run(who, "explore", json!({ "number": 1 })).await;
    assert!(!by_number(CY.at(200)).await.message.has_file());
    assert!(!sim.taps(CY.at(200), &panel, &["◀"]).await.message.has_file());
    sim.resign(ANN).await;
    assert!(by_number(BO.at(200)).await.says("Exploring game 1").message.has_file());
}

#[tokio::test]
async fn lines_and_uploads_go_thirty_days_after_their_last_use() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    sim.resign(BO).await;
    sim.explore(ANN, "wA1 -wQ").await;
    let record =
        json!({ "record": { "file": "Base;InProgress;Black[1];wS1" }, "moves": "bS1 wS1-" });
    let upload = sim.run(ANN, "explore", record).await;
    let after = async |time| {
        sim.jump(time).await;
        while upkeep::clear_out(sim.host()).await.unwrap() {}
    };
    after(days(29)).await;
    sim.plain(ANN, "explore").await.says("tried");
    after(days(2)).await;
    sim.taps(ANN, upload.says("`bS1 wS1-`"), &["◀"]).await.says("no longer kept");
    sim.plain(ANN, "explore").await.says("tried");
    after(days(31)).await;
    assert!(!sim.plain(ANN, "explore").await.has("tried"));
}

#[tokio::test]
async fn a_waiting_player_tries_the_cards_in_sight() {
    let sim = Sim::new().await;
    let seated = sim.nightwatch(2).await;
    sim.plain(seated[1], "explore").await.refuses("No cards are in sight");
    let board = sim.play_all(seated[0], seated[1], "1 2 3 4;1 2 3 4").await;
    sim.tap(CY, &board, "Explore").await.refuses("for the players");
    let before = database::contents(&sim.url).await["games"].clone();
    let tried = sim.taps(seated[1], &board, &["Explore", "1 ", "a2"]).await;
    assert!(tried.says(" on a2, for ").message.has_file());
    assert_eq!(database::contents(&sim.url).await["games"], before);

    sim.plays(seated[0], "1 a2").await;
    assert!(!sim.taps(seated[1], &tried, &["Back"]).await.says("moved on").has("✔"));
}

#[tokio::test]
async fn a_finished_game_of_night_watch_is_stepped_through_and_its_cards_are_tried() {
    let sim = Sim::new().await;
    let seated = sim.nightwatch(2).await;
    sim.play_all(seated[0], seated[1], "1 2 3 4;1 2 3 4;1 a1;2 b1;3 d4").await;
    let while_live = r#"{"look_back":[1,1,"back"]}"#;
    assert!(!sim.press_in_panel(CY, while_live).await.message.has_file());
    sim.resign(seated[0]).await;

    let end = sim.tap(CY, &sim.saying("resigned")[0], "Explore").await;
    let second = sim.taps(CY, end.says("final position"), &["◀", "◀"]).await;
    second.says(&format!("At move 2 of 3, **{}** played", seated[1].name)).says(" on b1, for");
    let tried = sim.taps(CY, &second, &["1 ", "c4"]).await;
    assert!(tried.says("✔").says(" on c4, for").message.has_file());
    sim.taps(CY, &tried, &["Back", "⏮", "▶", "⏭"]).await.says("final position");
    sim.press_in_panel(CY, while_live).await.says("At move 1 of 3");
    let in_japanese = Who { language: Language::Japanese, ..CY };
    sim.run(in_japanese, "explore", json!({ "after": 2 })).await.says("実戦の3手目").says("d4に置");
    sim.run(CY, "explore", json!({ "after": 4 })).await.refuses("at most 3");
}

#[tokio::test]
async fn where_there_is_no_game_the_board_is_empty() {
    let sim = Sim::new().await;
    let empty = sim.plain(ANN, "explore").await;
    empty.says("an empty board").says("**White** to move (move 1)");
    sim.taps(ANN, &empty, &["+ 🐛", "1"]).await.says("from the start: `wP`");
    sim.hive(ANN.at(200), BO.at(200), json!({})).await;
    sim.plain(ANN, "explore").await.says("an empty board").says("tried: `wP`");
    let line = sim.explore(BO, "wL; bM wL-").await;
    sim.taps(BO, line.says("`wL` `bM wL-`"), &["Ask the engine"]).await.says("would play");
}

#[tokio::test]
async fn explore_numbers_moves_as_the_board_does() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    sim.plays(ANN, "wA1 -wQ").await.says("(Black, move 4)");
    let panel = sim.plain(CY, "explore").await;
    sim.taps(CY, panel.says("**Black** to move (move 4)"), &["◀"])
        .await
        .says("after 2 of its 3 moves")
        .says("**White** to move (move 3)");
}

#[tokio::test]
async fn an_animation_says_how_the_game_ended() {
    let sim = Sim::new().await;
    let ending = async |who: Who| {
        let export = sim.run(who, "export", json!({ "format": "gif" })).await;
        format!("{:?}", export.message.files[0].alt)
    };
    for channel in [200, 300, 400] {
        sim.hive(ANN.at(channel), BO.at(channel), json!({})).await;
    }
    sim.resign(ANN.at(200)).await;
    sim.plain(ANN.at(300), "draw").await;
    sim.plain(BO.at(300), "draw").await;
    sim.pass(days(4)).await;
    for (channel, said) in [(200, "Resigned"), (300, "Draw agreed"), (400, "Out of time")] {
        assert!(ending(ANN.at(channel)).await.contains(said), "{said}");
    }
    assert!(ending(Who { language: Language::Japanese, ..BO.at(400) }).await.contains("時間切れ"));
}

#[tokio::test]
async fn pgn_has_the_players_the_date_and_a_resignation() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    sim.resign(ANN).await;
    let pgn = sim.run(BO, "export", json!({ "format": "pgn" })).await.text_of_file();
    for part in [r#"[White "user1"]"#, r#"[Date "2027.01.04"]"#, r#"[Result "0-1"]"#, "2. bQ wQ-"] {
        assert!(pgn.contains(part), "{pgn}");
    }
    sim.nightwatch(2).await;
    sim.run(BO, "export", json!({ "format": "pgn" })).await.refuses("Only Hive");
}

#[tokio::test]
async fn whatever_is_tapped_in_explore_nobody_else_sees_a_change() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({ "clock": "3d+1d", "expansions": "MLP" })).await;
    let board = sim.play_all(ANN, BO, "wP -wQ;bM bQ-").await;
    let people = [ANN, BO, CY];
    let seen_by = async |who: Who| {
        let mut seen = vec![];
        for command in ["board", "games", "explore"] {
            seen.push(format!("{:?}", sim.plain(who, command).await.message));
        }
        seen.push(format!("{:?}", sim.run(who, "games", json!({ "show": "all" })).await.message));
        seen
    };
    let shared = async || {
        let mut tables = database::contents(&sim.url).await;
        tables.retain(|table, _| !["studies", "plans", "requests", "members"].contains(&&**table));
        (tables, sim.saying("").len())
    };
    let mut rng = SmallRng::seed_from_u64(1);
    for explorer in people {
        let others = people.into_iter().filter(|other| other.id != explorer.id);
        let views = async || {
            let mut views = vec![];
            for other in others.clone() {
                views.push(seen_by(other).await);
            }
            views
        };
        let before = (views().await, shared().await);
        let mut panel = sim.tap(explorer, &board, "Explore").await;
        for _ in 0..80 {
            let buttons = panel.buttons().into_iter().filter(|button| {
                button.enabled && !button.label.starts_with("Play ") && button.label != "Share"
            });
            panel = match buttons.choose(&mut rng).map(|button| &button.effect) {
                Some(Effect::Control(id)) => sim.press_in_panel(explorer, id).await,
                _ => sim.tap(explorer, &board, "Explore").await,
            };
            assert!(!panel.has("went wrong"), "{}", panel.message.text);
        }
        if explorer.id == BO.id {
            let planned = sim.explore(BO, "wA1 -wP;bA1 bM-").await;
            let question = sim.taps(BO, &planned, &["Save as my plan"]).await;
            sim.taps(BO, &question, &[question.labels()[0]]).await.says("plan is armed");
        }
        assert!(before == (views().await, shared().await), "{} was seen", explorer.name);
    }
}
