//! Clocks and moments, in words and as typed.

use jiff::{SignedDuration, Timestamp};

use super::message::Choice;
use super::text::fold;
use super::words::say;
use crate::ids::Language;
use crate::session::{Clock, ClockError, TimeUnit};

const COMMON_CLOCKS: [&str; 11] =
    ["3d", "1d", "7d", "14d", "12h", "1h", "10m", "3d+1d", "14d+0", "10m+5s", "none"];

/// A moment, which Discord shows in each reader's own zone and language.
pub fn moment(language: Language, time: Timestamp) -> String {
    let exact = format!("<t:{}:f>", time.as_second());
    say!(language, "moment", exact = exact, relative = countdown(time))
}

/// "in 2 days", which Discord keeps current.
pub fn countdown(time: Timestamp) -> String {
    format!("<t:{}:R>", time.as_second())
}

/// "1 day 12 hours".
pub fn length(language: Language, time: SignedDuration) -> String {
    length_in(language, time, TimeUnit::ALL.len())
}

/// The same, with only the largest few of its `units`.
pub fn length_in(language: Language, time: SignedDuration, units: usize) -> String {
    let part = |(count, unit): (i64, TimeUnit)| match unit {
        TimeUnit::Day => say!(language, "time-d", count = count),
        TimeUnit::Hour => say!(language, "time-h", count = count),
        TimeUnit::Minute => say!(language, "time-m", count = count),
        TimeUnit::Second => say!(language, "time-s", count = count),
    };
    let parts: Vec<_> = TimeUnit::split(time).into_iter().take(units).map(part).collect();
    if parts.is_empty() {
        part((0, TimeUnit::Minute))
    } else {
        parts.join(&say!(language, "time-separator"))
    }
}

pub fn clock_name(language: Language, clock: Clock) -> String {
    match clock {
        Clock::PerMove(time) => say!(language, "clock-per-move", time = length(language, time)),
        Clock::Bank { start, increment } if increment.is_zero() => {
            say!(language, "clock-whole-game", time = length(language, start))
        }
        Clock::Bank { start, increment } => say!(
            language,
            "clock-bank",
            start = length(language, start),
            increment = length(language, increment)
        ),
        Clock::None => say!(language, "clock-none"),
    }
}

/// Takes the units in words too, in either language, and a suggestion's label.
pub fn read_clock(typed: &str) -> Result<Clock, ClockError> {
    read_words(&Choice::value_of(typed, suggest_clocks).unwrap_or_else(|| typed.into()))
}

fn read_words(typed: &str) -> Result<Clock, ClockError> {
    let mut text = fold(typed);
    for language in Language::ALL {
        for (short, words) in [
            ("none", say!(language, "typed-time-none")),
            ("d", say!(language, "typed-time-d")),
            ("h", say!(language, "typed-time-h")),
            ("m", say!(language, "typed-time-m")),
            ("s", say!(language, "typed-time-s")),
        ] {
            for word in fold(&words).split(' ') {
                text = text.replace(word, short);
            }
        }
    }
    text.parse()
}

/// What has been typed, if it is a clock, and then the common ones that start with it.
pub fn suggest_clocks(language: Language, typed: &str) -> Vec<Choice> {
    let mut clocks = Vec::from_iter(read_words(typed).ok());
    for common in COMMON_CLOCKS.iter().filter(|common| common.starts_with(&fold(typed))) {
        clocks.extend(common.parse().ok().filter(|clock| !clocks.contains(clock)));
    }
    clocks.into_iter().map(|clock| Choice::explained(clock, &clock_name(language, clock))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_may_be_typed_in_words() {
        for (typed, clock) in [
            ("3 days", "3d"),
            ("３日＋１２時間", "3d+12h"),
            ("10 Minutes", "10m"),
            ("10分＋5秒", "10m+5s"),
            ("10 minutes + 5 seconds", "10m+5s"),
            ("なし", "none"),
        ] {
            assert_eq!(read_clock(typed).unwrap().to_string(), clock);
        }
    }

    #[test]
    fn a_suggestions_label_is_read_as_its_value_unless_it_has_been_changed() {
        for language in Language::ALL {
            for choice in
                ["", "2d12h+90s"].into_iter().flat_map(|typed| suggest_clocks(language, typed))
            {
                assert_eq!(read_clock(&choice.label).unwrap().to_string(), choice.value);
            }
        }
        assert_eq!(read_clock("5d · 3 days a move"), Err(ClockError::Unreadable));
    }
}
