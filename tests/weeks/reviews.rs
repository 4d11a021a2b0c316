//! Reviews and animations, from asking to playing on.

use hivewatch::host::work::{self, Queue, Work};
use hivewatch::host::{Job, OwedJob, learning};
use hivewatch::ids::ServerId;
use hivewatch::rules::hive::{Game, Move, Options};
use serde_json::json;

use crate::database;
use crate::sim::{ANN, BO, CY, Said, Sim, Who, days, hours};

/// White has a win in one with the ant.
const WON: &str = r"wS1;bQ wS1-;wQ /wS1;bB1 bQ\;wQ wS1\;bA1 bQ-;wA1 /wQ;bS1 bQ/";

/// A move in that position.
fn once_won(text: &str) -> Move {
    let mut game = Game::new(Options::default());
    for text in WON.split(';') {
        game.play(game.resolve(text.parse().unwrap()).unwrap()).unwrap();
    }
    game.resolve(text.parse().unwrap()).unwrap()
}

fn upload(moves: &str) -> serde_json::Value {
    json!({ "record": { "file": format!("Base;{moves}") } })
}

impl Sim {
    /// Ann misses the win, and resigns.
    async fn with_a_missed_win() -> (Self, Said) {
        let sim = Self::new().await;
        sim.run(ANN, "play hive", json!({ "opponent": BO.named(), "colour": "white" })).await;
        sim.plain(BO, "join").await;
        sim.play_all(ANN, BO, &format!("{WON};wA1 bA1-")).await;
        sim.plain(CY, "review").await.refuses("still going on");
        sim.resign(ANN).await;
        let result = sim.saying("resigned").pop().unwrap();
        (sim, result)
    }
}

#[tokio::test]
async fn a_missed_win_is_a_turning_point_where_the_win_can_be_found_and_played() {
    let (sim, result) = Sim::with_a_missed_win().await;
    let begun = sim.taps(ANN, &result, &["Review"]).await;
    let summary = sim.taps(ANN, begun.says("0 of 9 moves"), &["Refresh"]).await;
    assert!(summary.says("Move 9, **Ann**: Missed win").message.has_file());
    assert_eq!(sim.plain(BO, "review").await.message.text, summary.message.text);

    let question = sim.taps(ANN, &summary, &["Move 9"]).await;
    let tries = async |text| sim.pick(ANN, &question, once_won(text)).await;
    tries("wA1 bA1-").await.says("the move that was played");
    let found = tries(r"wA1 \bQ").await;
    found.says("You found").says("wins at once");
    sim.taps(ANN, &found, &["Explore"]).await.says("White wins in 1");

    let asked = sim.taps(ANN, &found, &["Play on"]).await;
    sim.tap(ANN, asked.says("as **White**"), "Easy").await;
    sim.plays(ANN, r"wA1 \bQ").await.says("**Ann** wins");
    let gif = sim.taps(BO, &summary, &["Animation"]).await;
    assert!(gif.message.files[0].bytes.starts_with(b"GIF89a"));
}

#[tokio::test]
async fn a_review_goes_on_after_a_restart_and_a_person_has_one_at_a_time() {
    let mut sim = Sim::new().await;
    let mut sources = vec![];
    for moves in [WON, "wS1;bS1 wS1-"] {
        let game =
            hivewatch::rules::record::read(&format!("Base;{moves}")).next().unwrap().unwrap();
        sources
            .push(learning::keep_upload_to_review(sim.host(), &ANN.caller(), game).await.unwrap());
    }
    let asks =
        async |source| learning::ask_for_review(sim.host(), &ANN.caller(), source).await.is_ok();
    assert_eq!(
        [asks(sources[0]).await, asks(sources[0]).await, asks(sources[1]).await],
        [true, true, false]
    );

    let work = work::claim_work(sim.host(), Queue::Reviews, 1, |_| false).await.unwrap().pop();
    let Some(Work::Job(OwedJob { claim, job: Job::Review { user, source }, .. })) = work else {
        panic!("no job")
    };
    learning::review_further(sim.host(), claim, user, source).await.unwrap();
    assert_eq!(
        learning::review(sim.host(), &ANN.caller(), source).await.unwrap().review.0.len(),
        5
    );
    sim.restart(hours(1)).await;
    sim.work().await;
    sim.run(ANN, "review", upload(WON)).await.says("Blunder");
}

#[tokio::test]
async fn an_upload_is_refused_if_it_is_a_live_game_or_has_no_move_and_goes_with_its_owner() {
    let sim = Sim::new().await;
    let gone = Who::new(987_654_321_987, "Zebedee");
    sim.run(gone, "review", upload("")).await.refuses("no move to show");
    sim.run(gone, "review", upload("wS1")).await.says("0 of 1");
    assert_eq!(database::contents(&sim.url).await["reviews"].len(), 1);
    sim.tap(gone, &sim.plain(gone, "settings forget").await, "Confirm").await.says("erased");
    assert!(!sim.dump().await.contains("987654321987"));

    sim.run(ANN, "play hive", json!({ "opponent": BO.named(), "colour": "white" })).await;
    sim.plain(BO, "join").await;
    sim.play_all(ANN, BO, WON).await;
    sim.run(ANN.at(200), "review", upload(WON)).await.refuses("playing against a person");
    for who in [ANN, CY] {
        let explored = sim.run(who.at(200), "explore", upload(WON)).await;
        assert!(!sim.taps(who, &explored, &["Ask the engine"]).await.says(" game ").has("🤖"));
    }
    sim.run(CY, "review", upload(WON)).await.refuses("still going on");
    sim.run(Who { server: ServerId(2), ..CY }, "review", upload(WON)).await.says("0 of 8");
}

#[tokio::test]
async fn night_watch_is_reviewed_and_animated_once_it_is_over() {
    let sim = Sim::new().await;
    let seated = sim.nightwatch(2).await;
    sim.play_all(seated[0], seated[1], "1 2 3 4;1 2 3 4;1 a1;1 a1").await;
    sim.resign(seated[0]).await;
    sim.plain(CY, "review").await;
    let first = sim.taps(CY, &sim.plain(CY, "review").await, &["Step through"]).await;
    sim.taps(CY, first.says("Move 1 of 2"), &["▶"]).await.says("Move 2 of 2");
    let gif = sim.run(CY, "export", json!({ "format": "gif" })).await;
    assert!(gif.message.files[0].bytes.starts_with(b"GIF89a"));
}

#[tokio::test]
async fn show_why_steps_through_the_punishment_and_then_the_better_line() {
    let (sim, _) = Sim::with_a_missed_win().await;
    sim.plain(BO, "review").await;
    let answer = sim.taps(BO, &sim.plain(BO, "review").await, &["Move 8", "Engine's move"]).await;
    let played = sim.taps(BO, answer.says("lets White win at once"), &["Show why"]).await;
    let punished = sim.taps(BO, played.says("as played").says("`1/2` **Bo**"), &["▶"]).await;
    let better = sim
        .taps(
            BO,
            punished.says("`2/2` **Ann**: Move ant 1").says("surrounded"),
            &["The better line"],
        )
        .await;
    sim.taps(BO, better.says("A better move 8").says("`1/"), &["◀"]).await.says("`2/2`");
}

#[tokio::test]
async fn ones_own_turning_points_come_back_and_sooner_after_a_failure() {
    let (sim, _) = Sim::with_a_missed_win().await;
    let mine = async |who| sim.run(who, "puzzle", json!({ "which": "mine" })).await;
    mine(ANN).await.says("no turning point of yours");
    sim.plain(CY, "review").await;
    mine(CY).await.says("no turning point of yours");
    sim.run(ANN, "puzzle", json!({ "which": "mine", "game": "nightwatch" }))
        .await
        .says("no turning point");

    let missed_win = async || {
        let mut panel = mine(ANN).await;
        while panel.has("Find a better move") {
            panel = sim.taps(ANN, &panel, &["Engine's move", "Next puzzle"]).await;
        }
        panel
    };
    let failed = sim.pick(ANN, missed_win().await.says("At move 9"), once_won("wA1 bA1-")).await;
    sim.pick(ANN, &failed, once_won(r"wA1 \bQ")).await.says("comes back");
    missed_win().await.says("practised all");
    sim.jump(hours(2)).await;
    sim.pick(ANN, &missed_win().await, once_won(r"wA1 \bQ")).await.says("You found");
    sim.jump(days(2)).await;
    missed_win().await.says("practised all");
    sim.jump(days(1)).await;
    missed_win().await.says("At move 9");

    sim.tap(ANN, &sim.plain(ANN, "settings forget").await, "Confirm").await.says("erased");
    assert_eq!(database::contents(&sim.url).await["recalls"], [""; 0]);
}

#[tokio::test]
async fn a_review_by_another_engine_is_made_again() {
    let (sim, _) = Sim::with_a_missed_win().await;
    sim.plain(ANN, "review").await;
    let summary = sim.plain(ANN, "review").await;
    database::execute(&sim.url, "UPDATE reviews SET engine = 0, state = 'of another shape'").await;
    sim.plain(ANN, "review").await.says("0 of 9 moves");
    assert_eq!(sim.plain(ANN, "review").await.message.text, summary.message.text);
}

#[tokio::test]
async fn a_stand_ins_moves_are_told_as_the_stand_ins() {
    let sim = Sim::new().await;
    let seated = sim.nightwatch(3).await;
    for play in ["1 2 3 4", "1 a1"] {
        for &who in &seated {
            sim.plays(who, play).await;
        }
    }
    sim.resign(seated[0]).await;
    sim.work().await;
    sim.resign(seated[1]).await;
    sim.plain(CY, "review").await;
    let first =
        sim.taps(CY, sim.plain(CY, "review").await.says("left the game"), &["Step through"]).await;
    assert!(!first.has("stand-in"));
    sim.taps(CY, &first, &["⏭"]).await.says("'s stand-in").says("not judged");
}

#[tokio::test]
async fn reviews_finish_in_the_order_asked_and_each_knows_its_place() {
    let sim = Sim::new().await;
    let host = sim.host();
    let mut asked = vec![];
    for (ahead, (who, moves)) in (0..).zip([(ANN, WON), (BO, "wS1"), (CY, "wS1;bS1 wS1-")]) {
        let game =
            hivewatch::rules::record::read(&format!("Base;{moves}")).next().unwrap().unwrap();
        let source = learning::keep_upload_to_review(host, &who.caller(), game).await.unwrap();
        assert_eq!(
            learning::ask_for_review(host, &who.caller(), source).await.unwrap().ahead,
            ahead
        );
        asked.push(source);
    }
    let waiting = hivewatch::chat::watch_review(host, &CY.caller(), asked[2]).await;
    assert!(format!("{waiting:?}").contains("number 3 in line"));
    let mut served = vec![];
    while let Some(Work::Job(OwedJob { claim, job: Job::Review { user, source }, .. })) =
        work::claim_work(host, Queue::Reviews, 3, |_| false).await.unwrap().pop()
    {
        sim.turn_clock(jiff::SignedDuration::from_secs(1));
        learning::review_further(host, claim, user, source).await.unwrap();
        served.push(user);
    }
    assert_eq!(served, [ANN.id, ANN.id, BO.id, CY.id]);
}

#[tokio::test]
async fn a_night_watch_record_with_a_wrong_deck_is_told_so() {
    let sim = Sim::new().await;
    let seated = sim.nightwatch(2).await;
    sim.play_all(seated[0], seated[1], "1 2 3 4;1 2 3 4;1 a1;1 a1").await;
    sim.resign(seated[0]).await;
    let record = sim.plain(CY, "export").await.text_of_file().replace("cat-", "frog-");
    sim.run(CY, "review", json!({ "record": { "file": record } }))
        .await
        .refuses("The deck must hold");
}

#[tokio::test]
async fn an_export_says_if_its_opening_keeps_it_out_of_other_programs() {
    let (sim, _) = Sim::with_a_missed_win().await;
    sim.run(CY, "export", json!({ "format": "pgn" })).await.says("MzingaViewer cannot");
    sim.run(
        ANN,
        "play hive",
        json!({ "computer": "easy", "record": { "file": "Base;wS1;bS1 wS1-;wQ -wS1" } }),
    )
    .await;
    assert!(!sim.run(CY, "export", json!({ "format": "pgn" })).await.has("Mzinga"));
}
