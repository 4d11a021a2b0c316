//! The fields of `/move`, one a line, after a byte that chooses the position, the language and the
//! field to suggest for.

#![no_main]

mod positions;

use hivewatch::chat::parsers::{MoveField, MoveText, read_move, suggest};
use hivewatch::ids::Language;
use hivewatch::rules::{Move, View, hive, record};

use self::positions::POSITIONS;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, typed)) = bytes.split_first() else { return };
    let (position, rest) =
        (usize::from(choice) % POSITIONS.len(), usize::from(choice) / POSITIONS.len());
    let game = &POSITIONS[position];
    let language = Language::ALL[rest % 2];
    let field = [MoveField::What, MoveField::Where, MoveField::Take][rest / 2 % 3];
    let seat = game.seats().find(|&seat| game.may_act(seat)).unwrap();

    let typed = String::from_utf8_lossy(typed);
    let mut lines = typed.splitn(3, '\n');
    let [what, place, take] = [(); 3].map(|()| lines.next().unwrap_or_default().to_owned());
    let text = MoveText { what, place, take };

    match (read_move(language, game.view(), seat, &text), game.view()) {
        // Discord's limit for a message.
        (Err(why), _) => assert!((1..=2_000).contains(&why.encode_utf16().count()), "{why}"),
        (Ok(Move::Hive(play @ hive::Move::Play(..))), View::Hive(game)) => {
            assert!(game.legal_moves().contains(&play), "{play:?} is not legal");
        }
        // A pass and a move of Night Watch are left for the rules to judge. A record judges them again.
        (Ok(play), _) => {
            let mut after = game.clone();
            if after.play(seat, play).is_ok() {
                let written = after.record();
                assert_eq!(record::read(&written).next().unwrap().unwrap().record(), written);
            } else {
                assert_eq!(after.record(), game.record());
            }
        }
    }
    for choice in suggest(language, game.view(), seat, &text, field) {
        assert!((1..=100).contains(&choice.label.encode_utf16().count()), "{choice:?}");
        assert!(!choice.value.is_empty(), "{choice:?}");
    }
});
