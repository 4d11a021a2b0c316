//! People who vanish, leave, or are forgotten.

use hivewatch::ids::UserId;
use hivewatch::tournament::Phase;
use serde_json::json;

use super::{FIRST, at, players, who};
use crate::sim::{ANN, BO, CY, DI, Sim, Who, days, hours};
use crate::standings::ADMIN;

#[tokio::test]
async fn no_first_move_in_three_days_forfeits_unrated_and_a_slow_one_keeps_its_bank() {
    let sim = Sim::with_event("swiss", json!({ "rounds": 2 }), 2).await;
    let games = sim.live_games().await;
    sim.saying("begins:")[0]
        .says("🏆 **Cup** · Round 1 · Game 1")
        .says("Missing this first move forfeits");
    sim.pass(days(2)).await;
    sim.plays(at(&games[0], ANN), "wA1").await.says("**Ann** 12 days").says("**Bo** 14 days");
    sim.pass(days(1)).await;
    sim.saying("by forfeit")[0].says("**Bo** ran out of time").says("**Ann** wins by forfeit");
    assert_eq!(sim.live_games().await.len(), 1);
    sim.pass(days(2)).await;
    assert_eq!(sim.saying("<@2> made no move")[0].message.pings[0], BO.id);
    assert_eq!(sim.points().await, ["user1 2", "user2 0"]);
    assert!(!sim.saying("final results")[0].has("🥈"));
    assert_eq!(sim.board(CY, json!({})).await, [""; 0]);
}

#[tokio::test]
async fn a_shorter_clock_is_the_limit_and_nobody_need_claim_a_casual_game() {
    let sim =
        Sim::with_event("knockout", json!({ "clock": "1d", "rated": false, "games": 1 }), 2).await;
    sim.card().await.says("within 1 day");
    sim.begin(sim.live_games().await[0].id, &[]).await;
    sim.pass(hours(25)).await;
    sim.saying("final results")[0].says("🥇 <@2>");
}

#[tokio::test]
async fn resigning_before_the_game_is_under_way_forfeits_and_says_so_first() {
    let sim = Sim::with_event("league", json!({}), 2).await;
    let games = sim.live_games().await;
    let question = sim.plain(at(&games[0], ANN), "resign").await;
    sim.tap(at(&games[0], ANN), question.says("you forfeit its point"), "Confirm")
        .await
        .says("**Bo** wins by forfeit");
    let question = sim.plain(at(&games[1], ANN), "resign").await;
    sim.begin(games[1].id, &[]).await;
    sim.tap(at(&games[1], ANN), &question, "Confirm").await.refuses("It counts as a loss");
    let [rows, _] = sim.exported(json!({})).await;
    assert_eq!(
        rows,
        [
            "1,1,1,1,user1,0,forfeit",
            "1,1,1,2,user2,1,forfeit",
            "1,1,2,1,user2,,",
            "1,1,2,2,user1,,"
        ]
    );
}

#[tokio::test]
async fn at_a_larger_table_the_others_play_on_and_only_they_are_rated() {
    let sim =
        Sim::with_event("swiss", json!({ "game": "nightwatch", "players": 3, "rounds": 1 }), 3)
            .await;
    let game = sim.live_games().await.remove(0);
    let [absent, loser, winner] = players(&game)[..] else { panic!("not three") };
    sim.begin(game.id, &[absent]).await;
    sim.pass(days(3) + hours(1)).await;
    sim.saying("stand-in plays")[0].says("forfeit the game, unrated");
    sim.plain(at(&game, who(absent)), "join").await.refuses("left");
    let result = sim.resign(at(&game, who(loser))).await;
    let is_rated = |user: UserId| {
        result
            .message
            .text
            .lines()
            .any(|line| line.contains(who(user).name) && line.contains("rating"))
    };
    assert_eq!([absent, loser, winner].map(is_rated), [false, true, true]);
    sim.work().await;
    assert_eq!(
        sim.points().await,
        [format!("user{winner} 1"), format!("user{loser} 0.5"), format!("user{absent} 0")]
    );
    assert_eq!(sim.board(DI, json!({})).await.len(), 2);
}

#[tokio::test]
async fn leaving_and_removal_settle_open_games_and_the_event_goes_on() {
    let sim = Sim::with_event("league", json!({ "games": 1 }), 4).await;
    let games = sim.live_games().await;
    let of = |a: Who, b: Who| {
        games.iter().find(|game| [a.id, b.id].iter().all(|id| players(game).contains(id))).unwrap()
    };
    sim.begin(of(ANN, DI).id, &[]).await;
    let question = sim.tap(DI, &sim.card().await, "Leave").await;
    assert_eq!(sim.live_games().await.len(), 6, "nothing happens before the confirmation");
    sim.tap(DI, &question, "Confirm").await;
    sim.tap(DI, &question, "Confirm").await.refuses("not in this event");
    sim.saying("**Di** is no longer in the event")[0].says("rating");
    assert_eq!(sim.saying("by forfeit").len(), 2);

    sim.run(ADMIN, "event remove", json!({ "player": ADMIN.named() }))
        .await
        .refuses("<@9> is not in");
    sim.confirmed(ADMIN, "event remove", json!({ "player": CY.named() })).await;
    sim.play_round().await;
    // Cy never moved either, so has nothing from Di.
    assert_eq!(sim.points().await, ["user1 3", "user2 2", "user3 0", "user4 0"]);
    assert!(!sim.saying("final results")[0].has("🥉"));
}

#[tokio::test]
async fn someone_who_is_forgotten_leaves_no_trace_and_the_events_stay_sound() {
    let sim = Sim::with_threads().await;
    let gone = Who::new(987_654_321_987, "Zebedee");
    let seeds = json!({ "file": "user987654321987" });
    for name in ["Past", "Running", "Coming", "Barred"] {
        sim.create("knockout", json!({ "name": name, "games": 1, "seeds": seeds })).await;
        for who in [gone, ANN] {
            sim.run(who, "event join", json!({ "event": name })).await;
        }
    }
    sim.confirmed(ADMIN, "event remove", json!({ "event": "Barred", "player": gone.named() }))
        .await;
    sim.run(gone, "event join", json!({ "event": "Barred" })).await.refuses("cannot join it again");
    sim.confirmed(ADMIN, "event start", json!({ "event": "Past" })).await;
    sim.resign(at(&sim.live_games().await[0], ANN)).await;
    sim.plain(gone, "profile").await.says("🥇 **Past**");
    sim.confirmed(ADMIN, "event start", json!({ "event": "Running" })).await;

    sim.confirmed(gone, "settings forget", json!({})).await.says("erased");
    sim.pass(hours(1)).await;
    let stored = sim.dump().await;
    assert!(!stored.contains("987654321987") && !stored.contains("Zebedee"), "{stored}");
    assert_eq!(sim.event(FIRST).await.state.tournament.phase(), Phase::Finished);
    sim.run(ANN, "event show", json!({ "event": "Past" })).await.says("🥇 **A former player**");
    sim.run(ANN, "event show", json!({ "event": "Running" })).await.says("🥇 **Ann**");
    sim.run(ANN, "event show", json!({ "event": "Coming" })).await.says("Entrants: 1");
    assert_eq!(sim.exported(json!({ "event": "Past" })).await[1][0], "1,1,former-player-1,1");
    let renamed = sim.outside.0.lock().unwrap().renamed.clone();
    assert!(
        renamed.iter().any(|(_, name)| name == "Past · Final: A former player, Ann"),
        "{renamed:?}"
    );
}

#[tokio::test]
async fn a_leavers_seat_is_free_and_missing_only_the_last_round_withdraws_nobody() {
    let sim = Sim::with_event("swiss", json!({ "seats": 3, "rounds": 2, "games": 1 }), 3).await;
    sim.confirmed(CY, "event leave", json!({})).await;
    sim.enter([3]).await;
    sim.plain(CY, "event join").await.refuses("seats are taken");
    sim.play_round().await;
    let last = sim.live_games().await.remove(0);
    sim.resign(at(&last, ANN)).await.says("by forfeit");
    assert!(sim.saying("final results").len() == 1 && sim.saying("is withdrawn").is_empty());
}

#[tokio::test]
async fn a_vacation_first_says_what_it_will_not_stop() {
    let sim = Sim::with_event("league", json!({ "games": 1 }), 2).await;
    sim.create("swiss", json!({ "name": "Open" })).await;
    sim.run(ANN, "event join", json!({ "event": "Open" })).await;
    let question = sim.run(ANN, "settings vacation", json!({ "days": 10 })).await;
    question
        .says("will not stop these games")
        .says("Game 1")
        .says("allow no vacation")
        .says("**Open**");
    assert!(!sim.plain(ANN, "settings show").await.has("11 days"));
    sim.tap(ANN, &question, "Confirm").await.says("Left this year: 11 days");
}

#[tokio::test]
async fn entrants_are_called_before_a_season_and_can_sit_it_out() {
    let sim =
        Sim::with_event("league", json!({ "games": 1, "repeat": true, "starts": 2 }), 3).await;
    sim.play_round().await;
    sim.pass(days(1)).await;
    let call = sim.saying("If you cannot play it").remove(0);
    assert_eq!(call.message.pings.len(), 3);
    sim.tap(ANN, &call, "Sit this season out").await.refuses("You sit out");
    sim.pass(days(1)).await;
    assert_eq!(sim.live_games().await.len(), 1);
    sim.play_round().await;
    sim.plain(ANN, "event show").await.says("season 3").says("Entrants: 3");
}
