//! A league, a knock-out or a Swiss, as a pure state machine: entrants and results in, pairings and
//! standings out. Players know it as an event.
//!
//! Every change returns its [`News`], and adds the [`Fixture`]s that it has made ready. Fixtures are
//! never removed or reordered. A refused change changes nothing.

mod attendance;
mod call;
mod entrants;
mod fixture;
mod knockout;
mod league;
mod news;
mod player;
mod points;
mod refusal;
mod replacing;
mod results;
mod schedule;
mod seasons;
mod standings;
mod structure;
mod swiss;
mod tables;
#[cfg(test)]
mod tests;
mod tie_breaks;

pub use entrants::{Entrant, Seed, Withdrawal};
pub use fixture::{Bye, Fixture, How, Ruling, SeatEnd, SeatOutcome};
pub use knockout::{Match, Side};
pub use league::Division;
pub use news::News;
pub use points::Points;
pub use refusal::Refusal;
pub use seasons::Movement;
pub use standings::{Standing, Title};
pub use structure::{Format, FormatKind, Impossible, Structure, StructureChoices};
pub use tie_breaks::TieBreak;

use serde::{Deserialize, Serialize};

use crate::ids::{FixtureNumber, UserId};

/// Counted from 1. A league's rounds are all played at once.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Round(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// It takes entries, and has no fixtures.
    Entering,
    Running,
    Finished,
    Cancelled,
}

pub type Result<T = Vec<News>> = std::result::Result<T, Refusal>;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Tournament {
    /// A Swiss has its number of rounds once it has started.
    #[serde(rename = "plan")]
    structure: Structure,
    phase: Phase,
    /// In the order of joining until the start, and from then on in the order of their seeds.
    entrants: Vec<Entrant>,
    /// Those who were removed before the start, and may not join again.
    barred: Vec<UserId>,
    /// Those who sit a league's season out, and are entered in the next.
    #[serde(default)]
    resting: Vec<Entrant>,
    /// Whether the entrants have been told that the start is near.
    #[serde(default)]
    is_called: bool,
    fixtures: Vec<Fixture>,
    byes: Vec<Bye>,
    /// It was last changed in format 2, whose places and titles stand: there, neither a withdrawal nor
    /// an unplayed round bore on them.
    #[serde(default = "is_of_format_2")]
    keeps_old_places: bool,
}

fn is_of_format_2() -> bool {
    true
}

impl Tournament {
    pub fn new(structure: Structure) -> Self {
        Self {
            structure,
            phase: Phase::Entering,
            entrants: vec![],
            barred: vec![],
            resting: vec![],
            is_called: false,
            fixtures: vec![],
            byes: vec![],
            keeps_old_places: false,
        }
    }

    /// Whether its fixtures and byes name only entrants, which a stored one must be checked for.
    pub fn is_consistent(&self) -> bool {
        let seated = self.fixtures.iter().flat_map(|fixture| &fixture.players);
        let mut named = seated.chain(self.byes.iter().map(|bye| &bye.player));
        named.all(|seed| seed.0 < self.entrants.len())
    }

    /// Closes the entries and makes the first fixtures. `seeding` has the strongest first, and anyone
    /// whom it leaves out follows in the order of joining. In a league, `due` has the divisions that
    /// last season led to.
    pub fn start(&mut self, seeding: &[UserId], due: &[(UserId, Division)]) -> Result {
        self.check_start()?;
        let mut news = Vec::from_iter(self.leave_out_the_unchecked());
        let place = |entrant: &Entrant| seeding.iter().position(|&user| user == entrant.user);
        self.entrants.sort_by_cached_key(|entrant| place(entrant).unwrap_or(usize::MAX));
        self.phase = Phase::Running;
        news.insert(0, News::Started { entrants: self.entrants().len() });
        match self.structure().format {
            Format::League { division_size, .. } => {
                news.extend(self.draw_up_league(division_size, due))
            }
            Format::KnockOut => self.give_first_round_byes(),
            Format::Swiss { .. } => self.settle_rounds(),
        }
        Ok([news, self.advance()].concat())
    }

    pub fn restructure(&mut self, structure: Structure) -> Result<()> {
        self.check_is_entering()?;
        let taken = self.seats_taken();
        if taken > structure.seats {
            return Err(Refusal::SeatsTaken(taken));
        }
        self.structure = structure;
        Ok(())
    }

    pub fn check_start(&self) -> Result<()> {
        self.check_is_entering()?;
        let (has, needs) = (self.starters().count(), self.structure().fewest_entrants());
        if has < needs { Err(Refusal::TooFew { has, needs }) } else { Ok(()) }
    }

    pub fn check_is_entering(&self) -> Result<()> {
        self.check_is_open()?;
        if self.phase() == Phase::Entering { Ok(()) } else { Err(Refusal::AlreadyStarted) }
    }

    /// Ends it with no podium: `by` an organiser or, with nobody, for lack of entrants.
    pub fn cancel(&mut self, by: Option<UserId>) -> Result {
        self.check_is_open()?;
        self.phase = Phase::Cancelled;
        Ok(vec![News::Cancelled(by)])
    }

    pub fn check_is_open(&self) -> Result<()> {
        match self.phase() {
            Phase::Entering | Phase::Running => Ok(()),
            Phase::Finished => Err(Refusal::Finished),
            Phase::Cancelled => Err(Refusal::Cancelled),
        }
    }

    pub fn is_open(&self) -> bool {
        self.check_is_open().is_ok()
    }

    pub fn has_started(&self) -> bool {
        !self.fixtures.is_empty()
    }

    pub fn structure(&self) -> Structure {
        self.structure
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn fixtures(&self) -> impl ExactSizeIterator<Item = (FixtureNumber, &Fixture)> + Clone {
        let fixtures = self.fixtures.iter().enumerate();
        fixtures.map(|(index, fixture)| (FixtureNumber(index), fixture))
    }

    pub fn fixture(&self, number: FixtureNumber) -> Option<&Fixture> {
        self.fixtures.get(number.0)
    }

    pub fn byes(&self) -> &[Bye] {
        &self.byes
    }

    /// The latest that has fixtures.
    pub fn round(&self) -> Round {
        self.fixtures.iter().map(|fixture| fixture.round).max().unwrap_or_default()
    }

    /// A fixture, and any others that the same players have in the same round.
    pub fn match_of(&self, number: FixtureNumber) -> Vec<FixtureNumber> {
        let Some(own) = self.fixture(number) else { return vec![] };
        let is_of_it = |other: &Fixture| {
            other.round == own.round && other.players.iter().all(|seed| own.players.contains(seed))
        };
        self.fixtures().filter(|(_, other)| is_of_it(other)).map(|(number, _)| number).collect()
    }

    pub fn fixtures_of(&self, seed: Seed) -> impl Iterator<Item = &Fixture> + Clone {
        self.fixtures.iter().filter(move |fixture| fixture.players.contains(&seed))
    }

    pub fn numbered_fixtures_of(
        &self,
        seed: Seed,
    ) -> impl Iterator<Item = (FixtureNumber, &Fixture)> {
        self.fixtures().filter(move |(_, fixture)| fixture.players.contains(&seed))
    }

    /// In seat order.
    pub fn users_in(&self, fixture: &Fixture) -> Vec<UserId> {
        fixture.players.iter().map(|&seed| self.entrant(seed).user).collect()
    }

    /// The games of each pairing.
    fn pairings(&self) -> impl Iterator<Item = &[Fixture]> {
        self.fixtures.chunks(self.structure().games.into())
    }

    fn all_are_decided(&self) -> bool {
        self.fixtures.iter().all(Fixture::is_decided)
    }

    /// Makes the fixtures that can now be made, and finishes if there is none left to play.
    fn advance(&mut self) -> Vec<News> {
        self.keeps_old_places = false;
        let mut news = vec![];
        match self.structure().format {
            Format::League { .. } => {}
            Format::KnockOut => self.start_ready_matches(),
            Format::Swiss { .. } => news.extend(self.pair_next_round()),
        }
        match (self.phase(), self.all_are_decided()) {
            (Phase::Running, true) => {
                self.phase = Phase::Finished;
                news.push(News::Finished(self.titles()));
            }
            (Phase::Finished, false) => {
                self.phase = Phase::Running;
                news.insert(0, News::Reopened);
            }
            _ => {}
        }
        news
    }

    /// Adds a pairing's games: one with these seats and, if there are two, one with them reversed.
    fn add_pairing(&mut self, round: Round, group: usize, mut players: Vec<Seed>) {
        for _ in 0..self.structure().games {
            self.fixtures.push(Fixture::new(round, group, players.clone()));
            players.reverse();
        }
    }
}
