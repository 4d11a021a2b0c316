//! Games that no person asked for.

use hivewatch::host::NewGame;
use hivewatch::ids::{ChannelId, Language};
use hivewatch::rules::{Setup, hive};
use hivewatch::session::{Clock, Occupant, Stakes, Terms, Venue};

use crate::sim::{ANN, BO, HERE, Sim};

fn pairing(black: Occupant) -> NewGame {
    let terms = Terms {
        starter: None,
        language: Language::English,
        stakes: Stakes::Rated,
        clock: Clock::default(),
        takebacks: true,
        vacation: true,
        venue: Venue::Thread,
        rematch_of: None,
    };
    NewGame {
        server: ANN.server,
        location: HERE.into(),
        terms,
        game: NewGame::deal(Setup::Hive(hive::Options::default())),
        occupants: vec![Occupant::Person(ANN.id), black],
        members: vec![ANN.caller().member],
    }
}

#[tokio::test]
async fn they_start_in_threads_outside_the_personal_limits_and_end_like_any_other() {
    let sim = Sim::new().await;
    sim.outside.0.lock().unwrap().allows_threads = true;
    for _ in 0..21 {
        sim.host().create_game(pairing(Occupant::Person(BO.id))).await.unwrap();
    }
    sim.work().await;
    let begun = sim.saying("begins");
    assert_eq!(begun.len(), 21);
    begun[0].says("**Ann** (White)");
    assert!(begun.iter().all(|said| said.channel != Some(HERE) && said.message.pings == [ANN.id]));

    let ChannelId(thread) = begun[0].channel.unwrap();
    let [ann, bo] = [ANN, BO].map(|who| who.in_thread(thread, HERE.0));
    sim.plays(ann, "wQ").await;
    sim.plays(bo, "bQ wQ-").await;
    sim.resign(bo).await.says("**Ann** · rating 1500 → 1560");
}

#[tokio::test]
async fn one_may_have_a_lobby_that_nobody_can_withdraw() {
    let sim = Sim::new().await;
    sim.host().create_game(pairing(Occupant::Open)).await.unwrap();
    sim.work().await;
    let lobby = sim.last();
    sim.tap(ANN, lobby.says("is waiting for its players"), "Withdraw")
        .await
        .refuses("Only whoever");
    sim.tap(BO, &lobby, "Join").await.says("seats are full");
}
