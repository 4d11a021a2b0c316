//! Many games played through the picker, against a slow Discord.

use std::cell::RefCell;
use std::path::Path;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rand::prelude::*;

use crate::fake::{Home, Player, Posted, World};
use crate::figures::{Times, at_least, at_most};
use crate::rig::{Rig, boards_in};
use crate::{positions, stored};

/// Early enough that Night Watch for two lasts the run.
const PLIES: usize = 16;
/// How often each game has a move, so 300 games have 30 a second.
const MOVE_EVERY: Duration = Duration::from_secs(10);
const RUN: Duration = Duration::from_secs(40);
/// After this long a tap counts as unanswered.
const TAP_PATIENCE: Duration = Duration::from_secs(15);
const BOARD_PATIENCE: Duration = Duration::from_secs(120);
/// A bot must not meet its targets by holding its players to fewer moves.
const LEAST_SHARE_OF_MOVES: f64 = 0.9;
/// The button that opens the picker, in each language.
const MOVE_LABELS: [&str; 3] = ["Move", "指す", "カードを置く"];

#[derive(Default)]
struct Tally {
    /// From each tap to its answer.
    taps: Times,
    /// From each Confirm that was accepted to the next board.
    boards: Times,
    /// The answers that were not the picker's next step.
    refusals: Vec<String>,
}

/// Prints the figures for this many `games`, and says whether they meet their targets.
pub async fn measure(binary: &Path, games: u64) -> bool {
    let positions = positions::of_both_kinds(games, PLIES);
    let home = Home::new("").await;
    stored::fill(&home.database_url, games, &positions).await;
    let rig = Rig::start(binary, home).await;

    // A typed move in each game gives it a board to tap on.
    let stagger = MOVE_EVERY / games as u32;
    let mut beat = tokio::time::interval(stagger);
    let mut boards = vec![];
    for game in 0..games {
        beat.tick().await;
        let sent = rig.type_move(&positions, game);
        let board = rig.wait(sent.at + BOARD_PATIENCE, |world| sent.boards(world).next().cloned());
        boards.push(board.await.expect("a typed move is announced"));
    }

    rig.discord.world().slow = true;
    let tally = RefCell::new(Tally::default());
    let start = Instant::now();
    let play = |(index, board)| play(&rig, &tally, board, start + stagger * index, start + RUN);
    join_all((0..).zip(boards).map(play)).await;

    let Tally { taps, boards, refusals } = tally.into_inner();
    let planned_rate = games as f64 / MOVE_EVERY.as_secs_f64();
    let rate = boards.count() as f64 / RUN.as_secs_f64();
    println!("tapping: {games} games, {} moves, {} taps", boards.count(), taps.count());
    println!("  tap to answer: {}", taps.summary());
    println!("  Confirm to board: {}", boards.summary());
    if let Some(first) = refusals.first() {
        println!("  the first refusal: {first:?}");
    }
    let met = [
        at_most("peak memory, MB", rig.peak_megabytes(), 70.0),
        at_most("p95 from tap to answer, s", taps.percentile(95), 2.5),
        at_most("taps unanswered", taps.missing() as f64, 0.0),
        at_most("taps refused", refusals.len() as f64, 0.0),
        at_most("boards never posted", boards.missing() as f64, 0.0),
        at_least("moves a second", rate, LEAST_SHARE_OF_MOVES * planned_rate),
        rig.kept_the_rules(),
    ];
    !met.contains(&false)
}

/// Plays one game on from `board`, beginning moves from `start` until `end`.
async fn play(rig: &Rig, tally: &RefCell<Tally>, mut board: Posted, start: Instant, end: Instant) {
    let mut rng = SmallRng::seed_from_u64(board.channel);
    let mut due = start;
    while due.max(Instant::now()) < end {
        tokio::time::sleep_until(due.into()).await;
        due += MOVE_EVERY;
        let Some(label) = MOVE_LABELS.into_iter().find(|label| board.buttons().contains(label))
        else {
            // The game is over.
            return;
        };
        let id = board.notified[0];
        let player = rig.discord.player(id, &format!("Player {id}"));
        let Some(first_panel) = tap(rig, tally, &player, &board, label).await else { continue };
        let Some(preview) = choose_move(rig, tally, &player, first_panel, &mut rng).await else {
            continue;
        };

        let earlier_messages = rig.discord.world().messages.len();
        let confirmed = Instant::now();
        if let Some(receipt) = tap(rig, tally, &player, &preview, "Confirm").await
            && !receipt.content.starts_with("Done")
        {
            tally.borrow_mut().refusals.push(receipt.content);
            continue;
        }
        let next_board = |world: &World| {
            boards_in(&world.messages[earlier_messages..], board.channel).next().cloned()
        };
        let next = rig.wait(confirmed + BOARD_PATIENCE, next_board).await;
        tally.borrow_mut().boards.add(next.as_ref().map(|next| next.at - confirmed));
        let Some(next) = next else { return };
        board = next;
    }
}

/// Taps at random through the picker, as far as the preview of a move.
async fn choose_move(
    rig: &Rig,
    tally: &RefCell<Tally>,
    player: &Player,
    mut panel: Posted,
    rng: &mut SmallRng,
) -> Option<Posted> {
    while !panel.buttons().contains(&"Confirm") {
        let Some(label) = ways_on(&panel).choose(rng).copied() else {
            tally.borrow_mut().refusals.push(panel.content);
            return None;
        };
        panel = tap(rig, tally, player, &panel, label).await?;
    }
    Some(panel)
}

/// The labels that lead towards a move.
fn ways_on(panel: &Posted) -> Vec<&str> {
    let is_detour = |label: &str| ["Back", "Why not the others?"].contains(&label);
    panel.buttons().into_iter().filter(|label| !is_detour(label)).collect()
}

/// Taps, and returns what the player is then shown. A deferral is not yet an answer.
async fn tap(
    rig: &Rig,
    tally: &RefCell<Tally>,
    player: &Player,
    message: &Posted,
    label: &str,
) -> Option<Posted> {
    let control = player.control(message, label);
    let sent = Instant::now();
    let id = player.send(&control);
    let answer =
        rig.wait(sent + TAP_PATIENCE, |world| world.interactions[&id].answer.clone()).await;
    tally.borrow_mut().taps.add(answer.as_ref().map(|&(_, shown)| shown - sent));
    answer.map(|(panel, _)| panel)
}
