//! Messages, messages that keep themselves current, and jobs.

use hivewatch::host::{games, upkeep, work};
use hivewatch::ids::ChannelId;
use serde_json::json;

use crate::database;
use crate::sim::{ANN, BO, CY, DI, HERE, Sim, Who, days, hours};
use crate::standings::ADMIN;

impl Sim {
    /// Does something while nothing can be posted in `channel`, so that its announcement stays owed.
    async fn unposted(&self, channel: ChannelId, action: impl Future) {
        self.outside.0.lock().unwrap().failing.insert(channel);
        action.await;
        self.outside.0.lock().unwrap().failing.remove(&channel);
    }

    async fn set_aside(&self) -> i64 {
        self.host().store().backlog(self.now()).await.unwrap().set_aside
    }
}

const UNREADABLE: &str = "UPDATE outbox SET notice = '{\"game\":'";
/// It names a seat that the game does not have, so wording it panics.
const UNWORDABLE: &str =
    "UPDATE outbox SET notice = REPLACE(notice, '\"moved\":[0', '\"moved\":[9')";

#[tokio::test]
async fn a_turn_that_cannot_be_read_or_worded_is_set_aside_and_announced_afresh() {
    for spoil in [UNREADABLE, UNWORDABLE] {
        let sim = Sim::new().await;
        sim.hive(ANN, BO, json!({})).await;
        sim.unposted(HERE, sim.plays(ANN, "wA1 -wQ")).await;
        database::execute(&sim.url, spoil).await;
        sim.pass_seconds(2).await;
        assert_eq!(sim.set_aside().await, 0, "it gets a few tries");
        sim.pass_seconds(2).await;
        assert_eq!(sim.set_aside().await, 1);
        let afresh = sim.last();
        assert_eq!(afresh.says("This is how it stands").message.pings, [BO.id]);
        assert!(afresh.message.files[0].alt.as_ref().unwrap().contains("wA1"));
        sim.tap(BO, &afresh, "Move").await.says("Choose a piece");

        sim.pass(days(3)).await;
        sim.last().says("**Bo** ran out of time");
        sim.jump(days(30)).await;
        upkeep::clear_out(sim.host()).await.unwrap();
        assert_eq!(sim.set_aside().await, 0);
    }
}

#[tokio::test]
async fn several_that_are_lost_make_one_announcement_which_repeats_a_standing_offer() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    sim.unposted(HERE, async {
        sim.plays(ANN, "wA1 -wQ").await;
        sim.plays(BO, "bA1 bQ-").await;
        sim.plain(BO, "draw").await;
    })
    .await;
    database::execute(&sim.url, UNREADABLE).await;
    sim.pass_seconds(12).await;
    assert_eq!((sim.set_aside().await, sim.saying("how it stands").len()), (3, 1));
    sim.tap(ANN, sim.last().says("offers a draw"), "Accept").await.says("agreed to a draw");
}

#[tokio::test]
async fn a_result_that_is_lost_is_told_again_and_counted_once() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    sim.unposted(HERE, sim.resign(BO)).await;
    database::execute(&sim.url, UNREADABLE).await;
    sim.pass_seconds(4).await;
    sim.last().says("**Ann** wins").says("counts for season 1");
    assert!(sim.board(CY, json!({})).await[0].starts_with("1. Ann 1560?, 1 game"));
}

#[tokio::test]
async fn a_game_still_starts_when_the_announcement_of_its_thread_or_the_job_is_lost() {
    let sim = Sim::new().await;
    sim.outside.0.lock().unwrap().allows_threads = true;
    sim.run(ANN, "play hive", json!({ "thread": true })).await;
    sim.unposted(HERE, sim.plain(BO, "join")).await;
    database::execute(&sim.url, UNREADABLE).await;
    sim.pass_seconds(4).await;
    assert_ne!(sim.last().says("begins").channel, Some(HERE));

    sim.run(CY, "play hive", json!({ "thread": true })).await;
    let caller = DI.caller();
    let lobby = games::game_to_join(sim.host(), &caller).await.unwrap();
    let owed =
        games::act(sim.host(), &caller, &lobby, hivewatch::session::Action::Join).await.unwrap();
    work::record_sent(
        sim.host(),
        &owed.unwrap(),
        &work::Sent::Posted { message: None, line: None },
    )
    .await
    .unwrap();
    database::execute(&sim.url, "UPDATE jobs SET job = ''").await;
    sim.pass_seconds(4).await;
    assert_eq!(sim.last().says("begins").says("**Cy**").channel, Some(HERE));
}

#[tokio::test]
async fn a_game_that_cannot_be_read_does_not_block_its_channel() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    sim.unposted(HERE, sim.plays(ANN, "wA1 -wQ")).await;
    database::execute(&sim.url, "UPDATE games SET state = '', version = 99").await;
    sim.pass(hours(1)).await;
    assert_eq!(sim.saying("placed ant").len(), 1);
    sim.run(ADMIN, "admin cap", json!({ "games": 1 })).await.says("**Mo**");
}

#[tokio::test]
async fn ten_results_make_one_edit_and_none_of_the_other_games_standings() {
    let sim = Sim::new().await;
    sim.run(ADMIN.at(500), "admin standings", json!({ "game": "hive" })).await;
    sim.run(ADMIN.at(501), "admin standings", json!({ "game": "nightwatch" })).await;
    for id in 20..30 {
        let winner = Who::new(id, "Winner");
        sim.hive(winner, BO, json!({})).await;
        sim.resign(BO).await;
    }
    sim.pass(hours(1)).await;
    let mut edits = sim.saying("leaderboard");
    edits.retain(|said| said.channel.unwrap().0 < 0);
    assert_eq!(edits.len(), 1);
    assert_eq!(edits[0].says("Page 1 of 2").channel, Some(ChannelId(-500)));
}

#[tokio::test]
async fn a_change_during_an_edit_gets_another() {
    use hivewatch::host::work::{Queue, Work};

    let sim = Sim::new().await;
    sim.run(ADMIN.at(500), "admin standings", json!({ "game": "hive" })).await;
    sim.hive(ANN, BO, json!({})).await;
    sim.resign(BO).await;
    sim.jump(hours(1)).await;
    let claimed = work::claim_work(sim.host(), Queue::Updates, 1, |_| false).await.unwrap();
    let [Work::Update(update)] = &claimed[..] else { panic!("{claimed:?}") };
    sim.hive(CY, DI, json!({})).await;
    sim.resign(DI).await;
    work::record_update(sim.host(), update, update.message).await.unwrap();
    sim.pass_seconds(5).await;
    assert!(sim.last().message.files[0].alt.as_ref().unwrap().contains("Cy"));
}

#[tokio::test]
async fn turns_go_before_results_and_those_before_the_rest() {
    let sim = Sim::new().await;
    sim.hive(ANN.at(201), BO.at(201), json!({})).await;
    sim.hive(ANN.at(202), BO.at(202), json!({})).await;
    sim.hive(ANN.at(203), BO.at(203), json!({})).await;
    sim.outside.0.lock().unwrap().failing.extend((200..204).map(ChannelId));
    sim.run(ADMIN.at(200), "admin cap", json!({ "games": 5 })).await;
    sim.plain(ANN.at(201), "draw").await;
    sim.resign(BO.at(202)).await;
    sim.plays(ANN.at(203), "wA1 -wQ").await;
    sim.outside.0.lock().unwrap().failing.clear();
    let before = sim.saying("").len();
    sim.pass_seconds(1).await;
    let order: Vec<_> =
        sim.saying("")[before..].iter().map(|said| said.channel.unwrap().0).collect();
    assert_eq!(order, [203, 202, 201, 200]);
}

#[tokio::test]
async fn a_direct_message_does_not_wait_for_its_channel() {
    let sim = Sim::new().await;
    sim.run(ANN, "settings reminders", json!({ "by": "dm" })).await;
    sim.hive(ANN, BO, json!({})).await;
    sim.unposted(HERE, sim.plain(BO, "draw")).await;
    database::execute(&sim.url, "UPDATE outbox SET due = 9000000000000, backing_off = 0").await;
    sim.pass(days(2) + hours(1)).await;
    assert_eq!(sim.last().says("still your turn").channel, Some(ChannelId(ANN.id.0)));
    assert!(sim.saying("offers a draw").is_empty());
}

#[tokio::test]
async fn a_game_that_cannot_even_be_announced_afresh_still_ends() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    sim.unposted(HERE, async {
        sim.plays(ANN, "wA1 -wQ").await;
        for _ in 0..10 {
            database::execute(&sim.url, "UPDATE outbox SET notice = notice || '!'").await;
            sim.pass_seconds(1).await;
        }
    })
    .await;
    sim.pass(days(3) + hours(1)).await;
    assert_eq!((sim.set_aside().await, sim.saying("<@2>, it is still your turn").len()), (2, 1));
    sim.last().says("**Bo** ran out of time");
}

#[tokio::test]
async fn players_are_told_until_when_threads_are_rationed() {
    let sim = Sim::with_threads().await;
    let until = sim.now() + hours(1);
    sim.outside.0.lock().unwrap().no_threads_until = until;
    let when = format!("<t:{}:", until.as_second());
    sim.run(ANN, "play hive", json!({ "opponent": BO.named(), "thread": true })).await;
    sim.plain(BO, "join").await;
    sim.plain(ANN, "games").await.says("Waiting for its thread");
    sim.plain(crate::sim::CY, "board").await.says("Game 1 is waiting for its thread").says(&when);
    sim.plays(BO, "wQ").await.refuses(&when);
    sim.create("league", json!({ "games": 1 })).await;
    sim.enter(0..4).await;
    sim.confirmed(crate::standings::ADMIN, "event start", json!({})).await;
    sim.card().await.says("6 games are waiting").says(&when);
    sim.pass(hours(1)).await;
    let told = sim.saying("Game 1 is waiting").len();
    assert_eq!((told, sim.outside.0.lock().unwrap().threads.len()), (1, 7));
}

#[tokio::test]
async fn a_statement_that_can_never_work_is_set_aside_and_stops_no_clock() {
    let sim = Sim::with_threads().await;
    sim.hive(ANN.at(200), BO.at(200), json!({ "clock": "1h" })).await;
    sim.run(ANN, "review", json!({ "record": { "file": "Base;wS1" } })).await;
    let outages = async || database::contents(&sim.url).await.remove("outages");
    let before = outages().await;
    database::execute(&sim.url, "ALTER TABLE reviews RENAME COLUMN engine TO lost").await;
    let job = r#"INSERT INTO jobs (server, name, pool, due, job) VALUES (1, 'a', 3, 0, '{"review":{"user":1,"source":{"game":1}}}')"#;
    database::execute(&sim.url, job).await;
    sim.pass_seconds(5).await;
    assert_eq!((sim.set_aside().await, outages().await), (1, before));
}
