//! Leaderboards, profiles, seasons, and what admins can do to them.

use hivewatch::chat::commands::COMMANDS;
use hivewatch::host::{Subject, standings, upkeep};
use hivewatch::ids::{ChannelId, GameId, ServerId};
use serde_json::json;

use crate::sim::{ANN, BO, CY, DI, HERE, Said, Sim, Who, days, hours};

pub const ADMIN: Who = Who { is_admin: true, ..Who::new(9, "Mo") };

impl Sim {
    /// Plays a rated game, and returns its last message.
    pub async fn beats(&self, winner: Who, loser: Who) -> Said {
        self.jump(hours(1)).await;
        self.hive(winner, loser, json!({})).await;
        self.resign(loser).await
    }

    /// Plays a game of Night Watch from its set-up to its end.
    pub async fn play_nightwatch_out(&self, seated: &[Who]) {
        for turn in [
            "1234", "1 a1", "1 b1", "1 c1", "1 d1", "1 a2", "1 d2", "1 a3", "1 d3", "1 a4", "1 b4",
            "1 c4", "1 d4",
        ] {
            for &who in seated {
                self.plays(who, turn).await;
            }
        }
    }

    /// The rows of a board, as its alt text has them.
    pub async fn board(&self, asker: Who, options: serde_json::Value) -> Vec<String> {
        rows(&self.run(asker, "leaderboard", options).await)
    }
}

fn rows(said: &Said) -> Vec<String> {
    said.message
        .files
        .iter()
        .flat_map(|file| file.alt.as_ref().unwrap().lines().map(String::from))
        .collect()
}

#[tokio::test]
async fn a_player_is_listed_from_the_first_game_hidden_after_ninety_days_and_back_on_the_next() {
    let sim = Sim::new().await;
    sim.plain(CY, "leaderboard").await.says("Nobody is listed yet");
    sim.beats(ANN, BO).await.says("rating 1500 → 1560 (+60)").says("counts for season 1");
    assert_eq!(
        sim.board(CY, json!({})).await,
        [
            "1. Ann 1560?, 1 game, 1 won, form W · 2 opponents short",
            "2. Bo 1440?, 1 game, 0 won, form L · 2 opponents short"
        ]
    );
    sim.jump(days(91)).await;
    assert_eq!(sim.board(CY, json!({})).await, [""; 0]);
    assert_eq!(
        sim.board(BO, json!({})).await,
        ["–. Bo 1440?, 1 game, 0 won, form L · 2 opponents short"]
    );
    sim.beats(BO, CY).await;
    assert!(sim.board(DI, json!({})).await[0].starts_with("1. Bo"));
}

#[tokio::test]
async fn a_board_has_pages_and_always_the_askers_row() {
    let sim = Sim::new().await;
    for id in 20..32 {
        sim.beats(Who::new(id, "A name that is thirty-two long.."), BO).await;
    }
    let first = sim.plain(BO, "leaderboard").await;
    let listed = rows(first.says("Page 1 of 2"));
    assert!(
        listed.len() == 11
            && listed[10].starts_with("13. Bo")
            && listed[10].ends_with("12 games, 0 won, form LLLLL"),
        "{listed:?}"
    );
    let second = sim.tap(Who::new(20, "First"), &first, "Next").await;
    let ranks: Vec<_> =
        rows(&second).iter().map(|row| row.split('.').next().unwrap().to_owned()).collect();
    assert_eq!((second.channel, ranks), (None, ["1", "11", "12", "13"].map(String::from).to_vec()));
}

#[tokio::test]
async fn the_cap_stops_farming_and_each_result_says_why_it_did_not_count() {
    let sim = Sim::new().await;
    sim.run(ADMIN, "admin cap", json!({ "games": 2 })).await.says("**Mo**").says("30 days: 2");
    for counts in [true, true, false] {
        assert_eq!(sim.beats(ANN, BO).await.has("already had 2 rated games"), !counts);
    }
    sim.beats(ANN, CY).await.says("counts");
    sim.jump(days(30)).await;
    sim.beats(BO, ANN).await.says("counts");
}

#[tokio::test]
async fn voiding_gives_exactly_the_ratings_of_a_history_without_the_game() {
    // The void frees a place under the cap, which the fourth game then takes.
    let history = [(ANN, BO), (BO, ANN), (CY, ANN), (ANN, BO), (BO, CY)];
    let (with, without) = (Sim::new().await, Sim::new().await);
    for sim in [&with, &without] {
        sim.run(ADMIN, "admin cap", json!({ "games": 2 })).await;
    }
    for (index, (winner, loser)) in history.into_iter().enumerate() {
        with.beats(winner, loser).await;
        if index != 1 {
            without.beats(winner, loser).await;
        }
    }
    let before = with.board(DI, json!({})).await;
    with.run(ADMIN, "admin void", json!({ "number": 2 }))
        .await
        .says("**Mo** voided the result of game 2");
    with.run(ADMIN, "admin void", json!({ "number": 2 })).await.refuses("nothing to change");
    for season in ["1", "all"] {
        assert_eq!(
            with.board(DI, json!({ "season": season })).await,
            without.board(DI, json!({ "season": season })).await
        );
    }
    with.run(ADMIN, "admin restore", json!({ "number": 2 })).await.says("restored");
    assert_eq!(with.board(DI, json!({})).await, before);

    with.run(ADMIN, "admin void", json!({ "player": BO.named() }))
        .await
        .says("4 results of **Bo**");
    assert_eq!(
        with.board(DI, json!({})).await,
        [
            "1. Cy 1560?, 1 game, 1 won, form W · 2 opponents short",
            "2. Ann 1440?, 1 game, 0 won, form L · 2 opponents short"
        ]
    );
    with.beats(ANN, BO).await.says("**Ann** · rating 1440 →");
}

#[tokio::test]
async fn a_result_that_comes_during_a_void_is_not_lost() {
    let sim = Sim::new().await;
    sim.beats(ANN, BO).await;
    sim.hive(CY, DI, json!({})).await;
    let caller = ADMIN.at(200).caller();
    let admin = caller.as_admin().unwrap();
    let rebuild = standings::rebuild_ratings(sim.host(), admin, Subject::Game(GameId(1)), true)
        .await
        .unwrap();
    sim.resign(DI).await.says("counts");
    assert_eq!(sim.board(ANN, json!({})).await.len(), 4, "the void has changed nothing yet");
    standings::switch_ratings(sim.host(), admin, rebuild).await.unwrap();
    assert_eq!(
        sim.board(ANN, json!({})).await,
        [
            "1. Cy 1560?, 1 game, 1 won, form W · 2 opponents short",
            "2. Di 1440?, 1 game, 0 won, form L · 2 opponents short"
        ]
    );
}

#[tokio::test]
async fn closing_a_season_posts_the_podium_and_keeps_its_board() {
    let sim = Sim::new().await;
    let farmer = Who::new(7, "Farmer");
    for (winner, loser) in
        [(ANN, BO), (ANN, CY), (DI, ANN), (farmer, CY), (farmer, BO), (farmer, BO), (farmer, BO)]
    {
        sim.beats(winner, loser).await;
    }
    let first = sim.board(ADMIN, json!({})).await;
    let question = sim.plain(ADMIN, "admin season").await;
    let closed = sim.tap(ADMIN, &question, "Confirm").await;
    assert!(
        first[0].contains("Farmer") && !closed.says("Hive: 🥇 **Ann**").has("Farmer"),
        "the podium needs three opponents"
    );
    sim.tap(ADMIN, &question, "Confirm").await.refuses("already closed");

    assert!(first[0].ends_with("1 opponent short"), "{first:?}");
    closed.says("📈 Most improved: **Ann**");

    let rating = first.iter().find_map(|row| row.split_once("Ann ")).unwrap().1;
    sim.beats(BO, ANN).await.says(&format!("**Ann** · rating {} →", &rating[..4])).says("season 2");
    sim.run(ADMIN, "admin void", json!({ "number": 1 }))
        .await
        .says("but for those of closed seasons");
    assert_eq!(sim.board(ADMIN, json!({})).await.len(), 2);
    assert_eq!(sim.board(ADMIN, json!({ "season": "all" })).await.len(), 5);
    sim.jump(days(200)).await;
    assert_eq!(sim.board(ADMIN, json!({ "season": "1" })).await, first);
    sim.run(ADMIN, "leaderboard", json!({ "season": "3" })).await.refuses("current one is 2");
}

#[tokio::test]
async fn the_standings_message_keeps_itself_current() {
    let sim = Sim::new().await;
    sim.run(ADMIN.at(500), "admin standings", json!({ "game": "hive" })).await;
    assert_eq!(sim.last().says("Nobody is listed").channel, Some(ChannelId(500)));
    let edits = || {
        sim.saying("leaderboard")
            .into_iter()
            .filter(|said| said.channel == Some(ChannelId(-500)))
            .collect::<Vec<_>>()
    };
    sim.beats(ANN, BO).await;
    assert_eq!(rows(&edits()[0]).len(), 2);

    // When it cannot be edited, it is posted afresh.
    sim.outside.0.lock().unwrap().closed.insert(ChannelId(-500));
    sim.jump(days(91)).await;
    while upkeep::clear_out(sim.host()).await.unwrap() {}
    sim.work().await;
    assert_eq!(
        (sim.last().says("Nobody is listed").channel, edits().len()),
        (Some(ChannelId(500)), 1)
    );
}

#[tokio::test]
async fn a_profile_has_the_record_the_graph_and_games_that_only_their_players_see_elsewhere() {
    let sim = Sim::new().await;
    for (winner, loser) in [(ANN, BO), (ANN, BO), (BO, ANN), (ANN, CY)] {
        sim.beats(winner, loser).await;
    }
    sim.tap(ANN, &sim.plain(ANN, "play hive").await, "Withdraw").await;
    let profile = sim.run(BO, "profile", json!({ "player": ANN.named() })).await;
    profile
        .says("3 won, 0 drawn, 1 lost")
        .says("You against them, rated: 1 won, 0 drawn, 2 lost")
        .says("rank 1");
    assert!(rows(&profile)[0].starts_with("Hive: 4 games"));

    sim.tap(BO, &profile, "Game 5 · Hive · aborted").await.says("has no result");
    sim.tap(BO.at(200), &profile, "Game 4 · Hive · won · Cy").await.refuses("Only its players");
    let shown = sim.taps(BO, &profile, &["Game 4", "More"]).await;
    sim.tap(BO.at(200), &shown, "Export").await.refuses("Only its players");
    let record = sim.tap(CY.at(200), &shown, "Export").await;
    assert!(record.channel.is_none() && record.message.files[0].bytes.starts_with(b"Base;"));
}

#[tokio::test]
async fn night_watch_has_best_scores_by_player_count() {
    let sim = Sim::new().await;
    let seated = sim.nightwatch(2).await;
    sim.play_nightwatch_out(&seated).await;
    let end = sim.last().message.text;
    let (name, rest) = end.split_once("#1 ").unwrap().1.split_once(" · ").unwrap();
    let score = rest.split(' ').next().unwrap();
    sim.plain(CY, "leaderboard")
        .await
        .says("Best scores with 2 players: ")
        .says(&format!("{name} {score}"));
    sim.run(ADMIN, "admin void", json!({ "number": 1 })).await;
    assert!(!sim.run(CY, "leaderboard", json!({ "game": "nightwatch" })).await.has("Best"));
}

#[tokio::test]
async fn an_admin_sets_defaults_and_ends_a_stuck_game() {
    let sim = Sim::new().await;
    sim.run(ADMIN, "admin clock", json!({ "clock": "1d" })).await.says("1 day a move");
    sim.run(ADMIN, "admin expansions", json!({ "expansions": "P" })).await.says("Pillbug");
    sim.hive(ANN, BO, json!({})).await;
    sim.saying("begins")[0].says("with pillbug, free opening, 1 day a move");
    sim.run(ADMIN.at(200), "admin end", json!({ "number": 1 })).await;
    assert_eq!(sim.last().says("**Mo** ended game 1").channel, Some(HERE));
    sim.hive(ANN, BO, json!({ "expansions": "none" })).await;
    sim.saying("begins")[1].says("base game");
}

#[tokio::test]
async fn nobody_else_can_use_any_admin_command_or_control() {
    let sim = Sim::new().await;
    sim.beats(ANN, BO).await;
    sim.hive(ANN, BO, json!({})).await;
    let (question, posted) = (sim.plain(ADMIN, "admin season").await, sim.saying("").len());
    let options = json!({ "language": "ja", "always": true, "keep": true, "clock": "1h", "expansions": "M", "opening": "free", "games": 1, "game": "hive", "number": 1 });
    let admin: Vec<_> =
        COMMANDS.iter().filter(|command| command.path.starts_with("admin ")).collect();
    assert_eq!(admin.len(), 19);
    for command in admin {
        sim.run(ANN, command.path, options.clone()).await.refuses("Manage Server");
    }
    sim.tap(ANN, &question, "Confirm").await.refuses("Manage Server");
    assert_eq!(sim.saying("").len(), posted);
}

#[tokio::test]
async fn nothing_of_one_server_shows_or_changes_in_another() {
    let sim = Sim::new().await;
    sim.beats(ANN, BO).await;
    sim.hive(ANN, BO, json!({})).await;
    let profile = sim.plain(ANN, "profile").await;
    let abroad = |who: Who| Who { server: ServerId(2), ..who.at(900) };
    sim.plain(abroad(ANN), "leaderboard").await.says("Nobody is listed");
    sim.plain(abroad(ANN), "profile").await.says("No finished games");
    sim.tap(abroad(ANN), &profile, "Game 1").await.refuses("no game");
    sim.run(abroad(ADMIN), "admin void", json!({ "number": 1 })).await.refuses("nothing to change");
    sim.run(abroad(ADMIN), "admin end", json!({ "number": 2 })).await.refuses("no game");
}
