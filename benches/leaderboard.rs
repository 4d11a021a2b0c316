//! A very large server: how long its leaderboard, a profile, its archive and a void take, and how long a move in
//! another game waits while the void runs. Fails if any is over budget.

#![allow(dead_code, reason = "it uses a part of the tests' simulation")]

#[path = "../tests/support/database.rs"]
mod database;
#[path = "../tests/weeks/sim.rs"]
mod sim;

use std::cell::Cell;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use hivewatch::ids::{GameId, Member, UserId};
use hivewatch::rating::{Placing, Played, RatingList, Season};
use hivewatch::rules::{Game, Kind, hive};
use hivewatch::session::{Action, Clock, DAY, Occupant, Session, Stakes, Terms, Venue};
use jiff::SignedDuration;
use rand::prelude::*;
use serde_json::json;
use sim::{ANN, BO, Sim, Who};

const PLAYERS: i64 = 10_000;
const RESULTS: i32 = 200_000;
const FIRST: i64 = 1_000_000_000_000_000_000;
const ADMIN: Who = Who { is_admin: true, ..Who::new(9, "Admin") };

/// Stores the games, seats and results, over the past 80 days. One player is in 1% of them.
async fn fill(sim: &Sim) {
    let (mut rng, mut tx) = (SmallRng::seed_from_u64(1), sim.host().store().begin().await.unwrap());
    for id in FIRST..FIRST + PLAYERS {
        tx.remember(
            ANN.server,
            vec![&Member {
                id: UserId(id),
                name: format!("Player {}", id - FIRST),
                username: "player".into(),
            }],
        )
        .await
        .unwrap();
    }
    let mut opening = hive::Game::new(hive::Options::default());
    for text in ["wQ", "bQ wQ-"] {
        opening.play(opening.resolve(text.parse().unwrap()).unwrap()).unwrap();
    }
    for index in 0..RESULTS {
        let winner = if index % 100 == 0 { 0 } else { rng.random_range(0..PLAYERS) };
        let users = [winner, (winner + rng.random_range(1..PLAYERS)) % PLAYERS]
            .map(|offset| UserId(FIRST + offset));
        let at = sim.now() - 80 * DAY + SignedDuration::from_secs(34) * index;
        let terms = Terms {
            starter: Some(users[0]),
            language: Default::default(),
            stakes: Stakes::Rated,
            clock: Clock::None,
            takebacks: true,
            vacation: true,
            venue: Venue::Here,
            rematch_of: None,
            fixture: None,
            is_found: false,
            hints: None,
        };
        let (mut session, _) = Session::open(
            terms,
            Game::from(opening.clone()),
            &users.map(Occupant::Person),
            at,
            DAY,
        )
        .unwrap();
        session.act(users[1], Action::Leave).unwrap();
        let mut game =
            tx.add_game(ANN.server, ANN.at(1).channel.into(), session).await.unwrap().unwrap();
        tx.save(&mut game, None, at).await.unwrap();
        tx.save_seats(&game, at).await.unwrap();
        let placings = (1..).zip(users).map(|(place, user)| Placing { user, place }).collect();
        let played = Played {
            game: game.id,
            rating_list: RatingList { kind: Kind::Hive, season: Season(1) },
            at,
            placings,
            cap: 10,
            is_outside_cap: false,
            void: false,
        };
        tx.add_result(ANN.server, &played, true).await.unwrap();
    }
    tx.commit().await.unwrap();
}

async fn timed<T>(work: impl Future<Output = T>) -> Duration {
    let start = Instant::now();
    work.await;
    start.elapsed()
}

async fn median<T>(work: impl AsyncFn() -> T) -> Duration {
    let mut times = vec![];
    for _ in 0..21 {
        times.push(timed(work()).await);
    }
    times.sort();
    times[10]
}

#[tokio::main]
async fn main() -> ExitCode {
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let sim = Sim::new().await;
    fill(&sim).await;
    let void = async |GameId(number)| {
        sim.run(ADMIN.at(2), "admin void", json!({ "number": number })).await.says("voided").has("")
    };
    // This first void is what works the ratings out.
    void(GameId(1)).await;

    let (busiest, mut within_budget) = (Who::new(FIRST, "Player 0"), true);
    let mut report = |what: &str, taken: Duration, budget: u64| {
        println!("{what:<44} {:>8.1} ms", taken.as_secs_f64() * 1e3);
        within_budget &= taken < Duration::from_millis(budget);
    };
    for (what, who, command) in [
        ("/leaderboard", Who::new(FIRST + 7, "Player 7"), "leaderboard"),
        ("/profile, about 40 games", Who::new(FIRST + 7, "Player 7"), "profile"),
        ("/profile, about 2,000 games", busiest, "profile"),
    ] {
        let page = async || assert!(sim.plain(who, command).await.message.has_file());
        report(&format!("{what}: median"), median(page).await, 50);
    }

    let (some, stranger) = (Who::new(FIRST + 7, "Player 7").at(1), ANN.at(2));
    for (what, who, mut options) in [
        ("archive, all in sight", some, json!({})),
        ("archive, none in sight", stranger, json!({})),
        ("archive, of a game never played", some, json!({ "game": "nightwatch" })),
        ("archive, a player of 2,000", some, json!({ "player": busiest.named() })),
        ("archive, and an opponent", busiest, json!({ "opponent": some.named() })),
    ] {
        options["show"] = "finished".into();
        let page = async || sim.run(who, "games", options.clone()).await.says("Finished").has("");
        report(&format!("{what}: median"), median(page).await, 50);
    }

    sim.hive(ANN, BO, json!({})).await;
    let running = Cell::new(true);
    let voiding = async { (timed(void(GameId(2))).await, running.set(false)).0 };
    let playing = async {
        let mut slowest = Duration::ZERO;
        while running.get() {
            slowest = slowest
                .max(timed(async { sim.plays(ANN, "wA1 -wQ").await.says("placed").has("") }).await);
            sim.plain(ANN, "undo").await;
            sim.plain(BO, "undo").await.says("taken back");
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        slowest
    };
    let (voided, slowest) = tokio::join!(voiding, playing);
    report("a void", voided, 5_000);
    report("the slowest move during it", slowest, 250);
    if within_budget { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
