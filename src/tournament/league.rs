//! Divisions in which all play all, and who goes up and down between seasons.

use serde::{Deserialize, Serialize};

use super::{Entrant, Round, Seed, Standing, Structure, Tournament, Withdrawal};
use crate::ids::UserId;

/// Counted from 1, the strongest. Other formats have only that one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Division(pub u8);

impl Division {
    pub const TOP: Self = Self(1);
}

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

/// Sizes that are as near to `wanted` as can be, and differ by at most one.
pub(super) fn division_sizes(entrants: usize, wanted: usize) -> Vec<usize> {
    let (smallest, largest) = Structure::DIVISION_SIZES.into_inner();
    let nearest = (entrants + wanted / 2) / wanted;
    even_sizes(entrants, nearest.min(entrants / smallest).max(entrants.div_ceil(largest)))
}

/// Splits `people` into `groups`, the larger first.
pub(super) fn even_sizes(people: usize, groups: usize) -> Vec<usize> {
    (0..groups).map(|group| people / groups + usize::from(group < people % groups)).collect()
}

/// The rounds of an all-play-all, by the circle method. Each pair has its first seat first, and
/// nobody has more than one first seat over their share.
fn all_play_all(players: usize) -> impl Iterator<Item = Vec<[usize; 2]>> {
    // The circle has an odd number of places. Whoever is at its head meets the one outside it, if any.
    let circle = (players - 1) | 1;
    (0..circle).map(move |head| {
        let facing = |step: usize| {
            let pair = [(head + step) % circle, (head + circle - step) % circle];
            if step % 2 == 1 { pair } else { [pair[1], pair[0]] }
        };
        let outside = if head % 2 == 0 { [head, circle] } else { [circle, head] };
        (1..=circle / 2).map(facing).chain((circle < players).then_some(outside)).collect()
    })
}

impl Tournament {
    pub(super) fn draw_up_league(&mut self, wanted: usize) {
        let mut first = 0;
        for (group, size) in division_sizes(self.entrants().len(), wanted).into_iter().enumerate() {
            for entrant in &mut self.entrants[first..first + size] {
                entrant.division = Division(group as u8 + 1);
            }
            for (round, pairs) in (1..).zip(all_play_all(size)) {
                for pair in pairs {
                    self.add_pairing(
                        Round(round),
                        group,
                        pair.map(|index| Seed(first + index)).into(),
                    );
                }
            }
            first += size;
        }
    }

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
        let entrant = |user| Entrant {
            user,
            division: Division::TOP,
            joined_after: Round(0),
            withdrawal: None,
        };
        next.entrants = self.next_season().into_iter().map(entrant).collect();
        let removed = self
            .entrants()
            .iter()
            .filter(|entrant| entrant.withdrawal == Some(Withdrawal::Removed));
        let removed = removed.map(|entrant| entrant.user).filter(|user| !user.is_alias());
        next.barred = removed.chain(self.barred.iter().copied()).collect();
        next
    }

    /// Those who go on to the next season, in the order of their seeds there.
    pub fn next_season(&self) -> Vec<UserId> {
        let mut movements = self.movements();
        movements.sort_by_key(
            |&(Standing { division: Division(now), .. }, movement)| match movement {
                Movement::Up => (now - 1, movement),
                Movement::Stays => (now, movement),
                Movement::Down => (now + 1, movement),
            },
        );
        let entrants = movements.iter().map(|(standing, _)| self.entrant(standing.seed));
        let stayers = entrants.filter(|entrant| entrant.is_in() && !entrant.user.is_alias());
        stayers.map(|entrant| entrant.user).collect()
    }
}
