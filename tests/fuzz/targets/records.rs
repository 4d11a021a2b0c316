//! A file of records, in any format.

#![no_main]

use hivewatch::rules::record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = record::decode(bytes);
    let games: Vec<_> = record::read(&text).collect();
    assert!(!games.is_empty(), "there is neither a game nor an error");
    for game in games {
        match game {
            Ok(game) => {
                let written = game.record();
                let again: Vec<_> = record::read(&written).collect();
                let [Ok(again)] = &again[..] else { panic!("{written} is read as {again:?}") };
                assert_eq!(again.record(), written);
                assert_eq!(again.setup(), game.setup());
                assert_eq!(again.standings(), game.standings());
            }
            Err(error) => {
                let line = error.to_string();
                assert!(line.len() < 1_000 && !line.contains(char::is_control), "{line:?}");
            }
        }
    }
});
