//! The real binary upgrading a database of the first release with 100,000 games, on SQLite or, with
//! `HIVEWATCH_TEST_POSTGRES`, on PostgreSQL. It is killed ever later until one run gets through. It fails
//! if a kill leaves the database half upgraded, or if the upgrade is over budget.

#![allow(dead_code, unused_imports, reason = "it uses a part of the tests' fake")]

#[path = "../tests/support/database.rs"]
mod database;
#[path = "../tests/e2e/fake/mod.rs"]
mod fake;
#[path = "../tests/v1/mod.rs"]
mod v1;

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use fake::{Bot, Discord, Home};

const GAMES: u32 = 100_000;
const BUDGET: Duration = Duration::from_secs(30);
const KILLS: u32 = 8;

async fn first_release() -> Home {
    let home = Home::new("").await;
    v1::load(&home.database_url).await;
    v1::multiply(&home.database_url, GAMES).await;
    home
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let discord = Discord::start().await;
    let home = first_release().await;
    let start = Instant::now();
    Bot::start(&home, home.command(&discord)).await.kill().await;
    let taken = start.elapsed();
    println!("{GAMES} games: running after {taken:.1?}");

    let home = first_release().await;
    let hasher = RandomState::new();
    let before = hasher.hash_one(database::contents(&home.database_url).await);
    for kill in 1..=KILLS {
        let after = taken * kill / KILLS;
        let mut bot = Bot(home.command(&discord).spawn().unwrap());
        tokio::time::sleep(after).await;
        bot.kill().await;
        let contents = database::contents(&home.database_url).await;
        if contents["formats"].len() > 1 {
            assert!(contents["games"].len() > GAMES as usize);
            println!("killed after {after:.1?}: upgraded");
            break;
        }
        assert_eq!(hasher.hash_one(contents), before, "half upgraded");
        println!("killed after {after:.1?}: untouched");
    }
    if taken < BUDGET { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
