//! The organisers' panel.

use serde_json::json;

use super::{entrant, players};
use crate::sim::{ANN, BO, CY, DI, Said, Sim, days, hours};
use crate::standings::ADMIN;

async fn manage(sim: &Sim, taps: &[&str]) -> Said {
    let panel = sim.tap(ADMIN, &sim.card().await, "Manage").await;
    sim.taps(ADMIN, &panel, taps).await
}

#[tokio::test]
async fn only_an_organiser_opens_it_and_they_can_add_anyone() {
    let sim = Sim::with_threads().await;
    sim.create("swiss", json!({})).await;
    sim.tap(ANN, &sim.card().await, "Manage").await.refuses("Manage Server");
    let panel = manage(&sim, &[]).await;
    sim.choose(ANN, panel.says("Nobody has joined"), BO).await.refuses("Manage Server");
    sim.choose(ADMIN, &panel, BO).await.says("✅ Done").refuses("`1` **Bo**");
    assert_eq!(sim.saying("**Mo** entered")[0].message.pings, [BO.id]);
    sim.choose(ADMIN, &panel, BO).await.refuses("in this event already");
    sim.enter(2..20).await;
    manage(&sim, &["Next", "19. P19"]).await.says("**P19**");
}

#[tokio::test]
async fn a_replacement_takes_the_seed_and_fresh_games_of_someone_who_has_not_moved() {
    let sim = Sim::with_event("league", json!({ "games": 1 }), 3).await;
    let games = sim.live_games().await;
    let without_cy = games.iter().find(|game| !players(game).contains(&CY.id)).unwrap();
    sim.begin(without_cy.id, &[]).await;
    sim.choose(ADMIN, &manage(&sim, &["1. Ann"]).await, DI).await.refuses("have made a move");
    let of_cy = manage(&sim, &["3. Cy"]).await;
    sim.choose(ADMIN, &of_cy, BO).await.refuses("<@2> is in this event already");
    sim.choose(ADMIN, &of_cy, DI).await.says("✅ Done");
    sim.work().await;
    sim.saying("gave the place of")[0].says("the place of <@3> to <@4>");
    assert_eq!(sim.saying("begins again in a new thread").len(), 2);
    sim.play_round().await;
    assert_eq!(sim.points().await, ["user1 2", "user2 1", "user4 0"]);
}

#[tokio::test]
async fn time_is_given_to_one_match_or_to_all() {
    let sim = Sim::with_event("knockout", json!({ "games": 1, "clock": "1d" }), 4).await;
    manage(&sim, &["More time for all", "+1 day"]).await.says("✅ Done");
    manage(&sim, &["1. Ann", "Di", "More time", "+3 days"]).await.says("✅ Done");
    sim.saying("added 1 day")[0].says("every game in play");
    sim.saying("**Mo** added 3 days")[0].says("**Ann**, **Di**");
    for (time, live) in [(hours(47), 2), (hours(2), 1), (hours(70), 1), (hours(2), 0)] {
        sim.pass(time).await;
        assert_eq!(sim.live_games().await.iter().filter(|game| game.id.0 <= 2).count(), live);
    }
}

#[tokio::test]
async fn a_nudge_mentions_only_those_who_are_late() {
    let sim = Sim::with_event("swiss", json!({ "games": 1 }), 4).await;
    manage(&sim, &["Nudge"]).await.refuses("Nobody is late");
    let games = sim.live_games().await;
    sim.pass(days(2)).await;
    sim.begin(games[0].id, &[]).await;
    manage(&sim, &["Nudge"]).await;
    let nudge = sim.saying("reminds you").remove(0);
    assert_eq!(
        nudge.says(&format!("<#{}>", games[1].location.channel)).message.pings,
        players(&games[1])[..1]
    );
}

#[tokio::test]
async fn one_ruling_reverses_a_whole_match() {
    let sim = Sim::with_event("knockout", json!({}), 2).await;
    sim.play_round().await;
    let ruled = manage(&sim, &["2. Bo", "Final", "Bo wins"]).await;
    ruled.says("**Ann** 0 – **Bo** 2");
    sim.saying("every game of this match")[0].says("🥇 <@2>");
    sim.taps(ADMIN, &ruled, &["undo the ruling"]).await.says("**Ann** 2 – **Bo** 0");
    assert!(sim.live_games().await.is_empty());
}

#[tokio::test]
async fn a_removed_leader_leaves_no_gap_on_the_podium() {
    let sim = Sim::with_event("swiss", json!({ "games": 1, "rounds": 2 }), 6).await;
    sim.play_round().await;
    manage(&sim, &[&format!("1. {}", entrant(0).name), "Remove", "Confirm"]).await;
    sim.play_round().await;
    assert!(!sim.saying("final results")[0].says("🥇 <@2>").has("<@1>"));
}
