//! What the ratings promise.

use jiff::Timestamp;

use super::*;
use crate::ids::{GameId, UserId};
use crate::rules::Kind;

const LIST: RatingList = RatingList { kind: Kind::Hive, season: Season(1) };

/// A game that these people finished in this order.
fn played(order: &[i64]) -> Played {
    let placings =
        (1..).zip(order).map(|(place, &user)| Placing { user: UserId(user), place }).collect();
    Played {
        game: GameId(0),
        rating_list: LIST,
        at: Timestamp::UNIX_EPOCH,
        placings,
        cap: u32::MAX,
        is_outside_cap: false,
        void: false,
    }
}

fn rating(ledger: &Ledger, user: i64) -> Rating {
    ledger.records[&(LIST, UserId(user))].rating
}

#[test]
fn one_lucky_win_does_not_top_a_proven_record() {
    let mut ledger = Ledger::default();
    for opponent in 10..20 {
        ledger.add(&played(&if [12, 15, 17, 19].contains(&opponent) {
            [opponent, 1]
        } else {
            [1, opponent]
        }));
    }
    ledger.add(&played(&[2, 3]));
    let [proven, lucky] = [1, 2].map(|user| &ledger.records[&(LIST, UserId(user))]);
    assert!(
        lucky.is_provisional()
            && !proven.is_provisional()
            && proven.rating.proven() > lucky.rating.proven(),
        "{proven:?} {lucky:?}"
    );
}

#[test]
fn four_players_are_rated_by_place_around_1500() {
    let mut ledger = Ledger::default();
    ledger.add(&played(&[1, 2, 3, 4]));
    let shown = [1, 2, 3, 4].map(|user| rating(&ledger, user).shown());
    assert!(shown.is_sorted_by(|a, b| a > b) && shown.iter().sum::<i32>() == 4 * 1500, "{shown:?}");
}

#[test]
fn the_cap_counts_one_partys_games_within_thirty_days() {
    let mut ledger = Ledger::default();
    let capped = |order: &[i64], after| Played {
        cap: 2,
        at: Timestamp::UNIX_EPOCH + after,
        ..played(order)
    };
    let now = jiff::SignedDuration::ZERO;
    let games = [
        capped(&[1, 2], now),
        capped(&[2, 1], now),
        capped(&[1, 2], now),
        capped(&[1, 3], now),
        capped(&[1, 2], CAP_WINDOW),
    ];
    assert_eq!(games.map(|game| ledger.add(&game)), [true, true, false, true, true]);
}

fn give_start(ledger: &mut Ledger, user: i64, start: Start) {
    ledger.add_start(Started { user: UserId(user), rating_list: LIST, start });
}

#[test]
fn a_season_starts_from_the_all_time_rating_but_less_sure() {
    let mut ledger = Ledger::default();
    (10..30).for_each(|opponent| _ = ledger.add(&played(&[1, opponent])));
    let all_time = ledger.rating((LIST.all_time(), UserId(1)));
    let next = ledger.rating((RatingList { season: Season(2), ..LIST }, UserId(1)));
    assert!(next.mean == all_time.mean && next.deviation > all_time.deviation, "{next:?}");
}

#[test]
fn a_start_applies_until_a_player_is_settled() {
    let mut ledger = Ledger::default();
    for (user, games) in [(1, 0), (2, 2), (3, 12)] {
        for game in 0..games {
            let opponent = 100 * user + game;
            ledger.add(&played(&if game % 2 == 0 { [user, opponent] } else { [opponent, user] }));
        }
        give_start(&mut ledger, user, Start::Imported(1900));
    }
    for list in [LIST, LIST.all_time()] {
        let hundreds =
            [1, 2, 3].map(|user| (ledger.rating((list, UserId(user))).mean / 100.0).round());
        assert_eq!(hundreds, [19.0, 19.0, 15.0]);
    }
}

#[test]
fn a_division_does_not_replace_an_import() {
    let mut ledger = Ledger::default();
    let (import, division) = (Start::Imported(1900), Start::Division { number: 10, of: 10 });
    for (user, starts) in [(1, [import, division]), (2, [division, import]), (3, [division; 2])] {
        starts.into_iter().for_each(|start| give_start(&mut ledger, user, start));
    }
    assert_eq!(
        [1, 2, 3].map(|user| ledger.rating((LIST, UserId(user))).shown()),
        [1900, 1900, 1147]
    );
}

#[test]
fn an_import_is_shifted_by_those_who_are_known_here_or_else_by_its_middle() {
    assert_eq!(import_shift(&[(100, None), (300, Some(1900)), (700, None)], None), 1200);
    assert_eq!(import_shift(&[(2100, None)], Some(-300)), -300);
    let known = [(100, Some(1600)), (200, Some(1710)), (300, Some(900)), (900, None)];
    assert_eq!(import_shift(&known, Some(-300)), 1500);
    assert_eq!(import_shift(&[], None), 0);
}

#[test]
fn games_before_a_start_pull_it_towards_what_they_showed() {
    let three_all = |ledger: &mut Ledger| {
        (2..5).for_each(|other| _ = ledger.add(&played(&[other, 1])));
        (2..5).for_each(|other| _ = ledger.add(&played(&[1, other])));
    };
    let (mut early, mut late) = (Ledger::default(), Ledger::default());
    give_start(&mut early, 1, Start::Imported(2000));
    three_all(&mut early);
    three_all(&mut late);
    give_start(&mut late, 1, Start::Imported(2000));
    // The opponents are not rated again, so a late start is pulled less far than an early one.
    let [early, late] = [early, late].map(|ledger| ledger.rating((LIST, UserId(1))).shown());
    assert!((early..2000).contains(&late), "{early} {late}");
}
