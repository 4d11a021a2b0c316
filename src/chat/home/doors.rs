//! The buttons that both the card and `/home` have.

use crate::chat::admin::controls::SetUp;
use crate::chat::base::{Button, Tone, say};
use crate::chat::games::controls::{Challenge, StartControl};
use crate::chat::learning::controls::{LessonControl, PuzzleControl};
use crate::ids::Language;

pub fn to_play(language: Language) -> [Button; 4] {
    let someone = StartControl::Someone(Challenge::default());
    [
        Button::new(Tone::Main, say!(language, "button-learn-any"), &LessonControl::Choose),
        Button::new(Tone::Main, say!(language, "button-play-computer"), &StartControl::Computer),
        Button::new(Tone::Main, say!(language, "button-play-someone"), &someone),
        Button::new(Tone::Main, say!(language, "button-daily-puzzle"), &PuzzleControl::Daily),
    ]
}

pub fn to_set_up(language: Language) -> Button {
    Button::new(Tone::Plain, say!(language, "button-set-up"), &SetUp(None))
}
