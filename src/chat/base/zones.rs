//! Time zones, as typed.

use super::message::Choice;
use super::text::fold;
use super::words::say;
use crate::ids::Language;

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

fn all() -> impl Iterator<Item = String> {
    jiff::tz::db().available().map(|name| name.to_string())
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

/// The zone with this name, or with this city as its last part.
pub fn find(typed: &str) -> Option<String> {
    let name = as_in_a_name(typed);
    let city = format!("/{name}");
    all()
        .find(|zone| zone.eq_ignore_ascii_case(&name))
        .or_else(|| all().find(|zone| zone.to_lowercase().ends_with(&city)))
}

pub fn suggest(typed: &str) -> Vec<Choice> {
    let typed = as_in_a_name(typed);
    let mut zones = Vec::from(COMMON.map(String::from));
    if !typed.is_empty() {
        zones.extend(all().filter(|zone| !COMMON.contains(&zone.as_str())));
    }
    zones.retain(|zone| zone.to_lowercase().contains(&typed));
    zones.into_iter().take(Choice::MOST).map(|zone| Choice::new(zone.clone(), zone)).collect()
}
