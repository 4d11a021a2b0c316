//! An event in words.

use jiff::SignedDuration;

use crate::chat::base::text::{dotted, escape, plain};
use crate::chat::base::times::{length, moment};
use crate::chat::base::{Style, lines_within, list, say, translated};
use crate::chat::views::terms::title_of_all;
use crate::host::{HostedTournament, TournamentInfo, TournamentTerms};
use crate::ids::{FixtureNumber, Language, UserId};
use crate::session::FIRST_MOVE_WITHIN;
use crate::tournament::{Division, Format, FormatKind, Phase, Round, Title, Tournament};

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];
/// In UTF-16 units.
const LONGEST_PODIUM: usize = 800;

translated! {
    pub fn format_name(kind: FormatKind) = "choice-{}", kind.key(); for FormatKind::ALL;
}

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

pub fn first_move_time(terms: TournamentTerms) -> SignedDuration {
    terms.clock.start().min(FIRST_MOVE_WITHIN)
}

/// Every term, a line for each kind.
pub fn terms(language: Language, hosted: &HostedTournament) -> Vec<String> {
    let structure = hosted.state.tournament.structure();
    let games = structure.games;
    let format = match structure.format {
        Format::League { division_size, .. } => {
            say!(language, "event-terms-league", size = division_size, games = games)
        }
        Format::KnockOut => say!(language, "event-terms-knockout", games = games),
        Format::Swiss { rounds, table_size } => {
            let rounds = rounds.unwrap_or(0);
            if table_size > 2 {
                say!(
                    language,
                    "event-terms-tables",
                    rounds = rounds,
                    size = table_size,
                    games = games
                )
            } else {
                say!(language, "event-terms-swiss", rounds = rounds, games = games)
            }
        }
    };
    let time = length(language, first_move_time(hosted.state.terms));
    let mut lines =
        vec![title_of_all(language, hosted.state.terms, structure.table_size()), format];
    lines.extend(structure.repeats().then(|| say!(language, "event-terms-repeats")));
    lines.push(match structure.format {
        Format::League { .. } => say!(language, "event-terms-absence-league", time = time),
        _ => say!(language, "event-terms-absence", time = time),
    });
    lines
}

/// How far it has got, in one line.
pub fn status(language: Language, hosted: &HostedTournament) -> String {
    let tournament = &hosted.state.tournament;
    match tournament.phase() {
        Phase::Entering => {
            say!(language, "event-starts", when = moment(language, hosted.state.starts))
        }
        Phase::Running => progress(language, tournament),
        Phase::Finished => say!(language, "event-is-over"),
        Phase::Cancelled => say!(language, "event-is-cancelled"),
    }
}

fn progress(language: Language, tournament: &Tournament) -> String {
    let fixtures = tournament.fixtures().map(|(_, fixture)| fixture);
    let open = fixtures.filter(|fixture| !fixture.is_decided()).count();
    let round = match tournament.structure().format {
        Format::Swiss { rounds: Some(rounds), .. } => {
            say!(language, "event-round-of", round = tournament.round().0, rounds = rounds)
        }
        _ => say!(language, "event-under-way"),
    };
    dotted([round, say!(language, "event-games-left", count = open)])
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

/// A line for each step, which those who are level share.
pub fn podium(
    language: Language,
    titles: &[Title],
    call: impl Fn(UserId) -> String,
) -> Vec<String> {
    if titles.is_empty() {
        return vec![say!(language, "event-no-podium")];
    }
    let step = |level: &[Title]| {
        let names =
            lines_within(language, LONGEST_PODIUM / 3, level.iter().map(|title| call(title.user)));
        with_place(language, level[0], &list(language, names))
    };
    let steps = titles.chunk_by(|a, b| (a.division, a.rank) == (b.division, b.rank));
    lines_within(language, LONGEST_PODIUM, steps.map(step))
}
