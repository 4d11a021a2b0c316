//! Taking in results and rulings.

use super::{Fixture, News, Phase, Refusal, Result, Ruling, SeatEnd, SeatOutcome, Tournament};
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
        let is_news = self.fixtures[number.0].ruling.is_none();
        let mut news = self.check_attendance(number);
        news.extend(self.win_on_seed(number).filter(|_| is_news));
        [news, self.advance()].concat()
    }

    /// Whether any game has been played to its end.
    pub fn has_played_game(&self) -> bool {
        self.fixtures.iter().any(Fixture::is_played)
    }

    /// The seats of a fixture whose players will not play it. Someone who has left and come back since
    /// it was made has given it up all the same.
    pub fn vacated_seats(&self, fixture: &Fixture) -> Vec<Seat> {
        let has_gone = |seed| {
            let entrant = self.entrant(seed);
            !entrant.is_in() || entrant.user.is_alias() || entrant.joined_after >= fixture.round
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

    /// Notes who has moved in a fixture's live game, before it is ruled on.
    pub fn note_begun(&mut self, number: FixtureNumber, seats: Vec<Seat>) {
        if let Some(fixture) = self.fixtures.get_mut(number.0) {
            fixture.begun_by = seats;
        }
    }

    /// Rules on a fixture or, with no ruling, lets its game decide it again.
    pub fn rule(&mut self, number: FixtureNumber, ruling: Option<Ruling>) -> Result {
        self.check_no_replay_depends_on(number)?;
        self.rule_on_all(number, &[number], ruling)
    }

    /// The same for [all of its match](Self::match_of). A winner is named by their seat in this fixture.
    pub fn rule_on_match(&mut self, number: FixtureNumber, ruling: Option<Ruling>) -> Result {
        self.rule_on_all(number, &self.match_of(number), ruling)
    }

    fn rule_on_all(
        &mut self,
        number: FixtureNumber,
        all: &[FixtureNumber],
        ruling: Option<Ruling>,
    ) -> Result {
        if self.phase() == Phase::Cancelled {
            return Err(Refusal::Cancelled);
        }
        let Fixture { round, players, .. } =
            self.fixture(number).ok_or(Refusal::NoSuchGame)?.clone();
        let winner = match ruling {
            Some(Ruling::Win(seat)) => Some(*players.get(seat.index()).ok_or(Refusal::NoSuchGame)?),
            _ => None,
        };
        let ruling_in = |fixture: &Fixture| {
            winner.and_then(|winner| fixture.seat_of(winner)).map(Ruling::Win).or(ruling)
        };
        if all.iter().map(|each| &self.fixtures[each.0]).all(|each| each.ruling == ruling_in(each))
        {
            return Err(if ruling.is_some() { Refusal::AlreadyRuled } else { Refusal::NotRuled });
        }
        if self.has_later_match(number) {
            return Err(Refusal::NextMatchDepends);
        }

        let earlier_titles = (self.phase() == Phase::Finished).then(|| self.titles());
        self.keeps_old_places = false;
        for each in all {
            self.fixtures[each.0].ruling = ruling_in(&self.fixtures[each.0]);
        }
        self.keep_out_from(round, &players);
        let mut news = self.reinstate(number);
        for &each in all {
            news.extend(self.check_attendance(each));
        }
        news.extend(self.win_on_seed(number));
        news.extend(self.advance());
        if self.phase() == Phase::Finished
            && earlier_titles.is_some_and(|earlier| earlier != self.titles())
        {
            news.push(News::Finished(self.titles()));
        }
        Ok(news)
    }
}
