//! From one season of a league to the next.

use super::*;

fn finished_league(entrants: usize) -> Tournament {
    let choices = StructureChoices { repeats: Some(true), ..single_games() };
    let mut league = started(FormatKind::League, choices, entrants);
    play_open(&mut league, higher_seed_wins);
    league
}

fn start_after(last: &Tournament, next: &mut Tournament) -> Vec<News> {
    let due = last.next_season();
    next.start(&due.iter().map(|&(user, _)| user).collect::<Vec<_>>(), &due).unwrap()
}

/// Each division's entrants, by their seeds in the first season.
fn divisions(league: &Tournament) -> Vec<Vec<i64>> {
    let first_seed = |entrant: &Entrant| entrant.user.0 - user(0).0;
    let tables = league.entrants().chunk_by(|a, b| a.division == b.division);
    tables.map(|table| table.iter().map(first_seed).collect()).collect()
}

#[test]
fn two_go_up_and_down_or_one_in_small_divisions_and_leavers_are_dropped() {
    let last = finished_league(12);
    let mut next = last.following();
    start_after(&last, &mut next);
    assert_eq!(divisions(&next), [[6, 7, 0, 1, 2, 3], [4, 5, 8, 9, 10, 11]]);

    let mut last = started(FormatKind::League, single_games(), 10);
    last.withdraw(user(5), Withdrawal::Left).unwrap();
    play_open(&mut last, higher_seed_wins);
    let mut next = last.following();
    start_after(&last, &mut next);
    assert_eq!(divisions(&next), [&[6, 0, 1, 2, 3][..], &[4, 7, 8, 9]]);
}

#[test]
fn what_the_table_marked_holds_when_the_field_grows() {
    let last = finished_league(12);
    let mut next = last.following();
    (12..16).for_each(|seed| next.join(user(seed)).unwrap());
    assert_eq!(start_after(&last, &mut next), [News::Started { entrants: 16 }]);
    assert_eq!(
        divisions(&next),
        [&[6, 7, 0, 1, 2, 3][..], &[4, 5, 8, 9, 10, 11], &[12, 13, 14, 15]]
    );
}

#[test]
fn whoever_a_smaller_field_moves_is_told() {
    let last = finished_league(18);
    let mut next = last.following();
    (0..3).for_each(|seed| _ = next.withdraw(user(seed), Withdrawal::Left).unwrap());
    let news = start_after(&last, &mut next);
    assert_eq!(divisions(&next), [[6, 7, 3, 4, 5], [12, 13, 8, 9, 10], [11, 14, 15, 16, 17]]);
    assert_eq!(news[1..], [News::MovedUp(vec![user(4), user(5), user(10)])]);
}

#[test]
fn sitting_a_season_out_keeps_ones_division() {
    let first = finished_league(12);
    let mut second = first.following();
    second.sit_out(user(0)).unwrap();
    start_after(&first, &mut second);
    assert_eq!(second.seed_of(user(0)), None);
    play_open(&mut second, higher_seed_wins);
    let mut third = second.following();
    start_after(&second, &mut third);
    assert!(divisions(&third)[0].contains(&0));
}

#[test]
fn the_next_season_follows_a_ruling_until_it_starts() {
    let mut last = started(FormatKind::League, StructureChoices::default(), 2);
    last.record(FixtureNumber(0), no_show());
    let mut outcome = no_show();
    outcome.reverse();
    outcome[0].has_moved = true;
    last.record(FixtureNumber(1), outcome);
    let mut next = last.following();
    assert_eq!(next.seed_of(user(0)), None);
    next.follow(&last.rule(FixtureNumber(0), Some(Ruling::Draw)).unwrap());
    assert!(next.seed_of(user(0)).is_some());
    next.follow(&last.rule(FixtureNumber(0), None).unwrap());
    assert_eq!(next.seed_of(user(0)), None);
}
