//! Thousands of random tournaments, with withdrawals, late entries and rulings.

use std::collections::{HashMap, HashSet};

use rand::prelude::*;

use super::tests::{open_fixtures, placed, started, user};
use super::*;
use crate::rules::Seat;

fn random_tournament(rng: &mut SmallRng, kind: FormatKind, entrants: usize) -> Tournament {
    let is_swiss = kind == FormatKind::Swiss;
    let choices = StructureChoices {
        games: Some(rng.random_range(Structure::GAMES)),
        table_size: (is_swiss && entrants > 2 && rng.random_bool(0.3))
            .then(|| rng.random_range(3..=4)),
        rounds: (is_swiss && entrants < 20 && rng.random()).then(|| rng.random_range(1..=9)),
        division_size: (kind == FormatKind::League && entrants < 40)
            .then(|| rng.random_range(4..=8)),
        ..StructureChoices::default()
    };
    started(kind, choices, entrants)
}

fn random_outcome(rng: &mut SmallRng, seats: usize) -> Vec<SeatOutcome> {
    let mut outcome = placed((0..seats).map(|_| rng.random_range(1..=seats as u8)));
    match rng.random_range(0..30) {
        0 => outcome.iter_mut().for_each(|seat| seat.end = SeatEnd::NoResult),
        1 | 2 => outcome[0] = SeatOutcome { end: SeatEnd::Forfeited, has_moved: false },
        _ => {}
    }
    outcome
}

/// Does one random thing to a running tournament.
fn step(rng: &mut SmallRng, tournament: &mut Tournament) {
    let entrants = tournament.entrants().len();
    match rng.random_range(0..40) {
        0 => drop(tournament.withdraw(user(rng.random_range(0..entrants)), Withdrawal::Left)),
        1 => drop(tournament.join(user(rng.random_range(0..=entrants)))),
        2 | 3 => {
            let number = FixtureNumber(rng.random_range(0..tournament.fixtures().len()));
            let rulings =
                [None, Some(Ruling::Draw), Some(Ruling::Forfeit), Some(Ruling::Win(Seat::new(1)))];
            drop(tournament.rule(number, *rulings.choose(rng).unwrap()));
        }
        _ => {
            let number =
                *open_fixtures(tournament).choose(rng).expect("a running tournament has a game");
            if tournament.walk_over(number).is_none() {
                let seats = tournament.fixture(number).unwrap().players.len();
                tournament.record(number, random_outcome(rng, seats));
            }
        }
    }
}

/// Whether `players` can be paired with no repeat and no second bye.
fn has_clean_pairing(players: &[Seed], met: &HashSet<[Seed; 2]>, had_bye: &HashSet<Seed>) -> bool {
    let Some((&first, rest)) = players.split_first() else { return true };
    let may_sit_out = players.len() % 2 == 1 && !had_bye.contains(&first);
    may_sit_out && has_clean_pairing(rest, met, had_bye)
        || rest.iter().any(|&other| {
            let left: Vec<_> = rest.iter().copied().filter(|&seed| seed != other).collect();
            !met.contains(&[first, other]) && has_clean_pairing(&left, met, had_bye)
        })
}

/// Returns how many rounds had a repeat or a second bye.
fn check_swiss(tournament: &Tournament) -> usize {
    let (mut met, mut had_bye, mut forced) = (HashSet::new(), HashSet::new(), 0);
    for round in (1..=tournament.round().0).map(Round) {
        let tables =
            tournament.pairings().map(|games| &games[0]).filter(|game| game.round == round);
        let tables: Vec<_> = tables.map(|game| &game.players).collect();
        let bye = tournament.byes().iter().find(|bye| bye.round == round).map(|bye| bye.player);
        if tournament.structure().table_size() > 2 {
            let sizes = tables.iter().map(|table| table.len());
            assert!(bye.is_none() && sizes.clone().max().unwrap() - sizes.min().unwrap() <= 1);
            continue;
        }
        let is_clean = tables.iter().all(|pair| !met.contains(&[pair[0], pair[1]]))
            && bye.is_none_or(|seed| !had_bye.contains(&seed));
        if !is_clean {
            let players: Vec<_> = tables.iter().copied().flatten().copied().chain(bye).collect();
            assert!(!has_clean_pairing(&players, &met, &had_bye), "{round:?} of {tournament:?}");
            forced += 1;
        }
        met.extend(tables.iter().flat_map(|pair| [[pair[0], pair[1]], [pair[1], pair[0]]]));
        had_bye.extend(bye);
    }
    forced
}

fn check_nobody_is_paired_twice_in_a_round(tournament: &Tournament) {
    let mut pairing_of = HashMap::new();
    for bye in tournament.byes() {
        assert!(pairing_of.insert((bye.round, bye.player), vec![]).is_none());
    }
    for game in tournament.pairings().map(|games| &games[0]) {
        let mut table = game.players.clone();
        table.sort();
        for &seed in &table {
            // A knock-out's replay is the same pairing.
            let earlier = pairing_of.insert((game.round, seed), table.clone());
            let is_knockout = tournament.structure().format == Format::KnockOut;
            assert!(earlier.is_none_or(|earlier| is_knockout && earlier == table));
        }
    }
}

fn check_points_add_up(tournament: &Tournament) {
    let mut expected: Points = tournament.byes().iter().map(|_| tournament.points_for_bye()).sum();
    for (_, game) in tournament.fixtures() {
        // Each two at a table share a stake, unless neither of them can score.
        let seats = game.players.len();
        let is_out =
            |seat: &&SeatOutcome| matches!(seat.end, SeatEnd::Forfeited | SeatEnd::NoResult);
        let out = match game.ruling {
            Some(ruling) => seats * usize::from(ruling == Ruling::Forfeit),
            None => game.outcome.iter().flatten().filter(is_out).count(),
        };
        let pairs_among = |count: usize| count * count.saturating_sub(1) / 2;
        expected += Points::whole(pairs_among(seats) - pairs_among(out)) / (seats - 1);
    }
    assert_eq!(
        tournament.standings().iter().map(|standing| standing.points).sum::<Points>(),
        expected
    );
}

/// Runs one to its end, checks it, and returns how many of its rounds could not be paired cleanly.
fn run(seed: u64, kind: FormatKind, entrants: usize) -> usize {
    let rng = &mut SmallRng::seed_from_u64(seed);
    let mut tournament = random_tournament(rng, kind, entrants);
    let mut steps = 0;
    while tournament.phase() == Phase::Running {
        step(rng, &mut tournament);
        steps += 1;
        assert!(steps < 100 + 2 * tournament.fixtures().len(), "seed {seed} does not end");
    }
    check_nobody_is_paired_twice_in_a_round(&tournament);
    check_points_add_up(&tournament);
    if kind == FormatKind::KnockOut {
        assert_eq!(tournament.standings().iter().filter(|standing| standing.rank == 1).count(), 1);
    }
    if kind == FormatKind::Swiss { check_swiss(&tournament) } else { 0 }
}

#[test]
fn small_tournaments_end_soundly() {
    let forced: usize = (0..3_000)
        .map(|seed| run(seed, FormatKind::ALL[seed as usize % 3], 2 + seed as usize % 11))
        .sum();
    assert!(forced > 100, "only {forced} rounds put the brute force to work");
}

#[test]
fn large_tournaments_end_soundly() {
    for (seed, entrants) in (0..).zip([13, 17, 31, 32, 33, 60, 64, 100, 129, 256]) {
        FormatKind::ALL.into_iter().for_each(|kind| _ = run(seed, kind, entrants));
    }
}

/// Each entrant's number of first seats, after random results with nobody leaving.
fn first_seats(rng: &mut SmallRng, mut tournament: Tournament) -> (Tournament, Vec<usize>) {
    while let Some(&number) = open_fixtures(&tournament).first() {
        let mut places: Vec<_> =
            (1..=tournament.fixture(number).unwrap().players.len() as u8).collect();
        places.shuffle(rng);
        tournament.record(number, placed(places));
    }
    let count = |seed| tournament.fixtures_of(seed).filter(|game| game.players[0] == seed).count();
    let counts = tournament.seeds().map(count).collect();
    (tournament, counts)
}

#[test]
fn first_seats_and_repeat_meetings_are_spread_evenly() {
    let rng = &mut SmallRng::seed_from_u64(1);
    let single = StructureChoices { games: Some(1), ..StructureChoices::default() };
    let spread = |counts: &[usize]| counts.iter().max().unwrap() - counts.iter().min().unwrap();
    for entrants in 2..=12 {
        let one_division = StructureChoices { division_size: Some(12), ..single };
        let (league, counts) =
            first_seats(rng, started(FormatKind::League, one_division, entrants));
        assert!(spread(&counts) <= 1 && league.fixtures().len() == entrants * (entrants - 1) / 2);
    }
    for entrants in 20..50 {
        let six_rounds = StructureChoices { rounds: Some(6), ..single };
        let (_, counts) = first_seats(rng, started(FormatKind::Swiss, six_rounds, entrants));
        assert!(spread(&counts) <= 2, "{counts:?}");

        let tables = StructureChoices { rounds: Some(4), table_size: Some(4), ..single };
        let (swiss, counts) = first_seats(rng, started(FormatKind::Swiss, tables, entrants));
        assert!(spread(&counts) <= 2, "{counts:?}");
        for one in swiss.seeds() {
            let meetings =
                |other| swiss.fixtures_of(one).filter(|game| game.players.contains(&other)).count();
            assert!(swiss.seeds().all(|other| other == one || meetings(other) <= 2));
        }
    }
}
