//! Finished games.

use serde_json::json;

use crate::sim::{ANN, BO, CY, DI, HERE, Said, Sim, Who};
use crate::standings::ADMIN;

/// The numbers of the games on a page.
fn numbers(page: &Said) -> Vec<i64> {
    let number = |line: &str| line.strip_prefix("- Game ")?.split(' ').next()?.parse().ok();
    page.message.text.lines().filter_map(number).collect()
}

async fn finished(sim: &Sim, who: Who, mut options: serde_json::Value) -> Said {
    options["show"] = "finished".into();
    sim.run(who, "games", options).await
}

#[tokio::test]
async fn it_lists_what_one_may_see_and_private_games_only_to_their_player() {
    let sim = Sim::new().await;
    sim.beats(ANN, BO).await;
    sim.beats(ANN.at(200), CY.at(200)).await;
    sim.beats(BO.in_thread(300, HERE.0), CY.in_thread(300, HERE.0)).await;
    let private = ANN.in_thread(301, HERE.0);
    sim.run(private, "play hive", json!({ "private": true, "colour": "white" })).await;
    sim.plays(private, "wA1").await;
    sim.resign(private).await;
    sim.hive(ANN, BO, json!({})).await;
    for (who, expected) in [
        (DI, &[3, 1][..]),
        (DI.in_thread(302, HERE.0), &[3]),
        (DI.at(999), &[]),
        (ANN.at(999), &[4, 2, 1]),
        (ADMIN, &[3, 2, 1]),
    ] {
        assert_eq!(numbers(&finished(&sim, who, json!({})).await), expected);
    }
    assert_eq!(numbers(&finished(&sim, DI, json!({ "player": ANN.named() })).await), [1]);
    assert_eq!(numbers(&finished(&sim, ADMIN, json!({ "game": "nightwatch" })).await).len(), 0);
    let page = sim.tap(DI, &sim.plain(DI, "home").await, "Finished").await;
    let opened = sim.tap(DI, page.says("**Ann** beat **Bo**"), "Game 1").await;
    assert!(
        ["Review", "Explore", "Export", "Share"]
            .iter()
            .all(|label| opened.labels().contains(label))
    );
}

#[tokio::test]
async fn it_pages_and_gives_the_score_between_two_people_without_void_games() {
    let sim = Sim::new().await;
    for game in 1..=10 {
        let [winner, loser] = if game <= 7 { [ANN, BO] } else { [BO, ANN] };
        sim.beats(winner, loser).await;
    }
    sim.beats(ANN, CY).await;
    sim.run(ADMIN, "admin void", json!({ "number": 1 })).await;
    let first = sim.run(ANN, "games", json!({ "opponent": BO.named() })).await;
    assert_eq!(
        numbers(first.says("<@1>'s score: 6 won, 0 drawn, 3 lost")),
        [10, 9, 8, 7, 6, 5, 4, 3]
    );
    let second = sim.tap(ANN, &first, "Next").await;
    assert_eq!(numbers(second.says("void")), [2, 1]);
    sim.choose(CY, &second, ANN).await.says("<@3>'s score: 0 won, 0 drawn, 1 lost");
    sim.run(ANN, "games", json!({ "show": "all", "game": "hive" })).await.refuses("finished games");
}
