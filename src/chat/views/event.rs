//! What an event, its rounds and its titles are called.

use crate::chat::base::text::{escape, plain};
use crate::chat::base::{Style, say};
use crate::host::TournamentInfo;
use crate::ids::{FixtureNumber, Language};
use crate::tournament::{Division, Format, Round, Title, Tournament};

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

/// For labels, pictures and threads. Without names, it goes by its number.
pub fn name(language: Language, info: &TournamentInfo, style: Style) -> String {
    let name = if style.names {
        plain(&info.name)
    } else {
        say!(language, "event-number", number = info.id.0)
    };
    match info.season {
        Some(season) => say!(language, "event-season", name = name, season = season),
        None => name,
    }
}

/// For a message's text.
pub fn bold_name(language: Language, info: &TournamentInfo, style: Style) -> String {
    format!("**{}**", escape(&name(language, info, style)))
}

/// What a round is called. A league's have no name, since they are all played at once.
pub fn round_name(language: Language, tournament: &Tournament, Round(round): Round) -> String {
    let last = tournament.entrants().len().next_power_of_two().ilog2();
    match (tournament.structure().format, last.checked_sub(round.into())) {
        (Format::League { .. }, _) => String::new(),
        (Format::KnockOut, Some(0)) => say!(language, "event-final"),
        (Format::KnockOut, Some(1)) => say!(language, "event-semi-final"),
        (Format::KnockOut, Some(2)) => say!(language, "event-quarter-final"),
        _ => say!(language, "event-round", round = round),
    }
}

/// A fixture's round, and whether it is a replay.
pub fn fixture_name(language: Language, tournament: &Tournament, number: FixtureNumber) -> String {
    let Some(fixture) = tournament.fixture(number) else { return String::new() };
    let round = round_name(language, tournament, fixture.round);
    if tournament.is_replay(number) { say!(language, "event-replay", round = round) } else { round }
}

/// `text` after a title's medal, or for a lower division after its winner's ribbon and the division.
pub fn with_place(language: Language, Title { division, rank, .. }: Title, text: &str) -> String {
    match MEDALS.get(rank.saturating_sub(1)) {
        Some(medal) if division == Division::TOP => format!("{medal} {text}"),
        _ => say!(language, "event-division-winner", number = division.0, text = text),
    }
}
