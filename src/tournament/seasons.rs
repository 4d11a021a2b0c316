//! Who goes up and down between a league's seasons.

use super::{Division, Entrant, News, Standing, Tournament, Withdrawal};
use crate::ids::UserId;

/// Where a place in the table leads next season. The order is that of the seeding in one's new division.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Movement {
    Down,
    /// They are seeded above those who stay, so that a division that shrinks does not send them back.
    Up,
    Stays,
}

/// Between two divisions of at least this size, two go each way. Otherwise one does.
const FULL_DIVISION: usize = 6;

impl Tournament {
    /// Each division's table, with where each place leads. Those who are level on everything go in
    /// the order of their seeds.
    pub fn movements(&self) -> Vec<(Standing, Movement)> {
        let standings = self.standings();
        let tables: Vec<_> = standings.chunk_by(|a, b| a.division == b.division).collect();
        let exchanged = |upper: usize| match tables.get(upper..upper + 2) {
            Some(both) if both.iter().all(|table| table.len() >= FULL_DIVISION) => 2,
            Some(_) => 1,
            None => 0,
        };
        let mut movements = vec![];
        for (index, table) in tables.iter().enumerate() {
            let going_up = index.checked_sub(1).map_or(0, exchanged);
            let mut promoted = 0;
            for (place, standing) in table.iter().enumerate() {
                let movement = if !self.entrant(standing.seed).is_in() {
                    Movement::Stays
                } else if promoted < going_up {
                    promoted += 1;
                    Movement::Up
                } else if place >= table.len() - exchanged(index) {
                    Movement::Down
                } else {
                    Movement::Stays
                };
                movements.push((standing.clone(), movement));
            }
        }
        movements
    }

    /// The next season, open for entries: those who go on are in it, and those who were removed are barred.
    pub fn following(&self) -> Self {
        let mut next = Self::new(self.structure());
        next.entrants =
            self.next_season().into_iter().map(|(user, _)| Entrant::new(user)).collect();
        let removed = self
            .entrants()
            .iter()
            .filter(|entrant| entrant.withdrawal == Some(Withdrawal::Removed));
        let removed = removed.map(|entrant| entrant.user).filter(|user| !user.is_alias());
        next.barred = removed.chain(self.barred.iter().copied()).collect();
        next
    }

    /// Keeps a season that has not started in step with what has happened in the one before.
    pub fn follow(&mut self, news: &[News]) {
        if self.check_is_entering().is_err() {
            return;
        }
        for news in news {
            // A refusal means that there is nothing to change, or no seat.
            match *news {
                News::Reinstated(user) => _ = self.join(user),
                News::Withdrew(user, why) => _ = self.withdraw(user, why),
                _ => {}
            }
        }
    }

    /// Those who go on to the next season, in the order of their seeds there, and the division that each
    /// is due in.
    pub fn next_season(&self) -> Vec<(UserId, Division)> {
        let due = |(Standing { seed, division: Division(now), .. }, movement)| {
            let next = match movement {
                Movement::Up => now - 1,
                Movement::Stays => now,
                Movement::Down => now + 1,
            };
            (self.entrant(seed), Division(next), movement)
        };
        let resting =
            self.resting.iter().map(|entrant| (entrant, entrant.division, Movement::Stays));
        let mut going_on: Vec<_> = self.movements().into_iter().map(due).chain(resting).collect();
        going_on.retain(|(entrant, ..)| entrant.is_in() && !entrant.user.is_alias());
        going_on.sort_by_key(|&(_, division, movement)| (division, movement));
        going_on.into_iter().map(|(entrant, division, _)| (entrant.user, division)).collect()
    }
}
