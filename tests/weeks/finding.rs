//! `/find`, and open seats that meet.

use std::collections::HashSet;
use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use hivewatch::host::{HostedGame, matchmaking};
use hivewatch::ids::{Language, UserId};
use hivewatch::rules::Kind;
use serde_json::json;

use crate::sim::{ANN, BO, CY, DI, HERE, Said, Sim, Who, days, hours};
use crate::standings::ADMIN;

async fn with_threads() -> Sim {
    let sim = Sim::new().await;
    sim.outside.0.lock().unwrap().allows_threads = true;
    sim
}

impl Sim {
    async fn finds(&self, who: Who, games: u8) -> Said {
        self.run(who, "find", json!({ "games": games })).await
    }

    async fn live(&self) -> Vec<HostedGame> {
        let store = self.host().store();
        store.games(&store.live_game_ids_on(ANN.server).await.unwrap()).await.unwrap()
    }

    /// The people of each live game, oldest first.
    async fn parties(&self) -> Vec<Vec<i64>> {
        let party = |game: &HostedGame| {
            let mut users: Vec<_> = game.session.users().map(|user| user.0).collect();
            users.sort_unstable();
            users
        };
        self.live().await.iter().map(party).collect()
    }
}

fn in_game(user: UserId, game: &HostedGame) -> Who {
    Who::new(user.0, "Member").in_thread(game.location.channel.0, HERE.0)
}

#[tokio::test]
#[ignore = "slow"]
async fn nine_people_who_asked_once_are_kept_in_games_for_weeks() {
    let sim = with_threads().await;
    let wanted = |user: i64| 1 + user as usize % 2;
    for user in 1..=9 {
        sim.finds(Who::new(user, "Member"), wanted(user) as u8).await;
    }
    let (mut games, mut firsts, mut filled) = (HashSet::new(), [0_i32; 10], 0);
    for _ in 0..24 {
        let parties = sim.parties().await;
        assert_eq!(parties.iter().collect::<HashSet<_>>().len(), parties.len());
        for user in 1..=9 {
            assert!(parties.iter().filter(|party| party.contains(&user)).count() <= wanted(user));
        }
        filled += 2 * parties.len();
        for game in sim.live().await {
            let mover = game.session.waiting_for().next().unwrap();
            if games.insert(game.id) {
                game.session
                    .users()
                    .for_each(|user| firsts[user.0 as usize] += if user == mover { 1 } else { -1 });
            }
            match game.session.revision().0 {
                0 => sim.plays(in_game(mover, &game), "wA1").await,
                1 => sim.plays(in_game(mover, &game), "bA1 wA1-").await,
                _ => sim.resign(in_game(mover, &game)).await.says("counts for season").clone(),
            };
        }
        sim.pass(days(1)).await;
    }
    // They asked for 14 seats in all.
    assert!(games.len() >= 40 && filled >= 24 * 11, "{} games, {filled} seats", games.len());
    assert!(firsts.iter().all(|lead| lead.abs() <= 3), "{firsts:?}");
}

#[tokio::test]
async fn only_requests_from_one_channel_or_its_threads_and_for_one_clock_meet() {
    let sim = with_threads().await;
    sim.plain(ANN, "find").await.refuses("no request now");
    sim.run(ANN, "find", json!({ "clock": "1h" })).await.refuses("12 hours or more");
    sim.finds(ANN.in_thread(300, HERE.0), 2).await.refuses("Ask in a text channel");
    sim.finds(ANN, 2).await.says("2 rated games").says("3 days a move").refuses("Playing now: 0");
    sim.finds(BO.at(200), 1).await.says("I am looking");
    sim.run(CY, "find", json!({ "clock": "1d" })).await.refuses("**Ann** · Hive · 3 days");
    sim.finds(Who { language: Language::Japanese, ..DI.in_thread(300, HERE.0) }, 2)
        .await
        .refuses("現在1局");
    sim.pass(days(2)).await;
    assert_eq!(sim.parties().await, [[1, 4]]);
    assert_eq!(sim.live().await[0].location.parent, Some(HERE));
    sim.tap(CY, &sim.plain(CY, "find").await, "Hive · 3 days").await.refuses("Playing now: 1");
}

#[tokio::test]
async fn a_no_show_is_paused_until_one_tap_and_their_opponent_loses_nothing() {
    let sim = with_threads().await;
    for who in [ANN, BO] {
        sim.run(who, "find", json!({ "clock": "14d" })).await;
    }
    let game = sim.live().await.remove(0);
    let absent = in_game(game.session.waiting_for().next().unwrap(), &game);
    sim.pass(days(3) + hours(1)).await;
    let last = sim.last();
    last.says("is not rated").says("Finding games is paused for");
    sim.plain(absent, "home").await.says("ran out of time in it");
    sim.pass(days(3)).await;
    assert_eq!(sim.parties().await.len(), 0);
    let requests = sim.host().store().requests_in(ANN.server).await.unwrap();
    assert!(requests.iter().all(|request| request.terms.is_first == (request.user != absent.id)));
    sim.tap(absent, &last, "Resume").await.refuses("Playing now: 1");
}

#[tokio::test]
async fn an_aborted_game_does_not_come_back_that_day_and_whoever_left_is_paused() {
    let sim = with_threads().await;
    sim.finds(ANN, 1).await;
    sim.finds(BO, 1).await;
    let game = sim.live().await.remove(0);
    sim.run(ADMIN, "admin end", json!({ "number": game.id })).await;
    sim.pass(hours(23)).await;
    assert_eq!(sim.parties().await.len(), 0);
    sim.pass(hours(2)).await;
    let game = sim.live().await.remove(0);
    let white = in_game(game.session.waiting_for().next().unwrap(), &game);
    sim.plays(white, "wA1").await;
    sim.plain(white, "resign").await.says("pauses your request");
    sim.resign(white).await.says("Finding games is paused for");
}

#[tokio::test]
async fn colours_even_out_among_games_that_start_together() {
    let sim = with_threads().await;
    sim.finds(ANN, 4).await;
    for user in 2..=5 {
        sim.finds(Who::new(user, "Member"), 1).await;
    }
    let live = sim.live().await;
    assert_eq!(live.iter().filter(|game| game.session.waits_for(ANN.id)).count(), 2);
}

#[tokio::test]
async fn thirty_days_of_silence_pause_a_request_and_an_admin_can_end_one() {
    let sim = with_threads().await;
    sim.finds(BO, 1).await;
    sim.finds(CY.at(200), 1).await;
    sim.pass(days(20)).await;
    sim.plain(CY, "help").await;
    sim.pass(days(12)).await;
    sim.plain(BO, "home").await.says("away for 30 days");
    sim.plain(CY, "find").await.says("I keep you");
    sim.finds(DI, 1).await;
    assert_eq!(sim.parties().await.len(), 0);

    let all = sim.tap(ADMIN, &sim.plain(ADMIN, "find").await, "Everyone").await;
    sim.choose(DI, all.says("**Cy**"), CY).await.refuses("Manage Server");
    sim.choose(ADMIN, &all, CY).await.says("are ended");
    sim.plain(CY, "find").await.says("no request now");
}

#[tokio::test]
async fn someone_who_is_avoided_is_never_paired_and_cannot_tell() {
    let sim = with_threads().await;
    let list = sim.tap(ANN, &sim.plain(ANN, "find").await, "Never pair").await;
    let list = sim.choose(ANN, &list, BO).await;
    sim.finds(ANN, 1).await;
    let seen = sim.finds(BO, 1).await.message.text;
    sim.pass(days(5)).await;
    assert_eq!(sim.parties().await.len(), 0);
    sim.run(ANN, "settings vacation", json!({ "days": 1 })).await;
    sim.tap(ANN, list.says("<@2>"), "number 1").await;
    sim.pass(hours(23)).await;
    assert_eq!(sim.plain(BO, "find").await.message.text, seen);
    sim.pass(hours(2)).await;
    assert_eq!(sim.parties().await, [[1, 2]]);
}

#[tokio::test]
async fn the_cap_and_a_channel_with_no_room_stop_games() {
    let sim = with_threads().await;
    sim.run(ADMIN, "admin cap", json!({ "games": 1 })).await;
    sim.beats(ANN, BO).await;
    sim.finds(ANN, 1).await;
    sim.finds(BO, 1).await;
    sim.pass(days(7)).await;
    assert_eq!(sim.parties().await.len(), 0);

    sim.finds(BO, 0).await;
    sim.hive(BO, DI, json!({ "clock": "14d" })).await;
    sim.outside.0.lock().unwrap().allows_threads = false;
    sim.finds(CY, 1).await;
    sim.pass(days(2)).await;
    assert_eq!(sim.saying("could not open a thread").len(), 1);
    sim.plain(CY, "home").await.says("nowhere to be played");
}

/// Everyone's quiet hours end together, an hour from now.
async fn all_waking(people: i64, options: serde_json::Value) -> Sim {
    let sim = with_threads().await;
    for user in 1..=people {
        let who = Who::new(user, "Member");
        sim.run(who, "settings quiet", json!({ "from": 11, "until": 13 })).await;
        sim.run(who, "find", options.clone()).await;
    }
    assert_eq!(sim.parties().await.len(), 0);
    sim.jump(hours(1)).await;
    sim
}

#[tokio::test]
async fn night_watch_tables_are_filled() {
    let sim = all_waking(7, json!({ "game": "nightwatch" })).await;
    sim.work().await;
    assert_eq!(sim.parties().await.iter().map(Vec::len).collect::<Vec<_>>(), [4, 3]);
    assert!(sim.live().await.iter().all(|game| game.session.game().kind() == Kind::NightWatch));
}

#[tokio::test]
async fn passes_that_race_or_are_cut_off_give_nobody_more_than_they_asked_for() {
    let sim = all_waking(12, json!({ "games": 2 })).await;
    let pass = || matchmaking::pair_all(sim.host());
    for looks in (0..60).step_by(7) {
        sim.outside.0.lock().unwrap().panics_after = Some(looks);
        drop(AssertUnwindSafe(pass()).catch_unwind().await);
    }
    sim.outside.0.lock().unwrap().panics_after = None;
    tokio::try_join!(pass(), pass(), pass()).unwrap();
    let parties = sim.parties().await;
    assert!(parties.len() >= 11 && parties.iter().collect::<HashSet<_>>().len() == parties.len());
    assert!((1..=12).all(|user| parties.concat().iter().filter(|&&it| it == user).count() <= 2));
}

#[tokio::test]
async fn erasure_takes_requests_and_both_sides_of_a_list() {
    let sim = with_threads().await;
    let gone = Who::new(777_000_777, "Gone");
    for (who, other) in [(ANN, gone), (gone, ANN)] {
        let panel = sim.finds(who, 1).await;
        sim.tap(who, &panel, "Mention me").await;
        sim.choose(who, &sim.tap(who, &panel, "Never pair").await, other).await;
    }
    sim.tap(gone, &sim.plain(gone, "settings forget").await, "Confirm").await;
    sim.work().await;
    assert!(!sim.dump().await.contains("777000777"));
}

#[tokio::test]
async fn an_open_seat_is_offered_to_whoever_opens_the_same() {
    let sim = with_threads().await;
    sim.run(ANN, "play hive", json!({ "colour": "white" })).await;
    sim.run(BO, "play hive", json!({ "clock": "1d" })).await.says("wants to play");
    sim.run(DI, "play hive", json!({ "colour": "white" })).await.says("wants to play");
    let offer = sim.plain(CY, "play hive").await;
    offer.says("**Ann**").refuses("already open");
    sim.tap(CY, &offer, "anyway").await.says("**Cy** wants to play").says("3 days");
    sim.tap(CY, &offer, "Join").await.says("begins");
}

#[tokio::test]
async fn open_seats_mention_those_who_ask_at_most_once_a_day() {
    let sim = with_threads().await;
    for who in [ANN, BO, CY.at(200)] {
        sim.tap(who, &sim.plain(who, "find").await, "Mention me").await;
    }
    let open = async |clock| sim.run(ANN, "play hive", json!({ "clock": clock })).await;
    assert_eq!(open("1d").await.says("<@2>").sounds(), [BO.id]);
    sim.jump(hours(23)).await;
    assert_eq!(open("2d").await.sounds(), []);
    sim.jump(hours(1)).await;
    assert_eq!(open("3d").await.sounds(), [BO.id]);

    sim.choose(BO, &sim.tap(BO, &sim.plain(BO, "find").await, "Never pair").await, DI).await;
    sim.jump(days(1)).await;
    let terms = json!({ "clock": "4d" });
    assert_eq!(sim.run(DI, "play hive", terms.clone()).await.sounds(), [ANN.id]);
    sim.run(BO, "play hive", terms).await.says("**Bo** wants to play");
}
