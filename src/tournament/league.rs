//! Divisions in which all play all.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Entrant, News, Round, Seed, Structure, Tournament};
use crate::ids::UserId;

/// Counted from 1, the strongest. Other formats have only that one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Division(pub u8);

impl Division {
    pub const TOP: Self = Self(1);
}

/// Sizes that are as near to `wanted` as can be, and differ by at most one.
pub(super) fn division_sizes(entrants: usize, wanted: usize) -> Vec<usize> {
    let (smallest, largest) = Structure::DIVISION_SIZES.into_inner();
    let nearest = (entrants + wanted / 2) / wanted;
    even_sizes(entrants, nearest.min(entrants / smallest).max(entrants.div_ceil(largest)))
}

/// Sizes that give people the divisions that they are `due` in, as far as that can be. Those come first
/// among the `entrants`, in order. A division that is two short of `wanted` is made up from below.
pub(super) fn sizes_keeping(due: &[Division], entrants: usize, wanted: usize) -> Vec<usize> {
    let (smallest, largest) = Structure::DIVISION_SIZES.into_inner();
    let mut sizes = vec![];
    let mut placed = 0;
    while placed < due.len() {
        let division = Division(sizes.len() as u8 + 1);
        let left = entrants - placed;
        let own = due[placed..].iter().take_while(|&&due| due <= division).count();
        let made_up = (wanted - 1).min(left.saturating_sub(smallest));
        let size = own.max(made_up).clamp(smallest, largest);
        if left < size + smallest {
            return [sizes, even_sizes(left, left.div_ceil(largest))].concat();
        }
        sizes.push(size);
        placed += size;
    }
    [sizes, division_sizes(entrants - placed, wanted)].concat()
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
    /// The news is of those whom the size of the field puts in another division than they were `due` in.
    pub(super) fn draw_up_league(
        &mut self,
        wanted: usize,
        due: &[(UserId, Division)],
    ) -> Vec<News> {
        let due_in = |entrant: &Entrant| {
            due.iter().find(|&&(user, _)| user == entrant.user).map(|&(_, division)| division)
        };
        let carried_over: Vec<_> = self.entrants.iter().map_while(due_in).collect();
        let sizes = sizes_keeping(&carried_over, self.entrants.len(), wanted);
        let mut first = 0;
        for (group, &size) in sizes.iter().enumerate() {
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
        for resting in &mut self.resting {
            resting.division = due_in(resting).unwrap_or(Division(sizes.len() as u8));
        }

        let moved = |way| {
            let both = self.entrants.iter().zip(&carried_over);
            both.filter(move |(entrant, due)| entrant.division.cmp(due) == way)
                .map(|(entrant, _)| entrant.user)
        };
        [
            News::to_each(moved(Ordering::Less), News::MovedUp),
            News::to_each(moved(Ordering::Greater), News::MovedDown),
        ]
        .concat()
    }

    /// How many it has. Any other format has one.
    pub fn divisions(&self) -> u8 {
        self.entrants.iter().map(|entrant| entrant.division.0).max().unwrap_or(1)
    }
}
