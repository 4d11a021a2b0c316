//! An event in one evening.

use hivewatch::ids::UserId;
use jiff::SignedDuration;
use serde_json::json;

use super::{FIRST, entrant};
use crate::sim::{ANN, BO, Sim, hours};
use crate::standings::ADMIN;

const QUARTER: SignedDuration = SignedDuration::from_mins(15);

#[tokio::test]
async fn its_time_is_read_in_the_organisers_zone_and_echoed() {
    let sim = Sim::with_threads().await;
    let in_hours = |count| format!("<t:{}:", (sim.now() + hours(count)).as_second());
    sim.create("swiss", json!({ "at": "19:00" })).await.says(&in_hours(7)).says("as UTC");
    sim.run(ADMIN, "settings timezone", json!({ "zone": "Asia/Tokyo" })).await;
    sim.run(ADMIN, "event edit", json!({ "at": "１９：００" })).await.says(&in_hours(22));
    for (options, why) in [
        (json!({ "at": "soon" }), "could not read"),
        (json!({ "at": "2020-01-01 19:00" }), "within the next 60 days"),
        (json!({ "at": "19:00", "starts": 2 }), "not both"),
    ] {
        sim.run(ADMIN, "event edit", options).await.refuses(why);
    }
}

#[tokio::test]
async fn those_who_check_in_play_fast_single_games_whose_pairings_come_in_one_message() {
    let sim = Sim::with_threads().await;
    sim.create("swiss", json!({ "at": "13:00", "rounds": 2 })).await;
    sim.last().says("**Club night**").says("one game a pairing").says("15 minutes");
    sim.enter(0..6).await;
    sim.pass(3 * QUARTER).await;
    let call = sim.saying("Check in now").remove(0);
    assert_eq!(call.message.pings.len(), 6);
    for index in 0..5 {
        sim.tap(entrant(index), &call, "Check in").await.refuses("You are checked in");
    }
    sim.pass(QUARTER).await;
    sim.saying("Left out, for not checking in")[0].says("P5");

    for round in ["**Round 1**", "**Round 2**"] {
        let (games, posts) = (sim.live_games().await, sim.saying(round));
        assert_eq!((games.len(), posts.len()), (2, 1));
        for game in games {
            posts[0].says("With a bye").says(&format!("<#{}>", game.location.channel));
        }
        sim.play_round().await;
    }
    sim.saying("final results")[0].says("🥇 <@1>");
}

#[tokio::test]
async fn an_outage_during_check_in_leaves_nobody_out_unasked() {
    let mut sim = Sim::with_threads().await;
    sim.create("knockout", json!({ "at": "13:00" })).await;
    sim.enter(0..2).await;
    sim.restart(hours(2)).await;
    sim.work().await;
    let call = sim.saying("Check in now").remove(0);
    for who in [ANN, BO] {
        sim.tap(who, &call, "Check in").await;
    }
    sim.pass(QUARTER).await;
    let users: Vec<UserId> = sim.event(FIRST).await.state.tournament.users().collect();
    assert_eq!((users, sim.live_games().await.len()), (vec![ANN.id, BO.id], 1));
}

#[tokio::test]
async fn check_in_begins_again_after_an_outage_within_it_or_a_new_time() {
    let mut sim = Sim::with_threads().await;
    sim.create("knockout", json!({ "at": "13:00" })).await;
    sim.enter(0..2).await;
    sim.pass(3 * QUARTER).await;
    sim.run(ADMIN, "event edit", json!({ "at": "12:59" })).await;
    sim.restart(SignedDuration::from_mins(13)).await;
    sim.pass(SignedDuration::from_mins(2)).await;
    assert_eq!(sim.saying("Check in now").len(), 3);
    assert!(sim.event(FIRST).await.state.tournament.is_checking_in());
}
