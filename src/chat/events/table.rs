//! A page of a league's or a Swiss's table, as a picture and in words.

use crate::chat::base::names::Names;
use crate::chat::base::say;
use crate::chat::base::text::{clip, dotted, plain};
use crate::finish::Finish;
use crate::ids::{Language, UserId};
use crate::render::{Cell, Columns, Header, Mark, Table, TableRow};
use crate::tournament::{
    Bye, Fixture, Movement, Points, Round, Seed, Standing, TieBreak, Tournament,
};

/// How many of a Swiss's latest rounds are shown.
const ROUNDS_SHOWN: u8 = 7;
/// A larger division leaves no room for a tie-break.
const MOST_WITH_TIE_BREAK: usize = 8;
/// Short, so that twelve rows fit in alt text.
const LONGEST_NAME: usize = 32;

/// Some rows of a table, for someone.
pub struct Rows<'a> {
    pub tournament: &'a Tournament,
    pub rows: &'a [(Standing, Movement)],
    pub names: &'a Names,
    pub asker: Option<UserId>,
}

impl Rows<'_> {
    pub fn crosstable(&self, header: Header) -> Table {
        let tie_break = (self.rows.len() <= MOST_WITH_TIE_BREAK).then(|| {
            (TieBreak::SonnebornBerger, say!(self.names.language, "event-column-sonneborn-berger"))
        });
        self.table(header, Columns::Rivals, tie_break, |own| {
            let against = |(rival, _): &(Standing, _)| {
                self.cell(own, |fixture| rival.seed != own && fixture.players.contains(&rival.seed))
            };
            self.rows.iter().map(against).collect()
        })
    }

    pub fn by_rounds(&self, header: Header) -> Table {
        let Round(latest) = self.tournament.round();
        let rounds = latest.saturating_sub(ROUNDS_SHOWN) + 1..=latest;
        let tie_break = (TieBreak::Buchholz, say!(self.names.language, "event-column-buchholz"));
        self.table(header, Columns::Rounds(rounds.clone().collect()), Some(tie_break), |own| {
            let in_round = |round| {
                if self.tournament.byes().contains(&Bye { round, player: own }) {
                    Cell::Bye(self.tournament.points_for_bye().with_halves())
                } else {
                    self.cell(own, |fixture| fixture.round == round)
                }
            };
            rounds.clone().map(Round).map(in_round).collect()
        })
    }

    fn table(
        &self,
        header: Header,
        columns: Columns,
        tie_break: Option<(TieBreak, String)>,
        cells: impl Fn(Seed) -> Vec<Cell>,
    ) -> Table {
        let tournament = self.tournament;
        let (tie_break, heading) = tie_break.unzip();
        let tie_break = tournament.tie_breaks().iter().position(|&kind| Some(kind) == tie_break);
        let titles = tournament.titles();
        let is_ranked = self
            .rows
            .iter()
            .any(|(standing, _)| standing.rank > 1 || standing.points > Points::ZERO);
        let row = |(standing, movement): &(Standing, Movement)| {
            let entrant = tournament.entrant(standing.seed);
            let has_title = titles.iter().any(|title| title.user == entrant.user);
            TableRow {
                rank: is_ranked.then_some(standing.rank),
                name: self.names.called(entrant.user).name,
                mark: mark(*movement).filter(|_| is_ranked && tournament.structure().repeats()),
                cells: cells(standing.seed),
                points: standing.points.with_halves(),
                tie_break: tie_break
                    .map_or(String::new(), |index| standing.tie_breaks[index].to_string()),
                has_title,
                is_out: !entrant.is_in() && !has_title,
                is_asker: Some(entrant.user) == self.asker,
            }
        };
        Table { header, columns, tie_break: heading, rows: self.rows.iter().map(row).collect() }
    }

    /// What a player has from those of their games that are `wanted`.
    fn cell(&self, own: Seed, wanted: impl Fn(&Fixture) -> bool) -> Cell {
        let games: Vec<_> =
            self.tournament.fixtures_of(own).filter(|fixture| wanted(fixture)).collect();
        let decided = games.iter().filter(|fixture| fixture.is_decided()).count();
        let points: Points = games.iter().map(|fixture| fixture.points(own)).sum();
        // A cell has no room for the nought of a share.
        let shown = || points.with_halves().replace("0.", ".");
        if games.is_empty() {
            Cell::Empty
        } else if decided < games.len() {
            Cell::InPlay((decided > 0).then(shown))
        } else if points + points > Points::whole(decided) {
            Cell::Decided(shown(), Finish::Won)
        } else if points > Points::ZERO {
            Cell::Decided(shown(), Finish::Drew)
        } else {
            Cell::Decided(shown(), Finish::Lost)
        }
    }
}

fn mark(movement: Movement) -> Option<Mark> {
    match movement {
        Movement::Up => Some(Mark::Up),
        Movement::Down => Some(Mark::Down),
        Movement::Stays => None,
    }
}

/// A line for each row.
pub fn in_words(language: Language, table: &Table) -> Vec<String> {
    let line = |row: &TableRow| {
        let rank = row.rank.unwrap_or(0);
        let name = clip(plain(&row.name.display), LONGEST_NAME);
        let note = match row.mark {
            _ if row.is_out => say!(language, "event-withdrawn"),
            Some(Mark::Up) => say!(language, "picture-goes-up"),
            Some(Mark::Down) => say!(language, "picture-goes-down"),
            None => String::new(),
        };
        dotted([
            say!(language, "event-row", rank = rank, name = name, points = row.points.as_str()),
            note,
        ])
    };
    table.rows.iter().map(line).collect()
}
