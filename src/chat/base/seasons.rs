//! Seasons, in words and as typed.

use super::message::Choice;
use super::text::fold;
use super::words::say;
use crate::ids::Language;
use crate::rating::Season;

const ALL_TIME: &str = "all";

pub fn name(language: Language, season: Season) -> String {
    if season == Season::ALL_TIME {
        say!(language, "season-all")
    } else {
        say!(language, "season", number = season.0)
    }
}

/// Reads a season's value or its name, in either language.
pub fn read(typed: &str) -> Option<Season> {
    let typed = fold(typed);
    let names_all_time = |language| fold(&name(language, Season::ALL_TIME)) == typed;
    if typed == ALL_TIME || Language::ALL.into_iter().any(names_all_time) {
        return Some(Season::ALL_TIME);
    }
    let number = typed.trim_start_matches(|c: char| !c.is_ascii_digit());
    let season = Season(number.parse().ok()?);
    let is_named =
        |language| fold(&name(language, season)).replace(' ', "") == typed.replace(' ', "");
    (number == typed || Language::ALL.into_iter().any(is_named)).then_some(season)
}

/// All time, and then the seasons from the `latest` back.
pub fn suggest(language: Language, latest: Season, typed: &str) -> Vec<Choice> {
    let typed = fold(typed);
    let numbered = (1..=latest.0).rev().map(|number| (Season(number), number.to_string()));
    std::iter::once((Season::ALL_TIME, ALL_TIME.to_owned()))
        .chain(numbered)
        .filter(|(_, value)| value.starts_with(&typed))
        .take(Choice::MOST)
        .map(|(season, value)| Choice::new(name(language, season), value))
        .collect()
}
