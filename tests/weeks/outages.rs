//! Whatever keeps a player from moving, their clock is not charged for it.

use hivewatch::host::{SignOfLife, uptime};
use hivewatch::ids::{ServerId, Shard};
use jiff::SignedDuration;
use serde_json::json;

use crate::database;
use crate::sim::{ANN, BO, CY, DI, HERE, Sim, Who, days};

/// A rated game in which Ann has twenty seconds left.
async fn twenty_seconds_left() -> Sim {
    let mut sim = Sim::new().await;
    sim.outside.0.lock().unwrap().notices_silence = true;
    sim.restart(SignedDuration::ZERO).await;
    sim.hive(ANN, BO, json!({ "clock": "1m" })).await;
    sim.pass_seconds(40).await;
    sim
}

/// Checks that Ann runs out after this many seconds, and not a second sooner.
async fn runs_out_after(sim: &Sim, seconds: u32) {
    sim.pass_seconds(seconds - 1).await;
    assert_eq!(sim.saying("ran out").len(), 0, "too early");
    sim.pass_seconds(1).await;
    assert_eq!(sim.saying("**Ann** ran out").len(), 1, "too late");
}

#[tokio::test]
async fn clocks_stand_while_nothing_can_be_sent() {
    let sim = twenty_seconds_left().await;
    uptime::set_reachable(sim.host(), false).await.unwrap();
    sim.pass_seconds(70).await;
    assert!(uptime::health(sim.host(), 1).is_err());
    uptime::set_reachable(sim.host(), true).await.unwrap();
    uptime::heartbeat(sim.host()).await.unwrap();
    assert_eq!(uptime::health(sim.host(), 1), Ok(()));
    runs_out_after(&sim, 20).await;
}

#[tokio::test]
async fn what_is_owed_is_sent_as_soon_as_sending_works_again() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    sim.outside.0.lock().unwrap().failing.insert(HERE);
    sim.resign(ANN).await;
    uptime::set_reachable(sim.host(), false).await.unwrap();
    sim.pass_seconds(70).await;
    sim.outside.0.lock().unwrap().failing.clear();
    uptime::set_reachable(sim.host(), true).await.unwrap();
    sim.work().await;
    sim.last().says("resigned");
}

#[tokio::test]
async fn a_connection_that_dies_in_silence_is_an_outage_from_its_last_sign_of_life() {
    let sim = twenty_seconds_left().await;
    uptime::note_sign_of_life(sim.host(), Shard::ONLY, sim.now());
    sim.pass_seconds(70).await;
    uptime::connected(sim.host(), Shard::ONLY, SignOfLife::Constant).await.unwrap();
    runs_out_after(&sim, 20).await;
}

#[tokio::test]
async fn a_move_counts_from_its_arrival_however_long_the_database_is_locked() {
    let sim = twenty_seconds_left().await;
    sim.pass_seconds(12).await;
    let lock = database::lock(&sim.url).await;
    let looks = || sim.outside.0.lock().unwrap().looks;
    let before = looks();
    let unlock_too_late = async {
        while looks() == before {
            tokio::task::yield_now().await;
        }
        sim.turn_clock(SignedDuration::from_secs(9));
        drop(lock);
    };
    tokio::join!(sim.plays(ANN, "wA1 -wQ"), unlock_too_late).0.says("placed ant 1");
    sim.pass_seconds(5).await;
    assert_eq!(sim.saying("ran out").len(), 0);
}

#[tokio::test]
async fn a_failed_database_is_an_outage() {
    let sim = twenty_seconds_left().await;
    database::execute(&sim.url, "ALTER TABLE heartbeats RENAME TO hidden").await;
    sim.turn_clock(SignedDuration::from_secs(9));
    sim.plays(ANN, "wA1 -wQ").await.refuses("could not reach my storage");
    assert!(uptime::health(sim.host(), 1).is_err());
    database::execute(&sim.url, "ALTER TABLE hidden RENAME TO heartbeats").await;
    uptime::heartbeat(sim.host()).await.unwrap();
    runs_out_after(&sim, 20).await;
}

#[tokio::test]
async fn an_unavailable_server_stops_only_its_own_clocks() {
    let sim = twenty_seconds_left().await;
    let abroad = |who: Who| Who { server: ServerId(2), ..who.at(200) };
    sim.hive(abroad(CY), abroad(DI), json!({ "clock": "1m" })).await;
    uptime::unavailable(sim.host(), ANN.server).await.unwrap();
    sim.pass_seconds(70).await;
    let [result] = &sim.saying("ran out")[..] else { panic!("not one result") };
    result.says("**Cy** ran out");
    sim.outside.0.lock().unwrap().posted.clear();
    uptime::present_in(sim.host(), ANN.server).await.unwrap();
    runs_out_after(&sim, 20).await;
}

#[tokio::test]
async fn a_request_shows_that_its_server_is_back_unless_it_came_before_the_server_went() {
    let sim = twenty_seconds_left().await;
    let caller = CY.caller();
    let slow_request = uptime::arrive(sim.host(), &caller);
    uptime::unavailable(sim.host(), ANN.server).await.unwrap();
    sim.pass_seconds(5).await;
    uptime::note_place(sim.host(), &caller).await.unwrap();
    drop(slow_request);
    sim.pass_seconds(60).await;
    sim.plain(CY, "games").await;
    runs_out_after(&sim, 20).await;
}

#[tokio::test]
async fn clocks_stand_on_a_server_that_removed_the_bot_while_it_was_down() {
    let mut sim = twenty_seconds_left().await;
    sim.restart(days(1)).await;
    uptime::note_servers(sim.host(), Shard::ONLY, &[]).await.unwrap();
    sim.pass_seconds(70).await;
    uptime::present_in(sim.host(), ANN.server).await.unwrap();
    sim.work().await;
    runs_out_after(&sim, 20).await;
}

#[tokio::test]
async fn clocks_go_on_after_the_system_clock_has_jumped_forward_and_back() {
    let sim = twenty_seconds_left().await;
    sim.jump(days(1)).await;
    sim.pass_seconds(5).await;
    sim.jump(-days(1)).await;
    sim.work().await;
    // The five seconds cannot be told from the jump.
    runs_out_after(&sim, 20).await;
}

#[tokio::test]
async fn the_wait_for_an_answer_that_never_comes_is_not_charged() {
    let sim = twenty_seconds_left().await;
    let arrival = uptime::arrive(sim.host(), &ANN.caller());
    sim.pass_seconds(25).await;
    uptime::note_unanswered(sim.host(), &arrival).await.unwrap();
    drop(arrival);
    runs_out_after(&sim, 20).await;
}

#[tokio::test]
async fn the_bot_is_unhealthy_while_posts_fail_everywhere_though_answers_work() {
    let sim = Sim::new().await;
    for channel in [200, 300, 400] {
        assert_eq!(uptime::health(sim.host(), 1), Ok(()));
        sim.hive(ANN.at(channel), BO.at(channel), json!({})).await;
        sim.outside.0.lock().unwrap().failing.insert(ANN.at(channel).channel);
        sim.resign(ANN.at(channel)).await;
    }
    assert!(uptime::health(sim.host(), 1).is_err());
    sim.outside.0.lock().unwrap().failing.clear();
    sim.pass_seconds(5).await;
    assert_eq!(uptime::health(sim.host(), 1), Ok(()));
}
