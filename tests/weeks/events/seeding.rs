//! Seed lists, and the ratings that a seeded league starts its players on.

use hivewatch::ids::UserId;
use serde_json::json;

use super::{FIRST, entrant};
use crate::sim::{ANN, BO, CY, DI, Sim};
use crate::standings::ADMIN;

#[tokio::test]
async fn seeds_come_from_the_list_and_then_from_ratings() {
    let sim = Sim::with_threads().await;
    sim.beats(DI, ANN).await;
    let list = "\u{FEFF}Name,Username\r\nCy,USER3\r\nZed,absent.one\r\n";
    sim.create("knockout", json!({ "seeds": { "file": list } })).await.says("2 usernames");
    sim.enter(0..4).await;
    sim.confirmed(ADMIN, "event start", json!({})).await.says("One username on the seed list");
    let seeded: Vec<UserId> = sim.event(FIRST).await.state.tournament.users().collect();
    assert_eq!(seeded, [CY, DI, BO, ANN].map(|who| who.id));
    assert!(!sim.dump().await.contains("absent.one"));
}

#[tokio::test]
async fn what_is_in_doubt_is_asked_and_the_unmatched_are_named_before_the_start() {
    let sim = Sim::with_threads().await;
    let list = "Who,Handle,Draw\nAnn,user1,2\nBo,user2,3\nCy,user3,1";
    let question = sim.create("knockout", json!({ "seeds": { "file": list } })).await;
    sim.tap(ANN, question.says("Which column has the Discord usernames?"), "Handle")
        .await
        .refuses("Manage Server");
    let question = sim.tap(ADMIN, &question, "Handle").await;
    let read = sim
        .taps(ADMIN, question.says("What puts the seeds in order?"), &["Draw, lowest first"])
        .await;
    read.says("the top seed first: user3, user1, user2");
    sim.enter(0..4).await;
    let card = sim.card().await;
    card.says("Not on the seed list, so seeded below it by rating: **Di**");
    sim.tap(ADMIN, &card, "Manage")
        .await
        .says("`1` **Cy**\n`2` **Ann**\n`3` **Bo**\n`4` **Di** · not on the seed list");
}

/// The all-time board's names, after a league of two divisions in which the lower id always wins.
async fn board_after_league(seeds: Option<String>) -> Vec<String> {
    let mut options = json!({ "division": 4, "games": 1 });
    if let Some(seeds) = seeds {
        options["seeds"] = json!({ "file": seeds });
    }
    let sim = Sim::with_event("league", options, 8).await;
    sim.play_round().await;
    let board = sim.board(ADMIN, json!({ "season": "all" })).await;
    for command in ["admin void", "admin restore"] {
        sim.run(ADMIN, command, json!({ "number": 1 })).await;
    }
    assert_eq!(sim.board(ADMIN, json!({ "season": "all" })).await, board);
    board.iter().map(|row| row.split(' ').nth(1).unwrap().to_owned()).collect()
}

#[tokio::test]
async fn only_a_seeded_league_rates_its_divisions_apart() {
    let seeds = (0..8).map(|index| format!("user{}\n", entrant(index).id)).collect();
    assert_eq!(board_after_league(Some(seeds)).await[..3], ["Ann", "Bo", "Cy"]);
    assert_eq!(board_after_league(None).await[..2], ["Ann", "P4"]);
}

#[tokio::test]
async fn a_league_that_is_cancelled_unplayed_takes_back_its_starts() {
    let sim = Sim::with_threads().await;
    let list = (1..=8).map(|number| format!("user{number}\n")).collect::<String>();
    sim.create("league", json!({ "division": 4, "seeds": { "file": list } })).await;
    sim.enter(0..8).await;
    sim.confirmed(ADMIN, "event start", json!({})).await;
    assert!(sim.dump().await.contains(r#"{"division":{"number":1,"of":2}}"#));
    sim.confirmed(ADMIN, "event cancel", json!({})).await;
    sim.work().await;
    sim.beats(entrant(0).at(200), entrant(7).at(200)).await.says("rating 1500 → 1560");
}
