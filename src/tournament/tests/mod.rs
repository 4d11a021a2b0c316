//! Small tournaments whose right answers were worked out on paper.

mod absences;
mod properties;
mod seasons;

use super::league::division_sizes;
use super::*;
use crate::rules::Seat;

fn user(seed: usize) -> UserId {
    UserId(100 + seed as i64)
}

fn started(kind: FormatKind, choices: StructureChoices, entrants: usize) -> Tournament {
    let mut tournament = Tournament::new(Structure::new(kind, choices, false).unwrap());
    (0..entrants).for_each(|seed| tournament.join(user(seed)).unwrap());
    tournament.start(&[], &[]).unwrap();
    tournament
}

fn placed(places: impl IntoIterator<Item = u8>) -> Vec<SeatOutcome> {
    places
        .into_iter()
        .map(|place| SeatOutcome { end: SeatEnd::Placed(place), has_moved: true })
        .collect()
}

fn open_fixtures(tournament: &Tournament) -> Vec<FixtureNumber> {
    tournament.fixtures().filter(|(_, game)| !game.is_decided()).map(|(number, _)| number).collect()
}

/// The first player never moves.
fn no_show() -> Vec<SeatOutcome> {
    [SeatEnd::Forfeited, SeatEnd::Unopposed].map(|end| SeatOutcome { end, has_moved: false }).into()
}

fn single_games() -> StructureChoices {
    StructureChoices { games: Some(1), ..StructureChoices::default() }
}

/// Plays the open games. `first_scores` is given the two seeds in seat order.
fn play_open(tournament: &mut Tournament, first_scores: impl Fn(usize, usize) -> f64) -> Vec<News> {
    let mut news = vec![];
    for number in open_fixtures(tournament) {
        let players = &tournament.fixture(number).unwrap().players;
        let score = first_scores(players[0].0, players[1].0);
        news.extend(
            tournament
                .record(number, placed([1 + u8::from(score < 0.5), 1 + u8::from(score > 0.5)])),
        );
    }
    news
}

fn higher_seed_wins(first: usize, second: usize) -> f64 {
    f64::from(first < second)
}

fn open_pairs(tournament: &Tournament) -> Vec<Vec<usize>> {
    let seeds =
        |number| tournament.fixture(number).unwrap().players.iter().map(|seed| seed.0).collect();
    open_fixtures(tournament).into_iter().map(seeds).collect()
}

/// "rank seed points tie-breaks…" for each row.
fn table(tournament: &Tournament) -> Vec<String> {
    let row = |Standing { rank, seed, points, tie_breaks, .. }| {
        let breaks: String = tie_breaks.iter().map(|value| format!(" {value}")).collect();
        format!("{rank} {} {points}{breaks}", char::from(b'A' + seed.0 as u8))
    };
    tournament.standings().into_iter().map(row).collect()
}

fn from_crosstable<const N: usize>(scores: [[f64; N]; N]) -> impl Fn(usize, usize) -> f64 {
    move |first, second| scores[first][second]
}

#[test]
fn divisions_are_near_their_size_and_never_under_four() {
    for (entrants, sizes) in [
        (2, &[2][..]),
        (7, &[7]),
        (8, &[8]),
        (9, &[5, 4]),
        (14, &[7, 7]),
        (15, &[5, 5, 5]),
        (60, &[6; 10]),
    ] {
        assert_eq!(division_sizes(entrants, 6), sizes);
    }
    assert_eq!([division_sizes(7, 4), division_sizes(13, 12)], [vec![7], vec![7, 6]]);
}

#[test]
fn a_league_tie_goes_by_head_to_head_before_sonneborn_berger() {
    // A and B have 2½, and B beat A. C and D have 2 and drew; C took its points from the stronger.
    let mut league = started(FormatKind::League, single_games(), 5);
    let scores = [
        [0.0, 0.0, 0.5, 1.0, 1.0],
        [1.0, 0.0, 0.0, 0.5, 1.0],
        [0.5, 1.0, 0.0, 0.5, 0.0],
        [0.0, 0.5, 0.5, 0.0, 1.0],
        [0.0, 0.0, 1.0, 0.0, 0.0],
    ];
    play_open(&mut league, from_crosstable(scores));
    let without_the_last: Vec<_> =
        table(&league).iter().map(|row| row[..row.len() - 2].to_owned()).collect();
    assert_eq!(
        without_the_last,
        ["1 B 2.5 1 4.5", "2 A 2.5 0 4", "3 C 2 0.5 4.75", "4 D 2 0.5 3.25", "5 E 1 0 2"]
    );
}

#[test]
fn wins_as_second_player_come_last_and_players_level_on_all_share_a_place() {
    // A and B each win both their games against C, and one of two against each other.
    let mut league = started(FormatKind::League, StructureChoices::default(), 3);
    let news =
        play_open(&mut league, from_crosstable([[0.0, 1.0, 1.0], [1.0, 0.0, 1.0], [0.0; 3]]));
    assert_eq!(table(&league), ["1 A 3 1 3 1", "1 B 3 1 3 1", "3 C 0 0 0 0"]);
    let title = |seed, rank| Title { user: user(seed), division: Division::TOP, rank };
    assert_eq!(news, [News::Finished(vec![title(0, 1), title(1, 1), title(2, 3)])]);

    // A and B draw twice. Against C, A wins as first and draws as second, and B the other way round.
    let mut league = started(FormatKind::League, StructureChoices::default(), 3);
    play_open(&mut league, from_crosstable([[0.0, 0.5, 1.0], [0.5, 0.0, 0.5], [0.5, 0.0, 0.0]]));
    assert_eq!(table(&league), ["1 B 2.5 1 4 1", "2 A 2.5 1 4 0", "3 C 1 0 2.5 0"]);
}

#[test]
fn top_seeds_have_the_byes_and_a_match_starts_once_both_players_are_known() {
    let mut cup = started(FormatKind::KnockOut, single_games(), 5);
    assert_eq!(cup.byes().iter().map(|bye| bye.player.0).collect::<Vec<_>>(), [0, 1, 2]);
    assert_eq!(open_pairs(&cup), [[3, 4], [1, 2]]);
    play_open(&mut cup, |first, second| higher_seed_wins(second, first));
    assert_eq!(open_pairs(&cup), [[0, 4]]);
    assert_eq!(cup.withdraw(user(3), Withdrawal::Left), Err(Refusal::KnockedOut));
    play_open(&mut cup, higher_seed_wins);
    play_open(&mut cup, higher_seed_wins);
    assert_eq!(table(&cup), ["1 A 2", "2 C 1", "3 B 0", "3 E 1", "5 D 0"]);
}

#[test]
fn a_tied_match_is_played_once_more_and_then_the_higher_seed_goes_on() {
    let mut cup = started(FormatKind::KnockOut, StructureChoices::default(), 2);
    play_open(&mut cup, |_, _| 1.0);
    assert_eq!(open_pairs(&cup), [[1, 0], [0, 1]]);
    assert_eq!(cup.rule(FixtureNumber(0), Some(Ruling::Draw)), Err(Refusal::ReplayDepends));
    let news = play_open(&mut cup, |_, _| 0.5);
    assert_eq!(news[0], News::WonOnSeed { winner: user(0), loser: user(1) });
    assert_eq!(table(&cup), ["1 A 2", "2 B 2"]);

    let news = cup.rule(FixtureNumber(3), Some(Ruling::Win(Seat::new(1)))).unwrap();
    assert!(matches!(&news[..], [News::Finished(titles)] if titles[0].user == user(1)));
}

#[test]
fn a_ruling_is_refused_once_the_next_match_is_made_and_can_reopen_a_final() {
    let mut cup = started(FormatKind::KnockOut, single_games(), 4);
    let win = Some(Ruling::Win(Seat::FIRST));
    cup.rule(FixtureNumber(0), win).unwrap();
    assert_eq!(cup.rule(FixtureNumber(0), win), Err(Refusal::AlreadyRuled));
    cup.rule(FixtureNumber(0), None).unwrap();
    play_open(&mut cup, higher_seed_wins);
    assert_eq!(cup.rule(FixtureNumber(0), win), Err(Refusal::NextMatchDepends));
    cup.rule(FixtureNumber(2), win).unwrap();
    assert_eq!(
        (cup.phase(), cup.rule(FixtureNumber(2), None)),
        (Phase::Finished, Ok(vec![News::Reopened]))
    );
}

#[test]
fn one_ruling_reverses_a_whole_match_and_one_undoes_it() {
    let mut cup = started(FormatKind::KnockOut, StructureChoices::default(), 2);
    play_open(&mut cup, higher_seed_wins);
    cup.rule_on_match(FixtureNumber(0), Some(Ruling::Win(Seat::new(1)))).unwrap();
    assert_eq!(table(&cup), ["1 B 2", "2 A 0"]);
    cup.rule_on_match(FixtureNumber(1), None).unwrap();
    assert_eq!((cup.fixtures().len(), table(&cup)), (2, vec!["1 A 2".into(), "2 B 0".into()]));
}

#[test]
fn a_club_night_leaves_out_whoever_does_not_check_in_and_begins_a_round_together() {
    let structure = Structure::new(FormatKind::KnockOut, StructureChoices::default(), true);
    let mut night = Tournament::new(structure.unwrap());
    (0..6).for_each(|seed| night.join(user(seed)).unwrap());
    night.call();
    night.join(user(0)).unwrap();
    assert_eq!(night.check_start(), Err(Refusal::TooFew { has: 1, needs: 2 }));
    (1..5).for_each(|seed| night.join(user(seed)).unwrap());
    let news = night.start(&[], &[]).unwrap();
    assert_eq!(news, [News::Started { entrants: 5 }, News::LeftOut(vec![user(5)])]);
    assert_eq!(open_pairs(&night), [[3, 4]]);
    play_open(&mut night, higher_seed_wins);
    assert_eq!(open_pairs(&night), [[0, 3], [1, 2]]);
}

#[test]
fn a_swiss_pairs_halves_then_scores_and_breaks_ties_by_buchholz() {
    let mut swiss =
        started(FormatKind::Swiss, StructureChoices { rounds: Some(2), ..single_games() }, 5);
    assert_eq!(open_pairs(&swiss), [[0, 2], [3, 1]]);
    assert_eq!(swiss.byes()[0].player, Seed(4));
    play_open(&mut swiss, higher_seed_wins);
    // A, B and E have a point. One of them meets C, since D is last and has the bye.
    assert_eq!(swiss.byes()[1].player, Seed(3));
    assert_eq!(open_pairs(&swiss), [[1, 0], [2, 4]]);
    play_open(&mut swiss, higher_seed_wins);
    // A met C and B, B met D and A, C met A and E, D met B, and E met C. A bye counts as a win
    // against someone on one's own total.
    assert_eq!(table(&swiss), ["1 A 2 2 2", "2 B 1 3 1", "2 C 1 3 1", "4 D 1 2 1", "4 E 1 2 1"]);
}

#[test]
fn a_table_scores_the_share_of_rivals_outranked() {
    let tables =
        StructureChoices { table_size: Some(4), rounds: Some(1), ..StructureChoices::default() };
    let mut swiss = started(FormatKind::Swiss, tables, 7);
    assert_eq!(open_pairs(&swiss), [vec![0, 1, 2, 3], vec![4, 5, 6]]);
    swiss.record(FixtureNumber(0), placed([1, 2, 3, 3]));
    swiss.record(FixtureNumber(1), placed([1, 2, 3]));
    // A's rivals have ⅔, ⅙ and ⅙, and E's have ½ and 0.
    assert_eq!(
        table(&swiss),
        [
            "1 A 1 0.33 0.33",
            "2 E 1 0.25 0.25",
            "3 B 0.67 0.44 0.11",
            "4 F 0.5 0.5 0",
            "5 C 0.17 0.61 0.03",
            "5 D 0.17 0.61 0.03",
            "7 G 0 0.75 0"
        ]
    );
}

#[test]
fn a_swiss_takes_entries_until_half_way_but_not_from_anyone_removed() {
    let mut swiss =
        started(FormatKind::Swiss, StructureChoices { rounds: Some(4), ..single_games() }, 6);
    swiss.withdraw(user(5), Withdrawal::Removed).unwrap();
    play_open(&mut swiss, higher_seed_wins);
    assert_eq!(
        [5, 6, 7].map(|seed| swiss.join(user(seed))),
        [Err(Refusal::Barred), Ok(()), Ok(())]
    );
    play_open(&mut swiss, higher_seed_wins);
    assert!(swiss.byes().iter().all(|bye| bye.player < Seed(6)));
    assert_eq!(swiss.join(user(8)), Err(Refusal::EntryClosed));
}
