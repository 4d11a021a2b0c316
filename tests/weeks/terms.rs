//! A game's terms: that a challenge states them, and that they hold.

use jiff::SignedDuration;
use serde_json::json;

use crate::sim::{ANN, BO, Sim, days, hours};
use crate::standings::ADMIN;

#[tokio::test]
async fn a_challenge_states_every_term() {
    let sim = Sim::new().await;
    sim.run(ADMIN, "admin opening", json!({ "opening": "tournament" })).await;
    let options = json!({
        "opponent": BO.named(), "colour": "black", "clock": "14d+0", "expansions": "P",
        "takebacks": false, "vacation": false,
    });
    let challenge = sim.run(ANN, "play hive", options).await;
    for term in [
        "with pillbug",
        "tournament opening",
        "14 days each for the whole game",
        "rated",
        "no takebacks",
        "no vacations",
        "**Bo** (White), **Ann** (Black)",
    ] {
        challenge.says(term);
    }
}

#[tokio::test]
async fn a_game_without_takebacks_or_vacations_has_neither() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({ "takebacks": false, "vacation": false })).await;
    sim.hive(ANN.at(200), BO.at(200), json!({})).await;
    sim.plain(BO, "undo").await.refuses("without takebacks");
    sim.confirmed(ANN, "settings vacation", json!({ "days": 10 })).await;
    sim.pass(days(4)).await;
    let channels =
        |text| -> Vec<_> { sim.saying(text).iter().map(|said| said.channel.unwrap().0).collect() };
    assert_eq!((channels("ran out of time"), channels("on vacation")), (vec![100], vec![200]));
}

#[tokio::test]
async fn both_banks_show_and_a_takeback_returns_the_increment() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({ "clock": "10m+5s" })).await;
    sim.jump(SignedDuration::from_mins(2)).await;
    let board = sim.plays(ANN, "wA1 -wQ").await;
    board.says("**Ann** 8 minutes 10 seconds · **Bo** 10 minutes 5 seconds");
    let back = sim.tap(BO, &sim.plain(ANN, "undo").await, "Allow").await;
    back.says("**Ann** 8 minutes 5 seconds · **Bo** 10 minutes 5 seconds");
}

#[tokio::test]
async fn a_bank_with_no_increment_only_runs_down() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({ "clock": "14d+0" })).await;
    sim.pass(days(13)).await;
    sim.plays(ANN, "wA1 -wQ").await;
    sim.plays(BO, "bA1 bQ-").await.says("**Ann** 1 day · **Bo** 14 days");
    sim.pass(days(1) + hours(1)).await;
    sim.last().says("**Ann** ran out of time");
}

#[tokio::test]
async fn pings_are_silent_in_quiet_hours_for_those_who_ask() {
    let sim = Sim::starting("2027-01-04T15:00Z").await;
    sim.run(ANN, "settings pings", json!({ "when": "awake" })).await.says("no quiet hours");
    for who in [ANN, BO] {
        sim.run(who, "settings quiet", json!({ "from": 22, "until": 8 })).await.says("in UTC");
        let settings = sim.run(who, "settings timezone", json!({ "zone": "Asia/Tokyo" })).await;
        assert!(!settings.has("⚠️"));
    }
    sim.hive(ANN, BO, json!({})).await;
    let later = async |time, who, play| {
        sim.jump(time).await;
        sim.plays(who, play).await
    };
    assert_eq!(later(hours(1), ANN, "wA1 -wQ").await.sounds(), [BO.id]);
    let at_night = later(hours(1), BO, "bA1 bQ-").await.message;
    assert!(at_night.is_silent && at_night.pings == [ANN.id]);
    later(hours(1), ANN, "wA2 -wA1").await;
    assert_eq!(later(hours(6), BO, "bA2 bA1-").await.sounds(), [ANN.id]);
}

#[tokio::test]
async fn a_continued_game_keeps_its_options_and_its_records_moves_earned_no_time() {
    let sim = Sim::new().await;
    let with = |expansions| {
        let record = json!({ "file": "Base;wS1;bS1 wS1-;wQ -wS1;bQ bS1-" });
        json!({ "record": record, "clock": "10m+4m", "expansions": expansions })
    };
    sim.run(ANN, "play hive", with("M")).await.refuses("expansions");
    sim.run(ANN, "play hive", with("none")).await.says("**Ann** (White)");
    sim.plain(BO, "join").await;
    let back = sim.tap(BO, &sim.plain(ANN, "undo").await, "Allow").await;
    back.says("**Ann** 10 minutes · **Bo** 10 minutes");
}
