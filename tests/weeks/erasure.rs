//! Being forgotten.

use std::collections::BTreeSet;
use std::sync::Arc;

use hivewatch::host::work::{self, Queue, Work};
use hivewatch::host::{Job, OwedJob, people, upkeep, uptime};
use hivewatch::ids::{ChannelId, ServerId, Shard};
use jiff::SignedDuration;
use serde_json::json;

use crate::database;
use crate::sim::{ANN, BO, CY, DI, HERE, Sim, Who, days, hours};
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
    sim.plays(GONE.at(200), "wA1 -wQ").await;
    sim.plan(GONE.at(200), "bA1 bQ-;wA2 -wA1").await.says("saved");
    let elsewhere = Who { server: ServerId(3), ..GONE.at(800) };
    sim.run(elsewhere, "explore", json!({ "record": { "file": "Base;InProgress;Black[1];wS1" } }))
        .await
        .says("your upload");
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
    assert!(shown.message.has_file());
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
        while upkeep::clear_out(sim.host()).await.unwrap() {}
    };
    uptime::removed_from(sim.host(), ServerId(1)).await.unwrap();
    uptime::removed_from(sim.host(), ServerId(2)).await.unwrap();
    uptime::note_servers(sim.host(), Shard::ONLY, &[]).await.unwrap();
    after(days(29)).await;
    uptime::present_in(sim.host(), ServerId(2)).await.unwrap();
    after(days(1)).await;
    assert_eq!(
        sim.saying("game goes on").iter().map(|said| &said.message.pings[..]).collect::<Vec<_>>(),
        [[GONE.id]]
    );
    for (id, rows) in [(1, 0), (2, 2), (3, 0)] {
        assert_eq!(sim.board(server(id).0, json!({})).await.len(), rows, "server {id}");
    }
    sim.plays(server(2).0, "wA1 -wQ").await.says("placed");
    uptime::removed_from(sim.host(), ServerId(2)).await.unwrap();
    after(days(30)).await;
    assert!(!sim.dump().await.contains("987654321987"));
}

/// Gives a person more games than one step erases, live games, an owed message and a hold-off.
async fn with_a_long_history() -> Sim {
    let sim = Sim::new().await;
    sim.run(ADMIN, "admin standings", json!({ "game": "hive" })).await;
    sim.beats(GONE, ANN).await;
    for _ in 0..30 {
        sim.jump(SignedDuration::from_mins(5)).await;
        sim.tap(GONE, &sim.plain(GONE, "play hive").await, "Withdraw").await;
    }
    sim.beats(BO, GONE).await;
    sim.hive(GONE.at(200), CY.at(200), json!({})).await;
    let challenge = sim.run(GONE.at(300), "play hive", json!({ "opponent": DI.named() })).await;
    sim.outside.0.lock().unwrap().failing.insert(ChannelId(300));
    sim.tap(DI.at(300), &challenge, "Decline").await;
    sim
}

#[tokio::test]
async fn an_erasure_that_is_cut_off_at_any_point_finishes_after_a_restart() {
    let mut sim = with_a_long_history().await;
    let question = sim.plain(GONE.at(400), "settings forget").await;
    // The request dies a few steps in, and each restart gets a little further than the last.
    sim.outside.0.lock().unwrap().panics_after = Some(8);
    sim.tap(GONE.at(400), &question, "Confirm").await.says("went wrong");
    sim.plain(GONE.at(500), "play hive").await.refuses("still being erased");
    sim.run(ADMIN.at(500), "admin void", json!({ "number": 1 })).await.refuses("try again");
    let mut states = BTreeSet::new();
    for looks in (4..).step_by(9) {
        let contents = database::contents(&sim.url).await;
        if contents["jobs"].is_empty() {
            break;
        }
        states.insert(contents["seats"].len());
        sim.restart(hours(1)).await;
        let job =
            work::claim_work(sim.host(), Queue::LongJobs, 1, |_| false).await.unwrap().remove(0);
        let Work::Job(OwedJob { claim, job: Job::Forget { user, alias }, .. }) = job else {
            panic!("{job:?}")
        };
        sim.outside.0.lock().unwrap().panics_after = Some(looks);
        let host = Arc::clone(sim.courier.host());
        let _ =
            tokio::spawn(async move { people::run_forget_job(&host, claim, user, alias).await })
                .await;
        sim.outside.0.lock().unwrap().panics_after = None;
    }
    assert!(states.len() >= 2, "each step keeps what it did");

    sim.work().await;
    assert!(!sim.dump().await.contains("987654321987"));
    assert_eq!(sim.saying("A former player** resigned").len(), 1);
    let before = sim.board(DI.at(400), json!({})).await;
    for command in ["admin void", "admin restore"] {
        sim.run(ADMIN.at(400), command, json!({ "number": 1 })).await.says("recalculated");
    }
    assert_eq!((before.len(), sim.board(DI.at(400), json!({})).await), (3, before));
    sim.plain(GONE.at(500), "play hive").await.says("wants to play");
}

#[tokio::test]
async fn rows_that_cannot_be_read_do_not_stop_an_erasure() {
    let sim = with_a_long_history().await;
    let spoil = "UPDATE outbox SET notice = notice || '!'; UPDATE games SET state = state || '!' WHERE id = 2;
                 UPDATE results SET placings = placings || '!'; UPDATE ratings SET record = record || '!' WHERE person = 1";
    database::execute(&sim.url, spoil).await;
    let question = sim.plain(GONE.at(400), "settings forget").await;
    sim.tap(GONE.at(400), &question, "Confirm").await.says("has been erased");
    assert!(!sim.dump().await.contains("987654321987"));
}

#[tokio::test]
async fn every_table_is_emptied_of_a_server_that_is_gone() {
    let sim = Sim::new().await;
    let server = ServerId(555_444_333_222);
    let there = |who: Who, channel| Who { server, ..who.at(channel) };
    let (ann, bo) = (there(ANN, 100), there(BO, 100));
    sim.run(there(ADMIN, 100), "admin standings", json!({ "game": "hive" })).await;
    sim.plain(there(ADMIN, 100), "admin results").await;
    sim.run(ann, "play nightwatch", json!({})).await;
    sim.plain(bo, "join").await;
    let seated = sim
        .last()
        .message
        .pings
        .iter()
        .map(|&id| if id == ANN.id { ann } else { bo })
        .collect::<Vec<_>>();
    sim.play_nightwatch_out(&seated).await;
    sim.tap(bo, &sim.run(ann, "play hive", json!({ "opponent": BO.named() })).await, "Decline")
        .await;
    let event =
        json!({ "name": "Cup", "game": "hive", "format": "swiss", "seeds": { "file": "a" } });
    sim.run(Who { is_admin: true, ..ann }, "event create", event).await;
    sim.plain(bo, "event join").await;
    let import = json!({ "game": "hive", "file": { "file": "gus,1600" } });
    sim.confirmed(there(ADMIN, 100), "admin ratings", import.clone()).await;
    sim.run(there(ADMIN, 100), "admin ratings", import).await;
    sim.hive(there(CY, 200), there(BO, 200), json!({})).await;
    sim.plan(there(BO, 200), "wA1 -wQ;bA1 bQ-").await;
    sim.plain(there(ADMIN, 100), "admin puzzles").await;
    sim.taps(ann, &sim.plain(ann, "puzzle").await, &["Hint"]).await;
    sim.run(ann, "review", json!({ "record": { "file": "Base;wS1" } })).await;
    let finding = sim.run(bo, "find", json!({ "games": 1 })).await;
    sim.tap(bo, &finding, "Mention me").await;
    sim.choose(bo, &sim.tap(bo, &finding, "Never pair").await, ann).await;
    // A job, a message and something set aside, which a channel that keeps failing leaves owed.
    sim.outside.0.lock().unwrap().failing.insert(HERE);
    sim.plain(ann, "play hive").await;
    let owed = format!(
        "INSERT INTO jobs (server, channel, name, pool, job) VALUES ({server}, 100, 'a', 0, '');
         INSERT INTO recalls (server, person, game, turn, due, solved) VALUES ({server}, 1, 1, 1, 0, 0);
         INSERT INTO votes (server, game, turn, person, ballot, proposer, number) VALUES ({server}, 1, 0, 1, '', 1, 0);
         INSERT INTO followers (server, game, person) VALUES ({server}, 1, 1);
         INSERT INTO shares (server, id, channel, person, created, state) VALUES ({server}, 1, 1, 1, 9000000000000, '');
         INSERT INTO climbs (server, person, kind, state) VALUES ({server}, 1, 'hive', '');
         INSERT INTO set_aside (server, source, content, at) VALUES ({server}, '', '', 9000000000000)"
    );
    database::execute(&sim.url, &owed).await;
    let outage = format!(
        "INSERT INTO outages (shard, shards, server, began, ended) VALUES (0, 1, {server}, 0, 9000000000000)"
    );
    database::execute(&sim.url, &outage).await;

    let tables_with_it = async || {
        let contents = database::contents(&sim.url).await.into_iter();
        let has_it = |rows: &[String]| rows.iter().any(|row| row.contains(&server.to_string()));
        contents.map(|(table, rows)| (table, has_it(&rows))).partition::<Vec<_>, _>(|&(_, has)| has)
    };
    let mut others: Vec<_> = tables_with_it().await.1.into_iter().map(|(table, _)| table).collect();
    // Only PostgreSQL has it, and it holds one number.
    others.retain(|table| table != "origin");
    assert_eq!(
        others,
        ["formats", "heartbeats", "people", "requests", "scrubs"],
        "a new table must either be filled above, or hold nothing of any server"
    );
    uptime::removed_from(sim.host(), server).await.unwrap();
    sim.jump(days(30)).await;
    assert!(upkeep::clear_out(sim.host()).await.unwrap());
    assert_eq!(tables_with_it().await.0, []);
}

#[tokio::test]
async fn someone_who_is_forgotten_on_vacation_resigns_and_does_not_run_out_of_time() {
    let sim = Sim::new().await;
    sim.hive(GONE, ANN, json!({})).await;
    sim.run(GONE, "settings vacation", json!({ "days": 20 })).await;
    sim.pass(days(10)).await;
    sim.tap(GONE, &sim.plain(GONE, "settings forget").await, "Confirm").await;
    sim.last().says("**A former player** resigned");
    assert!(!sim.dump().await.contains("987654321987"));
}

#[tokio::test]
async fn a_server_with_nothing_but_puzzles_is_deleted_too_even_if_it_left_unseen() {
    let sim = Sim::new().await;
    sim.taps(GONE, &sim.plain(GONE, "puzzle").await, &["Hint"]).await;
    assert!(sim.dump().await.contains("987654321987"));
    uptime::note_servers(sim.host(), Shard::ONLY, &[]).await.unwrap();
    sim.jump(days(30)).await;
    assert!(upkeep::clear_out(sim.host()).await.unwrap());
    assert!(!sim.dump().await.contains("987654321987"));
}

#[tokio::test]
async fn a_deleted_channel_leaves_nothing_of_what_it_was_sent() {
    let sim = Sim::new().await;
    let admin = ADMIN.at(555_444_333);
    for command in ["admin puzzles", "admin results"] {
        sim.plain(admin, command).await;
    }
    sim.run(admin, "admin standings", json!({ "game": "hive" })).await;
    assert_eq!(sim.dump().await.matches(" 555444333 ").count(), 4);
    uptime::note_deleted(sim.host(), admin.server, admin.channel).await.unwrap();
    assert!(!sim.dump().await.contains("555444333"));
}
