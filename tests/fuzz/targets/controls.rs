//! A control's id, and the step of a picker that an id may hold. An input is tried as both.

#![no_main]

mod positions;

use std::collections::HashSet;

use hivewatch::chat::parsers::{Picker, Previews, is_control, panels};
use hivewatch::chat::{Effect, LONGEST_ID, Message, Row};
use hivewatch::discord::stamp;
use hivewatch::ids::Language;

use self::positions::POSITIONS;

fn check_id(text: &str) {
    let (id, sent) = stamp::split(text);
    assert!(text.starts_with(id));
    assert!(!is_control(text) || id == text, "the end of an id is taken for a stamp");
    if is_control(id) && sent.as_second() < 1 << 34 {
        assert_eq!(stamp::split(&stamp::add(id, sent)).0, id);
    }
}

/// Discord refuses a message with too many buttons, or with two of one id.
fn check_panel(message: &Message) {
    assert!(!message.text.is_empty() && message.rows.len() <= 5, "{message:?}");
    let mut ids = HashSet::new();
    for row in &message.rows {
        let Row::Buttons(buttons) = row else { continue };
        assert!((1..=5).contains(&buttons.len()), "{message:?}");
        for button in buttons {
            if let Effect::Control(id) = &button.effect {
                assert!(ids.insert(id), "{id} is there twice in {message:?}");
            }
        }
    }
}

fn check_step(step: &str) {
    for game in POSITIONS.iter() {
        let seat = game.seats().find(|&seat| game.may_act(seat)).unwrap();
        for (language, previews) in [
            (Language::English, Previews::All),
            (Language::Japanese, Previews::Surprising),
            (Language::English, Previews::None),
        ] {
            let picker = Picker { language, seat, target: &|tap| format!("{tap:?}"), previews };
            panels(&picker, game.view(), step).iter().for_each(check_panel);
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if text.chars().count() > LONGEST_ID {
        return;
    }
    check_id(text);
    // No step has a quote, and leaving those out makes ids many times quicker to try.
    if !text.contains('"') {
        check_step(text);
    }
});
