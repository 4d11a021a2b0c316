//! Who plays whom: those who are waiting, their ratings and whom they have met in, and tables out.

#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use jiff::SignedDuration;

use crate::ids::UserId;

/// The gap in rating that is accepted at once, and what each hour of waiting adds to it.
const FIRST_GAP: f64 = 60.0;
const GAP_AN_HOUR: f64 = 4.0;
/// A game that two people have only just finished counts as this much more gap. That fades to nothing.
const JUST_MET: f64 = 100.0;
const MEETING_FADES_IN: SignedDuration = SignedDuration::from_hours(14 * 24);
/// How many people on each side, by rating, are thought of for someone. It keeps a pass linear.
const NEIGHBOURS: usize = 40;

/// Someone who has room for a game, among those who ask for the same game and clock in one channel.
#[derive(Clone, Debug)]
pub struct Seeker {
    pub user: UserId,
    pub rating: f64,
    pub waited: SignedDuration,
    /// They were let down, and so are served before the rest, at any gap that the other accepts or a day's wait would.
    pub is_first: bool,
    /// The sizes of table that they take.
    pub seats: RangeInclusive<usize>,
    /// How much more often they have moved first than last.
    pub lead: i32,
}

/// What stands between people.
#[derive(Clone, Debug, Default)]
pub struct History {
    apart: HashSet<[UserId; 2]>,
    met: HashMap<[UserId; 2], SignedDuration>,
    capped: HashSet<Vec<UserId>>,
}

fn pair(one: UserId, other: UserId) -> [UserId; 2] {
    [one.min(other), one.max(other)]
}

/// Every two of `users`.
pub fn pairs(users: &[UserId]) -> impl Iterator<Item = (UserId, UserId)> {
    let with_earlier = |(index, &one)| users[..index].iter().map(move |&other| (one, other));
    users.iter().enumerate().flat_map(with_earlier)
}

impl History {
    /// They are not to share a table.
    pub fn keep_apart(&mut self, one: UserId, other: UserId) {
        self.apart.insert(pair(one, other));
    }

    /// Whether it keeps any two of these apart.
    pub fn parts_any(&self, users: &[UserId]) -> bool {
        pairs(users).any(|(one, other)| self.apart.contains(&pair(one, other)))
    }

    /// Whether it keeps every two of these apart.
    pub fn parts_all(&self, users: &[UserId]) -> bool {
        pairs(users).all(|(one, other)| self.apart.contains(&pair(one, other)))
    }

    pub fn note_meeting(&mut self, one: UserId, other: UserId, ago: SignedDuration) {
        let latest = self.met.entry(pair(one, other)).or_insert(ago);
        *latest = ago.min(*latest);
    }

    /// One more game of exactly these people would not be rated.
    pub fn cap(&mut self, mut party: Vec<UserId>) {
        party.sort_unstable();
        self.capped.insert(party);
    }

    fn is_capped(&self, table: &[&Seeker]) -> bool {
        let mut party: Vec<_> = table.iter().map(|seeker| seeker.user).collect();
        party.sort_unstable();
        self.capped.contains(&party)
    }

    /// How far apart two people are, if they may meet now. The longer wait of the two decides that.
    fn distance(&self, one: &Seeker, other: &Seeker) -> Option<f64> {
        let both = pair(one.user, other.user);
        let fresh = |ago: &SignedDuration| (1.0 - ago.div_duration_f64(MEETING_FADES_IN)).max(0.0);
        let distance =
            (one.rating - other.rating).abs() + JUST_MET * self.met.get(&both).map_or(0.0, fresh);
        (distance <= one.patience().max(other.patience()) && !self.apart.contains(&both))
            .then_some(distance)
    }
}

impl Seeker {
    /// The widest gap that they accept.
    fn patience(&self) -> f64 {
        let hours = self.waited.as_secs_f64() / 3600.0 + if self.is_first { 24.0 } else { 0.0 };
        FIRST_GAP + GAP_AN_HOUR * hours
    }
}

/// Tables in seat order, with nobody at two. The closest are seated first.
pub fn tables(seekers: &[Seeker], history: &History) -> Vec<Vec<UserId>> {
    let mut by_rating: Vec<_> = seekers.iter().collect();
    by_rating.sort_by(|a, b| a.rating.total_cmp(&b.rating).then(b.waited.cmp(&a.waited)));
    let near = |index: usize| {
        &by_rating[index.saturating_sub(NEIGHBOURS)..by_rating.len().min(index + NEIGHBOURS + 1)]
    };
    let mut pairs = vec![];
    for (index, &one) in by_rating.iter().enumerate() {
        for &other in by_rating[index + 1..].iter().take(NEIGHBOURS) {
            pairs.extend(
                history.distance(one, other).map(|distance| (distance, index, [one, other])),
            );
        }
    }
    let can_wait = |pair: &[&Seeker; 2]| !pair.iter().any(|seeker| seeker.is_first);
    pairs.sort_by(|(a, _, one), (b, _, other)| {
        can_wait(one).cmp(&can_wait(other)).then(a.total_cmp(b))
    });

    let mut seated = HashSet::new();
    let mut tables = vec![];
    for (_, index, pair) in pairs {
        let is_free = |seeker: &&Seeker| !seated.contains(&seeker.user);
        if pair.iter().all(is_free)
            && let Some(mut table) =
                fill(pair, near(index).iter().copied().filter(is_free), history)
        {
            table.sort_by_key(|seeker| seeker.lead);
            let table: Vec<_> = table.iter().map(|seeker| seeker.user).collect();
            seated.extend(table.iter().copied());
            tables.push(table);
        }
    }
    tables
}

/// The largest table that a pair can be made up to, with the closest of the `others`.
fn fill<'a>(
    pair: [&'a Seeker; 2],
    others: impl Iterator<Item = &'a Seeker> + Clone,
    history: &History,
) -> Option<Vec<&'a Seeker>> {
    let mut sizes = pair[0].seats.clone().rev().filter(|size| pair[1].seats.contains(size));
    sizes.find_map(|size| {
        let mut table = Vec::from(pair);
        while table.len() < size {
            let fit = |other: &'a Seeker| {
                let is_new =
                    other.seats.contains(&size) && table.iter().all(|at| at.user != other.user);
                let distances =
                    is_new.then(|| table.iter().map(|at| history.distance(at, other)))?;
                Some((distances.sum::<Option<f64>>()?, other))
            };
            table.push(others.clone().filter_map(fit).min_by(|(a, _), (b, _)| a.total_cmp(b))?.1);
        }
        (!history.is_capped(&table)).then_some(table)
    })
}
