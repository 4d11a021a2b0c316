//! Calling the entrants when the start is near: to check in for a club night, or to say if they will sit
//! a league's season out.

use super::{Entrant, News, Phase, Refusal, Result, Tournament};
use crate::ids::UserId;

impl Tournament {
    /// Any earlier check-in no longer counts.
    pub fn call(&mut self) -> Vec<News> {
        self.take_back_call();
        self.is_called = true;
        News::to_each(self.entrants.iter().map(|entrant| entrant.user), News::Called)
    }

    pub fn take_back_call(&mut self) {
        self.is_called = false;
        self.entrants.iter_mut().for_each(|entrant| entrant.has_checked_in = false);
    }

    pub fn is_called(&self) -> bool {
        self.is_called
    }

    pub fn is_checking_in(&self) -> bool {
        self.phase() == Phase::Entering && self.structure().is_club_night && self.is_called
    }

    /// Those who would play if it started now.
    pub fn starters(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| entrant.has_checked_in || !self.is_checking_in())
    }

    pub(super) fn leave_out_the_unchecked(&mut self) -> Option<News> {
        let is_checking_in = self.is_checking_in();
        let unchecked =
            self.entrants.extract_if(.., |entrant| is_checking_in && !entrant.has_checked_in);
        let users: Vec<_> = unchecked.map(|entrant| entrant.user).collect();
        (!users.is_empty()).then_some(News::LeftOut(users))
    }

    /// Takes `user` out of a season that has not started, and keeps their division for the next.
    pub fn sit_out(&mut self, user: UserId) -> Result<()> {
        self.check_is_entering()?;
        if !self.structure().repeats() {
            return Err(Refusal::NoSeasons);
        }
        if !self.is_resting(user) {
            let seed = self.seed_of(user).ok_or(Refusal::NotIn)?;
            self.resting.push(self.entrants.remove(seed.0));
        }
        Ok(())
    }

    pub fn is_resting(&self, user: UserId) -> bool {
        self.resting.iter().any(|resting| resting.user == user)
    }
}
