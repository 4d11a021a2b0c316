//! The playground's own texts.

use super::words::say;
use crate::ids::Language;

/// Those that its page shows, by the names that the page knows them by.
pub fn for_the_page(language: Language) -> [(&'static str, String); 7] {
    [
        ("player", say!(language, "playground-player")),
        ("language", say!(language, "playground-language")),
        ("welcome", say!(language, "playground-welcome")),
        ("placeholder", say!(language, "playground-placeholder")),
        ("send", say!(language, "playground-send")),
        ("private", say!(language, "playground-private")),
        ("offline", say!(language, "playground-offline")),
    ]
}

pub fn main_channel(language: Language) -> String {
    say!(language, "playground-channel")
}

pub fn no_command(language: Language) -> String {
    say!(language, "playground-no-command")
}

pub fn bad_value(language: Language, option: &str) -> String {
    format!("{option}: {}", say!(language, "playground-bad-value"))
}
