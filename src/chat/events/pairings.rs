//! A club night's pairings, with a link to each game.

use crate::chat::base::names::{Names, link};
use crate::chat::base::say;
use crate::chat::base::text::fitting;
use crate::chat::views::event::fixture_name;
use crate::host::events::Overview;
use crate::ids::{FixtureNumber, UserId};

/// In UTF-16 units.
const LONGEST: usize = 1_650;

/// Those with a bye in the round that these fixtures begin.
pub fn byes(overview: &Overview, numbers: &[FixtureNumber]) -> Vec<UserId> {
    let tournament = &overview.hosted.state.tournament;
    let is_begun_here = |round| {
        tournament
            .fixtures()
            .find(|(number, fixture)| fixture.round == round && overview.games.contains_key(number))
            .is_some_and(|(first, _)| numbers.contains(&first))
    };
    let byes = tournament.byes().iter().filter(|bye| is_begun_here(bye.round));
    byes.map(|bye| tournament.entrant(bye.player).user).collect()
}

/// In a large field the links stand alone, since a thread is named after its players.
pub fn tell(overview: &Overview, numbers: &[FixtureNumber], names: &Names) -> String {
    let (language, tournament) = (names.language, &overview.hosted.state.tournament);
    let games = numbers.iter().filter_map(|number| {
        Some((tournament.fixture(*number)?, link(overview.games.get(number)?.channel)))
    });
    let with_players = |(fixture, link)| {
        let players: Vec<_> =
            tournament.users_in(fixture).into_iter().map(|user| names.bold(user)).collect();
        format!("{} {link}", players.join(" – "))
    };
    let lines = match fitting(games.clone().map(with_players), LONGEST) {
        (lines, 0) => lines,
        _ => games.map(|(_, link)| link).collect(),
    };
    let round =
        numbers.first().map(|&first| fixture_name(language, tournament, first)).unwrap_or_default();
    format!("{}\n{}", say!(language, "event-pairings", round = round), lines.join("\n"))
}
