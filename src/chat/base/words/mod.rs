//! Translations. Every text that a person reads is a message in the Fluent files beside this one.
//!
//! There are two ways to a text, and tests check every use of each in both languages: [`say!`] takes
//! only a literal key, and [`translated!`] makes its own test of every key that it can compute.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::text::fitting;
use crate::ids::Language;

/// `say!(language, "key", name = value, …)` is that message, with those variables.
macro_rules! say {
    ($language:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        let arguments: [(&str, fluent_bundle::FluentValue<'_>); _] =
            [$((stringify!($name), $value.into())),*];
        $crate::chat::base::words::look_up($language, $key, &arguments.into_iter().collect())
    }};
}

/// Defines functions from a language and a value to a text with no variables. Each has a pattern for
/// the key, what fills the pattern's gap, and all the values that it will be given:
///
/// ```text
/// translated! {
///     pub fn bug_name(bug: Bug) = "bug-{}", bug.key(); for Bug::ALL;
/// }
/// ```
macro_rules! translated {
    ($(
        $(#[$doc:meta])*
        $visibility:vis fn $name:ident($value:ident: $type:ty) = $pattern:literal, $part:expr;
        for $all:expr;
    )+) => {$(
        $(#[$doc])*
        $visibility fn $name(language: $crate::ids::Language, $value: $type) -> String {
            let no_arguments = fluent_bundle::FluentArgs::new();
            $crate::chat::base::words::look_up(language, &format!($pattern, $part), &no_arguments)
        }

        #[cfg(test)]
        mod $name {
            use super::*;

            #[test]
            fn has_a_text_for_every_value() {
                let key = |$value: $type| format!($pattern, $part);
                $crate::chat::base::words::assert_translated($all.into_iter().map(key));
            }
        }
    )+};
}

#[cfg(test)]
pub use tests::assert_translated;
pub(crate) use {say, translated};

/// The same files in each language.
macro_rules! sources {
    ($($file:literal),+) => {
        [
            &[$(include_str!(concat!("en/", $file, ".ftl"))),+],
            &[$(include_str!(concat!("ja/", $file, ".ftl"))),+],
        ]
    };
}

const SOURCES: [&[&str]; Language::ALL.len()] = sources!(
    "admin",
    "commands",
    "events",
    "explore",
    "club",
    "crowd",
    "find",
    "games",
    "help",
    "hive",
    "home",
    "lessons",
    "nightwatch",
    "pictures",
    "playground",
    "puzzles",
    "review",
    "settings",
    "standings",
    "time"
);

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; Language::ALL.len()]> =
    LazyLock::new(|| Language::ALL.map(bundle));

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
    // Isolation marks would break mentions. Names that need them get them from the escaper.
    bundle.set_use_isolating(false);
    for &source in SOURCES[language as usize] {
        let parsed = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(parsed.unwrap_or_else(|(partial, _)| partial));
    }
    bundle
}

/// The message `key`, or with `key.attribute` one of its attributes. It is for the two macros alone.
pub fn look_up(language: Language, key: &str, arguments: &FluentArgs<'_>) -> String {
    let bundle = &BUNDLES[language as usize];
    let pattern = match key.split_once('.') {
        Some((key, attribute)) => {
            bundle.get_message(key).and_then(|m| m.get_attribute(attribute)).map(|a| a.value())
        }
        None => bundle.get_message(key).and_then(|message| message.value()),
    };
    let Some(pattern) = pattern else { return key.to_owned() };
    bundle.format_pattern(pattern, Some(arguments), &mut vec![]).into_owned()
}

/// A line for each of as many items as fit in `room`, and then one for how many more there are.
pub fn lines_within(
    language: Language,
    room: usize,
    items: impl IntoIterator<Item = String>,
) -> Vec<String> {
    let (mut lines, more) = fitting(items, room);
    lines.extend((more > 0).then(|| say!(language, "and-more", count = more)));
    lines
}

/// The same, joined as a [`list`].
pub fn list_within(
    language: Language,
    room: usize,
    items: impl IntoIterator<Item = String>,
) -> String {
    list(language, lines_within(language, room, items))
}

/// Joins items as the language lists them.
pub fn list(language: Language, items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(&say!(language, "list-separator"))
}
