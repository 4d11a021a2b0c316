//! The week's post.

use serde_json::json;

use crate::sim::{ANN, BO, CY, DI, HERE, Said, Sim, Who, days, hours};
use crate::standings::ADMIN;

/// It is a Friday.
async fn with_lobby() -> Sim {
    let sim = Sim::starting("2027-01-08T12:00:00Z").await;
    sim.plain(ADMIN, "admin lobby").await;
    sim
}

fn digests(sim: &Sim) -> Vec<Said> {
    sim.saying("📰")
}

fn near(who: Who) -> Who {
    who.in_thread(300, HERE.0)
}

#[tokio::test]
async fn it_tells_a_week_once_and_silently_and_an_empty_week_not_at_all() {
    let mut sim = with_lobby().await;
    for _ in 0..3 {
        sim.beats(near(ANN), near(BO)).await;
    }
    sim.beats(near(CY), near(ANN)).await;
    sim.run(DI, "find", json!({ "games": 1 })).await;
    sim.run(ADMIN, "event create", json!({ "name": "Cup", "game": "hive", "format": "swiss" }))
        .await;
    sim.pass(days(1)).await;
    for _ in 0..2 {
        sim.solve_todays(DI, sim.plain(DI, "puzzle").await).await;
        sim.pass(days(1)).await;
    }
    sim.restart(hours(1)).await;
    sim.pass(hours(1)).await;
    let [post] = &digests(&sim)[..] else { panic!("{:?}", digests(&sim)) };
    post.says("finished here: 4")
        .says("Leading in Hive: #1 **")
        .says("upset here: **Cy** (1500) beat **Ann** (1646)");
    post.says("**Di** (2 days)").says("entry: **Cup**").says("Asking for games: **Di**");
    sim.saying("#2 **Ann** · rating 1646 → 1581")[0].says("**Cy** wins");
    post.says("gain: **Ann** (+81 in Hive)");
    assert!(post.channel == Some(HERE) && post.message.is_silent && post.message.has_picture());
    sim.run(BO, "profile", json!({ "player": DI.named() })).await.says("streak: 2");

    sim.pass(days(8)).await;
    assert_eq!(digests(&sim).len(), 1);
}

#[tokio::test]
async fn it_tells_no_game_that_the_lobby_cannot_see() {
    let sim = with_lobby().await;
    for [winner, loser] in [[ANN, BO], [ANN, BO], [ANN, BO], [BO, ANN]] {
        sim.beats(winner.at(200), loser.at(200)).await;
    }
    sim.run(ADMIN, "admin language", json!({ "language": "ja" })).await;
    sim.pass(days(3)).await;
    let post = digests(&sim).remove(0);
    assert!(!post.says("ハイブの上位").has("金星") && !post.has("終了した対局"));
}

#[tokio::test]
async fn it_is_not_made_up_for_and_can_be_turned_off() {
    let mut sim = with_lobby().await;
    sim.beats(near(ANN), near(BO)).await;
    sim.restart(days(4)).await;
    sim.beats(near(ANN), near(BO)).await;
    sim.outside.0.lock().unwrap().failing.insert(HERE);
    sim.pass(days(7)).await;
    sim.outside.0.lock().unwrap().failing.clear();
    sim.beats(near(ANN), near(BO)).await;
    sim.run(ADMIN, "admin digest", json!({ "show": false })).await;
    sim.pass(days(7)).await;
    assert_eq!(digests(&sim).len(), 0);
    sim.plain(ADMIN, "admin digest").await;
    sim.beats(near(ANN), near(BO)).await;
    sim.pass(days(7)).await;
    digests(&sim)[0].says("finished here: 1");
}
