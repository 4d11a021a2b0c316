//! A seeded bracket. It is never stored: it follows from the seeds and the fixtures.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::{Bye, Fixture, Format, News, Points, Refusal, Result, Round, Seed, Tournament};
use crate::ids::FixtureNumber;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Player(Seed),
    /// The match before it is not decided.
    Unknown,
    /// So the other side has a bye.
    Nobody,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    pub sides: [Side; 2],
    /// None until it has fixtures.
    pub score: Option<[Points; 2]>,
    /// Who goes on to the next round, which is nobody if neither is still in.
    pub through: Side,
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
    fn new(
        sides: [Side; 2],
        fixtures: &[&Fixture],
        games: usize,
        is_in: impl Fn(Seed) -> bool,
    ) -> Self {
        let waiting = Self { sides, score: None, through: Side::Unknown, to_start: None };
        let if_in = |seed| if is_in(seed) { Side::Player(seed) } else { Side::Nobody };
        let players = match sides {
            [Side::Unknown, _] | [_, Side::Unknown] => return waiting,
            [Side::Nobody, Side::Nobody] => return Self { through: Side::Nobody, ..waiting },
            [Side::Player(alone), Side::Nobody] | [Side::Nobody, Side::Player(alone)] => {
                return Self { through: if_in(alone), ..waiting };
            }
            [Side::Player(one), Side::Player(other)] => [one, other],
        };
        let (higher, lower) = (players[0].min(players[1]), players[0].max(players[1]));
        if fixtures.is_empty() {
            return Self { to_start: Some([higher, lower]), ..waiting };
        }
        let score =
            players.map(|player| fixtures.iter().map(|game| game.points(player)).sum::<Points>());
        let begun = Self { score: Some(score), ..waiting };
        let through = match score[0].cmp(&score[1]) {
            _ if !fixtures.iter().all(|game| game.is_decided()) => return begun,
            _ if !is_in(higher) => lower,
            _ if !is_in(lower) => higher,
            Ordering::Greater => players[0],
            Ordering::Less => players[1],
            Ordering::Equal if fixtures.len() > games => higher,
            Ordering::Equal => return Self { to_start: Some([lower, higher]), ..begun },
        };
        Self { through: if_in(through), ..begun }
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
                Match::new(sides, fixtures, self.structure().games.into(), |seed| {
                    self.is_in_for(seed, round)
                })
            };
            let matches: Vec<_> = sides.as_chunks().0.iter().enumerate().map(to_match).collect();
            sides = matches.iter().map(|each| each.through).collect();
            rounds.push(matches);
        }
        rounds
    }

    /// Whether someone was still in when their match in `round` was decided, or is now.
    fn is_in_for(&self, seed: Seed, round: Round) -> bool {
        self.counts_as_in(seed) || round < self.out_from(seed)
    }

    /// For someone who has been withdrawn. Format 2 did not note it, so there it is their last match, or
    /// the next if they won that.
    fn out_from(&self, seed: Seed) -> Round {
        self.entrant(seed).out_from.unwrap_or_else(|| {
            let last = self.fixtures_of(seed).map(|game| game.round).max().unwrap_or_default();
            let games = || self.fixtures_of(seed).filter(|game| game.round == last);
            let own: Points = games().map(|game| game.points(seed)).sum();
            Round(last.0 + u8::from(own > Points::whole(games().count()) / 2))
        })
    }

    /// Keeps any of `players` who have been withdrawn from getting through a `round` that is open again.
    pub(super) fn keep_out_from(&mut self, round: Round, players: &[Seed]) {
        for &seed in players {
            if !self.entrant(seed).is_in() {
                self.entrants[seed.0].out_from = Some(self.out_from(seed).min(round));
            }
        }
    }

    /// The news if a fixture's match has ended level, with both players still in.
    pub(super) fn win_on_seed(&self, number: FixtureNumber) -> Option<News> {
        let Fixture { round, group, players, .. } = self.fixture(number)?;
        let decided = *self.bracket().get(usize::from(round.0) - 1)?.get(*group)?;
        let (Side::Player(winner), Some([one, other])) = (decided.through, decided.score) else {
            return None;
        };
        let loser = self.entrant(*players.iter().find(|&&seed| seed != winner)?);
        (one == other && loser.is_in())
            .then_some(News::WonOnSeed { winner: self.entrant(winner).user, loser: loser.user })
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
        for (round, matches) in (1..).map(Round).zip(self.draw_bracket()) {
            for (group, each) in matches.iter().enumerate() {
                if let Some(players) = each.to_start {
                    self.keep_out_from(round, &players);
                    self.add_pairing(round, group, players.into());
                }
            }
            if self.structure().is_club_night
                && matches.iter().any(|each| each.through == Side::Unknown)
            {
                break;
            }
        }
    }

    pub(super) fn is_knocked_out(&self, seed: Seed) -> bool {
        let lost = |each: &Match| {
            each.has(seed) && ![Side::Unknown, Side::Player(seed)].contains(&each.through)
        };
        self.bracket().iter().flatten().any(lost)
    }

    /// How many rounds each entrant has got through, in the order of their seeds.
    pub(super) fn rounds_survived(&self) -> Vec<usize> {
        let mut survived = vec![0; self.entrants().len()];
        for each in self.bracket().iter().flatten() {
            if let Side::Player(winner) = each.through {
                survived[winner.0] += 1;
            }
        }
        survived
    }

    /// Whether a knock-out's match has been made from the result of this fixture's.
    pub(super) fn has_later_match(&self, number: FixtureNumber) -> bool {
        let own = &self.fixtures[number.0];
        let follows = |other: &Fixture| {
            other.round > own.round && other.group == own.group >> (other.round.0 - own.round.0)
        };
        self.structure().format == Format::KnockOut && self.fixtures.iter().any(follows)
    }

    pub(super) fn check_no_replay_depends_on(&self, number: FixtureNumber) -> Result<()> {
        let replay = self.match_of(number).get(usize::from(self.structure().games)).copied();
        if replay.is_some_and(|replay| replay > number) {
            Err(Refusal::ReplayDepends)
        } else {
            Ok(())
        }
    }
}
