//! A channel's own game.

use hivewatch::delivery::Failure;
use hivewatch::ids::{ChannelId, Language};
use jiff::SignedDuration;
use serde_json::json;

use crate::sim::{ANN, BO, CY, DI, HERE, Said, Sim, Who, days, hours};

const FOE: Who = Who::new(8, "Foe");

/// The channel is White against Foe, with a day for each vote.
async fn begun() -> (Sim, Said) {
    let sim = Sim::new().await;
    let offer =
        sim.run(ANN, "play crowd", json!({ "opponent": FOE.named(), "colour": "white" })).await;
    offer.says("**Ann** wants the whole channel").says("casual");
    let board = sim.tap(FOE, &offer, "Accept").await;
    board.says("Vote on the channel's move");
    (sim, board)
}

/// The same, after all of `voters` have played `wA1`, and Foe has answered.
async fn in_second_turn(voters: &[Who]) -> Sim {
    let (sim, _) = begun().await;
    for &voter in voters {
        sim.plays(voter, "wA1").await;
    }
    sim.pass(days(1)).await;
    sim.plays(FOE, "bA1 wA1-").await.says("Vote on");
    sim
}

fn edits(sim: &Sim) -> Vec<Said> {
    sim.saying("").into_iter().filter(|said| said.channel == Some(ChannelId(-HERE.0))).collect()
}

async fn turns(sim: &Sim) -> usize {
    sim.position(ANN).await.history().len()
}

#[tokio::test]
async fn anyone_but_the_opponent_votes_in_private_and_the_earliest_proposal_wins_a_tie() {
    let (sim, board) = begun().await;
    sim.taps(ANN, &board, &["Vote", "ant 1", "Confirm"]).await.refuses("Your vote: Place ant 1");
    sim.plays(BO, "wS1").await;
    let japanese = Who { language: Language::Japanese, ..CY };
    let panel = sim.plays(japanese, "wG1").await;
    sim.tap(japanese, panel.says("**C** · 1票"), "Bに投票").await.refuses("**B** · 2票 · クモ");
    sim.plays(FOE, "wQ").await.refuses("The channel");
    sim.tap(FOE, &panel, "Aに投票").await.refuses("its opponent");
    sim.plain(FOE, "draw").await.refuses("no draws");
    sim.pass_seconds(15).await;
    let current = edits(&sim).pop().unwrap();
    current
        .says("begins")
        .says("**B** · 2 votes · Place spider")
        .says("**A** · 1 vote · Place ant");
    sim.tap(DI, &current, "Vote A").await.refuses("**A** · 2 votes · Place ant");

    sim.pass(hours(23)).await;
    assert_eq!(turns(&sim).await, 0);
    sim.pass(hours(1)).await;
    let played = sim.last();
    assert_eq!(
        played.says("By 2 of 4 votes").says("**The channel** placed ant").sounds(),
        [FOE.id]
    );
    sim.tap(BO, &current, "Vote A").await.refuses("has closed");
    sim.plays(BO, "bQ wA1-").await.refuses("Foe");
}

#[tokio::test]
async fn moves_that_give_the_same_position_are_one_candidate() {
    let sim = Sim::new().await;
    sim.run(FOE, "play crowd", json!({ "opponent": FOE.named(), "colour": "black" }))
        .await
        .says("begins");
    sim.plays(FOE, "wA1").await;
    sim.plays(ANN, "bS1 wA1-").await;
    sim.plays(BO, "bS1 /wA1").await.says("same position").refuses("**A** · 2 votes");
}

#[tokio::test]
async fn it_closes_a_minute_after_the_last_turns_voters_are_in_if_there_were_three() {
    for (voters, expected) in [(&[ANN, BO, CY][..], 3), (&[ANN, BO][..], 2)] {
        let sim = in_second_turn(voters).await;
        for &voter in voters {
            sim.pass(hours(1)).await;
            sim.plays(voter, "wQ -wA1").await;
        }
        sim.pass_seconds(59).await;
        sim.plays(ANN, "wG1 -wA1").await.says("Your vote");
        assert_eq!(turns(&sim).await, 2);
        sim.pass_seconds(2).await;
        assert_eq!(turns(&sim).await, expected);
    }
}

#[tokio::test]
async fn with_no_vote_it_waits_for_the_first_but_not_for_ever() {
    let (sim, _) = begun().await;
    sim.pass(days(20)).await;
    sim.last().says("Vote on");
    assert!(!sim.plain(FOE, "board").await.labels().concat().contains("Claim"));
    sim.plain(BO, "board").await.says("for a move decides");
    sim.plays(BO, "wA1").await.says("played now");
    sim.pass_seconds(2).await;
    assert_eq!(turns(&sim).await, 1);
    sim.plays(FOE, "bA1 wA1-").await;
    sim.pass(days(30)).await;
    sim.last().says("Vote on");
    sim.pass(days(2)).await;
    sim.last().says("Nobody voted for 30 days").says("Thank you for voting, **Bo**");
}

#[tokio::test]
async fn an_outage_extends_the_vote_and_loses_none() {
    let (mut sim, _) = begun().await;
    sim.plays(BO, "wA1").await;
    sim.restart(days(3)).await;
    sim.pass(hours(23)).await;
    assert_eq!(turns(&sim).await, 0);
    sim.pass(hours(2)).await;
    assert_eq!(turns(&sim).await, 1);
}

#[tokio::test]
async fn many_votes_make_few_edits_and_a_rationed_board_is_not_posted_again() {
    let (sim, _) = begun().await;
    for user in 100..220 {
        sim.plays(Who::new(user, "Member"), ["wA1", "wS1", "wG1", "wB1"][user as usize % 4]).await;
        sim.jump(SignedDuration::from_millis(500)).await;
    }
    assert!((1..=5).contains(&edits(&sim).len()));
    sim.outside.0.lock().unwrap().refuses_edits = Some(Failure::SlowDown(hours(1).unsigned_abs()));
    let panel = sim.plays(BO, "wB1").await;
    panel.says("**D** · 31 votes · Place beetle").says("other proposals: 30");
    sim.pass(hours(2)).await;
    assert_eq!(sim.saying("begins").iter().filter(|said| said.channel == Some(HERE)).count(), 1);
    sim.outside.0.lock().unwrap().refuses_edits = None;
    sim.pass(hours(2)).await;
    edits(&sim).pop().unwrap().says("31 votes");
}

#[tokio::test]
async fn against_a_computer_a_turn_is_one_post_and_pings_only_those_who_asked() {
    let sim = Sim::new().await;
    let options = json!({ "computer": "easy", "colour": "white", "vote": "1h" });
    let board = sim.run(ANN, "play crowd", options).await;
    assert_eq!(board.sounds(), []);
    sim.tap(BO, &board, "Tell me").await;
    sim.tap(CY, &sim.tap(CY, &board, "Tell me").await, "Stop").await;
    sim.plays(DI, "wA1").await;
    sim.pass(hours(1)).await;
    let next = sim.last();
    assert_eq!(next.says("The channel** placed").says("(Easy\\)** placed").sounds(), [BO.id]);
    assert!(!next.labels().contains(&"Hint"));
}

#[tokio::test]
async fn resigning_takes_a_vote_and_the_result_gives_credit() {
    let sim = in_second_turn(&[BO, CY]).await;
    sim.plays(ANN, "wQ -wA1").await;
    let panel = sim.resign(CY).await;
    sim.tap(DI, panel.says("**B** · 1 vote · Resign"), "Vote B").await;
    sim.pass(days(1)).await;
    let result = sim.last();
    result.says("By 2 of 3 votes").says("**Foe** wins").says("Not rated");
    result.says("voting, **Ann**, **Bo**, **Cy**, **Di**").says("played: **Bo** (1)");
    assert!(!sim.plain(ANN, "profile").await.has("Unrated"));
    sim.tap(DI, &result, "Rematch")
        .await
        .says("**Di** wants the whole channel")
        .says("**Foe** (White)");
}

#[tokio::test]
async fn whoever_opened_it_can_withdraw_it_and_bad_options_are_explained() {
    let sim = Sim::new().await;
    sim.run(ANN, "play crowd", json!({ "vote": "3d+1d" })).await.refuses("one length of time");
    sim.run(ANN, "play crowd", json!({ "computer": "1", "opponent": BO.named() }))
        .await
        .refuses("one opponent");
    let offer = sim.run(ANN, "play crowd", json!({ "opponent": BO.named() })).await;
    sim.plays(CY, "wA1").await.refuses("not started");
    sim.tap(ANN, &offer, "Withdraw").await.says("**Ann**");
}

#[tokio::test]
async fn fair_play_covers_its_voters_and_its_opponent() {
    let (sim, _) = begun().await;
    let moves = "wQ;bQ wQ-;wA1 -wQ;bA1 bQ-;wA2 -wA1;bA2 bA1-;wG1 -wA2;bG1 bA2-";
    for pair in Vec::from_iter(moves.split(';')).chunks(2) {
        sim.plays(BO, pair[0]).await;
        sim.pass(days(1)).await;
        sim.plays(FOE, pair[1]).await;
    }
    let options = json!({ "private": true, "record": { "file": format!("Base;{moves}") } });
    let line = sim.explore(DI, "wG2 -wG1").await;
    sim.tap(DI, &line, "Share").await;
    let copy = sim.tap(DI, &sim.last(), "Open").await;
    sim.tap(DI, &copy, "the engine").await.refuses("still");
    for who in [BO, FOE] {
        sim.run(who.at(200), "play hive", options.clone()).await.refuses("playing");
    }
    sim.run(CY.at(200), "play hive", options).await.says("begins");
}

#[tokio::test]
async fn erasure_takes_a_starter_a_follower_and_their_votes() {
    let (sim, gone) = (Sim::new().await, Who::new(777_000_777, "Vanishing"));
    let board =
        sim.run(gone, "play crowd", json!({ "opponent": FOE.named(), "colour": "white" })).await;
    sim.tap(gone, &sim.tap(FOE, &board, "Accept").await, "Tell me").await;
    sim.plays(gone, "wA1").await;
    sim.pass(days(1)).await;
    sim.plays(FOE, "bA1 wA1-").await;
    sim.plays(gone, "wQ -wA1").await;
    sim.plays(BO, "wQ -wA1").await;
    sim.tap(gone, &sim.plain(gone, "settings forget").await, "Confirm").await;
    let dump = sim.dump().await;
    assert!(!dump.contains("777000777") && !dump.contains("Vanishing"));
    sim.plain(BO, "board").await.says("**A** · 1 vote");
}

#[tokio::test]
async fn its_opponent_can_bring_it_from_a_channel_that_is_gone() {
    let (sim, _) = begun().await;
    sim.plays(BO, "wA1").await;
    hivewatch::host::uptime::note_channel(sim.host(), HERE, false).await.unwrap();
    let there = FOE.at(200);
    sim.tap(there, &sim.plain(there, "games").await, "here").await;
    sim.pass(days(1)).await;
    assert_eq!(sim.last().says("placed ant").channel, Some(there.channel));
}

#[tokio::test]
async fn a_late_vote_to_resign_starts_the_time_again() {
    let sim = in_second_turn(&[BO]).await;
    sim.pass(days(2)).await;
    sim.resign(CY).await;
    sim.pass(hours(23)).await;
    sim.plain(BO, "board").await.says("1 vote · Resign").says("It closes");
}
