//! A year of `/find` in a club of 60, and one pass over 5,000 requests: `cargo bench --bench matchmaking`.

use std::process::ExitCode;
use std::time::Instant;

use hivewatch::ids::UserId;
use hivewatch::matchmaking::{History, Seeker, tables};
use jiff::SignedDuration;
use rand::prelude::*;

const MEMBERS: usize = 60;
/// Time goes in hours.
const YEAR: i64 = 365 * 24;
const CLOCK: i64 = 3 * 24;
const CAP: usize = 10;

struct Member {
    rating: f64,
    games: usize,
    joins: i64,
    vanishes: i64,
    is_paused: bool,
    is_first: bool,
    since: i64,
}

struct Game {
    players: [usize; 2],
    moves_left: usize,
    last_move: i64,
}

/// About normal, with a deviation of 200.
fn rating(rng: &mut SmallRng) -> f64 {
    1500.0 + 200.0 * ((0..12).map(|_| rng.random::<f64>()).sum::<f64>() - 6.0)
}

fn seeker(user: usize, rating: f64, hours: i64, is_first: bool) -> Seeker {
    let waited = SignedDuration::from_hours(hours);
    Seeker { user: UserId(user as i64), rating, waited, is_first, seats: 2..=2, lead: 0 }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The median wait in hours, the median gap, and that of two members drawn at random.
fn club(seed: u64) -> [f64; 3] {
    let rng = &mut SmallRng::seed_from_u64(seed);
    let member = |index| {
        let joins = rng.random_range(0..7 * 24);
        let vanishes = if index % 5 == 0 { rng.random_range(joins..YEAR) } else { YEAR };
        let (rating, games) = (rating(rng), rng.random_range(1..=3));
        Member { rating, games, joins, vanishes, is_paused: false, is_first: false, since: joins }
    };
    let mut members: Vec<_> = (0..MEMBERS).map(member).collect();
    let (mut live, mut ended) = (Vec::<Game>::new(), Vec::<([usize; 2], i64)>::new());
    let (mut waits, mut gaps) = (vec![], vec![]);
    for now in 0..YEAR {
        let is_here: Vec<_> =
            members.iter().map(|it| now < it.vanishes && rng.random_ratio(1, 24)).collect();
        live.retain_mut(|game| {
            let mover = game.players[game.moves_left % 2];
            if is_here[mover] {
                (game.moves_left, game.last_move) = (game.moves_left - 1, now);
            }
            // Someone who is still about is brought back in time by a reminder.
            let has_dropped_out = now > game.last_move + CLOCK && now >= members[mover].vanishes;
            if game.moves_left > 0 && !has_dropped_out {
                return true;
            }
            for player in game.players {
                (members[player].since, members[player].is_first) = (now, has_dropped_out);
            }
            members[mover].is_paused |= has_dropped_out;
            ended.push((game.players, now));
            false
        });

        let mut history = History::default();
        let id = |player: usize| UserId(player as i64);
        live.iter().for_each(|game| history.keep_apart(id(game.players[0]), id(game.players[1])));
        ended.retain(|&(_, at)| now - at < 30 * 24);
        for &([one, other], at) in &ended {
            history.note_meeting(id(one), id(other), SignedDuration::from_hours(now - at));
            if ended.iter().filter(|(them, _)| them.contains(&one) && them.contains(&other)).count()
                >= CAP
            {
                history.cap(vec![id(one), id(other)]);
            }
        }
        let has_room = |&(index, it): &(usize, &Member)| {
            let playing = live.iter().filter(|game| game.players.contains(&index)).count();
            it.joins <= now && !it.is_paused && playing < it.games
        };
        let waiting = members.iter().enumerate().filter(has_room);
        let seekers: Vec<_> = waiting
            .map(|(index, it)| seeker(index, it.rating, now - it.since, it.is_first))
            .collect();
        for table in tables(&seekers, &history) {
            let players = [0, 1].map(|seat| table[seat].0 as usize);
            gaps.push((members[players[0]].rating - members[players[1]].rating).abs());
            for player in players {
                waits.push((now - members[player].since) as f64);
                (members[player].since, members[player].is_first) = (now, false);
            }
            live.push(Game { players, moves_left: rng.random_range(20..60), last_move: now });
        }
    }
    let mut any = || members.choose(rng).unwrap().rating;
    let at_random = (0..10_000).map(|_| (any() - any()).abs()).filter(|&gap| gap > 0.0).collect();
    [median(waits), median(gaps), median(at_random)]
}

/// In seconds, with everyone in one channel, and any gap accepted.
fn pass(seats: std::ops::RangeInclusive<usize>) -> f64 {
    let rng = &mut SmallRng::seed_from_u64(0);
    let one = |user| Seeker { seats: seats.clone(), ..seeker(user, rating(rng), 1_000, false) };
    let seekers: Vec<_> = (0..5_000).map(one).collect();
    let mut history = History::default();
    let mut any = || UserId(rng.random_range(0..5_000));
    for _ in 0..10_000 {
        history.keep_apart(any(), any());
        history.note_meeting(any(), any(), SignedDuration::from_hours(24));
    }
    let began = Instant::now();
    let seated = tables(&seekers, &history).concat().len();
    let seconds = began.elapsed().as_secs_f64();
    println!("tables of {seats:?}: {seated} of 5,000 are seated in {seconds:.3} s");
    seconds
}

fn main() -> ExitCode {
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let mut is_met = true;
    for seed in 1..=5 {
        let [wait, gap, at_random] = club(seed);
        println!(
            "seed {seed}: median wait {wait:.0} h, median gap {gap:.0}, and {at_random:.0} at random"
        );
        is_met &= wait < 12.0 && gap < at_random / 2.0;
    }
    is_met &= pass(2..=2).max(pass(2..=4)) < 1.0;
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
