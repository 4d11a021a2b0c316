//! Being forgotten.

use hivewatch::ids::{ServerId, Shard};
use serde_json::json;

use crate::sim::{ANN, BO, CY, DI, HERE, Sim, Who, days};
use crate::standings::ADMIN;

const GONE: Who = Who::new(987_654_321_987, "Zebedee");

#[tokio::test]
async fn a_person_is_erased_and_their_opponents_keep_their_games_and_ratings() {
    let sim = Sim::new().await;
    let abroad = |who: Who| Who { server: ServerId(2), ..who.at(900) };
    sim.beats(GONE, ANN).await;
    sim.beats(ANN, BO).await;
    sim.beats(abroad(GONE), abroad(CY)).await;
    sim.run(GONE, "settings timezone", json!({ "zone": "Asia/Tokyo" })).await;
    sim.run(DI.at(300), "play hive", json!({ "opponent": GONE.named() })).await;
    sim.hive(GONE.at(200), CY.at(200), json!({})).await;
    sim.outside.0.lock().unwrap().closed.insert(HERE);
    sim.run(Who { is_admin: true, ..GONE }, "admin cap", json!({ "games": 9 })).await;
    let ann = |rows: Vec<String>| {
        rows.iter().find_map(|row| Some(row.split_once("Ann")?.1.to_owned())).unwrap()
    };
    let before = ann(sim.board(DI.at(400), json!({})).await);
    assert!(sim.dump().await.contains("Zebedee"));

    let question = sim.plain(GONE.at(400), "settings forget").await;
    sim.tap(GONE.at(400), question.says("cannot be undone"), "Confirm").await.says("erased");
    sim.saying("A former player** resigned")[0].says("**Cy** wins");
    let stored = sim.dump().await;
    assert!(
        !["Zebedee", "987654321987", "Tokyo"].iter().any(|trace| stored.contains(trace)),
        "{stored}"
    );

    let board = sim.board(DI.at(400), json!({})).await;
    assert_eq!((board.len(), ann(board)), (3, before.clone()));
    let shown = sim.tap(ANN, &sim.plain(ANN, "profile").await, "lost · A former player").await;
    assert!(shown.message.file.is_some());
    for command in ["admin void", "admin restore"] {
        sim.run(ADMIN.at(400), command, json!({ "number": 2 })).await;
    }
    assert_eq!(
        ann(sim.board(DI.at(400), json!({})).await),
        before,
        "working the ratings out again changes nothing"
    );
}

#[tokio::test]
async fn a_servers_data_goes_thirty_days_after_the_bot_is_removed_unless_it_is_back() {
    let sim = Sim::new().await;
    let server = |id| {
        (
            Who { server: ServerId(id), ..GONE.at(100 * id) },
            Who { server: ServerId(id), ..ANN.at(100 * id) },
        )
    };
    for (a, b) in [1, 2, 3].map(server) {
        sim.beats(a, b).await;
        sim.hive(a, b, json!({})).await;
    }
    let after = async |time| {
        sim.pass(time).await;
        while sim.host().clear_out().await.unwrap() {}
    };
    sim.host().removed_from(ServerId(1)).await.unwrap();
    sim.host().removed_from(ServerId(2)).await.unwrap();
    sim.host().roll_call(Shard::ONLY, &[]).await.unwrap();
    after(days(29)).await;
    sim.host().present_in(ServerId(2)).await.unwrap();
    after(days(1)).await;
    assert_eq!(
        sim.saying("game goes on").iter().map(|said| &said.message.pings[..]).collect::<Vec<_>>(),
        [[GONE.id]]
    );
    for (id, rows) in [(1, 0), (2, 2), (3, 0)] {
        assert_eq!(sim.board(server(id).0, json!({})).await.len(), rows, "server {id}");
    }
    sim.plays(server(2).0, "wA1 -wQ").await.says("placed");
    sim.host().removed_from(ServerId(2)).await.unwrap();
    after(days(30)).await;
    assert!(!sim.dump().await.contains("987654321987"));
}
