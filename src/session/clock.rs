//! Time controls.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

pub const DAY: SignedDuration = SignedDuration::from_hours(24);
const MINUTE: SignedDuration = SignedDuration::from_mins(1);
const FORTNIGHT: SignedDuration = SignedDuration::from_hours(14 * 24);
const PER_MOVE: RangeInclusive<SignedDuration> = MINUTE..=FORTNIGHT;
const BANK: RangeInclusive<SignedDuration> = MINUTE..=SignedDuration::from_hours(60 * 24);
const INCREMENT: RangeInclusive<SignedDuration> = SignedDuration::ZERO..=FORTNIGHT;

/// How long players have. Parsed and displayed as `3d`, `1d12h`, `3d+1d`, `10m+5s`, `14d+0` or `none`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    #[error("a clock runs from 1 minute to 14 days a move, or to 60 days in a bank")]
    OutOfRange,
}

impl Default for Clock {
    fn default() -> Self {
        Self::PerMove(3 * DAY)
    }
}

impl Clock {
    /// How long a game waits for anyone when no clock will end it.
    pub const LONGEST_WAIT: SignedDuration = SignedDuration::from_hours(30 * 24);

    /// The time for a first move.
    pub fn start(self) -> SignedDuration {
        match self {
            Self::PerMove(time) | Self::Bank { start: time, .. } => time,
            Self::None => Self::LONGEST_WAIT,
        }
    }

    /// Whether its players are not waiting at their screens, so that a vacation may stop it.
    pub fn is_slow(self) -> bool {
        self.start() >= DAY
    }

    /// The time for the next move, after one that was made with `left` to spare.
    pub(super) fn after_move(self, left: SignedDuration) -> SignedDuration {
        match self {
            // An organiser may have taken a bank past its cap.
            Self::Bank { start, increment } => (left + increment).min(2 * start).max(left),
            Self::PerMove(_) | Self::None => self.start(),
        }
    }

    /// The time for someone who comes back after running out.
    pub(super) fn after_return(self) -> SignedDuration {
        match self {
            Self::Bank { start, increment } => increment.max(start / 10),
            Self::PerMove(_) | Self::None => self.start(),
        }
    }
}

/// The units that a clock is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeUnit {
    Day,
    Hour,
    Minute,
    Second,
}

impl TimeUnit {
    /// Longest first.
    pub const ALL: [Self; 4] = [Self::Day, Self::Hour, Self::Minute, Self::Second];

    pub const fn letter(self) -> char {
        match self {
            Self::Day => 'd',
            Self::Hour => 'h',
            Self::Minute => 'm',
            Self::Second => 's',
        }
    }

    const fn seconds(self) -> i64 {
        match self {
            Self::Day => 24 * 60 * 60,
            Self::Hour => 60 * 60,
            Self::Minute => 60,
            Self::Second => 1,
        }
    }

    /// A time's days, hours, minutes and seconds, leaving out those that are zero.
    pub fn split(time: SignedDuration) -> Vec<(i64, Self)> {
        let mut seconds = time.as_secs();
        let mut parts = vec![];
        for unit in Self::ALL {
            let count = seconds / unit.seconds();
            seconds %= unit.seconds();
            if count > 0 {
                parts.push((count, unit));
            }
        }
        parts
    }
}

/// The seconds in a count and its unit, such as `12h`.
fn read_part(part: &str) -> Option<i64> {
    if part == "0" {
        return Some(0);
    }
    let unit = TimeUnit::ALL.into_iter().find(|unit| part.ends_with(unit.letter()))?;
    let count: u32 = part.strip_suffix(unit.letter())?.parse().ok()?;
    Some(i64::from(count) * unit.seconds())
}

fn read_time(
    text: &str,
    allowed: RangeInclusive<SignedDuration>,
) -> Result<SignedDuration, ClockError> {
    if text.is_empty() {
        return Err(ClockError::Unreadable);
    }
    let mut seconds: i64 = 0;
    for part in text.split_inclusive(char::is_alphabetic) {
        seconds = seconds.saturating_add(read_part(part).ok_or(ClockError::Unreadable)?);
    }
    let time = SignedDuration::from_secs(seconds);
    if allowed.contains(&time) { Ok(time) } else { Err(ClockError::OutOfRange) }
}

impl FromStr for Clock {
    type Err = ClockError;

    fn from_str(text: &str) -> Result<Self, ClockError> {
        let text = text.replace(' ', "").to_lowercase();
        match text.split_once('+') {
            Some((start, increment)) => Ok(Self::Bank {
                start: read_time(start, BANK)?,
                increment: read_time(increment, INCREMENT)?,
            }),
            None if text == "none" => Ok(Self::None),
            None => read_time(&text, PER_MOVE).map(Self::PerMove),
        }
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let short = |time| -> String {
            let parts = TimeUnit::split(time).into_iter();
            parts.map(|(count, unit)| format!("{count}{}", unit.letter())).collect()
        };
        match *self {
            Self::PerMove(time) => f.write_str(&short(time)),
            Self::Bank { start, increment } if increment.is_zero() => {
                write!(f, "{}+0", short(start))
            }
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
        for text in ["3d", "12h", "1m", "14d", "1d12h30m", "3d+1d", "60d+0", "10m+5s", "none"] {
            assert_eq!(text.parse::<Clock>().unwrap().to_string(), text);
        }
        assert_eq!("72 H".parse(), Ok(Clock::default()));
        for text in ["", "3", "d", "3x", "-3d", "3d+", "1.5d", "３d", "10m+5"] {
            assert_eq!(text.parse::<Clock>(), Err(ClockError::Unreadable), "{text}");
        }
        for text in ["0m", "14d1m", "4000000000d", "1d+15d", "61d+0", "59s", "0+5s"] {
            assert_eq!(text.parse::<Clock>(), Err(ClockError::OutOfRange), "{text}");
        }
    }
}
