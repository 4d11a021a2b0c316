//! The scenarios in which someone waits for the computer.

use std::collections::HashMap;
use std::path::Path;
use std::time::{Duration, Instant};

use hivewatch::level::Level;
use jiff::SignedDuration;

use crate::fake::{Home, World};
use crate::figures::{Times, at_least, at_most, seconds};
use crate::positions;
use crate::rig::Rig;
use crate::stored::{self, Variant};

const PATIENCE: Duration = Duration::from_secs(300);
/// Long enough to store the games and start the bot.
const TIME_LEFT: SignedDuration = SignedDuration::from_secs(10);
/// Long enough that the two computers do not think at once, and short enough that results are still owed.
const BETWEEN_MOVES: Duration = Duration::from_secs(5);
/// How many moves are made at once while memory is measured.
const BATCH: usize = 10;

/// The clocks of this many rated `games` run out together. Meanwhile two other games each have a move
/// typed, one against `medium` and one against `best`.
pub async fn timeouts(binary: &Path, games: u64) -> bool {
    let positions = positions::of_both_kinds(games, positions::MID_GAME);
    let hive = positions::of_hive(1);
    let home = Home::new("").await;
    let url = &home.database_url;
    let medium_game = games;
    let best_game = games + 1;
    stored::fill_with(url, [medium_game], &hive, Variant::Against(Level::Medium)).await;
    stored::fill_with(url, [best_game], &hive, Variant::Against(Level::Best)).await;
    stored::fill_with(url, 0..games, &positions, Variant::TimeLeft(TIME_LEFT)).await;
    let rig = Rig::start(binary, home).await;
    rig.discord.world().slow = true;

    let deadline = Instant::now() + PATIENCE;
    let results_so_far = || results(&rig.discord.world(), games).len();
    rig.wait(deadline, |world| results(world, games).pop()).await;
    let medium = rig.type_move(&hive, medium_game);
    let before_medium = results_so_far();
    tokio::time::sleep(BETWEEN_MOVES).await;
    let best = rig.type_move(&hive, best_game);
    let before_best = results_so_far();
    let medium = rig.reply_time(&medium, deadline).await;
    let best = rig.reply_time(&best, deadline).await;
    rig.wait(deadline, |world| (results(world, games).len() as u64 == games).then_some(())).await;

    let results = results(&rig.discord.world(), games);
    let span = match results[..] {
        [first, .., last] => (last - first).as_secs_f64(),
        _ => f64::INFINITY,
    };
    println!("timeouts: {games} clocks run out together; {span:.1} s from first result to last");
    println!("  the moves were typed after {before_medium} and {before_best} results");
    println!("  peak memory {:.0} MB", rig.peak_megabytes());
    let met = [
        // Each takes a probe and a post, and Discord allows 50 requests a second.
        at_least("results a second", results.len().saturating_sub(1) as f64 / span, 17.0),
        at_most("results never posted", games as f64 - results.len() as f64, 0.0),
        at_most("reply of medium, s", seconds(medium), 4.0),
        at_most("reply of best, s", seconds(best), 4.0),
        rig.kept_the_rules(),
    ];
    !met.contains(&false)
}

/// When each of the first `games` had its first post, earliest first.
fn results(world: &World, games: u64) -> Vec<Instant> {
    let channels = stored::channel(0)..stored::channel(games);
    let mut first_posts = HashMap::new();
    for message in world.messages.iter().filter(|message| channels.contains(&message.channel)) {
        first_posts.entry(message.channel).or_insert(message.at);
    }
    let mut times: Vec<_> = first_posts.into_values().collect();
    times.sort();
    times
}

/// This many `games` against `best` each have a move typed at the same moment.
pub async fn best(binary: &Path, games: u64) -> bool {
    let positions = positions::of_hive(games);
    let home = Home::new("").await;
    stored::fill_with(&home.database_url, 0..games, &positions, Variant::Against(Level::Best))
        .await;
    let rig = Rig::start(binary, home).await;
    rig.discord.world().slow = true;

    let sent: Vec<_> = (0..games).map(|game| rig.type_move(&positions, game)).collect();
    let deadline = Instant::now() + PATIENCE;
    let mut replies = Times::default();
    for sent in &sent {
        replies.add(rig.reply_time(sent, deadline).await);
    }
    println!("best: {games} games move at once");
    println!("  move to reply: {}", replies.summary());
    println!("  peak memory {:.0} MB", rig.peak_megabytes());
    let met = [
        at_most("median reply, s", replies.percentile(50), 8.0),
        at_most("replies never posted", replies.missing() as f64, 0.0),
        rig.kept_the_rules(),
    ];
    !met.contains(&false)
}

/// `best` makes this many `moves`, each in a different game. Discord answers at once, to save time.
pub async fn memory(binary: &Path, moves: u64) -> bool {
    let positions = positions::of_hive(moves);
    let home = Home::new("[computer]\nthink_seconds = 0.05").await;
    stored::fill_with(&home.database_url, 0..moves, &positions, Variant::Against(Level::Best))
        .await;
    let rig = Rig::start(binary, home).await;

    let games: Vec<_> = (0..moves).collect();
    let deadline = Instant::now() + PATIENCE;
    let mut replies = Times::default();
    for batch in games.chunks(BATCH) {
        let sent: Vec<_> = batch.iter().map(|&game| rig.type_move(&positions, game)).collect();
        for sent in &sent {
            replies.add(rig.reply_time(sent, deadline).await);
        }
    }
    println!("memory: {moves} moves by best; {:.0} MB at the end", rig.resident_megabytes());
    let met = [
        at_most("peak memory, MB", rig.peak_megabytes(), 60.0),
        at_most("replies never posted", replies.missing() as f64, 0.0),
        rig.kept_the_rules(),
    ];
    !met.contains(&false)
}
