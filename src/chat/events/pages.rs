//! Cutting a table or a bracket into pictures that can be read on a phone.

use std::ops::Range;

use crate::chat::base::say;
use crate::chat::views::event::round_name;
use crate::ids::Language;
use crate::tournament::{Format, Match, Movement, Round, Seed, Side, Standing, Tournament};

const ROWS_A_PAGE: usize = 12;
const ROUNDS_A_PAGE: usize = 3;
/// In a page's first round.
const MATCHES_A_PAGE: usize = 1 << (ROUNDS_A_PAGE - 1);

pub struct Page {
    pub label: String,
    pub content: Content,
}

pub enum Content {
    Division(Vec<(Standing, Movement)>),
    Places(Vec<(Standing, Movement)>),
    Bracket(Vec<(Round, Vec<Match>)>),
}

/// There are none before the start.
pub fn pages(language: Language, tournament: &Tournament) -> Vec<Page> {
    match tournament.structure().format {
        _ if !tournament.has_started() => vec![],
        Format::League { .. } => divisions(language, tournament),
        Format::Swiss { .. } => places(language, tournament),
        Format::KnockOut => parts_of_bracket(language, tournament),
    }
}

/// The page to open at: a player's own latest, or else the first of the latest rounds that are paired.
pub fn usual(pages: &[Page], player: Option<Seed>) -> usize {
    let own = player.and_then(|seed| pages.iter().rposition(|page| page.content.has(seed)));
    let paired = pages
        .iter()
        .enumerate()
        .filter_map(|(index, page)| Some((page.content.paired_round()?, index)));
    own.or(paired.rev().max_by_key(|&(round, _)| round).map(|(_, index)| index)).unwrap_or(0)
}

impl Content {
    fn has(&self, seed: Seed) -> bool {
        match self {
            Self::Division(rows) | Self::Places(rows) => {
                rows.iter().any(|(standing, _)| standing.seed == seed)
            }
            Self::Bracket(rounds) => {
                rounds.iter().flat_map(|(_, matches)| matches).any(|each| each.has(seed))
            }
        }
    }

    /// A bracket's first round, if all of its players are known.
    fn paired_round(&self) -> Option<Round> {
        let Self::Bracket(rounds) = self else { return None };
        let (round, matches) = rounds.first()?;
        matches.iter().all(|each| !each.sides.contains(&Side::Unknown)).then_some(*round)
    }
}

fn divisions(language: Language, tournament: &Tournament) -> Vec<Page> {
    let movements = tournament.movements();
    let page = |rows: &[(Standing, Movement)]| Page {
        label: say!(language, "event-division", number = rows[0].0.division.0),
        content: Content::Division(rows.to_vec()),
    };
    movements.chunk_by(|(a, _), (b, _)| a.division == b.division).map(page).collect()
}

fn places(language: Language, tournament: &Tournament) -> Vec<Page> {
    let movements = tournament.movements();
    let page = |(first, rows): (usize, &[_])| Page {
        label: say!(language, "event-places", first = first, last = first + rows.len() - 1),
        content: Content::Places(rows.to_vec()),
    };
    (1..).step_by(ROWS_A_PAGE).zip(movements.chunks(ROWS_A_PAGE)).map(page).collect()
}

/// The last page always has the last rounds together, even if it repeats one from the pages before.
fn parts_of_bracket(language: Language, tournament: &Tournament) -> Vec<Page> {
    let bracket: Vec<_> = (1..).map(Round).zip(tournament.bracket()).collect();
    let last_start = bracket.len().saturating_sub(ROUNDS_A_PAGE);
    let mut pages = vec![];
    for start in (0..last_start).step_by(ROUNDS_A_PAGE).chain([last_start]) {
        let rounds = &bracket[start..bracket.len().min(start + ROUNDS_A_PAGE)];
        let parts = rounds[0].1.len().div_ceil(MATCHES_A_PAGE);
        let from = round_name(language, tournament, rounds[0].0);
        for part in 0..parts {
            let share =
                |count: usize| -> Range<usize> { part * count / parts..(part + 1) * count / parts };
            let cut = |(round, matches): &(Round, Vec<Match>)| {
                (*round, matches[share(matches.len())].to_vec())
            };
            pages.push(Page {
                label: say!(
                    language,
                    "event-bracket-part",
                    round = from.as_str(),
                    part = part + 1,
                    parts = parts
                ),
                content: Content::Bracket(rounds.iter().map(cut).collect()),
            });
        }
    }
    pages
}
