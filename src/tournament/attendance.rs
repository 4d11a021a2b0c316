//! Those who do not turn up: they are withdrawn, and score nothing from each other's absence.

use super::{
    Fixture, Format, FormatKind, News, Points, Round, SeatEnd, Seed, Tournament, Withdrawal,
};
use crate::ids::FixtureNumber;
use crate::rules::Seat;

impl Tournament {
    /// Deals with those of a fixture's players who have now missed its pairing, or its whole round.
    pub(super) fn check_attendance(&mut self, number: FixtureNumber) -> Vec<News> {
        let Fixture { round, players, .. } = self.fixtures[number.0].clone();
        let games = usize::from(self.structure().games);
        let first = number.0 - number.0 % games;
        let pairing: Vec<_> = (first..first + games).collect();
        let mut news = vec![];
        for seed in players {
            let of_round = self.games_in_round(seed, round);
            if self.has_missed(seed, &of_round) {
                self.take_away_walkovers(seed, &of_round);
                news.extend(self.withdraw_absentee(seed, round));
            } else if self.has_missed(seed, &pairing) {
                self.take_away_walkovers(seed, &pairing);
            }
        }
        news
    }

    /// Takes back those of a fixture's players whose absence a ruling on it has excused.
    pub(super) fn reinstate(&mut self, number: FixtureNumber) -> Vec<News> {
        let fixture = self.fixtures[number.0].clone();
        let mut news = vec![];
        for &seed in &fixture.players {
            if self.entrant(seed).withdrawal == Some(Withdrawal::Absent)
                && self.is_latest_for(seed, fixture.round)
                && self.is_excused(&fixture, seed)
            {
                let entrant = &mut self.entrants[seed.0];
                (entrant.withdrawal, entrant.out_from) = (None, None);
                news.push(News::Reinstated(entrant.user));
            }
        }
        news
    }

    pub(super) fn has_ever_moved(&self, seed: Seed) -> bool {
        self.fixtures_of(seed).any(|fixture| has_moved(fixture, seed))
    }

    fn withdraw_absentee(&mut self, seed: Seed, round: Round) -> Option<News> {
        // After the last round it would only take away a place that they have played for.
        let is_last = self.structure().format.kind() == FormatKind::Swiss && self.is_last(round);
        if !self.entrant(seed).is_in()
            || !self.is_latest_for(seed, round)
            || is_last && self.has_ever_moved(seed)
        {
            return None;
        }
        let entrant = &mut self.entrants[seed.0];
        (entrant.withdrawal, entrant.out_from) = (Some(Withdrawal::Absent), Some(round));
        Some(News::Withdrew(entrant.user, Withdrawal::Absent))
    }

    fn take_away_walkovers(&mut self, seed: Seed, games: &[usize]) {
        for &index in games {
            let Fixture { players, outcome, .. } = &mut self.fixtures[index];
            for (&player, outcome) in players.iter().zip(outcome.iter_mut().flatten()) {
                if player == seed && outcome.end == SeatEnd::Unopposed {
                    outcome.end = SeatEnd::Forfeited;
                }
            }
        }
    }

    /// Whether these games of a player's are all closed, in whatever way, without a move that was due.
    fn has_missed(&self, seed: Seed, games: &[usize]) -> bool {
        let mut games = games.iter().map(|&index| &self.fixtures[index]);
        let is_closed_unplayed = |game: &Fixture| {
            game.is_decided() && !has_moved(game, seed) && !self.is_excused(game, seed)
        };
        games.clone().all(is_closed_unplayed) && games.any(|game| was_awaited(game, seed))
    }

    /// The indices of a player's fixtures in a round or, in a league, in the season.
    fn games_in_round(&self, seed: Seed, round: Round) -> Vec<usize> {
        let is_one = |fixture: &Fixture| {
            self.are_together(fixture.round, round) && fixture.players.contains(&seed)
        };
        (0..self.fixtures.len()).filter(|&index| is_one(&self.fixtures[index])).collect()
    }

    /// Whether nothing has happened to a player since `round`: no later game, and no new entry.
    fn is_latest_for(&self, seed: Seed, round: Round) -> bool {
        let is_later =
            |fixture: &Fixture| !self.are_together(fixture.round, round) && fixture.round > round;
        self.entrant(seed).joined_after < round && !self.fixtures_of(seed).any(is_later)
    }

    /// Whether a ruling gives the player points. For someone who never moves in the whole event, it must
    /// overturn their forfeit, and not merely close their game.
    fn is_excused(&self, fixture: &Fixture, seed: Seed) -> bool {
        let outcome = fixture.seat_of(seed).and_then(|seat| fixture.outcome_of(seat));
        let had_forfeited = outcome.is_some_and(|outcome| outcome.end == SeatEnd::Forfeited);
        let may_take_part = self.has_ever_moved(seed) || !self.is_last(fixture.round);
        fixture.ruling.is_some()
            && fixture.points(seed) > Points::ZERO
            && (had_forfeited || may_take_part)
    }

    /// A league's rounds are played at once, so each is its last.
    fn is_last(&self, round: Round) -> bool {
        match self.structure().format {
            Format::League { .. } => true,
            Format::KnockOut => self.entrants().len() <= 1 << round.0,
            Format::Swiss { rounds, .. } => rounds == Some(round.0),
        }
    }

    fn are_together(&self, one: Round, other: Round) -> bool {
        one == other || matches!(self.structure().format, Format::League { .. })
    }
}

fn has_moved(fixture: &Fixture, seed: Seed) -> bool {
    fixture.seat_of(seed).is_some_and(|seat| fixture.has_moved(seat))
}

/// Whether the game got as far as a move by the player being due.
fn was_awaited(fixture: &Fixture, seed: Seed) -> bool {
    let Some(own) = fixture.seat_of(seed) else { return false };
    match fixture.outcome_of(own).map(|outcome| outcome.end) {
        Some(SeatEnd::Unopposed) => false,
        Some(SeatEnd::Forfeited | SeatEnd::Placed(_)) => true,
        Some(SeatEnd::NoResult) | None => {
            own == Seat::FIRST || fixture.seats().any(|(seat, _)| fixture.has_moved(seat))
        }
    }
}
