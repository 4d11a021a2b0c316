//! A time of day as it is typed, perhaps with a weekday or a date.

use jiff::civil::{Date, Time, Weekday};
use jiff::fmt::strtime;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use super::text::fold;

/// A date without its year is left out, since countries read `3/6` differently.
const DAYS: [&str; 6] = ["", "%a", "%A", "%Y-%m-%d", "%Y/%m/%d", "%Y年%m月%d日"];
const TIMES: [&str; 5] = ["%H:%M", "%I:%M %p", "%I %p", "%H時%M分", "%H時"];
const WEEKDAYS: [(char, &str); 7] = [
    ('月', "mon"),
    ('火', "tue"),
    ('水', "wed"),
    ('木', "thu"),
    ('金', "fri"),
    ('土', "sat"),
    ('日', "sun"),
];

#[derive(Clone, Copy, Debug)]
pub struct WallTime {
    date: Option<Date>,
    weekday: Option<Weekday>,
    time: Time,
}

impl WallTime {
    pub fn read(typed: &str) -> Option<Self> {
        let text = fold(typed).replace("曜日", "").replace('曜', "").replace('半', "30分");
        let in_english =
            |(sign, name): (char, &str)| Some(format!("{name}{}", text.strip_prefix(sign)?));
        let text = WEEKDAYS.into_iter().find_map(in_english).unwrap_or(text);
        let mut formats = DAYS.iter().flat_map(|day| TIMES.map(|time| format!("{day} {time}")));
        let parts = formats.find_map(|format| strtime::parse(format, &text).ok())?;
        let date = if parts.year().is_some() { Some(parts.to_date().ok()?) } else { None };
        Some(Self { date, weekday: parts.weekday(), time: parts.to_time().ok()? })
    }

    /// Without a date, it is the first such time after `now`.
    pub fn next_in(self, zone: &TimeZone, now: Timestamp) -> Option<Timestamp> {
        let on = |date: Date| zone.to_timestamp(date.to_datetime(self.time)).ok();
        if let Some(date) = self.date {
            return on(date);
        }
        let days = zone.to_datetime(now).date().series(1.day());
        days.filter(|day| self.weekday.is_none_or(|weekday| day.weekday() == weekday))
            .filter_map(on)
            .find(|&time| time > now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// On a Monday, at 21:00 in Tokyo.
    fn meant(typed: &str) -> Option<String> {
        let (zone, now) =
            (TimeZone::get("Asia/Tokyo").unwrap(), "2027-01-04T12:00Z".parse().unwrap());
        Some(
            zone.to_datetime(WallTime::read(typed)?.next_in(&zone, now)?)
                .strftime("%m-%d %H:%M")
                .to_string(),
        )
    }

    #[test]
    fn it_is_the_next_such_time_in_the_zone() {
        for (spellings, time) in [
            (
                &["19:30", "7:30 PM", "7:30pm", "１９：３０", "19時30分", "19時半"][..],
                "01-05 19:30",
            ),
            (&["22:00", "10pm", "mon 22:00", "22時"], "01-04 22:00"),
            (&["Monday 21:00", "月 21:00"], "01-11 21:00"),
            (&["sat 14:00", "Saturday 2pm", "土曜日14時", "土曜　14:00"], "01-09 14:00"),
            (&["日曜日 9:05"], "01-10 09:05"),
            (&["2027-03-06 14:00", "2027/3/6 14:00", "2027年3月6日14時"], "03-06 14:00"),
        ] {
            for typed in spellings {
                assert_eq!(meant(typed).as_deref(), Some(time), "{typed}");
            }
        }
    }

    #[test]
    fn what_could_be_misread_is_not_read() {
        for typed in [
            "",
            "7",
            "sat",
            "25:00",
            "13pm",
            "3/6 14:00",
            "2027-02-30 14:00",
            "19:30 CET",
            "2027-03-06",
        ] {
            assert_eq!(meant(typed), None, "{typed}");
        }
    }
}
