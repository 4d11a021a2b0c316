//! Clocks and moments, in words and as typed.

use jiff::{SignedDuration, Timestamp};

use super::Choice;
use super::text::{fold, quote};
use crate::ids::Language;
use crate::session::{Clock, ClockError, parts};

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
    let parts: Vec<_> = parts(time)
        .map(|(count, unit)| say!(language, format!("time-{unit}"), count = count))
        .collect();
    if parts.is_empty() {
        say!(language, "time-d", count = 0)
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
pub fn read_clock(language: Language, typed: &str) -> Result<Clock, String> {
    let mut text = fold(typed);
    for short in ["none", "d", "h", "m"] {
        for words in
            Language::ALL.map(|language| fold(&say!(language, format!("typed-time-{short}"))))
        {
            text = words.split(' ').fold(text, |text, word| text.replace(word, short));
        }
    }
    text.parse().map_err(|error| match error {
        ClockError::Unreadable => say!(language, "clock-unreadable", text = quote(typed)),
        ClockError::OutOfRange => say!(language, "clock-out-of-range"),
    })
}

pub fn suggest_clocks(language: Language, typed: &str) -> Vec<Choice> {
    let exact = read_clock(language, typed).ok();
    let common = COMMON_CLOCKS
        .iter()
        .filter(|clock| clock.starts_with(&fold(typed)))
        .filter_map(|clock| clock.parse().ok());
    let clocks = exact.into_iter().chain(common.filter(|&clock| Some(clock) != exact));
    clocks
        .map(|clock| {
            Choice::new(format!("{clock} · {}", clock_name(language, clock)), clock.to_string())
        })
        .collect()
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
            assert_eq!(read_clock(Language::English, typed).unwrap().to_string(), clock);
        }
    }
}
