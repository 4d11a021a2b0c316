//! Clocks and moments, in words and as typed.

use jiff::{SignedDuration, Timestamp};

use super::message::Choice;
use super::text::fold;
use super::words::say;
use crate::ids::Language;
use crate::session::{Clock, ClockError, TimeUnit};

const COMMON_CLOCKS: [&str; 9] = ["3d", "1d", "7d", "14d", "12h", "1h", "10m", "3d+1d", "none"];

/// A moment, which Discord shows in each reader's own zone and language.
pub fn moment(language: Language, time: Timestamp) -> String {
    let seconds = time.as_second();
    say!(
        language,
        "moment",
        exact = format!("<t:{seconds}:f>"),
        relative = format!("<t:{seconds}:R>")
    )
}

/// "1 day 12 hours".
pub fn length(language: Language, time: SignedDuration) -> String {
    let part = |(count, unit): (i64, TimeUnit)| match unit {
        TimeUnit::Day => say!(language, "time-d", count = count),
        TimeUnit::Hour => say!(language, "time-h", count = count),
        TimeUnit::Minute => say!(language, "time-m", count = count),
    };
    let parts: Vec<_> = TimeUnit::split(time).into_iter().map(part).collect();
    if parts.is_empty() {
        part((0, TimeUnit::Day))
    } else {
        parts.join(&say!(language, "time-separator"))
    }
}

pub fn clock_name(language: Language, clock: Clock) -> String {
    match clock {
        Clock::PerMove(time) => say!(language, "clock-per-move", time = length(language, time)),
        Clock::Bank { start, increment } => say!(
            language,
            "clock-bank",
            start = length(language, start),
            increment = length(language, increment)
        ),
        Clock::None => say!(language, "clock-none"),
    }
}

/// Takes the units in words too, in either language.
pub fn read_clock(typed: &str) -> Result<Clock, ClockError> {
    let mut text = fold(typed);
    for language in Language::ALL {
        for (short, words) in [
            ("none", say!(language, "typed-time-none")),
            ("d", say!(language, "typed-time-d")),
            ("h", say!(language, "typed-time-h")),
            ("m", say!(language, "typed-time-m")),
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
    let mut clocks = Vec::from_iter(read_clock(typed).ok());
    for common in COMMON_CLOCKS.iter().filter(|common| common.starts_with(&fold(typed))) {
        clocks.extend(common.parse().ok().filter(|clock| !clocks.contains(clock)));
    }
    let choice = |clock: Clock| {
        Choice::new(format!("{clock} · {}", clock_name(language, clock)), clock.to_string())
    };
    clocks.into_iter().map(choice).collect()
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
            ("なし", "none"),
        ] {
            assert_eq!(read_clock(typed).unwrap().to_string(), clock);
        }
    }
}
