//! Whatever keeps a player from moving, their clock is not charged for it.

use hivewatch::host::{SignOfLife, Write, uptime};
use hivewatch::ids::{ChannelId, ServerId, Shard};
use jiff::SignedDuration;
use serde_json::json;

use crate::database;
use crate::sim::{ANN, BO, CY, DI, HERE, Sim, Who, days, hours};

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

fn fail(sim: &Sim, channels: &[i64]) {
    sim.outside.0.lock().unwrap().failing = channels.iter().copied().map(ChannelId).collect();
}

fn probes(sim: &Sim) -> usize {
    sim.outside.0.lock().unwrap().probes.len()
}

/// When the clock of `who`'s first game runs out, in Unix seconds.
async fn deadline(sim: &Sim, who: Who) -> i64 {
    let text = sim.plain(who.at(999), "games").await.message.text;
    text.split("<t:").nth(1).unwrap().split(':').next().unwrap().parse().unwrap()
}

/// Lets a held channel work again, and waits for the probe that finds it out.
async fn mend(sim: &Sim) {
    fail(sim, &[]);
    let before = probes(sim);
    while probes(sim) == before {
        sim.pass_seconds(1).await;
    }
}

#[tokio::test]
async fn a_clock_is_probed_only_when_it_is_due() {
    let sim = Sim::new().await;
    sim.pass(days(3)).await;
    sim.hive(ANN, BO, json!({ "clock": "1d" })).await;
    sim.pass(hours(11)).await;
    assert_eq!(probes(&sim), 0);
    sim.pass(days(3)).await;
    // For two reminders, and the end.
    assert_eq!((probes(&sim), sim.saying("ran out").len()), (3, 1));
}

#[tokio::test]
async fn no_time_is_lost_while_writes_fail_though_nobody_tries_to_move_and_the_bot_restarts() {
    let mut sim = twenty_seconds_left().await;
    uptime::note_worked(sim.host(), ANN.caller().target(), Write::Answer).await.unwrap();
    fail(&sim, &[HERE.0]);
    sim.pass_seconds(70).await;
    assert!(uptime::health(sim.host(), 1).is_err());
    sim.restart(SignedDuration::ZERO).await;
    sim.pass_seconds(30).await;
    mend(&sim).await;
    assert_eq!(uptime::health(sim.host(), 1), Ok(()));
    runs_out_after(&sim, 20).await;
}

#[tokio::test]
async fn nothing_but_a_write_since_the_deadline_lets_a_game_be_lost_on_time() {
    let sim = twenty_seconds_left().await;
    sim.pass_seconds(19).await;
    fail(&sim, &[HERE.0]);
    for _ in 0..2 {
        sim.jump(SignedDuration::from_secs(2)).await;
    }
    sim.plain(BO, "draw").await.says("offers a draw");
    sim.plays(ANN, "wA1 -wQ").await;
    mend(&sim).await;
    assert_eq!((sim.saying("ran out").len(), sim.saying("placed ant 1").len()), (0, 1));
}

#[tokio::test]
async fn a_channel_that_fails_alone_stops_only_its_own_clock() {
    let sim = twenty_seconds_left().await;
    sim.hive(CY.at(200), DI.at(200), json!({ "clock": "1h" })).await;
    fail(&sim, &[200]);
    sim.plain(CY.at(200), "draw").await;
    let before = deadline(&sim, CY).await;
    runs_out_after(&sim, 20).await;
    assert_eq!(uptime::health(sim.host(), 1), Ok(()));
    assert_eq!(deadline(&sim, CY).await, before + 20);
}

#[tokio::test]
async fn one_failure_leads_to_finding_that_all_fail_and_stops_every_clock() {
    let sim = twenty_seconds_left().await;
    let channels = [100, 200, 300, 400, 500];
    for &channel in &channels[1..] {
        sim.hive(CY.at(channel), DI.at(channel), json!({ "clock": "1h" })).await;
    }
    // It is not among the channels that are tried.
    let far = Who::new(5, "Em").at(600);
    for channel in 600..610 {
        let white = if channel == 609 { far } else { BO };
        sim.hive(white.at(channel), Who::new(channel, "Fay").at(channel), json!({ "clock": "7d" }))
            .await;
    }
    let before = deadline(&sim, far).await;
    fail(&sim, &Vec::from_iter(channels.into_iter().chain(600..610)));
    sim.pass_seconds(70).await;
    assert!(uptime::health(sim.host(), 1).is_err());
    mend(&sim).await;
    assert!(deadline(&sim, far).await >= before + 70);
}

#[tokio::test]
async fn what_is_owed_is_sent_as_soon_as_sending_works_again() {
    for write in [Write::Message, Write::Answer] {
        let sim = Sim::new().await;
        sim.hive(ANN, BO, json!({})).await;
        fail(&sim, &[HERE.0]);
        sim.resign(ANN).await;
        uptime::note_failed(sim.host(), ANN.caller().target(), write, sim.now()).await.unwrap();
        sim.pass_seconds(300).await;
        fail(&sim, &[]);
        sim.pass_seconds(60).await;
        sim.last().says("resigned");
    }
}

#[tokio::test]
async fn a_channel_that_was_forbidden_with_no_word_pauses_its_game_with_the_time_that_it_had() {
    let sim = Sim::new().await;
    sim.run(ANN, "settings reminders", json!({ "by": "off" })).await;
    sim.hive(BO, ANN, json!({ "clock": "1d" })).await;
    sim.jump(hours(1)).await;
    sim.plays(BO, "wA1 -wQ").await;
    sim.outside.0.lock().unwrap().closed.insert(HERE);
    sim.pass(days(3)).await;
    assert_eq!(probes(&sim), 1);
    sim.outside.0.lock().unwrap().closed.clear();
    uptime::retry_server(sim.host(), ANN.server).await.unwrap();
    sim.work().await;
    assert_eq!(deadline(&sim, ANN).await, (sim.now() + days(1)).as_second());
}

#[tokio::test]
async fn a_late_move_counts_from_its_own_arrival_whatever_else_is_in_hand() {
    for slow in [ANN, BO, CY] {
        let sim = twenty_seconds_left().await;
        let _in_hand = uptime::arrive(sim.host(), &slow.caller());
        sim.pass_seconds(25).await;
        sim.plays(ANN, "wA1 -wQ").await;
        assert_eq!((sim.saying("ran out").len(), sim.saying("placed ant").len()), (1, 0));
    }
}

#[tokio::test]
async fn a_game_that_is_brought_elsewhere_charges_the_other_player_only_once_they_have_played_there()
 {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({ "clock": "1d" })).await;
    sim.outside.0.lock().unwrap().closed.insert(HERE);
    uptime::note_channel(sim.host(), HERE, false).await.unwrap();
    let bring = async |who: Who| sim.tap(who, &sim.plain(who, "games").await, "Continue").await;
    bring(BO.at(200)).await.says("no clock of yours runs");
    sim.pass(days(3)).await;
    sim.plain(BO.at(200), "board").await.says("no clock runs for **Ann**");
    assert_eq!(sim.plain(ANN.at(200), "games").await.ids_with("relocate").count(), 0);
    bring(ANN.at(300)).await;
    sim.play_all(ANN.at(300), BO.at(300), "wA1 -wQ").await;
    sim.pass(days(3)).await;
    sim.play_all(BO.at(300), ANN.at(300), "bA1 bQ-;wA2 -wA1").await;
    assert_eq!(sim.saying("ran out").len(), 0);
    sim.pass(hours(25)).await;
    sim.last().says("**Bo** ran out");
}

#[tokio::test]
async fn a_connection_that_dies_in_silence_is_an_outage_from_its_last_sign_of_life() {
    let sim = twenty_seconds_left().await;
    uptime::note_sign_of_life(sim.host(), Shard::ONLY, sim.now());
    sim.pass_seconds(70).await;
    uptime::connected(sim.host(), Shard::ONLY, SignOfLife::Constant);
    uptime::heartbeat(sim.host()).await.unwrap();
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
    uptime::note_failed(sim.host(), ANN.caller().target(), Write::Answer, arrival.at)
        .await
        .unwrap();
    drop(arrival);
    sim.pass_seconds(30).await;
    sim.plain(ANN, "board").await;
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

#[tokio::test]
async fn an_answer_that_fails_holds_its_game_across_a_restart_though_every_other_write_works() {
    let mut sim = twenty_seconds_left().await;
    sim.plain(ANN, "games").await;
    uptime::note_failed(sim.host(), ANN.caller().target(), Write::Answer, sim.now()).await.unwrap();
    sim.pass_seconds(70).await;
    sim.restart(SignedDuration::ZERO).await;
    sim.pass_seconds(70).await;
    sim.plain(CY.at(200), "games").await;
    sim.pass_seconds(70).await;
    sim.plain(CY, "games").await;
    runs_out_after(&sim, 20).await;
}

#[tokio::test]
async fn an_answer_that_fails_holds_its_game_though_probes_fail_too_and_then_work() {
    let sim = twenty_seconds_left().await;
    sim.plain(ANN, "games").await;
    uptime::note_failed(sim.host(), ANN.caller().target(), Write::Answer, sim.now()).await.unwrap();
    fail(&sim, &[HERE.0]);
    sim.pass_seconds(5).await;
    fail(&sim, &[]);
    sim.pass_seconds(70).await;
    sim.plain(CY, "games").await;
    runs_out_after(&sim, 20).await;
}

#[tokio::test]
async fn a_move_that_comes_before_its_reminder_is_proven_is_charged_all_the_same() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({ "clock": "2d+1h" })).await;
    sim.jump(hours(30)).await;
    sim.plays(ANN, "wA1 -wQ").await.says("**Ann** 20 hours");
}
