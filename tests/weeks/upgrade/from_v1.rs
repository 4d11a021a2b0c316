//! The first release's database and buttons, under today's code.

use hivewatch::host::uptime;
use hivewatch::ids::{ChannelId, GameId, ServerId};
use jiff::SignedDuration;
use serde_json::json;

use super::{ANN, BO, CY, DI, EMI, FAY, GUS, HAL, MO, assert_posts, posts, upgraded};
use crate::sim::{Said, Sim, Who, days};
use crate::{database, v1};

/// The bot, once it has done all that was owed.
async fn caught_up() -> Sim {
    let sim = upgraded(v1::load, v1::SAVED_AT).await;
    sim.work().await;
    sim
}

/// The time that a message gives first, from now.
fn time_left(sim: &Sim, said: &Said) -> SignedDuration {
    let seconds = said.message.text.split("<t:").nth(1).unwrap().split(':').next().unwrap();
    SignedDuration::from_secs(seconds.parse::<i64>().unwrap() - sim.now().as_second())
}

#[tokio::test]
async fn every_owed_announcement_of_a_game_is_made_in_order() {
    let sim = caught_up().await;
    assert_posts(&sim, 119, &["wants to play Night Watch (4 players", "Di** has joined"]);
    let throw = "threw Black's ant 1";
    assert_posts(
        &sim,
        130,
        &[throw, "take back", "is taken back", throw, "offers a draw", "declined the draw"],
    );
    assert_eq!(posts(&sim, 131).len(), 9);
    posts(&sim, 131)[8].says("moved ant 1").says("**Bo** has no legal move");
    assert_posts(&sim, 133, &["still your turn", "last reminder", "out of time", "more time"]);
    assert_posts(&sim, 134, &["**Cy** ran out of time"]);
    assert_posts(&sim, 136, &["**Hal** is on vacation", "vacation is over"]);
    assert_posts(&sim, 138, &["**Fay** brought the game here"]);
    assert_posts(&sim, 139, &["**Fay** · rating 1500 → 1566"]);
    assert_posts(&sim, 140, &["already had 1 rated game"]);
    assert_posts(&sim, 141, &["it was a casual game"]);
    assert_posts(&sim, 142, &["on d1", "on d1", "on d1", "resigned", "stand-in put"]);
    let last_turns = posts(&sim, 150);
    assert!(["column", "block"].iter().all(|area| last_turns.iter().any(|post| post.has(area))));
    last_turns[7].says("Every watch is complete").says("counts for season 2");
    for paused in [137, 143] {
        assert_posts(&sim, paused, &[]);
    }
}

#[tokio::test]
async fn owed_threads_computer_turns_standings_and_admin_announcements_come() {
    let sim = caught_up().await;
    assert_posts(&sim, 121, &["a thread of its own"]);
    let begun = sim.saying("begins");
    assert_eq!(begun.iter().filter(|said| said.channel.unwrap().0 > 1_000).count(), 3);
    assert_posts(&sim, 146, &[r"(Easy\)** placed"]);
    assert_posts(&sim, 147, &[r"(Best\)** declined the draw"]);
    assert_posts(&sim, 148, &["begins", "**恵美** arranged", "put"]);

    let by_admin: Vec<_> = posts(&sim, 91).into_iter().filter(|said| said.has("**Mo**")).collect();
    let expected = [
        "closed season 1",
        "30 days: 1",
        "ended game 44",
        "voided 3 results of **恵美**",
        "restored 3 results",
        "voided the result of game 16",
        "restored the result of game 16",
        "stopped updating the Night Watch standings",
        "30 days: no limit",
        "30 days: 5",
        "2 days, plus 12 hours a move",
        "expansions: None",
        "expansions: Ladybug and Pillbug",
        "The starter's own",
        "put up the Night Watch standings",
        "日本語",
        "スレッド",
    ];
    assert_eq!(by_admin.len(), expected.len());
    for (said, text) in by_admin.iter().zip(expected) {
        said.says(text);
    }
    assert!(posts(&sim, 91).iter().any(|said| said.message.has_file()), "the new standings");
    assert!(posts(&sim, -92)[0].alt_text().starts_with("1位 Fay 1566"), "the edited standings");
}

#[tokio::test]
async fn ratings_seasons_results_and_settings_are_as_they_were() {
    let sim = caught_up().await;
    let ratings = async |season: &str| {
        let board = sim.board(MO, json!({ "game": "hive", "season": season })).await;
        let name_and_rating =
            |row: &String| row.split([' ', '?']).collect::<Vec<_>>()[1..3].join(" ");
        board.iter().map(name_and_rating).collect::<Vec<_>>()
    };
    let all_time = ["恵美 1560", "Fay 1508", "Bo 1504", "Ann 1495", "O'Di 1488", "Cy 1392"];
    assert_eq!(ratings("1").await, ["恵美 1560", "Cy 1506", "Ann 1495", "Bo 1440", "Fay 1440"]);
    // The open season now goes on from the all-time board.
    assert_eq!(ratings("2").await, ["Fay 1511", "Bo 1506", "O'Di 1488", "Cy 1387"]);
    assert_eq!(ratings("all").await, all_time);
    for command in ["admin restore", "admin void"] {
        assert!(sim.run(MO, command, json!({ "number": 12 })).await.channel.is_some());
    }
    assert_eq!(ratings("all").await, all_time, "the stored results give the stored ratings");
    sim.tap(ANN, &sim.plain(ANN, "profile").await, "lost · A former player").await.says("Game 15");

    sim.plain(EMI, "settings show")
        .await
        .says("Tokyo")
        .says("23:00–7:00")
        .says("By direct message")
        .says("Challenges: Off");
    sim.plain(FAY, "settings show").await.says("Reminders: Off");
    sim.plain(GUS, "settings show").await.says("until <t:").says("16 days");
    sim.plain(HAL, "settings show").await.says("20 days 23 hours 49 minutes");

    // The server's language, threads, clock and expansions.
    sim.run(GUS.at(300), "play hive", json!({ "computer": "easy", "colour": "white" })).await;
    let thread = sim.last().says("2日").says("12時間").channel.unwrap();
    let record = sim.plain(GUS.at(thread.0), "export").await.message.files.remove(0);
    assert!(thread != ChannelId(300) && record.bytes.starts_with(b"Base+LP;"));
    assert_eq!(record.name, "hive-52.txt");
}

#[tokio::test]
async fn every_game_opens_and_has_its_clock() {
    let sim = caught_up().await;
    let minutes = SignedDuration::from_mins;
    let bank = sim.plain(ANN.at(124), "board").await;
    assert_eq!(time_left(&sim, bank.says("3 days, plus 1 day")), days(5) - minutes(11));
    assert_eq!(time_left(&sim, &sim.plain(CY.at(125), "board").await), days(3) - minutes(11));
    assert!(!sim.plain(DI.at(v1::THREAD), "board").await.says("no clock").has("Due"));

    sim.pass(days(4)).await;
    posts(&sim, 125).pop().unwrap().says("**Cy** ran out of time");
    sim.plays(GUS.at(135), "wA1 -wQ").await.says("placed");
    sim.plain(EMI.at(137), "board").await;
    assert_posts(&sim, 137, &["**恵美** placed ant 1"]);
    uptime::present_in(sim.host(), ServerId(1 << 24)).await.unwrap();
    sim.work().await;
    assert_posts(&sim, 143, &["the game goes on"]);

    for number in 1..=51 {
        let admin = if number == 43 { Who { server: ServerId(1 << 24), ..MO } } else { MO };
        let shown = sim.press(admin, &json!({ "show": number }).to_string()).await;
        let game = sim.host().store().game(GameId(number)).await.unwrap().unwrap();
        let has_board = shown.says(&format!("Game {number} ")).message.has_file();
        assert_eq!(has_board, game.session.has_started());
    }
}

/// Presses each control in turn, and checks what comes of it.
async fn press_all(presses: &[(Who, &str, &str)]) -> Sim {
    let sim = caught_up().await;
    for &(who, control, expected) in presses {
        sim.press(who, v1::control(control)).await.says(expected);
    }
    sim
}

#[tokio::test]
async fn every_button_that_was_posted_still_works_or_shows_its_game() {
    let some = [
        (ANN.at(111), "rematch", "**Ann** wants a rematch"),
        (FAY.at(118), "accept", "with mosquito + ladybug, tournament opening"),
        (ANN.at(124), "hive-move", "Choose a piece"),
        (ANN.at(124), "hive-stuck", "would split the hive"),
        (ANN.at(124), "hive-piece", "Move ant 1"),
        (ANN.at(124), "hive-cell", "above right of Black's ant 1"),
        (ANN.at(124), "hive-confirm", "how the game stands"),
        (BO.at(124), "resign", "how the game stands"),
        (DI.at(125), "accept-draw", "agreed to a draw"),
        (EMI.at(126), "accept-undo", "**Fay**'s last move is taken back"),
        (ANN.at(127), "arrange-step", "Which goes on b3"),
        (ANN.at(127), "arrange-confirm", "how the game stands"),
        (DI.at(128), "nightwatch-card", "Where does"),
        (DI.at(128), "nightwatch-cell", "on d1"),
        (DI.at(128), "nightwatch-confirm", "how the game stands"),
        (FAY.at(129), "hint", "💡"),
        (DI.at(132), "claim", "**Ann** ran out of time"),
        (EMI.at(200), "relocate", "brought the game here"),
        (ANN, "help", "## Pillbug"),
        (ANN, "leaderboard", "Night Watch leaderboard, season 1"),
        (FAY, "show", "**恵美** wins"),
        (FAY, "export", "Here is the record"),
        (MO, "close-season", "シーズン3"),
        (ANN, "cancel", "Cancelled"),
    ];
    let others = [
        (FAY.at(118), "decline", "**Fay** declined"),
        (DI.at(125), "decline-draw", "declined the draw"),
        (EMI.at(126), "decline-undo", "declined the takeback"),
        (DI.at(132), "give-time", "more time"),
        (BO, "forget", "erased"),
    ];
    let last = [(ANN.at(118), "withdraw", "**Ann** withdrew")];
    press_all(&some).await;
    assert!(!press_all(&others).await.dump().await.contains(&BO.id.to_string()));
    press_all(&last).await;
    assert_eq!(some.len() + others.len() + last.len(), v1::controls().count());
}

#[tokio::test]
async fn a_button_that_is_no_longer_known_changes_nothing_and_leads_to_ones_that_work() {
    let sim = caught_up().await;
    let fresh = sim.press(ANN.at(124), v1::control("hive-confirm")).await;
    assert!(fresh.channel.is_none() && fresh.message.has_file());
    sim.taps(ANN.at(124), &fresh, &["Move"]).await.says("Choose a piece");
    sim.press(ANN.at(999), v1::control("resign")).await.refuses("do not know");
}

#[tokio::test]
async fn a_game_whose_thread_has_no_known_parent_is_seen_only_from_that_thread() {
    let sim = caught_up().await;
    let show = json!({ "show": 23 }).to_string();
    sim.press(GUS.at(123), &show).await.refuses("Only its players");
    sim.press(GUS.in_thread(v1::THREAD, 123), &show).await.says("Game 23");
}

#[tokio::test]
async fn an_unreadable_row_does_not_stop_the_upgrade() {
    let folder = tempfile::tempdir().unwrap();
    let url = database::fresh(folder.path()).await;
    v1::load(&url).await;
    database::execute(&url, "UPDATE outbox SET notice = '{' WHERE channel = 138").await;
    let sim = Sim::on(folder, url, v1::SAVED_AT).await;
    sim.pass_seconds(4).await;
    assert_posts(&sim, 138, &["This is how it stands"]);
}

#[tokio::test]
async fn an_owed_reminder_still_goes_by_direct_message() {
    let folder = tempfile::tempdir().unwrap();
    let url = database::fresh(folder.path()).await;
    v1::load(&url).await;
    let like_emi =
        format!("INSERT INTO people SELECT {}, state FROM people WHERE id = {}", BO.id, EMI.id);
    database::execute(&url, &like_emi).await;
    let sim = Sim::on(folder, url, v1::SAVED_AT).await;
    // In a shared database, the first release's leases have to run out.
    sim.pass(SignedDuration::from_mins(5)).await;
    assert_posts(&sim, BO.id.0, &["still your turn", "last reminder"]);
}
