//! Time zones, as typed.

use jiff::Timestamp;

use super::message::Choice;
use super::text::fold;
use super::words::say;
use crate::ids::Language;
use crate::session::Person;

/// As many as a menu holds.
pub const COMMON: [&str; 25] = [
    "Asia/Tokyo",
    "America/Los_Angeles",
    "America/Chicago",
    "America/New_York",
    "Europe/London",
    "Europe/Berlin",
    "Australia/Sydney",
    "UTC",
    "Pacific/Honolulu",
    "America/Anchorage",
    "America/Denver",
    "America/Mexico_City",
    "America/Bogota",
    "America/Halifax",
    "America/Sao_Paulo",
    "Africa/Lagos",
    "Africa/Johannesburg",
    "Europe/Athens",
    "Europe/Istanbul",
    "Asia/Dubai",
    "Asia/Kolkata",
    "Asia/Bangkok",
    "Asia/Singapore",
    "Asia/Seoul",
    "Pacific/Auckland",
];

/// The offsets that are in use, in minutes.
const OFFSETS: std::ops::RangeInclusive<i32> = -12 * 60..=14 * 60;
/// The zones whose names begin so have their signs reversed: `Etc/GMT+9` is nine hours behind.
const REVERSED: &str = "Etc/GMT";

fn all() -> impl Iterator<Item = String> {
    jiff::tz::db().available().map(|name| name.to_string())
}

fn unmistakable() -> impl Iterator<Item = String> {
    all().filter(|zone| !zone.starts_with(REVERSED))
}

/// Reads `GMT+9`, `utc -3`, `+5:30` or `+0530`, and gives its name.
fn read_offset(typed: &str) -> Option<String> {
    let text = fold(typed).replace(' ', "");
    let text = ["utc", "gmt"].iter().find_map(|name| text.strip_prefix(name)).unwrap_or(&text);
    let (sign, time) = match text.split_at_checked(1)? {
        ("+", time) => (1, time),
        ("-", time) => (-1, time),
        _ => return None,
    };
    let (hours, minutes) = match time.split_once(':') {
        None if time.len() > 2 => time.split_at_checked(time.len() - 2)?,
        parts => parts.unwrap_or((time, "00")),
    };
    let [hours, minutes] = [hours, minutes].map(|part| {
        let is_digits = part.bytes().all(|byte| byte.is_ascii_digit());
        part.parse::<u8>().ok().filter(|_| is_digits).map(i32::from)
    });
    let offset =
        sign * (60 * hours? + minutes.filter(|minutes| [0, 15, 30, 45].contains(minutes))?);
    OFFSETS.contains(&offset).then(|| offset_name(offset))
}

/// `UTC+9` or `UTC-3:30`, which is also how it is stored.
fn offset_name(minutes: i32) -> String {
    let sign = if minutes < 0 { '-' } else { '+' };
    match (minutes.abs() / 60, minutes.abs() % 60) {
        (0, 0) => "UTC".into(),
        (hours, 0) => format!("UTC{sign}{hours}"),
        (hours, minutes) => format!("UTC{sign}{hours}:{minutes}"),
    }
}

/// A person's zone, by a name that means what it seems to.
pub fn name_of(person: &Person, now: Timestamp) -> String {
    match &person.zone {
        Some(zone) if !zone.starts_with(REVERSED) => zone.clone(),
        _ => offset_name(person.time_zone().to_offset(now).seconds() / 60),
    }
}

/// Typed text as it would stand in a zone's name, in lower case.
fn as_in_a_name(typed: &str) -> String {
    let typed = fold(typed);
    let names_for_japan = say!(Language::Japanese, "typed-japan");
    if names_for_japan.split(' ').any(|word| fold(word) == typed) {
        "asia/tokyo".into()
    } else {
        typed.replace(' ', "_")
    }
}

/// The zone with this offset or name, or with this city as its last part.
pub fn find(typed: &str) -> Option<String> {
    let name = as_in_a_name(typed);
    let city = format!("/{name}");
    read_offset(typed)
        .or_else(|| all().find(|zone| zone.eq_ignore_ascii_case(&name)))
        .or_else(|| unmistakable().find(|zone| zone.to_lowercase().ends_with(&city)))
}

pub fn suggest(typed: &str) -> Vec<Choice> {
    if let Some(offset) = read_offset(typed) {
        return vec![Choice::new(offset.clone(), offset)];
    }
    let typed = as_in_a_name(typed);
    let mut zones = Vec::from(COMMON.map(String::from));
    if !typed.is_empty() {
        zones.extend(unmistakable().filter(|zone| !COMMON.contains(&zone.as_str())));
    }
    zones.retain(|zone| zone.to_lowercase().contains(&typed));
    zones.into_iter().take(Choice::MOST).map(|zone| Choice::new(zone.clone(), zone)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_zone(zone: &str) -> Person {
        Person { zone: Some(zone.into()), ..Person::default() }
    }

    #[test]
    fn an_offset_with_a_plus_is_ahead() {
        for (typed, name, minutes) in [
            ("GMT+9", "UTC+9", 540),
            ("ＵＴＣ＋０９：００", "UTC+9", 540),
            ("+5:30", "UTC+5:30", 330),
            ("utc +0545", "UTC+5:45", 345),
            ("-3", "UTC-3", -180),
            ("GMT−3:30", "UTC-3:30", -210),
            ("GMT+0", "UTC", 0),
        ] {
            assert_eq!(find(typed).as_deref(), Some(name));
            assert_eq!(suggest(typed), [Choice::new(name.to_owned(), name.to_owned())]);
            let offset = in_zone(name).time_zone().to_offset(Timestamp::UNIX_EPOCH);
            assert_eq!(offset.seconds(), 60 * minutes, "{typed}");
        }
        for typed in ["GMT-13", "UTC+15", "+5:61", "+", "++9", "+9時", "+99999", "9"] {
            assert_eq!(find(typed), None, "{typed}");
        }
    }

    #[test]
    fn a_zone_with_a_reversed_sign_is_not_suggested_and_is_shown_as_it_acts() {
        assert!(suggest("gmt").iter().all(|choice| !choice.value.contains("+9")));
        assert_eq!(name_of(&in_zone("Etc/GMT+9"), Timestamp::UNIX_EPOCH), "UTC-9");
    }
}
