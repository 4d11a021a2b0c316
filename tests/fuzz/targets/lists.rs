//! A seed list or a list of ratings, with every answer to what is in doubt.

#![no_main]

use std::collections::HashSet;

use hivewatch::roster::{self, MOST_NAMES, Order, RATINGS};

fn check_names<'a>(names: impl Iterator<Item = &'a String>) {
    let mut seen = HashSet::new();
    for name in names {
        let is_allowed = |c| matches!(c, 'a'..='z' | '0'..='9' | '_' | '.');
        assert!((1..=32).contains(&name.len()) && name.chars().all(is_allowed), "{name:?}");
        assert!(seen.insert(name), "{name} is there twice");
    }
    assert!((1..=MOST_NAMES).contains(&seen.len()));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(sheet) = roster::read(bytes) else { return };
    assert!(!sheet.names.is_empty());
    let columns = 0..sheet.numbers.len();
    if let Ok(Some(column)) = sheet.rating_column() {
        assert!(columns.contains(&column));
    }
    if let Some(Order::LowestFirst(column) | Order::HighestFirst(column)) = sheet.order() {
        assert!(columns.contains(&column));
    }
    // An answer comes from a button, so it may name a column that is not there.
    for names in 0..=sheet.names.len() {
        let Ok(mut everyone) = sheet.seeds(names, Order::Rows) else { continue };
        check_names(everyone.iter());
        everyone.sort();
        for column in 0..=columns.end {
            for order in [Order::LowestFirst(column), Order::HighestFirst(column)] {
                if let Ok(mut seeds) = sheet.seeds(names, order) {
                    seeds.sort();
                    assert_eq!(seeds, everyone);
                }
            }
            if let Ok(ratings) = sheet.ratings(names, column) {
                check_names(ratings.iter().map(|(name, _)| name));
                assert!(ratings.iter().all(|(_, rating)| RATINGS.contains(rating)));
                assert!(ratings.is_sorted_by(|(_, one), (_, other)| one >= other));
            }
        }
    }
});
