//! Typed moves against a Discord that answers at once, so that all of the time is the bot's own.
//!
//! Times depend on the disk and on what else the machine is doing. So they are judged against a floor
//! that is measured during the load: the least that a move can cost, one durable commit and one board.

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use hivewatch::chat;
use hivewatch::rules::Game;
use rand::prelude::*;
use sqlx::Executor;

use crate::fake::Home;
use crate::figures::{Times, at_most};
use crate::rig::Rig;
use crate::{Arguments, database, positions, stored};

const MEDIAN_TIMES_FLOOR: f64 = 4.0;
const P99_TIMES_FLOOR: f64 = 4.0;
/// Not a round number, so that it does not keep step with the moves.
const FLOOR_EVERY: Duration = Duration::from_millis(97);
const PATIENCE: Duration = Duration::from_secs(60);

/// Prints the figures, and says whether they are within budget.
pub async fn measure(games: u64, arguments: &Arguments) -> bool {
    let Arguments { rate, seconds, .. } = *arguments;
    let positions = positions::of_both_kinds(games, positions::MID_GAME);
    let home = Home::new("").await;
    stored::fill(&home.database_url, games, &positions).await;
    let start = Instant::now();
    let rig = Rig::start(&arguments.binary, home).await;
    let start_up = start.elapsed();

    let file = rig.folder().join("floor.db");
    let boards: Vec<_> = positions.iter().map(|position| position.game.clone()).collect();
    let end = Instant::now() + Duration::from_secs(seconds.into());
    // It has a thread of its own, since drawing on this one would hold up the fake.
    let floor = std::thread::spawn(move || measure_floor(&file, &boards, end));

    let moves = (rate * seconds) as usize;
    let chosen = rand::seq::index::sample(&mut SmallRng::seed_from_u64(1), games as usize, moves);
    let mut beat = tokio::time::interval(Duration::from_secs(1) / rate);
    let mut sent = vec![];
    let mut resident = vec![];
    for game in chosen {
        beat.tick().await;
        sent.push(rig.type_move(&positions, game as u64));
        if sent.len() % (moves / 6).max(1) == 0 {
            resident.push(rig.resident_megabytes().round());
        }
    }
    let deadline = Instant::now() + PATIENCE;
    let mut delays = Times::default();
    for sent in &sent {
        let shown = rig.wait(deadline, |world| Some(sent.boards(world).next()?.at)).await;
        delays.add(shown.map(|shown| shown - sent.at));
    }
    let floor = floor.join().unwrap();

    let deferred =
        rig.discord.world().interactions.values().filter(|asked| asked.callback == Some(5)).count();
    println!("{games} games, {moves} typed moves, {deferred} of them deferred");
    for (name, times) in [("event to board", &delays), ("floor", &floor)] {
        let [median, p99, worst] = [50, 99, 100].map(|percent| times.percentile(percent) * 1e3);
        println!("  {name}: median {median:.1} ms, p99 {p99:.1} ms, worst {worst:.1} ms");
    }
    let worst = Vec::from_iter(delays.worst_by_part(12).map(|worst| (worst * 1e3).round()));
    println!("  the worst in each twelfth of the run: {worst:?} ms");
    println!("  memory at each sixth of the run: {resident:?} MB");
    let ratio = |percent| delays.percentile(percent) / floor.percentile(percent);
    let met = [
        at_most("median, times the floor's", ratio(50), MEDIAN_TIMES_FLOOR),
        at_most("p99, times the floor's", ratio(99), P99_TIMES_FLOOR),
        at_most("boards never posted", delays.missing() as f64, 0.0),
        at_most("start-up, s", start_up.as_secs_f64(), 1.0),
        at_most("peak memory, MB", rig.peak_megabytes(), 80.0),
        rig.kept_the_rules(),
    ];
    !met.contains(&false)
}

/// Until `end`, times a commit to a database in `file` together with drawing one of `boards`.
#[tokio::main(flavor = "current_thread")]
async fn measure_floor(file: &Path, boards: &[Game], end: Instant) -> Times {
    let mut connection = database::connect(&format!("sqlite://{}", file.display())).await;
    let set_up = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (state)";
    connection.execute(set_up).await.unwrap();
    let mut times = Times::default();
    for game in boards.iter().cycle() {
        tokio::time::sleep(FLOOR_EVERY).await;
        let start = Instant::now();
        if start >= end {
            break;
        }
        connection.execute("INSERT INTO moves VALUES (randomblob(1000))").await.unwrap();
        black_box(chat::picture_of(game));
        times.add(Some(start.elapsed()));
    }
    times
}
