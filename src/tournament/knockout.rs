//! A seeded bracket. It is never stored: it follows from the seeds and the fixtures.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::{Bye, Fixture, Format, Points, Refusal, Result, Round, Seed, Tournament};
use crate::ids::FixtureNumber;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Player(Seed),
    /// The match before it is not decided.
    Unknown,
    /// The other side has a bye.
    Nobody,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    pub sides: [Side; 2],
    /// None until it has fixtures.
    pub score: Option<[Points; 2]>,
    pub winner: Option<Seed>,
    /// The seats of its first game, if it is to be played now, or played again.
    to_start: Option<[Seed; 2]>,
}

/// The seeds from the top of a bracket to its bottom, so that the best meet last.
fn bracket_order(places: usize) -> Vec<usize> {
    let mut order = vec![0];
    while order.len() < places {
        let last = 2 * order.len() - 1;
        order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    order
}

impl Match {
    fn new(sides: [Side; 2], fixtures: &[&Fixture], games: usize) -> Self {
        let waiting = Self { sides, score: None, winner: None, to_start: None };
        let players = match sides {
            [Side::Player(one), Side::Player(other)] => [one, other],
            [Side::Player(alone), Side::Nobody] => return Self { winner: Some(alone), ..waiting },
            _ => return waiting,
        };
        let (higher, lower) = (players[0].min(players[1]), players[0].max(players[1]));
        if fixtures.is_empty() {
            return Self { to_start: Some([higher, lower]), ..waiting };
        }
        let score =
            players.map(|player| fixtures.iter().map(|game| game.points(player)).sum::<Points>());
        let begun = Self { score: Some(score), ..waiting };
        match score[0].cmp(&score[1]) {
            _ if !fixtures.iter().all(|game| game.is_decided()) => begun,
            Ordering::Greater => Self { winner: Some(players[0]), ..begun },
            Ordering::Less => Self { winner: Some(players[1]), ..begun },
            Ordering::Equal if fixtures.len() > games => Self { winner: Some(higher), ..begun },
            Ordering::Equal => Self { to_start: Some([lower, higher]), ..begun },
        }
    }

    pub fn has(&self, seed: Seed) -> bool {
        self.sides.contains(&Side::Player(seed))
    }
}

impl Tournament {
    /// Each round's matches, from the top down. It is empty unless a knock-out has started.
    pub fn bracket(&self) -> Vec<Vec<Match>> {
        if self.structure().format != Format::KnockOut || !self.has_started() {
            return vec![];
        }
        self.draw_bracket()
    }

    fn draw_bracket(&self) -> Vec<Vec<Match>> {
        let mut fixtures: HashMap<_, Vec<_>> = HashMap::new();
        for fixture in &self.fixtures {
            fixtures.entry((fixture.round, fixture.group)).or_default().push(fixture);
        }
        let entrants = self.entrants().len();
        let side = |seed| if seed < entrants { Side::Player(Seed(seed)) } else { Side::Nobody };
        let mut sides: Vec<_> = bracket_order(entrants).into_iter().map(side).collect();
        let mut rounds = vec![];
        while sides.len() > 1 {
            let round = Round(rounds.len() as u8 + 1);
            let to_match = |(group, &sides): (usize, &[Side; 2])| {
                let fixtures = fixtures.get(&(round, group)).map_or(&[][..], Vec::as_slice);
                Match::new(sides, fixtures, self.structure().games.into())
            };
            let matches: Vec<_> = sides.as_chunks().0.iter().enumerate().map(to_match).collect();
            sides = matches
                .iter()
                .map(|each| each.winner.map_or(Side::Unknown, Side::Player))
                .collect();
            rounds.push(matches);
        }
        rounds
    }

    /// Whether a fixture is of a tied match that is being played again.
    pub fn is_replay(&self, number: FixtureNumber) -> bool {
        let Some(own) =
            self.fixture(number).filter(|_| self.structure().format == Format::KnockOut)
        else {
            return false;
        };
        let earlier = &self.fixtures[..number.0];
        let of_match =
            earlier.iter().filter(|other| (other.round, other.group) == (own.round, own.group));
        of_match.count() >= self.structure().games.into()
    }

    pub(super) fn give_first_round_byes(&mut self) {
        let entrants = self.entrants().len();
        let byes = self.seeds().take(entrants.next_power_of_two() - entrants);
        self.byes.extend(byes.map(|player| Bye { round: Round(1), player }));
    }

    pub(super) fn start_ready_matches(&mut self) {
        for (round, matches) in (1..).zip(self.draw_bracket()) {
            for (group, each) in matches.into_iter().enumerate() {
                if let Some(players) = each.to_start {
                    self.add_pairing(Round(round), group, players.into());
                }
            }
        }
    }

    pub(super) fn is_knocked_out(&self, seed: Seed) -> bool {
        let lost =
            |each: &Match| each.has(seed) && each.winner.is_some_and(|winner| winner != seed);
        self.bracket().iter().flatten().any(lost)
    }

    /// How many rounds each entrant has got through, in the order of their seeds.
    pub(super) fn rounds_survived(&self) -> Vec<usize> {
        let mut survived = vec![0; self.entrants().len()];
        for winner in self.bracket().iter().flatten().filter_map(|each| each.winner) {
            survived[winner.0] += 1;
        }
        survived
    }

    pub(super) fn check_nothing_depends_on(&self, number: FixtureNumber) -> Result<()> {
        if self.structure().format != Format::KnockOut {
            return Ok(());
        }
        let Fixture { round, group, .. } = self.fixtures[number.0];
        let of_match = |round, group| {
            let is_in = move |fixture: &Fixture| (fixture.round, fixture.group) == (round, group);
            self.fixtures().filter(move |(_, fixture)| is_in(fixture)).map(|(number, _)| number)
        };
        let replay = of_match(round, group).nth(self.structure().games.into());
        if of_match(Round(round.0 + 1), group / 2).next().is_some() {
            Err(Refusal::NextMatchDepends)
        } else if replay.is_some_and(|replay| replay > number) {
            Err(Refusal::ReplayDepends)
        } else {
            Ok(())
        }
    }
}
