//! A sound only when it is needed.

use jiff::SignedDuration;
use serde_json::json;

use crate::sim::{ANN, BO, CY, DI, Sim, days, hours};

const fn minutes(count: i64) -> SignedDuration {
    SignedDuration::from_mins(count)
}

#[tokio::test]
async fn a_turn_is_silent_for_someone_who_is_there_and_one_ping_follows_even_after_a_restart() {
    let mut sim = Sim::new().await;
    let turn = sim.hive(ANN, BO, json!({})).await;
    assert_eq!((&turn.message.pings[..], turn.sounds()), (&[ANN.id][..], &[][..]));
    sim.pass(minutes(4)).await;
    sim.restart(SignedDuration::ZERO).await;
    sim.work().await;
    assert_eq!(sim.saying("it is your turn").len(), 0);
    sim.pass(minutes(1)).await;
    let ping = sim.last();
    assert_eq!(
        (ping.says("it is your turn").sounds(), ping.labels()),
        (&[ANN.id][..], vec!["Move"])
    );
    sim.pass(hours(5)).await;
    assert_eq!(sim.saying("it is your turn").len(), 1);
    assert_eq!(sim.plays(ANN, "wA1 -wQ").await.sounds(), [BO.id]);
    sim.pass(hours(1)).await;
    assert_eq!(sim.saying("it is your turn").len(), 1);
}

#[tokio::test]
async fn the_ping_comes_after_a_tenth_of_a_short_clock_and_not_for_someone_who_has_looked() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({ "clock": "10m" })).await;
    sim.pass(SignedDuration::from_secs(59)).await;
    assert_eq!(sim.saying("it is your turn").len(), 0);
    sim.pass_seconds(1).await;
    assert_eq!(sim.last().says("it is your turn").sounds(), [ANN.id]);

    let board = sim.plays(ANN, "wA1 -wQ").await;
    assert_eq!(board.sounds(), []);
    sim.pass_seconds(1).await;
    sim.tap(BO, &board, "Move").await;
    sim.pass(minutes(3)).await;
    assert_eq!(sim.saying("it is your turn").len(), 1);
}

#[tokio::test]
async fn the_ping_comes_with_reminders_off_but_not_in_silent_hours() {
    let sim = Sim::new().await;
    sim.run(ANN, "settings reminders", json!({ "by": "off" })).await;
    sim.run(BO, "settings quiet", json!({ "from": 11, "until": 14 })).await;
    sim.run(BO, "settings pings", json!({ "when": "awake" })).await;
    sim.hive(ANN, BO, json!({})).await;
    sim.pass(minutes(5)).await;
    assert_eq!(sim.last().says("it is your turn").sounds(), [ANN.id]);
    sim.plain(BO, "board").await;
    sim.plays(ANN, "wA1 -wQ").await;
    sim.pass(hours(3)).await;
    assert_eq!(sim.saying("it is your turn").len(), 1);
}

#[tokio::test]
async fn an_offer_always_sounds_and_a_result_only_for_whoever_is_away() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    assert_eq!(sim.plain(BO, "draw").await.sounds(), [ANN.id]);
    sim.pass(hours(1)).await;
    assert_eq!(sim.resign(ANN).await.says("wins").sounds(), [BO.id]);
}

#[tokio::test]
async fn of_the_turns_at_the_start_of_a_league_only_the_first_sounds() {
    let sim = Sim::new().await;
    sim.outside.0.lock().unwrap().allows_threads = true;
    let admin = crate::standings::ADMIN;
    let league = json!({ "name": "Club", "game": "hive", "format": "league" });
    sim.run(admin, "event create", league).await;
    for who in [ANN, BO, CY, DI] {
        sim.plain(who, "event join").await;
    }
    sim.tap(admin, &sim.plain(admin, "event start").await, "Confirm").await;
    sim.pass(hours(1)).await;
    let starts = sim.saying("begins:");
    assert!(starts.len() >= 6);
    for who in [ANN, BO, CY, DI] {
        let turns = starts.iter().filter(|said| said.message.pings == [who.id]).count();
        let sounds = starts.iter().filter(|said| said.sounds() == [who.id]).count();
        assert_eq!(sounds, turns.min(1), "{}", who.name);
    }
    assert_eq!(sim.saying("it is your turn").len(), 0);
}

#[tokio::test]
async fn a_vacation_that_runs_out_on_ones_turn_pings_with_the_deadline() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    for who in [ANN, BO] {
        sim.run(who, "settings vacation", json!({ "days": 1 })).await;
    }
    sim.pass(days(1) + hours(1)).await;
    let back = sim.last();
    back.says("your vacation is over, and it is your turn. It is due <t:").says("**Bo** is back");
    assert_eq!((back.sounds(), back.labels()), (&[ANN.id][..], vec!["Move"]));
}

#[tokio::test]
async fn against_computers_a_move_and_all_the_replies_are_one_message() {
    let mut sim = Sim::new().await;
    sim.run(ANN, "play hive", json!({ "computer": "easy", "colour": "white" })).await;
    sim.plays(ANN, "wA1").await.refuses("played");
    assert_eq!(sim.saying("").len(), 1);
    sim.restart(SignedDuration::ZERO).await;
    sim.work().await;
    assert_eq!(sim.saying("").len(), 2);
    sim.last().says("**Ann** placed").says(r"**Computer \(Easy\)** placed");
}

#[tokio::test]
async fn a_move_that_a_plan_answers_at_once_does_not_cancel_its_own_ping() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    sim.plan(BO, "wA1 -wQ; bA1 bQ-").await;
    sim.outside.0.lock().unwrap().drift = SignedDuration::from_millis(1);
    assert_eq!(sim.plays(ANN, "wA1 -wQ").await.says("bA1").sounds(), []);
    sim.pass(minutes(6)).await;
    assert_eq!(sim.last().says("it is your turn").sounds(), [ANN.id]);
}
