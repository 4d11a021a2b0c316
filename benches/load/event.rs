//! The scenario in which an event starts hundreds of games.

use std::path::Path;
use std::time::{Duration, Instant};

use hivewatch::level::Level;
use serde_json::json;

use crate::fake::{Home, World};
use crate::figures::{Times, at_most};
use crate::positions;
use crate::rig::Rig;
use crate::stored::{self, Variant};

const PATIENCE: Duration = Duration::from_secs(300);
/// In divisions of six, with two games a pairing.
const GAMES_AN_ENTRANT: u64 = 5;
/// How many turns are timed before the start, and the most that are timed after it.
const TURNS: u64 = 40;
const BETWEEN_TURNS: Duration = Duration::from_millis(500);

/// A league of this many `entrants` starts. Before it does, and for as long as it is starting its games,
/// other games have moves typed. Each is against `easy`, whose reply has to be posted in the channel.
pub async fn measure(binary: &Path, entrants: u64) -> bool {
    let positions = positions::of_hive(2 * TURNS);
    let home = Home::new("").await;
    stored::fill_with(&home.database_url, 0..2 * TURNS, &positions, Variant::Against(Level::Easy))
        .await;
    let rig = Rig::start(binary, home).await;
    let admin = rig.discord.player(1, "Organiser").as_admin();
    admin
        .run("event create", json!({ "name": "League", "game": "hive", "format": "league" }))
        .await;
    for id in 0..entrants {
        rig.discord.player(2 + id, "Entrant").run("event join", json!({})).await;
    }
    let question = admin.run("event start", json!({})).await;
    rig.discord.world().slow = true;

    let games = (entrants * GAMES_AN_ENTRANT) as usize;
    let all_have_begun = |world: &World| {
        let mut first_boards =
            world.messages.iter().filter(|message| world.threads.contains_key(&message.channel));
        Some(first_boards.nth(games - 1)?.at)
    };
    let deadline = Instant::now() + PATIENCE;
    let time_turns = async |first| {
        let mut sent = vec![];
        while sent.len() < TURNS as usize && all_have_begun(&rig.discord.world()).is_none() {
            sent.push(rig.type_move(&positions, first + sent.len() as u64));
            tokio::time::sleep(BETWEEN_TURNS).await;
        }
        let mut times = Times::default();
        for sent in &sent {
            times.add(rig.reply_time(sent, deadline).await);
        }
        times
    };
    let before = time_turns(0).await;
    let started = Instant::now();
    admin.send(&admin.control(&question, "Confirm"));
    let meanwhile = time_turns(TURNS).await;
    let took = rig.wait(deadline, all_have_begun).await.map(|last| last - started);

    println!("event: {games} games start; the last was announced after {took:.1?}");
    println!("  move to reply before, {} turns: {}", before.count(), before.summary());
    println!("  and meanwhile, {} turns: {}", meanwhile.count(), meanwhile.summary());
    println!("  peak memory {:.0} MB", rig.peak_megabytes());
    let met = [
        at_most(
            "worst turn meanwhile, less the median before, s",
            meanwhile.percentile(100) - before.percentile(50),
            2.0,
        ),
        took.is_some(),
        rig.kept_the_rules(),
    ];
    !met.contains(&false)
}
