//! Thousands of random tournaments, with absentees, leavers, removals, erasures, late entries and rulings.

use std::collections::{HashMap, HashSet};

use rand::prelude::*;

use super::*;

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

/// Those who are `absent` never move. Anyone may miss a game, or have it stopped.
fn random_outcome(rng: &mut SmallRng, players: &[Seed], absent: &[Seed]) -> Vec<SeatOutcome> {
    let mut outcome = placed(players.iter().map(|_| rng.random_range(1..=players.len() as u8)));
    let missing = players.iter().position(|seed| absent.contains(seed) || rng.random_ratio(1, 30));
    if let Some(missing) = missing {
        for (index, seat) in outcome.iter_mut().enumerate() {
            let end = if index == missing { SeatEnd::Forfeited } else { SeatEnd::Unopposed };
            *seat = SeatOutcome { end, has_moved: index < missing };
        }
    }
    if rng.random_ratio(1, 30) {
        outcome.iter_mut().for_each(|seat| seat.end = SeatEnd::NoResult);
    }
    outcome
}

/// Does one random thing to a running tournament.
fn step(rng: &mut SmallRng, tournament: &mut Tournament, absent: &[Seed]) {
    let entrants = tournament.entrants().len();
    let someone = rng.random_range(0..entrants);
    let any_fixture = FixtureNumber(rng.random_range(0..tournament.fixtures().len()));
    let rulings =
        [None, Some(Ruling::Draw), Some(Ruling::Forfeit), Some(Ruling::Win(Seat::new(1)))];
    let ruling = *rulings.choose(rng).unwrap();
    match rng.random_range(0..80) {
        0 => drop(tournament.withdraw(user(someone), Withdrawal::Left)),
        1 => drop(tournament.withdraw(user(someone), Withdrawal::Removed)),
        2 => drop(tournament.forget(user(someone), UserId(-user(someone).0))),
        3 | 4 => drop(tournament.join(user(rng.random_range(0..=entrants)))),
        5..=7 => drop(tournament.rule(any_fixture, ruling)),
        8 | 9 => drop(tournament.rule_on_match(any_fixture, ruling)),
        _ => {
            let number =
                *open_fixtures(tournament).choose(rng).expect("a running tournament has a game");
            if tournament.walk_over(number).is_none() {
                let outcome =
                    random_outcome(rng, &tournament.fixture(number).unwrap().players, absent);
                tournament.record(number, outcome);
            }
        }
    }
}

/// How many rounds of a knock-out each of those who are out has got through.
fn progress_of_those_out(tournament: &Tournament) -> HashMap<Seed, usize> {
    let progress = tournament.seeds().zip(tournament.rounds_survived());
    progress.filter(|&(seed, _)| !tournament.entrant(seed).is_in()).collect()
}

fn check_nobody_scores_for_what_both_missed(tournament: &Tournament) {
    for games in tournament.pairings().filter(|games| games[0].players.len() == 2) {
        let is_untouched = |game: &Fixture| {
            game.ruling.is_none() && game.seats().all(|(seat, _)| !game.has_moved(seat))
        };
        let forfeits = |game: &Fixture| {
            game.how(Seat::FIRST).is_some() && game.points(game.players[0]) == Points::ZERO
        };
        // Each has had the first move in one of them, and let it go.
        if games.len() == 2 && games.iter().all(|game| is_untouched(game) && forfeits(game)) {
            let scores = games.iter().map(|game| game.points(game.players[1]));
            assert_eq!(scores.sum::<Points>(), Points::ZERO, "{games:?}");
        }
    }
}

fn check_places(tournament: &Tournament) {
    let is_in = |standing: &Standing| tournament.entrant(standing.seed).is_in();
    let titles = tournament.titles();
    for table in tournament.standings().chunk_by(|a, b| a.division == b.division) {
        for own in table {
            let above: Vec<_> = table.iter().filter(|other| other.rank < own.rank).collect();
            assert_eq!(own.rank, above.len() + 1, "{table:?}");
            let level = table.iter().filter(|other| other.rank == own.rank);
            assert!(!is_in(own) || level.chain(above).all(is_in), "{table:?}");

            let has_title =
                titles.iter().any(|title| title.user == tournament.entrant(own.seed).user);
            let has_scorer = table.iter().any(|each| is_in(each) && each.points > Points::ZERO);
            assert!(!has_title || is_in(own) && has_scorer, "{titles:?}");
            assert!(has_title || own.rank > 1 || !has_scorer, "{table:?}");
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
    let absent: Vec<_> = tournament.seeds().filter(|_| rng.random_ratio(1, 8)).collect();
    let mut steps = 0;
    while tournament.phase() == Phase::Running {
        let before = progress_of_those_out(&tournament);
        step(rng, &mut tournament, &absent);
        for (out, rounds) in progress_of_those_out(&tournament) {
            assert!(before.get(&out).is_none_or(|&earlier| rounds <= earlier), "seed {seed}");
        }
        steps += 1;
        assert!(steps < 100 + 2 * tournament.fixtures().len(), "seed {seed} does not end");
    }
    check_nobody_is_paired_twice_in_a_round(&tournament);
    check_points_add_up(&tournament);
    check_nobody_scores_for_what_both_missed(&tournament);
    check_places(&tournament);
    if let Some([last]) = tournament.bracket().last().map(Vec::as_slice) {
        // Places close up, so the best of the rest may share the title if no finalist is left.
        let has_champion =
            matches!(last.through, Side::Player(seed) if tournament.entrant(seed).is_in());
        let golds = tournament.titles().iter().filter(|title| title.rank == 1).count();
        assert!(golds <= 1 || !has_champion, "seed {seed}");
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

#[test]
fn a_swiss_avoids_a_third_seat_running_and_gives_the_bye_to_the_lowest_score() {
    let rng = &mut SmallRng::seed_from_u64(2);
    for entrants in (0..100).map(|run| 11 + run % 20) {
        let choices = StructureChoices { rounds: Some(5), ..single_games() };
        let (swiss, _) = first_seats(rng, started(FormatKind::Swiss, choices, entrants));
        for seed in swiss.seeds() {
            let seats: Vec<_> = swiss.fixtures_of(seed).map(|game| game.seat_of(seed)).collect();
            assert!(seats.chunk_by(|a, b| a == b).all(|run| run.len() < 3), "{seats:?}");
        }
        for (earlier, bye) in swiss.byes().iter().enumerate() {
            let score = |seed| -> Points {
                let games = swiss.fixtures_of(seed).filter(|game| game.round < bye.round);
                games.map(|game| game.points(seed)).sum()
            };
            let had_none =
                |&seed: &Seed| swiss.byes()[..earlier].iter().all(|bye| bye.player != seed);
            assert_eq!(swiss.seeds().filter(had_none).map(score).min(), Some(score(bye.player)));
        }
    }
}

#[test]
fn a_swiss_with_a_round_for_every_opponent_has_no_repeat() {
    let rng = &mut SmallRng::seed_from_u64(3);
    for entrants in (0..300).map(|run| 5 + run % 6) {
        let rounds = Some((entrants as u8 - 1) | 1);
        let choices = StructureChoices { rounds, ..single_games() };
        let (swiss, _) = first_seats(rng, started(FormatKind::Swiss, choices, entrants));
        assert_eq!(check_swiss(&swiss), 0, "{entrants} entrants");
    }
}
