//! Deadlines, and the time that must not count towards them.

use hivewatch::host::uptime;
use jiff::SignedDuration;
use serde_json::json;

use crate::sim::{ANN, BO, CY, HERE, Sim, days, hours};

const MINUTE: SignedDuration = SignedDuration::from_mins(1);

fn due_in(sim: &Sim, time: SignedDuration) -> String {
    format!("<t:{}:R>", (sim.now() + time).as_second())
}

/// Checks that nobody has run out a minute before `time` has passed, and that someone has once it has.
async fn runs_out_after(sim: &Sim, time: SignedDuration) {
    sim.pass(time - MINUTE).await;
    assert_eq!(sim.saying("ran out").len(), 0, "too early");
    sim.pass(MINUTE).await;
    assert_eq!(sim.saying("ran out").len(), 1);
}

#[tokio::test]
async fn a_deadline_that_passes_unseen_across_a_restart_gives_one_result() {
    let mut sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await.says(&due_in(&sim, days(3)));
    sim.jump(days(4)).await;
    sim.restart(MINUTE).await;
    sim.pass(hours(1)).await;
    sim.restart(MINUTE).await;
    sim.pass(days(9)).await;
    let [result] = &sim.saying("ran out")[..] else { panic!("not one result") };
    result.says("**Ann** ran out of time").says("**Bo** wins").says("rating 1500 →");

    // The next game starts from the ratings that one result gave.
    let rating = result.message.text.split("→ ").nth(1).unwrap().split(' ').next().unwrap();
    sim.hive(ANN, BO, json!({})).await;
    sim.resign(ANN).await.says(&format!("**Bo** · rating {rating} →"));
}

#[tokio::test]
async fn an_outage_longer_than_the_clock_costs_nobody_the_game_and_is_credited_once() {
    let mut sim = Sim::new().await;
    sim.hive(ANN, BO, json!({ "clock": "1d" })).await;
    sim.pass(hours(10)).await;
    sim.restart(days(5)).await;
    sim.plain(ANN, "games").await.says(&due_in(&sim, hours(14)));
    sim.pass(hours(1)).await;
    sim.restart(SignedDuration::ZERO).await;
    sim.restart(days(2)).await;
    runs_out_after(&sim, hours(13)).await;
}

#[tokio::test]
async fn a_move_and_a_time_out_that_race_give_one_outcome() {
    for early in [-1, 0, 1, 1, 1] {
        let sim = Sim::new().await;
        sim.hive(ANN, BO, json!({ "clock": "1h" })).await;
        sim.jump(hours(1) - SignedDuration::from_millis(early)).await;
        // Without a write that works, no time runs out.
        sim.plain(CY, "games").await;
        let timer = async {
            sim.jump(SignedDuration::from_millis(1)).await;
            sim.work().await;
        };
        let (answer, ()) = tokio::join!(sim.plays(ANN, "wA1 -wQ"), timer);
        sim.pass(MINUTE).await;
        let (moves, results) = (sim.saying("wA1").len(), sim.saying("wins").len());
        assert_eq!(moves + results, 1);
        assert!(moves == 1 || answer.has("is over") || answer.has("no game"), "{answer:?}");
        assert!(moves == 0 || early > 0, "a late move does not stand in a rated game");
    }
}

#[tokio::test]
async fn a_first_reply_on_day_six_of_seven_is_accepted() {
    let sim = Sim::new().await;
    let challenge = sim
        .run(ANN, "play hive", json!({ "opponent": BO.named(), "colour": "white", "clock": "7d" }))
        .await;
    sim.pass(days(6)).await;
    sim.tap(BO, &challenge, "Accept").await.says("begins").says(&due_in(&sim, days(7)));
    sim.plays(ANN, "wQ").await;
    sim.pass(days(6)).await;
    sim.plays(BO, "bQ wQ-").await.says("placed queen");
}

#[tokio::test]
async fn an_unanswered_challenge_expires_and_frees_the_channel() {
    let sim = Sim::new().await;
    let challenge = sim.run(ANN, "play hive", json!({ "opponent": BO.named() })).await;
    sim.pass(days(7)).await;
    assert_eq!(sim.last().says("not filled in time").message.pings, []);
    sim.tap(BO, &challenge, "Accept").await.refuses("is over");
    sim.hive(BO, CY, json!({})).await.says("placed");
}

#[tokio::test]
async fn a_bank_gains_its_increment_up_to_twice_its_start() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({ "clock": "3d+2d" })).await.says(&due_in(&sim, days(5)));
    sim.pass(days(4)).await;
    sim.plays(ANN, "wA1 -wQ").await.says(&due_in(&sim, days(5)));
    sim.plays(BO, "bA1 bQ-").await.says(&due_in(&sim, days(3)));
    sim.plays(ANN, "wA2 -wA1").await.says(&due_in(&sim, days(6)));
}

#[tokio::test]
async fn in_a_casual_game_a_late_move_stands_until_it_is_claimed() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({ "clock": "1d", "rated": false })).await;
    sim.pass(days(2)).await;
    let late = sim.last();
    assert_eq!(late.says("out of time").message.pings, [ANN.id, BO.id]);
    sim.tap(ANN, &late, "Give").await.refuses("your own time");
    sim.tap(CY, &late, "Claim").await.refuses("not playing");
    sim.plays(ANN, "wA1 -wQ").await.says("placed");
    sim.tap(BO, &late, "Claim").await.refuses("Nobody is out of time");

    sim.pass(days(1)).await;
    sim.tap(ANN, &sim.last(), "Give").await.says(&due_in(&sim, days(1)));
    sim.pass(days(1)).await;
    sim.tap(ANN, &sim.last(), "Claim").await.says("**Bo** ran out of time").says("**Ann** wins");
}

#[tokio::test]
async fn every_game_ends_even_with_no_clock_or_nobody_to_claim() {
    for (options, patience) in [
        (json!({ "clock": "none", "rated": false }), 30),
        (json!({ "clock": "1d", "rated": false }), 31),
    ] {
        let mut sim = Sim::new().await;
        sim.hive(ANN, BO, options).await;
        sim.restart(days(10)).await;
        runs_out_after(&sim, days(patience)).await;
    }
}

#[tokio::test]
async fn timing_out_before_both_have_moved_aborts_as_leaving_does() {
    let sim = Sim::new().await;
    for timing_out in [true, false] {
        sim.run(ANN, "play hive", json!({ "colour": "white" })).await;
        sim.plain(BO, "join").await;
        sim.plays(ANN, "wQ").await;
        if timing_out {
            sim.pass(days(3)).await
        } else {
            drop(sim.resign(BO).await)
        }
        sim.last().says("before the game was under way").says("not rated");
    }
}

#[tokio::test]
async fn a_clock_starts_when_its_turn_is_announced_and_stands_while_the_channel_is_unusable() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({ "clock": "1d" })).await;
    let close = |closed: bool| {
        sim.outside.0.lock().unwrap().closed = closed.then_some(HERE).into_iter().collect()
    };
    sim.jump(hours(1)).await;
    close(true);
    sim.plays(ANN, "wA1 -wQ").await;
    sim.pass(days(20)).await;
    close(false);
    sim.plain(CY, "board").await;
    sim.last().says("wA1").says(&due_in(&sim, days(1)));

    // The probe at half time is what finds the channel closed, and it may have been so all along.
    close(true);
    sim.pass(days(1)).await;
    sim.pass(days(20)).await;
    close(false);
    sim.plain(CY, "board").await;
    runs_out_after(&sim, days(1)).await;
}

#[tokio::test]
async fn a_game_whose_channel_is_deleted_can_be_moved_or_else_is_aborted() {
    let sim = Sim::new().await;
    for channel in [200, 300] {
        sim.hive(ANN.at(channel), BO.at(channel), json!({})).await;
        uptime::note_channel(sim.host(), ANN.at(channel).channel, false).await.unwrap();
    }
    sim.pass(days(60)).await;
    let list = sim.plain(BO, "games").await;
    sim.tap(BO, list.says("Paused"), "game 1 here").await.says("brought the game here");
    sim.tap(BO, &list, "game 2 here").await.refuses("already a game here");
    sim.plays(ANN, "wA1 -wQ").await.says("placed");
    sim.pass(days(30)).await;
    sim.last().says("for 90 days");
    sim.plain(BO, "games").await.says("no games");
}

#[tokio::test]
async fn a_vacation_is_announced_and_stops_only_slow_clocks() {
    let sim = Sim::new().await;
    sim.hive(ANN.at(200), BO.at(200), json!({ "clock": "12h", "rated": false })).await;
    sim.hive(ANN, BO, json!({ "clock": "1d" })).await;
    sim.pass(hours(4)).await;
    let question = sim.run(ANN, "settings vacation", json!({ "days": 7 })).await;
    sim.tap(ANN, question.says("will not stop").says("<#200>"), "Confirm")
        .await
        .says("Left this year: 14 days");
    runs_out_after(&sim, days(7) + hours(20)).await;
    for text in ["is on vacation", "vacation is over"] {
        assert_eq!(
            sim.saying(text).iter().map(|said| said.channel).collect::<Vec<_>>(),
            [Some(HERE)]
        );
    }
    assert_eq!(sim.saying("is out of time").len(), 1);
}

#[tokio::test]
async fn toggling_a_vacation_never_adds_time_and_the_allowance_runs_out() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({ "clock": "1d" })).await;
    let vacation =
        async |days: u8| sim.run(ANN, "settings vacation", json!({ "days": days })).await;
    for _ in 0..10 {
        vacation(21).await;
        sim.pass(hours(1)).await;
        vacation(0).await;
        sim.pass(hours(1)).await;
    }
    vacation(21).await.says(&due_in(&sim, days(21) - hours(10)));
    sim.pass(days(21) - hours(10)).await;
    vacation(1).await.refuses("used all 21 days");
    runs_out_after(&sim, hours(14)).await;
    sim.jump(days(365)).await;
    vacation(1).await.says("Left this year: 20 days");
}

#[tokio::test]
async fn games_waiting_on_the_asker_come_first_and_other_servers_are_not_shown() {
    let sim = Sim::new().await;
    let elsewhere = |who: crate::sim::Who| crate::sim::Who {
        server: hivewatch::ids::ServerId(2),
        ..who.at(900)
    };
    sim.hive(elsewhere(ANN), elsewhere(BO), json!({})).await;
    sim.hive(BO.at(200), ANN.at(200), json!({ "clock": "1h" })).await;
    sim.hive(ANN.at(300), CY.at(300), json!({})).await;
    let list = sim.plain(ANN, "games").await;
    list.says(":\n- 👉 **Your turn** · Game 3 · <#300> · Hive · **Cy**")
        .says("Waiting for **Bo** · Game 2 · <#200>")
        .says(&due_in(&sim, hours(1)));
    assert!(list.channel.is_none() && !list.has("900"));
}

#[tokio::test]
async fn each_day_of_a_vacation_counts_in_its_own_year_and_one_that_is_cut_short_says_so() {
    let sim = Sim::starting("2026-12-01T00:00Z").await;
    let vacation =
        async |who, days: u8| sim.run(who, "settings vacation", json!({ "days": days })).await;
    assert!(!vacation(ANN, 19).await.has("cut short"));
    sim.jump(days(20)).await;
    vacation(ANN, 10).await.says(&due_in(&sim, days(2))).says("cut short");
    vacation(ANN, 0).await.says("Left this year: 2 days");

    sim.jump(days(9)).await;
    assert!(!vacation(ANN, 10).await.says(&due_in(&sim, days(10))).has("cut short"));
    vacation(BO, 21).await.says("Left this year: 19 days");
    vacation(CY, 21).await;
    sim.jump(days(5)).await;
    vacation(CY, 0).await.says("Left this year: 18 days");
    sim.jump(days(30)).await;
    sim.plain(ANN, "settings show").await.says("Left this year: 13 days");
    vacation(BO, 21).await.says(&due_in(&sim, days(2))).says("cut short");
    vacation(CY, 1).await.says("Left this year: 17 days");
}

#[tokio::test]
async fn an_offset_is_answered_with_the_time_there() {
    let sim = Sim::starting("2027-01-04T12:00Z").await;
    for (zone, time) in [("GMT+9", "21:00"), ("UTC+5:30", "17:30"), ("-3", "9:00")] {
        let settings = sim.run(ANN, "settings timezone", json!({ "zone": zone })).await;
        settings.says(&format!("where it is now {time}"));
    }
}

#[tokio::test]
async fn a_vacation_that_is_changed_after_new_year_still_covers_its_earlier_days() {
    let sim = Sim::starting("2026-12-25T12:00Z").await;
    sim.hive(ANN, BO, json!({})).await;
    sim.run(ANN, "settings vacation", json!({ "days": 16 })).await;
    sim.pass(days(11)).await;
    for days in [7, 0, 2] {
        sim.run(ANN, "settings vacation", json!({ "days": days })).await;
    }
    runs_out_after(&sim, days(2 + 3)).await;
}

#[tokio::test]
async fn any_message_that_finds_the_channel_closed_stops_its_game() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({ "clock": "1d" })).await;
    sim.outside.0.lock().unwrap().closed.insert(HERE);
    sim.run(crate::standings::ADMIN, "admin cap", json!({ "games": 5 })).await;
    sim.pass(days(9)).await;
    sim.outside.0.lock().unwrap().closed.clear();
    sim.plain(CY, "board").await;
    runs_out_after(&sim, days(1)).await;
}

#[tokio::test]
async fn when_two_run_out_together_the_first_to_move_can_claim() {
    let sim = Sim::new().await;
    sim.run(ANN, "play nightwatch", json!({ "rated": false })).await;
    sim.plain(BO, "join").await;
    sim.pass(days(3)).await;
    sim.tap(ANN, &sim.plays(ANN, "1234").await, "Give").await.says("more time");
    sim.pass(days(3)).await;
    sim.tap(ANN, &sim.plain(ANN, "board").await, "Claim").await.says("**Ann** wins");
}
