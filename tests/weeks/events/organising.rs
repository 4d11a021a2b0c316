//! What organisers and admins can do to an event that is under way.

use serde_json::json;

use super::{at, players};
use crate::sim::{ANN, BO, CY, DI, Sim, days, hours};
use crate::standings::ADMIN;

#[tokio::test]
async fn a_ruling_is_announced_can_be_undone_and_never_changes_ratings() {
    let sim = Sim::with_event("league", json!({ "games": 1 }), 2).await;
    let game = sim.live_games().await.remove(0);
    sim.play_round().await;
    let ratings = sim.board(CY, json!({})).await;
    let rule = async |options| sim.run(ADMIN, "event result", options).await;
    rule(json!({ "number": 1, "outcome": "played" })).await.refuses("no ruling to undo");
    rule(json!({ "number": 1, "outcome": "win" })).await.refuses("name the winner");
    rule(json!({ "number": 1, "outcome": "draw", "player": BO.named() }))
        .await
        .refuses("Only a win");
    rule(json!({ "number": 1, "outcome": "win", "player": CY.named() }))
        .await
        .refuses("did not play");
    rule(json!({ "outcome": "draw" })).await.refuses("in the game's thread");

    let ruled = rule(json!({ "number": 1, "outcome": "win", "player": BO.named() })).await;
    ruled.says("**Mo** ruled that it counts as a win for **Bo**").says("🥇 <@2>");
    sim.plain(BO, "profile").await.says("🥇 **Cup**");
    sim.run(at(&game, ADMIN), "event result", json!({ "outcome": "forfeit" })).await;
    assert_eq!(
        sim.exported(json!({})).await[0],
        ["1,1,1,1,user1,0,ruled", "1,1,1,2,user2,0,ruled"]
    );
    rule(json!({ "number": 1, "outcome": "played" }))
        .await
        .says("undid the ruling")
        .says("🥇 <@1>");
    sim.plain(BO, "profile").await.says("🥈 **Cup**");
    assert_eq!(sim.board(CY, json!({})).await, ratings);

    sim.beats(CY.at(200), DI.at(200)).await;
    rule(json!({ "number": 2, "outcome": "draw" })).await.refuses("not an event's");
}

#[tokio::test]
async fn a_ruling_that_starts_a_match_is_confirmed_first_and_then_stands() {
    let sim = Sim::with_event("knockout", json!({ "games": 1 }), 3).await;
    sim.begin(sim.live_games().await[0].id, &[]).await;
    let options = json!({ "number": 1, "outcome": "win", "player": CY.named() });
    let question = sim.run(ADMIN, "event result", options).await;
    assert_eq!(sim.live_games().await.len(), 1);
    sim.tap(ADMIN, question.says("More games then start"), "Confirm")
        .await
        .says("game itself goes on");
    assert_eq!(players(&sim.live_games().await[1]), [ANN.id, CY.id]);
    sim.run(ADMIN, "event result", json!({ "number": 1, "outcome": "played" }))
        .await
        .refuses("next round's match");
    // The game's own result comes too late to matter.
    sim.play_round().await;
    sim.saying("final results")[0].says("🥈 <@3>");
}

#[tokio::test]
async fn a_game_that_is_ruled_against_someone_who_never_moved_is_not_said_to_go_on() {
    let sim = Sim::with_event("knockout", json!({ "games": 1 }), 3).await;
    let options = json!({ "number": 1, "outcome": "win", "player": CY.named() });
    sim.confirmed(ADMIN, "event result", options).await.says("is withdrawn");
    assert!(sim.saying("game itself goes on").is_empty());
    assert_eq!(sim.live_games().await.iter().map(players).collect::<Vec<_>>(), [[ANN.id, CY.id]]);
}

#[tokio::test]
async fn a_ruling_brings_back_someone_who_missed_a_round() {
    let sim = Sim::with_event("swiss", json!({ "games": 1, "rounds": 2 }), 4).await;
    let games = sim.live_games().await;
    sim.begin(games[1].id, &[]).await;
    sim.pass(days(3) + hours(1)).await;
    assert_eq!(sim.saying("is withdrawn").len(), 1);
    sim.run(ADMIN, "event result", json!({ "number": 1, "outcome": "draw" }))
        .await
        .says("is no longer counted as withdrawn");
    sim.play_round().await;
    assert_eq!(sim.live_games().await.len(), 2);
}

#[tokio::test]
async fn a_game_that_an_admin_ends_scores_nothing_and_the_event_moves_on() {
    let sim = Sim::with_event("knockout", json!({ "games": 1 }), 2).await;
    for number in [1, 2] {
        sim.begin(sim.live_games().await[0].id, &[]).await;
        let question = sim.run(ADMIN, "admin end", json!({ "number": number })).await;
        sim.tap(ANN, &question, "Confirm").await.refuses("Manage Server");
        sim.tap(ADMIN, question.says("scores nothing"), "Confirm").await;
    }
    assert_eq!(sim.saying("In the event it scores nothing").len(), 2);
    assert!(!sim.last().says("Cup").has("🥇"), "nobody has scored");
}

#[tokio::test]
async fn a_question_is_asked_again_if_the_event_has_changed_since() {
    let sim = Sim::with_threads().await;
    sim.create("league", json!({ "repeat": true })).await;
    sim.enter(0..2).await;
    let start = sim.plain(ADMIN, "event start").await;
    let cancel = sim.plain(ADMIN, "event cancel").await;
    let remove = sim.run(ADMIN, "event remove", json!({ "player": BO.named() })).await;
    sim.enter([2]).await;
    let start = sim.tap(ADMIN, start.says("with 2 players"), "Confirm").await;
    sim.tap(ADMIN, start.says("has changed").says("with 3 players"), "Confirm")
        .await
        .says("It begins");
    sim.tap(ADMIN, &start, "Confirm").await.refuses("already started");
    sim.tap(ADMIN, &remove, "Confirm").await.says("has changed").refuses("counts as a resignation");

    let games = sim.live_games().await;
    sim.decide(&games[0], players(&games[0])[0]).await;
    let cancel = sim.tap(ADMIN, cancel.says("no game is affected"), "Confirm").await;
    sim.tap(ADMIN, cancel.says("open games are aborted").says("No later season"), "Confirm").await;
    assert_eq!(sim.saying("The event was cancelled. The game is aborted").len(), 5);
    sim.pass(days(10)).await;
    assert!(sim.live_games().await.is_empty() && sim.saying("season 2").is_empty());
    assert_eq!(sim.board(DI, json!({})).await.len(), 2);
}

#[tokio::test]
async fn a_live_game_is_told_of_its_ruling_and_then_promises_nothing_else() {
    let sim = Sim::with_event("league", json!({}), 3).await;
    let games = sim.live_games().await;
    for number in [1, 2] {
        sim.run(ADMIN, "event result", json!({ "number": number, "outcome": "draw" })).await;
    }
    let told = sim.saying("ruled that it counts");
    let pinged: Vec<_> = told
        .iter()
        .filter(|said| !said.message.pings.is_empty())
        .map(|said| said.channel)
        .collect();
    assert_eq!(pinged, [0, 1].map(|index| Some(games[index].location.channel)));

    let bo = at(&games[0], BO);
    let question = sim.plain(bo, "resign").await;
    sim.tap(bo, question.says("ruling on it stands"), "Confirm").await;
    let question = sim.run(ADMIN, "admin end", json!({ "number": 2 })).await;
    sim.tap(ADMIN, question.says("ruling on it stands"), "Confirm").await;
    assert_eq!(sim.saying("ruling on this game stands").len(), 2);
    assert!(sim.saying("by forfeit").is_empty() && sim.saying("scores nothing").is_empty());
}

#[tokio::test]
async fn a_new_season_is_confirmed_keeps_out_the_removed_and_leaves_old_threads_their_own() {
    let sim = Sim::with_event("league", json!({ "games": 1, "repeat": true }), 3).await;
    sim.confirmed(CY, "event leave", json!({})).await;
    sim.confirmed(ADMIN, "event remove", json!({ "player": CY.named() })).await;
    let last = sim.live_games().await.remove(0);
    sim.begin(last.id, &[]).await;
    let question = sim.run(at(&last, ADMIN), "event result", json!({ "outcome": "draw" })).await;
    sim.tap(ADMIN, question.says("next season opens"), "Confirm").await.says("final results");
    sim.plain(CY, "event join").await.refuses("cannot join it again");
    sim.plain(at(&last, ANN), "event leave").await.refuses("is over");
    sim.plain(ANN, "event show").await.says("season 2").says("Entrants: 2");
}
