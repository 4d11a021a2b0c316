use proptest::prelude::*;

use super::*;

fn seeker(user: i64, rating: f64, hours: i64) -> Seeker {
    let waited = SignedDuration::from_hours(hours);
    Seeker { user: UserId(user), rating, waited, is_first: false, seats: 2..=2, lead: 0 }
}

fn seated(seekers: &[Seeker], history: &History) -> Vec<Vec<i64>> {
    let numbers = |table: Vec<UserId>| table.iter().map(|user| user.0).collect();
    tables(seekers, history).into_iter().map(numbers).collect()
}

#[test]
fn the_closest_meet_first_and_a_wait_widens_the_gap() {
    let none = &History::default();
    assert_eq!(
        seated(&[seeker(1, 1500.0, 9), seeker(2, 1550.0, 0), seeker(3, 1560.0, 0)], none),
        [[2, 3]]
    );
    assert_eq!(seated(&[seeker(1, 1500.0, 59), seeker(2, 1800.0, 0)], none).len(), 0);
    assert_eq!(seated(&[seeker(1, 1500.0, 60), seeker(2, 1800.0, 0)], none), [[1, 2]]);
}

#[test]
fn someone_who_was_let_down_goes_first_and_colours_even_out() {
    let first = Seeker { is_first: true, lead: 2, ..seeker(1, 1400.0, 0) };
    let all = [first, seeker(2, 1550.0, 0), seeker(3, 1560.0, 0)];
    assert_eq!(seated(&all, &History::default()), [[2, 1]]);
}

#[test]
fn a_recent_opponent_is_the_last_resort_and_a_capped_one_none() {
    let mut history = History::default();
    history.note_meeting(UserId(1), UserId(2), SignedDuration::from_hours(24));
    let all = [seeker(1, 1500.0, 24), seeker(2, 1500.0, 0), seeker(3, 1580.0, 0)];
    assert_eq!(seated(&all, &history), [[1, 3]]);
    assert_eq!(seated(&all[..2], &history), [[1, 2]]);
    history.cap(vec![UserId(2), UserId(1)]);
    assert_eq!(seated(&all[..2], &history).len(), 0);
}

#[test]
fn a_table_is_as_large_as_all_at_it_take() {
    let taking = |user, seats| Seeker { seats, ..seeker(user, 1500.0, 0) };
    let all = [taking(1, 4..=4), taking(2, 2..=4), taking(3, 2..=4), taking(4, 2..=4)];
    let none = &History::default();
    assert_eq!(seated(&all, none), [[1, 2, 3, 4]]);
    assert_eq!(seated(&all[..3], none), [[2, 3]]);
}

proptest! {
    #[test]
    fn nobody_sits_twice_at_a_wrong_table_or_with_someone_kept_apart(
        people in prop::collection::vec((1200.0..1800.0, 0..100_i64, 2..=4_usize, 0..=2_usize), 0..30),
        apart in prop::collection::vec((0..30_i64, 0..30_i64), 0..60),
    ) {
        let seekers: Vec<_> = (0..).zip(people).map(|(user, (rating, hours, least, more))| {
            Seeker { seats: least..=4.min(least + more), ..seeker(user, rating, hours) }
        }).collect();
        let mut history = History::default();
        apart.iter().for_each(|&(one, other)| history.keep_apart(UserId(one), UserId(other)));
        let mut seen = HashSet::new();
        for table in seated(&seekers, &history) {
            for &user in &table {
                prop_assert!(seen.insert(user) && seekers[user as usize].seats.contains(&table.len()));
                prop_assert!(table.iter().all(|&other| other == user || !apart.contains(&(user, other))));
            }
        }
    }
}
