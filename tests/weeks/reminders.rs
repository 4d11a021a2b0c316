//! When people are reminded, and when they are left alone.

use hivewatch::host::upkeep;
use hivewatch::ids::ChannelId;
use serde_json::json;

use crate::sim::{ANN, BO, HERE, Sim, days, hours};

/// When each reminder came, by the clock on the wall in `zone`.
fn reminders(sim: &Sim, zone: &str) -> Vec<String> {
    let mut all = [sim.saying("still your turn"), sim.saying("last reminder")].concat();
    all.sort_by_key(|said| said.at);
    all.iter()
        .map(|said| {
            said.at
                .in_tz(zone)
                .unwrap()
                .strftime(if said.has("last") { "%d %H:%M last" } else { "%d %H:%M" })
                .to_string()
        })
        .collect()
}

async fn sleeping_in(zone: &str, now: &str, clock: &str) -> Sim {
    let sim = Sim::starting(now).await;
    sim.run(ANN, "settings timezone", json!({ "zone": zone })).await.says("Time zone");
    sim.run(ANN, "settings quiet", json!({ "from": 22, "until": 8 })).await.says("22:00–8:00");
    sim.hive(ANN, BO, json!({ "clock": clock })).await;
    sim
}

#[tokio::test]
async fn the_shortest_clock_has_both_reminders_too() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({ "clock": "1m" })).await;
    sim.pass_seconds(59).await;
    assert_eq!(reminders(&sim, "UTC"), ["04 12:00", "04 12:00 last"]);
}

#[tokio::test]
async fn one_comes_at_half_time_and_one_near_the_end_until_the_move() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    sim.pass(hours(70)).await;
    assert_eq!(reminders(&sim, "UTC"), ["06 00:00", "07 06:00 last"]);
    assert_eq!(sim.last().message.pings, [ANN.id]);
    sim.plays(ANN, "wA1 -wQ").await;
    sim.pass(hours(35)).await;
    sim.plays(BO, "bA1 bQ-").await;
    sim.pass(hours(35)).await;
    assert_eq!(reminders(&sim, "UTC").len(), 2);
}

#[tokio::test]
async fn with_no_clock_they_come_daily() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({ "clock": "none" })).await;
    sim.pass(days(3)).await;
    assert_eq!(reminders(&sim, "UTC"), ["05 12:00", "06 12:00", "07 12:00"]);
}

#[tokio::test]
async fn a_reminder_waits_for_morning_but_the_last_warning_comes_the_evening_before() {
    // Half time is at 23:00, and the deadline is at 05:00.
    let sim = sleeping_in("tokyo", "2027-01-04T17:00+09:00", "2d12h").await;
    sim.pass(days(3)).await;
    assert_eq!(reminders(&sim, "Asia/Tokyo"), ["06 08:00", "06 21:30 last"]);
}

#[tokio::test]
async fn a_turn_that_lies_wholly_in_quiet_hours_gets_no_reminder() {
    let sim = sleeping_in("UTC", "2027-01-04T23:00Z", "6h").await;
    sim.pass(hours(7)).await;
    assert_eq!(reminders(&sim, "UTC"), [""; 0]);
}

#[tokio::test]
async fn quiet_hours_hold_over_both_daylight_saving_changes() {
    for (start, mornings) in [
        ("2027-03-12T05:00-05:00", ["13 08:00", "14 08:00", "15 08:00"]),
        ("2027-11-05T05:00-04:00", ["06 08:00", "07 08:00", "08 08:00"]),
    ] {
        let sim = sleeping_in("America/New_York", start, "none").await;
        sim.pass(days(3) + hours(12)).await;
        assert_eq!(reminders(&sim, "America/New_York"), mornings);
    }
}

#[tokio::test]
async fn they_can_be_turned_off_or_sent_by_dm_which_falls_back_to_the_channel() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({ "clock": "none" })).await;
    for by in ["off", "dm"] {
        sim.run(ANN, "settings reminders", json!({ "by": by })).await;
        sim.pass(hours(23)).await;
    }
    let inbox = ChannelId(ANN.id.0);
    assert!(sim.last().says("<#100>").message.rows.is_empty());
    sim.outside.0.lock().unwrap().closed.insert(inbox);
    sim.pass(hours(2)).await;
    assert_eq!(
        sim.saying("still your turn").iter().map(|said| said.channel).collect::<Vec<_>>(),
        [Some(inbox), Some(HERE)]
    );
}

#[tokio::test]
async fn one_that_is_overtaken_by_the_move_is_not_sent() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    sim.jump(days(2)).await;
    upkeep::tick(sim.host()).await.unwrap();
    sim.plays(ANN, "wA1 -wQ").await.says("placed");
    assert_eq!(reminders(&sim, "UTC"), [""; 0]);
}
