//! Time controls.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

pub const DAY: SignedDuration = SignedDuration::from_hours(24);
const UNITS: [(char, SignedDuration); 3] =
    [('d', DAY), ('h', SignedDuration::from_hours(1)), ('m', SignedDuration::from_mins(1))];
const ALLOWED: RangeInclusive<SignedDuration> =
    SignedDuration::from_mins(1)..=SignedDuration::from_hours(14 * 24);

/// How long players have. Parsed and displayed as `3d`, `1d12h`, `3d+1d` or `none`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clock {
    PerMove(SignedDuration),
    /// Each move adds the increment to what is left, up to twice the start.
    Bank {
        start: SignedDuration,
        increment: SignedDuration,
    },
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClockError {
    #[error("a clock is written like 3d, 12h, 10m, 3d+1d or none")]
    Unreadable,
    #[error("a clock's times run from 1 minute to 14 days")]
    OutOfRange,
}

impl Default for Clock {
    fn default() -> Self {
        Self::PerMove(3 * DAY)
    }
}

impl Clock {
    /// How long a game waits for anyone when no clock will end it.
    pub const PATIENCE: SignedDuration = SignedDuration::from_hours(30 * 24);

    /// The time for a first move.
    pub fn start(self) -> SignedDuration {
        match self {
            Self::PerMove(time) | Self::Bank { start: time, .. } => time,
            Self::None => Self::PATIENCE,
        }
    }

    /// The time for the next move, after one that was made with `left` to spare.
    pub(super) fn after_move(self, left: SignedDuration) -> SignedDuration {
        match self {
            Self::Bank { start, increment } => (left + increment).min(2 * start),
            Self::PerMove(_) | Self::None => self.start(),
        }
    }

    /// A vacation stops only slow clocks: a fast game's other players are waiting at their screens.
    pub(super) fn stops_for_vacations(self) -> bool {
        self.start() >= DAY
    }
}

/// A time's days, hours and minutes, with their letters, leaving out those that are zero.
pub fn parts(mut time: SignedDuration) -> impl Iterator<Item = (i64, char)> {
    UNITS.into_iter().filter_map(move |(letter, unit)| {
        let count = time.as_secs() / unit.as_secs();
        time -= SignedDuration::from_secs(count * unit.as_secs());
        (count > 0).then_some((count, letter))
    })
}

fn read_time(text: &str) -> Result<SignedDuration, ClockError> {
    let part = |part: &str| {
        let (count, unit) =
            UNITS.iter().find_map(|&(letter, unit)| Some((part.strip_suffix(letter)?, unit)))?;
        unit.checked_mul(count.parse::<u32>().ok()?.min(1 << 20).cast_signed())
    };
    let parts = text
        .split_inclusive(char::is_alphabetic)
        .map(part)
        .reduce(|sum, part| sum?.checked_add(part?));
    let time = parts.flatten().ok_or(ClockError::Unreadable)?;
    if ALLOWED.contains(&time) { Ok(time) } else { Err(ClockError::OutOfRange) }
}

impl FromStr for Clock {
    type Err = ClockError;

    fn from_str(text: &str) -> Result<Self, ClockError> {
        let text = text.replace(' ', "").to_lowercase();
        match text.split_once('+') {
            Some((start, increment)) => {
                Ok(Self::Bank { start: read_time(start)?, increment: read_time(increment)? })
            }
            None if text == "none" => Ok(Self::None),
            None => read_time(&text).map(Self::PerMove),
        }
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let short = |time| {
            parts(time).map(|(count, letter)| format!("{count}{letter}")).collect::<String>()
        };
        match *self {
            Self::PerMove(time) => f.write_str(&short(time)),
            Self::Bank { start, increment } => write!(f, "{}+{}", short(start), short(increment)),
            Self::None => f.write_str("none"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_parse_and_print() {
        for text in ["3d", "12h", "1m", "14d", "1d12h30m", "3d+1d", "none"] {
            assert_eq!(text.parse::<Clock>().unwrap().to_string(), text);
        }
        assert_eq!("72 H".parse(), Ok(Clock::default()));
        for text in ["", "3", "d", "3x", "-3d", "3d+", "1.5d", "３d"] {
            assert_eq!(text.parse::<Clock>(), Err(ClockError::Unreadable), "{text}");
        }
        for text in ["0m", "14d1m", "4000000000d", "1d+15d"] {
            assert_eq!(text.parse::<Clock>(), Err(ClockError::OutOfRange), "{text}");
        }
    }
}
