//! Requests that need the same rows at the same moment. Only PostgreSQL could deadlock on them, but a
//! debug build checks the order of its locks on either database.

use futures_util::future::join_all;
use hivewatch::host::games::{self, Proposal, Start};
use hivewatch::host::people;
use hivewatch::setup::Choices;
use serde_json::json;

use crate::database;
use crate::sim::{ANN, BO, Sim, Who};
use crate::standings::ADMIN;

#[tokio::test]
async fn two_people_can_challenge_each_other_at_once() {
    let sim = Sim::new().await;
    let challenge = async |from: Who, to: Who| {
        let proposal = Proposal {
            invited: vec![to.caller().member],
            wants_thread: Some(true),
            ..Proposal::new(Start::New(Choices::Hive { expansions: None, opening: None }))
        };
        let (host, caller) = (sim.host(), &from.caller());
        games::open(host, caller, games::draft(host, caller, &proposal).await.unwrap())
            .await
            .unwrap();
    };
    for pair in 10..40 {
        let [a, b] = [0, 1].map(|side| Who::new(2 * pair + side, "Someone"));
        tokio::join!(challenge(a, b), challenge(b, a));
    }
    assert_eq!(sim.host().store().backlog(sim.now()).await.unwrap().games_live, 60);
}

#[tokio::test]
async fn opponents_can_change_their_settings_at_once() {
    let sim = Sim::new().await;
    for channel in 200..210 {
        let [white, black] = if channel % 2 == 0 { [ANN, BO] } else { [BO, ANN] };
        sim.hive(white.at(channel), black.at(channel), json!({})).await;
    }
    let change = async |who: Who| {
        people::update_person(sim.host(), &who.caller(), |person| person.refuses_challenges ^= true)
            .await
    };
    for _ in 0..21 {
        let (ann, bo) = tokio::join!(change(ANN), change(BO));
        assert_eq!(ann.unwrap(), bo.unwrap());
    }
}

#[tokio::test]
async fn people_can_be_forgotten_while_the_standings_are_posted() {
    let sim = Sim::new().await;
    let people: Vec<_> = (0..8).map(|index| Who::new(987_654_321_000 + index, "Someone")).collect();
    for (channel, pair) in (200..).zip(people.windows(2)) {
        sim.beats(pair[0], pair[1]).await;
        sim.hive(pair[1].at(channel), pair[0].at(channel), json!({})).await;
    }
    let forget = async |who: &Who| people::forget(sim.host(), &who.caller()).await.unwrap();
    let post_standings = async {
        for _ in 0..5 {
            sim.run(ADMIN, "admin standings", json!({ "game": "hive" })).await.says("put up");
        }
    };
    let (erasures, ()) = tokio::join!(join_all(people.iter().map(forget)), post_standings);
    assert_eq!(erasures, [hivewatch::host::people::Erasure::Done; 8]);
    let mut rows = database::contents(&sim.url).await.into_values().flatten();
    assert_eq!(rows.find(|row| row.contains("987654321")), None);
}
