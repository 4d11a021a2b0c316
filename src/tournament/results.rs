//! Taking in results and rulings, and withdrawing those who do not turn up.

use super::{
    Fixture, Format, News, Phase, Points, Refusal, Result, Round, Ruling, SeatEnd, SeatOutcome,
    Seed, Tournament, Withdrawal,
};
use crate::ids::FixtureNumber;
use crate::rules::Seat;

impl Tournament {
    /// Takes in how a fixture's game ended. Only the first report counts.
    pub fn record(&mut self, number: FixtureNumber, outcome: Vec<SeatOutcome>) -> Vec<News> {
        let phase = self.phase();
        let Some(fixture) = self.fixtures.get_mut(number.0) else { return vec![] };
        if fixture.outcome.is_some() || phase == Phase::Cancelled {
            return vec![];
        }
        fixture.outcome = Some(outcome);
        if phase == Phase::Finished {
            return vec![];
        }
        [self.check_attendance(number), self.advance()].concat()
    }

    /// The seats of a fixture whose players will not play it. Someone who has left and come back since
    /// it was made has given it up all the same.
    pub fn vacated_seats(&self, fixture: &Fixture) -> Vec<Seat> {
        let has_gone = |seed| {
            let entrant = self.entrant(seed);
            !entrant.is_in() || entrant.joined_after >= fixture.round
        };
        fixture.seats().filter(|&(_, seed)| has_gone(seed)).map(|(seat, _)| seat).collect()
    }

    /// Whether enough of a fixture's players are left to play it.
    pub fn has_players_for(&self, fixture: &Fixture) -> bool {
        fixture.players.len() - self.vacated_seats(fixture).len() >= 2
    }

    /// Decides a fixture that has no game, if too few of its players are left to play one.
    pub fn walk_over(&mut self, number: FixtureNumber) -> Option<Vec<News>> {
        let fixture = self.fixture(number).filter(|fixture| !self.has_players_for(fixture))?;
        let vacated = self.vacated_seats(fixture);
        let outcome = |(seat, _)| SeatOutcome {
            end: if vacated.contains(&seat) { SeatEnd::Forfeited } else { SeatEnd::Unopposed },
            has_moved: false,
        };
        let outcome = fixture.seats().map(outcome).collect();
        Some(self.record(number, outcome))
    }

    /// Rules on a fixture or, with no ruling, lets its game decide it again.
    pub fn rule(&mut self, number: FixtureNumber, ruling: Option<Ruling>) -> Result {
        if self.phase() == Phase::Cancelled {
            return Err(Refusal::Cancelled);
        }
        let fixture = self.fixture(number).ok_or(Refusal::NoSuchGame)?;
        match ruling {
            Some(Ruling::Win(seat)) if seat.index() >= fixture.players.len() => {
                return Err(Refusal::NoSuchGame);
            }
            Some(_) if fixture.ruling == ruling => return Err(Refusal::AlreadyRuled),
            None if fixture.ruling.is_none() => return Err(Refusal::NotRuled),
            _ => self.check_nothing_depends_on(number)?,
        }
        let earlier_titles = (self.phase() == Phase::Finished).then(|| self.titles());
        self.fixtures[number.0].ruling = ruling;
        let mut news =
            [self.reinstate(number), self.check_attendance(number), self.advance()].concat();
        if self.phase() == Phase::Finished
            && earlier_titles.is_some_and(|earlier| earlier != self.titles())
        {
            news.push(News::Finished(self.titles()));
        }
        Ok(news)
    }

    /// Withdraws those of a fixture's players who have now missed its whole round.
    fn check_attendance(&mut self, number: FixtureNumber) -> Vec<News> {
        let Fixture { round, players, .. } = self.fixtures[number.0].clone();
        let is_last = matches!(self.structure().format, Format::Swiss { rounds, .. } if rounds == Some(round.0));
        let mut news = vec![];
        for seed in players {
            let entrant = *self.entrant(seed);
            // After the last round it would only put a mark against a place that they have played for.
            let is_too_late = is_last && self.has_ever_moved(seed);
            if entrant.is_in()
                && !is_too_late
                && self.is_latest_for(seed, round)
                && self.has_missed(seed, round)
            {
                self.entrants[seed.0].withdrawal = Some(Withdrawal::Absent);
                news.push(News::Withdrew(entrant.user, Withdrawal::Absent));
            }
        }
        news
    }

    /// Takes back those of a fixture's players whose absence a ruling on it has excused.
    fn reinstate(&mut self, number: FixtureNumber) -> Vec<News> {
        let fixture = self.fixtures[number.0].clone();
        let mut news = vec![];
        for &seed in &fixture.players {
            if self.entrant(seed).withdrawal == Some(Withdrawal::Absent)
                && self.is_latest_for(seed, fixture.round)
                && is_excused(&fixture, seed)
            {
                self.entrants[seed.0].withdrawal = None;
                news.push(News::Reinstated(self.entrant(seed).user));
            }
        }
        news
    }

    /// Whether nothing has happened to a player since `round`: no later game, and no new entry.
    fn is_latest_for(&self, seed: Seed, round: Round) -> bool {
        let is_later =
            |fixture: &Fixture| !self.are_together(fixture.round, round) && fixture.round > round;
        self.entrant(seed).joined_after < round && !self.fixtures_of(seed).any(is_later)
    }

    /// Whether a player has forfeited in a round that is over for them, and never moved in it.
    fn has_missed(&self, seed: Seed, round: Round) -> bool {
        let games =
            self.fixtures_of(seed).filter(|fixture| self.are_together(fixture.round, round));
        let mut outcomes =
            games.clone().filter_map(|fixture| fixture.outcome_of(fixture.seat_of(seed)?));
        games.clone().all(|fixture| fixture.outcome.is_some() && !is_excused(fixture, seed))
            && outcomes.clone().all(|outcome| !outcome.has_moved)
            && outcomes.any(|outcome| outcome.end == SeatEnd::Forfeited)
    }

    pub(super) fn has_ever_moved(&self, seed: Seed) -> bool {
        let outcome = |fixture: &Fixture| fixture.outcome_of(fixture.seat_of(seed)?);
        self.fixtures_of(seed).filter_map(outcome).any(|outcome| outcome.has_moved)
    }

    fn are_together(&self, one: Round, other: Round) -> bool {
        one == other || matches!(self.structure().format, Format::League { .. })
    }

    pub fn fixtures_of(&self, seed: Seed) -> impl Iterator<Item = &Fixture> + Clone {
        self.fixtures.iter().filter(move |fixture| fixture.players.contains(&seed))
    }
}

/// Whether a ruling gives the player points.
fn is_excused(fixture: &Fixture, seed: Seed) -> bool {
    fixture.ruling.is_some() && fixture.points(seed) > Points::ZERO
}
