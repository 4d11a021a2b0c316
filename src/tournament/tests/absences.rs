//! Those who leave, are removed, or never turn up.

use super::*;

fn winners(tournament: &Tournament) -> Vec<(usize, UserId)> {
    tournament.titles().iter().map(|title| (title.rank, title.user)).collect()
}

fn walk_over_open(tournament: &mut Tournament) {
    open_fixtures(tournament).into_iter().for_each(|number| _ = tournament.walk_over(number));
}

#[test]
fn missing_a_round_withdraws_a_player_until_a_ruling_excuses_it() {
    let mut swiss = started(FormatKind::Swiss, single_games(), 4);
    assert_eq!(
        swiss.record(FixtureNumber(0), no_show()),
        [News::Withdrew(user(0), Withdrawal::Absent)]
    );
    assert_eq!(swiss.rule(FixtureNumber(0), Some(Ruling::Forfeit)), Ok(vec![]));
    assert_eq!(
        swiss.rule(FixtureNumber(0), Some(Ruling::Draw)),
        Ok(vec![News::Reinstated(user(0))])
    );
    assert_eq!(
        swiss.rule(FixtureNumber(0), None),
        Ok(vec![News::Withdrew(user(0), Withdrawal::Absent)])
    );
}

#[test]
fn a_level_match_goes_to_whoever_is_still_in() {
    for why in [Withdrawal::Left, Withdrawal::Removed] {
        let mut cup = started(FormatKind::KnockOut, StructureChoices::default(), 2);
        play_open(&mut cup, |_, _| 1.0);
        cup.record(FixtureNumber(2), placed([2, 1]));
        cup.withdraw(user(0), why).unwrap();
        walk_over_open(&mut cup);
        assert_eq!(table(&cup), ["1 B 2", "2 A 2"]);
        assert_eq!(winners(&cup), [(1, user(1))]);
    }
}

#[test]
fn when_neither_turns_up_neither_scores_and_the_next_opponent_has_a_bye() {
    let mut cup = started(FormatKind::KnockOut, StructureChoices::default(), 4);
    cup.record(FixtureNumber(0), no_show());
    cup.record(FixtureNumber(1), no_show());
    play_open(&mut cup, higher_seed_wins);
    assert_eq!(table(&cup), ["1 B 2", "2 C 0", "3 A 0", "3 D 0"]);
    assert_eq!(winners(&cup), [(1, user(1)), (2, user(2))]);
}

#[test]
fn a_pairing_that_both_miss_scores_nothing_though_they_play_the_rest() {
    let mut league = started(FormatKind::League, StructureChoices::default(), 3);
    assert_eq!(open_pairs(&league)[..2], [[1, 2], [2, 1]]);
    league.record(FixtureNumber(0), no_show());
    league.record(FixtureNumber(1), no_show());
    play_open(&mut league, higher_seed_wins);
    assert_eq!(table(&league), ["1 A 4 0 0 2", "2 B 0 0 0 0", "2 C 0 0 0 0"]);
}

#[test]
fn someone_who_never_moves_is_a_no_show_however_their_games_closed() {
    let mut league = started(FormatKind::League, StructureChoices::default(), 3);
    for number in open_fixtures(&league) {
        match league.fixture(number).unwrap().seat_of(Seed(2)) {
            Some(Seat::FIRST) => {
                let ended = SeatOutcome { end: SeatEnd::NoResult, has_moved: false };
                league.record(number, vec![ended; 2]);
            }
            Some(_) => _ = league.rule(number, Some(Ruling::Win(Seat::FIRST))).unwrap(),
            None => _ = league.record(number, placed([1, 1])),
        }
    }
    assert_eq!(league.entrant(Seed(2)).withdrawal, Some(Withdrawal::Absent));
    assert_eq!(winners(&league).len(), 2);
    assert_eq!(league.following().seed_of(user(2)), None);
}

#[test]
fn places_close_up_when_the_leader_is_removed() {
    let mut swiss =
        started(FormatKind::Swiss, StructureChoices { rounds: Some(3), ..single_games() }, 4);
    play_open(&mut swiss, higher_seed_wins);
    play_open(&mut swiss, higher_seed_wins);
    swiss.withdraw(user(0), Withdrawal::Removed).unwrap();
    play_open(&mut swiss, higher_seed_wins);
    assert_eq!(winners(&swiss), [(1, user(1)), (2, user(2)), (3, user(3))]);
}

#[test]
fn there_is_no_title_when_nobody_scores() {
    let mut league = started(FormatKind::League, single_games(), 3);
    for number in open_fixtures(&league) {
        league.record(number, vec![SeatOutcome { end: SeatEnd::NoResult, has_moved: true }; 2]);
    }
    assert_eq!((league.phase(), winners(&league)), (Phase::Finished, vec![]));
}

#[test]
fn the_bye_does_not_go_to_someone_who_has_won_by_forfeit() {
    let mut swiss = started(FormatKind::Swiss, single_games(), 6);
    assert_eq!(open_pairs(&swiss), [[0, 3], [4, 1], [2, 5]]);
    swiss.record(FixtureNumber(2), no_show());
    play_open(&mut swiss, |_, _| 0.5);
    play_open(&mut swiss, |first, second| f64::from(second == 5 || first != 5 && first < second));
    assert!(swiss.byes().len() == 2 && swiss.byes().iter().all(|bye| bye.player != Seed(5)));
}

#[test]
fn only_someone_who_has_not_played_can_be_replaced() {
    let mut league = started(FormatKind::League, single_games(), 3);
    assert_eq!(open_pairs(&league), [[1, 2], [2, 0], [0, 1]]);
    league.record(FixtureNumber(1), no_show());
    league.record(FixtureNumber(2), placed([1, 2]));
    assert_eq!(league.replace(user(1), user(9)), Err(Refusal::HasPlayed));
    assert_eq!(league.replace(user(2), user(0)), Err(Refusal::AlreadyIn));
    assert_eq!(league.replace(user(2), user(9)), Ok(vec![FixtureNumber(0), FixtureNumber(1)]));
    assert_eq!((league.seed_of(user(9)), open_fixtures(&league).len()), (Some(Seed(2)), 2));
}

#[test]
fn someone_who_never_moves_has_no_title_though_their_games_are_ruled_won() {
    let mut league = started(FormatKind::League, single_games(), 3);
    for number in open_fixtures(&league) {
        match league.fixture(number).unwrap().seat_of(Seed(0)) {
            Some(seat) => _ = league.rule(number, Some(Ruling::Win(seat))).unwrap(),
            None => _ = league.record(number, placed([1, 2])),
        }
    }
    assert_eq!(league.entrant(Seed(0)).withdrawal, Some(Withdrawal::Absent));
    assert!(league.titles().iter().all(|title| title.user != user(0)));
    assert_eq!(league.next_season().len(), 2);
}

#[test]
fn someone_who_is_out_does_not_spoil_the_head_to_head_of_those_who_are_in() {
    // B, C and D each beat one other, and B leaves.
    let mut league = started(FormatKind::League, single_games(), 4);
    league.withdraw(user(1), Withdrawal::Left).unwrap();
    let scores =
        [[0.0, 1.0, 1.0, 1.0], [0.0, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, 1.0], [0.0, 1.0, 0.0, 0.0]];
    play_open(&mut league, from_crosstable(scores));
    let titles: Vec<_> = league.titles().iter().map(|title| (title.user, title.rank)).collect();
    assert_eq!(titles, [(user(0), 1), (user(2), 2), (user(3), 3)]);
}

#[test]
fn in_format_2_a_match_that_was_won_before_leaving_stays_won() {
    let mut cup = started(FormatKind::KnockOut, single_games(), 4);
    cup.record(FixtureNumber(0), placed([1, 2]));
    cup.withdraw(user(0), Withdrawal::Left).unwrap();
    let bracket = cup.bracket();
    cup.entrants[0].out_from = None;
    assert_eq!(cup.bracket(), bracket);
}

#[test]
fn nobody_is_replaced_at_a_table_that_has_been_played_out() {
    let mut swiss =
        started(FormatKind::Swiss, StructureChoices { table_size: Some(3), ..single_games() }, 6);
    let absentee = swiss.users_in(swiss.fixture(FixtureNumber(0)).unwrap())[0];
    let mut outcome = placed([3, 1, 2]);
    outcome[0] = SeatOutcome { end: SeatEnd::Forfeited, has_moved: false };
    swiss.record(FixtureNumber(0), outcome);
    assert_eq!(swiss.replace(absentee, user(9)), Err(Refusal::TableWentOn));
}
