//! Joining and leaving.

use serde::{Deserialize, Serialize};

use super::{Division, Format, News, Phase, Refusal, Result, Round, Structure, Tournament};
use crate::ids::UserId;

/// An entrant, by how many are seeded above them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seed(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entrant {
    pub user: UserId,
    pub division: Division,
    /// The latest round that had been paired when they last joined.
    pub joined_after: Round,
    /// They keep their points, rank below all who are in, and are paired no more.
    pub withdrawal: Option<Withdrawal>,
    /// In a knock-out, the first round that their withdrawal keeps them from getting through.
    #[serde(default)]
    pub out_from: Option<Round>,
    /// Whether they have answered the call, if there has been one.
    #[serde(default)]
    pub has_checked_in: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Withdrawal {
    Left,
    Removed,
    /// They made no move in a whole round or, in a league, in the whole season.
    Absent,
}

impl Entrant {
    pub(super) fn new(user: UserId) -> Self {
        Self {
            user,
            division: Division::TOP,
            joined_after: Round(0),
            withdrawal: None,
            out_from: None,
            has_checked_in: false,
        }
    }

    pub fn is_in(&self) -> bool {
        self.withdrawal.is_none()
    }
}

impl Tournament {
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    pub fn entrant(&self, seed: Seed) -> &Entrant {
        &self.entrants[seed.0]
    }

    pub fn seed_of(&self, user: UserId) -> Option<Seed> {
        self.entrants().iter().position(|entrant| entrant.user == user).map(Seed)
    }

    /// The entrants' ids, in the order of [`entrants`](Self::entrants).
    pub fn entered(&self) -> Vec<UserId> {
        self.entrants.iter().map(|entrant| entrant.user).collect()
    }

    /// Whether an entrant ranks among those who are in.
    pub(super) fn counts_as_in(&self, seed: Seed) -> bool {
        self.keeps_old_places || self.entrant(seed).is_in()
    }

    /// Everyone whom it names.
    pub fn users(&self) -> impl Iterator<Item = UserId> {
        let entrants = self.entrants.iter().chain(&self.resting);
        entrants.map(|entrant| entrant.user).chain(self.barred.iter().copied())
    }

    /// The last round of a Swiss during which one may still join, to play from the next. So nobody
    /// misses more than half.
    pub fn late_entry_until(&self) -> Option<Round> {
        let Format::Swiss { rounds: Some(rounds), .. } = self.structure().format else {
            return None;
        };
        Some(Round(rounds / 2))
    }

    pub fn takes_entries(&self) -> bool {
        match self.phase() {
            Phase::Entering => true,
            Phase::Running => self.late_entry_until().is_some_and(|last| self.round() <= last),
            Phase::Finished | Phase::Cancelled => false,
        }
    }

    /// Enters `user`, checks them in, or takes them back with the points that they had.
    pub fn join(&mut self, user: UserId) -> Result<()> {
        let is_removed = |seed| self.entrant(seed).withdrawal == Some(Withdrawal::Removed);
        self.check_is_open()?;
        if self.barred.contains(&user) || self.seed_of(user).is_some_and(is_removed) {
            return Err(Refusal::Barred);
        }
        self.admit(user)
    }

    /// The same at an organiser's wish, which also undoes a removal.
    pub fn admit(&mut self, user: UserId) -> Result<()> {
        self.check_admission(user)?;
        self.strike_from_lists(user);
        let entrant = Entrant {
            joined_after: self.round(),
            has_checked_in: self.is_called,
            ..Entrant::new(user)
        };
        match self.seed_of(user) {
            Some(seed) => self.entrants[seed.0] = entrant,
            None => self.entrants.push(entrant),
        }
        Ok(())
    }

    pub fn check_admission(&self, user: UserId) -> Result<()> {
        self.check_is_open()?;
        let known = self.seed_of(user).map(|seed| self.entrant(seed));
        let seats = self.structure().seats;
        match known {
            Some(_) if self.is_checking_in() => Ok(()),
            Some(entrant) if entrant.is_in() => Err(Refusal::AlreadyIn),
            _ if !self.takes_entries() => Err(Refusal::EntryClosed),
            _ if self.is_resting(user) => Ok(()),
            _ if self.seats_taken() >= seats => Err(Refusal::Full(seats)),
            None if self.entrants().len() >= *Structure::SEATS.end() => Err(Refusal::Full(seats)),
            _ => Ok(()),
        }
    }

    pub(super) fn seats_taken(&self) -> usize {
        self.entrants().iter().filter(|entrant| entrant.is_in()).count() + self.resting.len()
    }

    /// Has `user` neither barred nor resting.
    pub(super) fn strike_from_lists(&mut self, user: UserId) {
        self.barred.retain(|&barred| barred != user);
        self.resting.retain(|resting| resting.user != user);
    }

    /// The entrant, if they have anything to withdraw from.
    pub fn check_withdrawal(&self, user: UserId) -> Result<Seed> {
        self.check_is_open()?;
        let seed = self.seed_of(user).filter(|&seed| self.entrant(seed).is_in());
        let seed = seed.ok_or(Refusal::NotIn)?;
        if self.is_knocked_out(seed) { Err(Refusal::KnockedOut) } else { Ok(seed) }
    }

    /// The same, but someone who has already gone can be removed too, so that they cannot come back.
    pub fn check_removal(&self, user: UserId) -> Result<Seed> {
        self.check_is_open()?;
        let has_gone = |&seed: &Seed| {
            matches!(self.entrant(seed).withdrawal, Some(Withdrawal::Left | Withdrawal::Absent))
        };
        self.seed_of(user).filter(has_gone).map_or_else(|| self.check_withdrawal(user), Ok)
    }

    /// Takes `user` out. Their open fixtures stay, to be resigned or [walked over](Self::walk_over).
    pub fn withdraw(&mut self, user: UserId, why: Withdrawal) -> Result {
        let is_removal = why == Withdrawal::Removed;
        if self.is_open() && self.is_resting(user) {
            self.strike_from_lists(user);
            self.barred.extend(is_removal.then_some(user));
            return Ok(vec![]);
        }
        let seed =
            if is_removal { self.check_removal(user)? } else { self.check_withdrawal(user)? };
        if self.phase() == Phase::Running {
            self.keeps_old_places = false;
            let reached = Round(self.rounds_survived()[seed.0] as u8 + 1);
            let entrant = &mut self.entrants[seed.0];
            if entrant.withdrawal.replace(why).is_none() {
                entrant.out_from = Some(reached);
            }
            return Ok(vec![News::Withdrew(user, why)]);
        }
        self.entrants.remove(seed.0);
        if is_removal {
            self.barred.push(user);
        }
        Ok(vec![])
    }

    /// Withdraws `user` if they are in, and puts `alias` wherever they still stand.
    pub fn forget(&mut self, user: UserId, alias: UserId) -> Vec<News> {
        self.strike_from_lists(user);
        let Some(seed) = self.seed_of(user) else { return vec![] };
        if !self.has_started() {
            self.entrants.remove(seed.0);
            return vec![];
        }
        let entrant = &mut self.entrants[seed.0];
        entrant.user = alias;
        // No ruling may bring them back.
        if entrant.withdrawal == Some(Withdrawal::Absent) {
            entrant.withdrawal = Some(Withdrawal::Left);
        }
        self.withdraw(alias, Withdrawal::Left).unwrap_or_default()
    }

    pub(super) fn seeds(&self) -> impl Iterator<Item = Seed> + Clone + use<> {
        (0..self.entrants().len()).map(Seed)
    }
}
