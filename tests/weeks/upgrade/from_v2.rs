//! The database and buttons of release 0.2.0.

use hivewatch::host::events;
use hivewatch::ids::{ChannelId, TournamentId};
use hivewatch::tournament::Phase;
use serde_json::json;

use super::{ANN, BO, CY, DI, EMI, FAY, GUS, HAL, IVY, MO, assert_posts, posts, upgraded};
use crate::sim::{Sim, days};
use crate::{database, v1, v2};

/// The bot, once it has done all that was owed.
async fn caught_up() -> Sim {
    let sim = upgraded(v2::load, v2::SAVED_AT).await;
    sim.work().await;
    sim
}

const fn thread(number: i64) -> i64 {
    1_000_000_000_000_000_000 + number
}

#[tokio::test]
async fn each_kind_of_owed_work_is_done() {
    let sim = caught_up().await;
    assert_posts(&sim, 91, &["tournament opening"]);
    assert_posts(&sim, 105, &[]);
    assert_posts(&sim, 111, &["could not post an earlier message"]);
    assert_posts(&sim, EMI.id.0, &["still your turn"]);
    assert_posts(&sim, 208, &["**Ann** beat **Hal**", "**Hal** has left"]);
    assert_posts(&sim, thread(206), &["rating 1732 → 1764"]);
    assert_posts(&sim, -91, &["Hive leaderboard"]);
    assert_posts(&sim, -92, &["3 people here have solved it"]);
    assert_posts(&sim, -207, &["cancelled"]);

    assert_posts(&sim, thread(190), &["The event was cancelled"]);
    assert_posts(&sim, thread(208), &["**Bo** wins by forfeit"]);
    assert_posts(&sim, 114, &["**A former player** left"]);
    assert_eq!(sim.saying("**Crowded open** · Round 1").len(), 2);
    assert_eq!(sim.saying("begins: **Gus** (White), **Computer").len(), 1);
    assert!(!sim.dump().await.contains(&v1::user(12).to_string()));
    let tables = database::contents(&sim.url).await;
    let is_for_later = |job: &String| job.contains("archive") || job.contains("rerate");
    assert!(tables["jobs"].iter().all(is_for_later), "{:?}", tables["jobs"]);
    assert!(
        tables["reviews"]
            .iter()
            .any(|row| row.contains(r#""turn":7"#) && row.contains(&IVY.id.to_string()))
    );
    let world = sim.outside.0.lock().unwrap();
    assert!(world.archived.contains(&ChannelId(thread(247))));
    assert_eq!(world.renamed[0].0, ChannelId(thread(36)));
}

#[tokio::test]
async fn titles_plans_reviews_puzzles_and_settings_are_as_they_were() {
    let sim = caught_up().await;
    sim.plain(ANN, "profile").await.says("🥇 **Old cup**").says("🥇 **Club league");

    sim.plays(ANN.at(101), "wG1 -wQ").await.says("had planned a reply").says("`bG1 bQ-`");
    sim.plain(CY.at(103), "review").await.says("Review of game 3");
    sim.taps(ANN, &sim.plain(ANN, "puzzle").await, &["Solution"]).await.says("is 1 day");
    sim.plain(EMI, "settings show").await.says("Tokyo").says("By direct message");
    sim.plain(FAY.at(211), "event join").await.refuses("cannot join it again");
}

/// The Hive boards of these seasons after an upgrade of the database as `change` leaves it, and a void and its undoing.
async fn boards_after_upgrade<const N: usize>(
    change: &str,
    seasons: [&str; N],
) -> [Vec<String>; N] {
    let load = async |url: &str| {
        v2::load(url).await;
        database::execute(url, change).await;
    };
    let sim = upgraded(load, v2::SAVED_AT).await;
    // The ratings wait for an erasure that is owed.
    sim.work().await;
    sim.pass_seconds(11).await;
    let boards = async || {
        let mut boards = seasons.map(|_| vec![]);
        for (board, season) in boards.iter_mut().zip(seasons) {
            *board = sim.board(MO, json!({ "game": "hive", "season": season })).await;
        }
        boards
    };
    let mended = boards().await;
    for command in ["admin void", "admin restore"] {
        assert!(sim.run(MO, command, json!({ "number": 2 })).await.channel.is_some());
    }
    assert_eq!(boards().await, mended, "the stored results give the stored ratings");
    mended
}

fn rating_of(name: &str, board: &[String]) -> u32 {
    let (_, rest) = board.iter().find_map(|row| row.split_once(&format!(" {name} "))).unwrap();
    rest[..4].parse().unwrap()
}

#[tokio::test]
async fn the_upgrade_starts_a_leagues_players_from_their_divisions_and_leaves_closed_seasons() {
    // Hal is in the first division and Fay in the second. Each has lost one game, to someone strong.
    let close_a_season = r#"UPDATE servers SET state = REPLACE(state, '"season":1', '"season":2');
                            UPDATE results SET season = 2 WHERE id > 10"#;
    let boards = boards_after_upgrade(close_a_season, ["1", "2", "all"]).await;
    let [closed, open, all_time] =
        boards.map(|board| ["Hal", "Fay"].map(|name| rating_of(name, &board)));
    assert_eq!(closed, [1459, 1446]);
    assert!(open[0] > open[1] + 200 && all_time[0] > all_time[1] + 200, "{open:?} {all_time:?}");
}

#[tokio::test]
async fn an_admin_can_undo_the_starts_of_a_league_that_was_not_seeded() {
    let sim = caught_up().await;
    sim.pass_seconds(11).await;
    let question = sim.run(MO, "admin ratings", json!({ "game": "hive" })).await;
    sim.tap(MO, question.says("At an upgrade, I started 8 Hive ratings"), "Confirm").await;
    assert_eq!(rating_of("Hal", &sim.board(MO, json!({ "game": "hive" })).await), 1459);
}

#[tokio::test]
async fn without_a_rated_league_of_several_divisions_ratings_are_as_they_were() {
    let unrate = r#"UPDATE tournaments SET state = REPLACE(state, '"stakes":"rated"', '"stakes":"casual"') WHERE id = 8"#;
    let [board] = boards_after_upgrade(unrate, ["all"]).await;
    assert_eq!(["Ann", "Hal", "Fay"].map(|name| rating_of(name, &board)), [1764, 1459, 1446]);
}

#[tokio::test]
async fn every_event_opens_and_those_that_were_open_go_on() {
    let sim = caught_up().await;
    let phase = async |id| {
        events::tournament(sim.host(), MO.server, TournamentId(id))
            .await
            .unwrap()
            .state
            .tournament
            .phase()
    };
    for id in 1..=13 {
        sim.run(MO, "event show", json!({ "event": format!("#{id}") })).await.says("🏆");
    }
    sim.confirmed(MO.at(211), "event start", json!({})).await.says("One username on the seed list");
    sim.confirmed(MO.at(201), "event start", json!({})).await.says("season 2").says("4 players");
    // Nobody moves again, so their clocks decide them.
    for _ in 0..4 {
        sim.jump(days(15)).await;
        sim.work().await;
    }
    for id in [1, 2, 3, 4, 8, 9, 10, 11, 12, 13] {
        assert_eq!(phase(id).await, Phase::Finished, "event {id}");
    }
    for id in [5, 6, 7] {
        assert_eq!(phase(id).await, Phase::Cancelled, "event {id}");
    }
    assert!(posts(&sim, 209).last().unwrap().has("final results"));
}

#[tokio::test]
async fn every_button_that_was_posted_still_works() {
    let (ann, bo, cy) = (ANN.at(101), BO.at(101), CY.at(102));
    // In the order of `controls.tsv`.
    let presses = [
        (ann, "latest position"),
        (ann, "start of the game"),
        (ann, "latest position"),
        (ann, "`wA1 -wQ` `bA1 bQ-`"),
        (ann, "`bA1 bQ-` `wG1 -wA1`"),
        (ann, "latest position"),
        (ann, "position: `wG1 -wQ`"),
        (ann, "You have 2 lines"),
        (ann, "Place ant 1"),
        (ann, "Move ant 1"),
        (ann, "`wG1 -wA1` `bA1"),
        (bo, "Add this line"),
        (bo, "has 2 lines"),
        (bo, "no longer in your plan"),
        (bo, "plan has changed"),
        (bo, "line is saved"),
        (ann, "deleted 4 moves"),
        (ann, "Delete all your lines"),
        (ann, "deleted 1 move"),
        (GUS, "tried: `bG1 wS1-`"),
        (GUS, "Review of your upload"),
        (cy, "Missed win"),
        (cy, "move by move"),
        (cy, "Move 1 of 9"),
        (cy, "Move 9 of 9"),
        (cy, "Move 2 of 9"),
        (cy, "Find the forced win"),
        (cy, "Yours"),
        (cy, "The engine's move"),
        (cy, "Play on from here"),
        (CY.at(120), "continued from a record"),
        (FAY, "The puzzle of 2026-11-05"),
        (FAY, "**Puzzle "),
        (FAY, "**Gus**: **1**"),
        (FAY, "win in 3 moves"),
        (FAY, "taken it back"),
        (FAY, "Move your grasshopper 2"),
        (FAY, "The solution"),
        (IVY.at(121), "Lesson 1 of 12"),
        (IVY.at(121), "❌"),
        (IVY.at(121), "✅"),
        (IVY.at(121), "end of the lessons"),
        (IVY.at(121), "Night Watch (2 players"),
        (ANN, "## Events"),
        (ANN, "Night Watch leaderboard"),
        (MO, "games in this server"),
        (MO, "Game 4"),
        (ANN, "Your games"),
        (cy, "Game 2"),
        (cy, "record of game 2"),
        (ann, "Choose a piece"),
        (ann, "placed ant 1"),
        (DI.at(107), "Where would"),
        (BO.at(107), "on a1"),
        (FAY.at(108), "💡"),
        (FAY.at(108), "**Fay** left"),
        (cy, "wants a rematch"),
        (IVY.at(109), "**Ivy** has joined"),
        (GUS.at(109), "**Gus** declined"),
        (IVY.at(109), "Give up your seat?"),
        (IVY.at(109), "**Ivy** left"),
        (HAL.at(109), "**Hal** withdrew"),
        (FAY.at(110), "declined the draw"),
        (CY.at(110), "is taken back"),
        (GUS.at(104), "more time"),
        (GUS.at(104), "Nobody is out of time"),
        (bo, "Cancelled"),
        (bo, "**Bo** resigned"),
        (IVY.at(122), "brought the game here"),
        (FAY.at(thread(263)), "They rank last"),
        (EMI.at(thread(207)), "wins by forfeit"),
        (MO, "scores nothing"),
        (ANN.at(208), "Your games"),
        (ANN.at(208), "Winter league"),
        (DI.at(211), "You are in"),
        (BO.at(211), "You have left"),
        (MO.at(211), "It begins"),
        (MO.at(212), "中止"),
        (MO.at(208), "taken out of the event"),
        (MO.at(208), "a win for **Ann**"),
        (MO.at(208), "a draw"),
        (MO.at(208), "no points"),
        (MO.at(208), "undid the ruling"),
        (MO, "closed season 1"),
        (DI, "erased"),
    ];
    assert_eq!(presses.len(), v2::controls().count());
    let sim = caught_up().await;
    // Its review is by an older engine, so the first request has it made again.
    sim.press(cy, v2::control("review-summary")).await.says("0 of 9 moves");
    for ((name, id), (who, expected)) in v2::controls().zip(presses) {
        let answer = sim.press(who, id).await;
        assert!(answer.has(expected), "{name}: {}", answer.message.text);
    }
}
