//! Many games at once while everything goes wrong, at random. `FAULT_KILLS` and `FAULT_SEED` make a longer or
//! another run.

mod havoc;
mod playing;
mod witness;

use std::cell::Cell;
use std::time::Duration;

use futures_util::future::join_all;
use rand::prelude::*;
use serde_json::json;
use tokio::time::sleep;

use self::havoc::{Failure, Havoc, SERVERS};
use self::playing::{Pair, check_announcements, check_ratings};
use crate::fake::{Fault, Posted};

const PAIRS: u64 = 8;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

#[tokio::test]
async fn no_move_or_time_is_lost_by_one_process() {
    play_through_havoc(1).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn no_move_or_time_is_lost_by_two_processes() {
    play_through_havoc(2).await;
}

async fn play_through_havoc(processes: usize) {
    let (seed, kills) = (setting("FAULT_SEED", 1), setting("FAULT_KILLS", 4));
    let mut havoc = Havoc::start(processes).await;
    let discord = havoc.discord.clone();
    for witness in &havoc.trying {
        witness.player.as_admin().run("admin cap", json!({ "games": 0 })).await;
    }
    let mut rng = SmallRng::seed_from_u64(seed);
    // Besides whatever else is failing, so does one request in twelve.
    discord.world().saboteur = Some(Box::new(move |line, _| {
        let is_hit = rng.random_ratio(1, 12)
            && (line.contains("/channels/") || line.contains("/interactions/"));
        is_hit.then(|| Fault::random(&mut rng))
    }));

    let going = Cell::new(true);
    let pair = |index: u64| {
        let people = [10, 11].map(|id| {
            let mut person = discord.player(id + 2 * index, "Player").at(100_000 * (index + 1));
            person.server = SERVERS[index as usize % 2];
            person
        });
        Pair::new(&discord, people, seed + index).play_while(&going)
    };
    let others = 3 + kills / 8;
    let wreak = async {
        let mut rng = SmallRng::seed_from_u64(seed);
        let mut failures: Vec<_> = (0..others).map(|_| havoc.draw(&mut rng)).collect();
        failures.extend((0..kills).map(|_| Failure::Kill(*SERVERS.choose(&mut rng).unwrap())));
        failures.shuffle(&mut rng);
        for failure in failures {
            sleep(Duration::from_millis(rng.random_range(50..800))).await;
            havoc.inflict(failure).await;
        }
        discord.world().saboteur = None;
        going.set(false);
    };
    let run = async { tokio::join!(join_all((0..PAIRS).map(pair)), wreak).0 };
    let pairs = tokio::time::timeout(Duration::from_secs(300 + 5 * kills), run).await.unwrap();

    havoc.until_connected().await;
    let (mut games, mut moves, mut doubled) = (0, 0, vec![]);
    for pair in &pairs {
        for (channel, game) in &pair.games {
            doubled.extend(check_announcements(&discord, *channel, game, &havoc.kills).await);
            (games, moves) = (games + 1, moves + game.history().len());
        }
        check_ratings(pair).await;
    }
    assert!(pairs.iter().any(|pair| pair.races > 0), "no taps raced");
    for witness in havoc.trying.iter().chain(&havoc.idle) {
        let lost = witness.check(havoc.database_url()).await;
        println!(
            "channel {}: kept out for {lost:#}, and charged for none of it",
            witness.player.channel
        );
    }
    let world = discord.world();
    assert_eq!((&world.violations[..], world.hasty_identifies), (&[][..], 0));
    havoc.processes.iter().for_each(|(home, _)| home.check_log());

    let hung = doubled.iter().filter(|post| post.hung).count();
    println!(
        "{} kills, {others} other failures, {games} games, {moves} moves; doubled posts: {hung} that hung, {} by a kill",
        havoc.kills.len(),
        doubled.len() - hung
    );
    // Only an interaction's own answer has no nonce.
    let is_answer = |post: &&Posted| !post.private && post.nonce.is_none();
    println!(
        "{} posts were answers, and {} of the doubled ones",
        world.messages.iter().filter(is_answer).count(),
        doubled.iter().filter(is_answer).count()
    );
}
