//! The playground's own texts.

use super::text::{clip, plain};
use super::words::{list, say};
use crate::ids::Language;

/// Those that its page shows, by the names that the page knows them by.
pub fn for_the_page(language: Language) -> [(&'static str, String); 9] {
    [
        ("player", say!(language, "playground-player")),
        ("language", say!(language, "playground-language")),
        ("channel", say!(language, "playground-channels")),
        ("welcome", say!(language, "playground-welcome")),
        ("placeholder", say!(language, "playground-placeholder")),
        ("send", say!(language, "playground-send")),
        ("private", say!(language, "playground-private")),
        ("unsent", say!(language, "playground-unsent")),
        ("offline", say!(language, "playground-offline")),
    ]
}

pub fn main_channel(language: Language) -> String {
    say!(language, "playground-channel")
}

pub fn direct_channel(language: Language) -> String {
    say!(language, "playground-direct")
}

/// What may be typed for a flag. The first is the one that is suggested.
pub fn flag_words(language: Language, flag: bool) -> Vec<String> {
    let words =
        if flag { say!(language, "playground-true") } else { say!(language, "playground-false") };
    words.split(' ').map(String::from).collect()
}

/// Why a line in the command box was not sent. Options are named as their reader knows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    NoCommand,
    /// Only the start of a command's name.
    Unfinished,
    /// An option, and its description.
    Missing(String, String),
    Repeated(String),
    /// An option, and what was typed for it.
    BadValue(String, String),
    OutOfRange(String, u32, u32),
    TooLong(String, u16),
    NoFile(String),
    /// A word that no option takes.
    Stray(String),
    /// A word that all of these options take.
    Ambiguous(String, Vec<String>),
}

impl Mistake {
    /// It is plain text, with no Markdown.
    pub fn explain(self, language: Language) -> String {
        let quote = |text: String| clip(plain(&text), 40);
        match self {
            Self::NoCommand => say!(language, "playground-no-command"),
            Self::Unfinished => say!(language, "playground-unfinished"),
            Self::Missing(option, about) => {
                say!(language, "playground-missing", option = option, about = about)
            }
            Self::Repeated(option) => say!(language, "playground-repeated", option = option),
            Self::BadValue(option, text) => {
                say!(language, "playground-bad-value", option = option, text = quote(text))
            }
            Self::OutOfRange(option, least, most) => {
                say!(
                    language,
                    "playground-out-of-range",
                    option = option,
                    least = least,
                    most = most
                )
            }
            Self::TooLong(option, most) => {
                say!(language, "playground-too-long", option = option, most = most)
            }
            Self::NoFile(option) => say!(language, "playground-no-file", option = option),
            Self::Stray(text) => say!(language, "playground-stray", text = quote(text)),
            Self::Ambiguous(text, options) => {
                let options = list(language, options.into_iter().map(|name| format!("{name}:")));
                say!(language, "playground-ambiguous", text = quote(text), options = options)
            }
        }
    }
}
