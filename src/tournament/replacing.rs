//! Giving the place of someone who has not played to someone else.

use super::{Entrant, Fixture, Format, Refusal, Result, Seed, Tournament, Withdrawal};
use crate::ids::{FixtureNumber, UserId};

impl Tournament {
    /// Gives `new` the seed of `old`, and all their fixtures afresh. Returns those.
    pub fn replace(&mut self, old: UserId, new: UserId) -> Result<Vec<FixtureNumber>> {
        let seed = self.check_replacement(old)?;
        if self.seed_of(new).is_some() {
            return Err(Refusal::AlreadyIn);
        }
        self.strike_from_lists(new);
        let entrant = &mut self.entrants[seed.0];
        if entrant.withdrawal == Some(Withdrawal::Removed) {
            self.barred.push(old);
        }
        *entrant = Entrant {
            user: new,
            withdrawal: None,
            out_from: None,
            has_checked_in: self.is_called,
            ..*entrant
        };
        let numbers = self.numbers_of(seed);
        for number in &numbers {
            let fixture = &mut self.fixtures[number.0];
            *fixture = Fixture::new(fixture.round, fixture.group, fixture.players.clone());
        }
        Ok(numbers)
    }

    /// The entrant, if nothing that they have done or missed would be put down to someone else. It knows
    /// nothing of their live games.
    pub fn check_replacement(&self, user: UserId) -> Result<Seed> {
        self.check_is_open()?;
        let seed = self.seed_of(user).ok_or(Refusal::NotIn)?;
        let is_built_on = |&number: &FixtureNumber| match self.structure().format {
            Format::League { .. } => false,
            Format::KnockOut => self.has_later_match(number),
            Format::Swiss { .. } => self.fixtures[number.0].round < self.round(),
        };
        if self.has_ever_moved(seed) {
            Err(Refusal::HasPlayed)
        } else if self.numbers_of(seed).iter().any(is_built_on) {
            Err(Refusal::TooLateToReplace)
        } else if self.fixtures_of(seed).any(|game| game.players.len() > 2 && game.is_played()) {
            Err(Refusal::TableWentOn)
        } else {
            Ok(seed)
        }
    }

    fn numbers_of(&self, seed: Seed) -> Vec<FixtureNumber> {
        self.numbered_fixtures_of(seed).map(|(number, _)| number).collect()
    }
}
