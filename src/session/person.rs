//! What a person has chosen about how they play and when they are called on. It holds in every server.

use std::ops::Range;

use jiff::civil::{Date, Time};
use jiff::tz::{Offset, TimeZone};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::clock::DAY;

/// How much vacation can fall in one calendar year, by UTC.
pub const VACATION_DAYS: u8 = 21;
const ALLOWANCE: SignedDuration = SignedDuration::from_hours(24 * VACATION_DAYS as i64);
const VACATIONS_KEPT: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Person {
    /// An IANA name, or an offset such as `UTC+5:30`. With none, UTC.
    pub zone: Option<String>,
    pub quiet: Option<QuietHours>,
    pub reminders: Reminders,
    pub pings: Pings,
    pub refuses_challenges: bool,
    /// The picker's last choice plays the move, unless there is something to warn of.
    pub skips_confirm: bool,
    /// The latest few, oldest first. A game may not have been brought up to date since before the last.
    pub vacations: Vec<Range<Timestamp>>,
    /// All the vacation in the year that the latest began in, and any of the latest that falls in the next.
    pub vacation_taken: SignedDuration,
}

/// From one hour of the day to another, which may be past midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuietHours {
    pub from: u8,
    pub until: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reminders {
    #[default]
    Channel,
    Direct,
    Off,
}

/// When a ping makes a sound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pings {
    #[default]
    Always,
    /// Outside quiet hours.
    Awake,
}

fn year(time: Timestamp) -> i16 {
    TimeZone::UTC.to_datetime(time).year()
}

/// When the year after that of `time` begins.
fn new_year_after(time: Timestamp) -> Timestamp {
    let first_day = Date::new(year(time) + 1, 1, 1);
    first_day.and_then(|day| TimeZone::UTC.to_timestamp(day.into())).unwrap_or(Timestamp::MAX)
}

impl Person {
    pub fn time_zone(&self) -> TimeZone {
        self.zone.as_deref().and_then(Self::zone_named).unwrap_or(TimeZone::UTC)
    }

    /// What a value of [`zone`](Self::zone) means.
    pub fn zone_named(name: &str) -> Option<TimeZone> {
        let (sign, offset) = match name.split_at_checked("UTC+".len()) {
            Some(("UTC+", offset)) => (1, offset),
            Some(("UTC-", offset)) => (-1, offset),
            _ => return TimeZone::get(name).ok(),
        };
        let (hours, minutes) = offset.split_once(':').unwrap_or((offset, "0"));
        let [hours, minutes] = [hours, minutes].map(|part| part.parse::<u8>().ok().map(i32::from));
        Offset::from_seconds(sign * 60 * (60 * hours? + minutes?)).ok().map(TimeZone::fixed)
    }

    pub fn wants_silence(&self, now: Timestamp) -> bool {
        self.pings == Pings::Awake && self.quiet_around(now).is_some()
    }

    /// Whether they are on vacation or in their quiet hours, and so are to be asked for nothing new.
    pub fn is_resting(&self, now: Timestamp) -> bool {
        self.away_until(now).is_some() || self.quiet_around(now).is_some()
    }

    /// When the vacation that they are on ends.
    pub fn away_until(&self, now: Timestamp) -> Option<Timestamp> {
        self.vacations.last().map(|vacation| vacation.end).filter(|&end| end > now)
    }

    /// How much more vacation they could book in the year of `time`. Each day counts in its own year.
    pub fn vacation_left(&self, time: Timestamp) -> SignedDuration {
        let Some(latest) = self.vacations.last() else { return ALLOWANCE };
        let in_next_year =
            latest.end.duration_since(new_year_after(latest.start)).max(SignedDuration::ZERO);
        match year(time) - year(latest.start) {
            0 => ALLOWANCE - (self.vacation_taken - in_next_year),
            1 => ALLOWANCE - in_next_year,
            _ => ALLOWANCE,
        }
    }

    /// Whether the vacation that they are on ends because the year's days run out, before the longest would.
    pub fn is_vacation_limited(&self, now: Timestamp) -> bool {
        self.vacations.last().is_some_and(|Range { start, end }| {
            *end > now
                && !self.vacation_left(*end).is_positive()
                && end.duration_since(*start) < ALLOWANCE
        })
    }

    /// Ends any vacation now, giving back what is unused, and books `days` from now or as much of
    /// that as is left. If this year's days last until the new year, it goes on with that one's.
    pub fn take_vacation(&mut self, days: u8, now: Timestamp) {
        if let Some(vacation) = self.vacations.last_mut().filter(|vacation| vacation.end > now) {
            self.vacation_taken -= vacation.end.duration_since(now);
            vacation.end = now;
        }
        self.vacations.retain(|vacation| !vacation.is_empty());
        let left = self.vacation_left(now);
        let rest_of_year = new_year_after(now).duration_since(now);
        let longest = if left < rest_of_year { left } else { rest_of_year + ALLOWANCE };
        let length = longest.min(i32::from(days) * DAY);
        if length.is_positive() {
            self.vacation_taken = ALLOWANCE - left + length;
            self.vacations.drain(..self.vacations.len().saturating_sub(VACATIONS_KEPT - 1));
            self.vacations.push(now..now + length);
        }
    }

    /// The quiet hours that `time` falls in, if it does. They follow the wall clock over a change
    /// to or from daylight saving.
    pub(super) fn quiet_around(&self, time: Timestamp) -> Option<Range<Timestamp>> {
        let hours = self.quiet?;
        let zone = self.time_zone();
        let today = zone.to_datetime(time).date();
        [today.yesterday().ok()?, today]
            .into_iter()
            .filter_map(|day| hours.beginning_on(day, &zone))
            .find(|quiet| quiet.contains(&time))
    }
}

impl QuietHours {
    fn beginning_on(self, day: Date, zone: &TimeZone) -> Option<Range<Timestamp>> {
        let at = |day: Date, hour: u8| {
            let time = Time::new(hour.cast_signed(), 0, 0, 0).ok()?;
            zone.to_timestamp(day.to_datetime(time)).ok()
        };
        let last_day = if self.until < self.from { day.tomorrow().ok()? } else { day };
        Some(at(day, self.from)?..at(last_day, self.until)?)
    }
}
