//! An event's terms and progress in words.

use jiff::SignedDuration;

use crate::chat::base::names::Names;
use crate::chat::base::text::dotted;
use crate::chat::base::times::{length, moment};
use crate::chat::base::{lines_within, list_within, say, translated};
use crate::chat::views::event::with_place;
use crate::chat::views::terms::title_of_all;
use crate::host::{HostedTournament, TournamentTerms};
use crate::ids::{Language, UserId};
use crate::session::FIRST_MOVE_WITHIN;
use crate::tournament::{Format, FormatKind, Phase, Ruling, Title, Tournament};

/// In UTF-16 units.
const LONGEST_PODIUM: usize = 800;

translated! {
    pub fn format_name(kind: FormatKind) = "choice-{}", kind.key(); for FormatKind::ALL;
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
    lines.extend(structure.is_club_night.then(|| say!(language, "event-terms-club-night")));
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
            list_within(language, LONGEST_PODIUM / 3, level.iter().map(|title| call(title.user)));
        with_place(language, level[0], &names)
    };
    let steps = titles.chunk_by(|a, b| (a.division, a.rank) == (b.division, b.rank));
    lines_within(language, LONGEST_PODIUM, steps.map(step))
}

/// `players` are in seat order. With no ruling, the games stand as played.
pub fn ruling(names: &Names, ruling: Option<Ruling>, players: &[UserId]) -> String {
    let language = names.language;
    match ruling {
        Some(Ruling::Win(seat)) => {
            let winner = players.get(seat.index()).map(|&user| names.bold(user));
            say!(language, "event-ruling-win", name = winner.unwrap_or_default())
        }
        Some(Ruling::Draw) => say!(language, "event-ruling-draw"),
        Some(Ruling::Forfeit) => say!(language, "event-ruling-forfeit"),
        None => say!(language, "event-ruling-played"),
    }
}
