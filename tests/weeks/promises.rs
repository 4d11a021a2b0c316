//! The bot does what was asked and what it promised, and what it says is true.

use hivewatch::ids::ChannelId;
use serde_json::json;

use crate::sim::{ANN, BO, CY, DI, HERE, Sim, Who, days, hours};
use crate::standings::ADMIN;

#[tokio::test]
async fn a_resignation_that_would_now_cost_a_rating_is_asked_again() {
    let sim = Sim::new().await;
    sim.run(ANN, "play hive", json!({ "opponent": BO.named(), "colour": "white" })).await;
    sim.plain(BO, "join").await;
    sim.plays(ANN, "wQ").await;
    let harmless = sim.plain(ANN, "resign").await;
    harmless.says("nobody's rating changes");
    sim.plays(BO, "bQ wQ-").await;

    let again = sim.tap(ANN, &harmless, "Confirm").await;
    again.says("you have not left it").refuses("counts as a loss");
    sim.tap(ANN, &again, "Confirm").await.says("**Bo** wins");
}

#[tokio::test]
async fn giving_up_a_seat_does_not_abort_a_game_that_has_since_begun() {
    let sim = Sim::new().await;
    sim.run(ANN, "play nightwatch", json!({ "players": 3 })).await;
    sim.plain(BO, "join").await;
    let question = sim.plain(BO, "resign").await;
    question.says("someone else can take it");
    sim.plain(CY, "join").await.says("begins");
    sim.tap(BO, &question, "Confirm").await.says("you have not left it").says("will rank last");
}

#[tokio::test]
async fn a_seat_at_a_larger_table_opens_when_it_is_declined_or_left() {
    let sim = Sim::new().await;
    let table = sim.run(ANN, "play nightwatch", json!({ "players": 4, "opponent": BO.named() }));
    let table = table.await;
    sim.plain(CY, "join").await;
    sim.tap(BO, &table, "Decline").await.says("**Bo** declined").says("2 seats are open");
    sim.resign(CY).await.says("**Cy** left").says("3 seats are open");
    for who in [BO, CY] {
        sim.plain(who, "join").await;
    }
    sim.plain(DI, "join").await.says("begins");
}

#[tokio::test]
async fn a_rematch_follows_the_thread_setting_and_is_made_once() {
    let sim = Sim::new().await;
    sim.outside.0.lock().unwrap().allows_threads = true;
    let end = sim.beats(ANN, BO).await;
    sim.run(ADMIN, "admin threads", json!({ "always": true })).await;
    sim.tap(ANN, &end, "Rematch").await;
    sim.tap(BO, &end, "Rematch").await;
    let thread = sim.last().says("begins").channel.unwrap();
    assert_ne!(thread, HERE);
    for who in [ANN, BO] {
        sim.tap(who, &end, "Rematch").await.refuses(&format!("game 2, in <#{thread}>"));
    }
    assert_eq!(sim.host().store().backlog(sim.now()).await.unwrap().games_live, 1);

    sim.plain(ANN, "draw").await.refuses(&format!("Your game is in <#{thread}>"));
    sim.plays(BO, "wQ").await.refuses(&format!("Your game is in <#{thread}>"));
}

#[tokio::test]
async fn a_takeback_says_first_that_the_reply_goes_too() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    sim.plays(ANN, "wA1 -wQ").await;
    assert!(!sim.plain(ANN, "undo").await.has("two moves"));
    sim.plays(BO, "bA1 bQ-").await;
    let offer = sim.plain(ANN, "undo").await;
    sim.tap(BO, offer.says("two moves would go"), "Allow").await.says("So is **Bo**'s reply");
}

#[tokio::test]
async fn a_declined_offer_has_no_buttons_and_a_withdrawal_says_whose_it_is() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    let declined = sim.tap(ANN, &sim.plain(BO, "draw").await, "Decline").await;
    assert!(!declined.labels().iter().any(|label| label.contains("Accept")));

    let challenge = sim.run(CY.at(200), "play hive", json!({})).await;
    sim.tap(CY.at(200), &challenge, "Withdraw").await.says("**Cy** withdrew their challenge");
}

#[tokio::test]
async fn an_admins_ending_is_announced_once_and_the_export_is_of_that_game() {
    let sim = Sim::new().await;
    sim.beats(ANN, BO).await;
    sim.hive(ANN, BO, json!({})).await;
    let before = sim.saying("").len();
    sim.plain(ADMIN, "admin end").await.says("**Mo** ended game 2");
    assert_eq!(sim.saying("").len(), before + 1);
    sim.plain(ANN, "export").await.says("record of game 2");
}

#[tokio::test]
async fn a_forgotten_persons_threads_are_renamed() {
    let sim = Sim::new().await;
    sim.outside.0.lock().unwrap().allows_threads = true;
    sim.run(ANN, "play hive", json!({ "colour": "white", "thread": true })).await;
    sim.plain(BO, "join").await;
    let thread = sim.last().says("begins").channel.unwrap();
    sim.hive(ANN.at(200), BO.at(200), json!({})).await;

    let question = sim.plain(ANN, "settings forget").await;
    sim.tap(ANN, question.says("will not let me rename"), "Confirm").await;
    sim.work().await;
    let renamed = sim.outside.0.lock().unwrap().renamed.clone();
    assert_eq!(renamed, [(thread, "Hive: A former player, Bo".into())]);
}

#[tokio::test]
async fn someone_who_timed_out_takes_the_seat_back_once_and_still_ranks_last() {
    let sim = Sim::new().await;
    let seated = sim.nightwatch(3).await;
    for turn in ["1234", "1 a1"] {
        for &who in &seated {
            sim.plays(who, turn).await;
        }
    }
    let late = seated[0];
    sim.pass(days(3) + hours(1)).await;
    let news = sim.saying("ran out of time").pop().unwrap();
    sim.plays(late, "1 b1").await.refuses("`/join` takes it back");
    sim.plain(late, "games").await.says("You can take your seat back");
    sim.tap(seated[1], &news, "Take my seat back").await.refuses("already have a seat");
    sim.tap(late, &news, "Take my seat back").await.says("still ranks last");

    let mut last = sim.last();
    while !last.has("Every watch is complete") {
        let called = |who: &&Who| last.has(&format!("{}** to move", who.name));
        let pinged = seated.iter().find(|who| last.message.pings.contains(&who.id));
        let mover = pinged.or(seated.iter().find(called)).unwrap();
        let cells = sim.tap(*mover, &sim.tap(*mover, &last, "Move").await, "1").await;
        let free = cells.buttons().into_iter().find(|button| button.enabled).unwrap();
        sim.tap(*mover, &sim.tap(*mover, &cells, &free.label).await, "Confirm").await;
        last = sim.last();
    }
    last.says(&format!("#3 **{}**", late.name)).says("last for leaving");
}

#[tokio::test]
async fn equal_ratings_share_a_rank_and_a_profile_says_what_it_counts() {
    let sim = Sim::new().await;
    sim.beats(ANN, BO).await;
    sim.beats(CY, DI).await;
    let ranks: Vec<_> =
        sim.board(ANN, json!({})).await.iter().map(|row| row[..1].to_owned()).collect();
    assert_eq!(ranks, ["1", "1", "3", "3"]);

    sim.hive(ANN, BO, json!({ "rated": false })).await;
    sim.resign(ANN).await;
    sim.plain(ANN, "profile")
        .await
        .says("Rated: 1 won, 0 drawn, 0 lost")
        .says("not counted: 1 game");
    sim.run(ADMIN, "admin void", json!({ "number": 1 })).await;
    let profile = sim.plain(ANN, "profile").await;
    assert!(format!("{:?}", profile.message.rows).contains("won, void"));
}

#[tokio::test]
async fn a_channel_that_asks_hears_the_results_of_its_own_threads() {
    let sim = Sim::new().await;
    let beats = async |winner: Who, loser: Who, thread, parent| {
        sim.beats(winner.in_thread(thread, parent), loser.in_thread(thread, parent)).await;
    };
    let told = || -> Vec<_> { sim.saying(" beat ").iter().map(|said| said.channel).collect() };
    beats(ANN, BO, 500, HERE.0).await;
    sim.plain(ADMIN.in_thread(500, HERE.0), "admin results").await.refuses("text channel");
    sim.plain(ADMIN, "admin results").await.says("asked for results here");
    sim.plain(ADMIN, "admin results").await.refuses("already so");
    beats(ANN, BO, 501, 200).await;
    assert_eq!(told(), [None::<ChannelId>; 0]);

    beats(BO, ANN, 502, HERE.0).await;
    assert_eq!(told(), [Some(HERE)]);
    let line = sim.saying("**Bo** beat **Ann**").pop().unwrap();
    assert!(line.says("<#502>").message.pings.is_empty() && !line.has("\n"));

    sim.run(ADMIN, "admin results", json!({ "show": false })).await;
    beats(BO, ANN, 503, HERE.0).await;
    assert_eq!(told().len(), 1);
}

#[tokio::test]
async fn a_resignation_names_its_game_and_offers_the_askers_others() {
    let sim = Sim::new().await;
    sim.plain(ANN, "play hive").await;
    sim.plain(ANN, "play nightwatch").await;
    let first = sim.plain(ANN, "resign").await;
    let second = sim.tap(ANN, first.says("Game 1 · Hive"), "Game 2 instead").await;
    sim.tap(ANN, second.says("Game 2 · Night Watch"), "Confirm").await.says("(game 2)");
    sim.run(ADMIN, "admin end", json!({ "number": 9 })).await.refuses("no game 9");
}
