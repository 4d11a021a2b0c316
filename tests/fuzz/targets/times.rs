//! A clock, a time of day, a zone or a season on the first line. The second may name the zone that
//! the time is in, and the bytes of the third choose the present and the quiet hours.

#![no_main]

use hivewatch::chat::parsers::{WallTime, seasons, times, zones};
use hivewatch::ids::Language;
use hivewatch::session::{Clock, DAY, Person, Pings, QuietHours};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

fn check_clock(typed: &str, language: Language) {
    for clock in [typed.parse::<Clock>(), times::read_clock(typed)].into_iter().flatten() {
        assert_eq!(clock.to_string().parse(), Ok(clock));
        assert!((SignedDuration::from_mins(1)..=60 * DAY).contains(&clock.start()));
        let suggested = &times::suggest_clocks(language, &clock.to_string())[0];
        assert_eq!(times::read_clock(&suggested.label), Ok(clock));
        assert_eq!(times::read_clock(&suggested.value), Ok(clock));
    }
}

fn check_time(typed: &str, zone: &TimeZone, now: Timestamp) {
    let Some(time) = WallTime::read(typed) else { return };
    let Some(next) = time.next_in(zone, now) else { return };
    // One with a date is the same whenever it is asked for. Any other comes within a week, or two
    // where a zone has left out a day.
    let has_date = time.next_in(zone, now + 20 * DAY) == Some(next);
    assert!(has_date || now < next && next <= now + 15 * DAY, "{next} at {now}");
}

fn check_quiet_hours(zone: Option<String>, [from, until]: [u8; 2], now: Timestamp) {
    let quiet = Some(QuietHours { from, until });
    let person = Person { zone, quiet, pings: Pings::Awake, ..Person::default() };
    let (is_silent, zone) = (person.wants_silence(now), person.time_zone());
    // An hour may come twice or never when the clocks change.
    if zone.to_offset(now - 2 * DAY) == zone.to_offset(now + 2 * DAY) {
        let since_start = |hour: u8| (hour + 24 - from) % 24;
        let hour = zone.to_datetime(now).hour().cast_unsigned();
        assert_eq!(is_silent, since_start(hour) < since_start(until), "{person:?} at {now}");
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut lines = bytes.splitn(3, |&byte| byte == b'\n');
    let [typed, zone] = [(); 2].map(|()| String::from_utf8_lossy(lines.next().unwrap_or_default()));
    let rest = lines.next().unwrap_or_default();
    let [from, until, language, seconds @ ..]: [u8; 7] =
        std::array::from_fn(|index| rest.get(index).copied().unwrap_or_default());
    let language = Language::ALL[usize::from(language % 2)];
    // From 2027, for 34 years.
    let seconds = 1_800_000_000 + i64::from(u32::from_le_bytes(seconds) / 4);
    let now = Timestamp::from_second(seconds).unwrap();

    check_clock(&typed, language);
    if let Some(season) = seasons::read(&typed) {
        assert_eq!(seasons::read(&seasons::name(language, season)), Some(season));
    }
    if let Some(suggested) = zones::suggest(&zone).last() {
        assert_eq!(zones::find(&suggested.value).as_ref(), Some(&suggested.value));
    }
    let name = zones::find(&zone);
    let zone = name.as_deref().map_or(TimeZone::UTC, |name| Person::zone_named(name).unwrap());
    check_time(&typed, &zone, now);
    check_quiet_hours(name, [from % 24, until % 24], now);
});
