//! Working through results in order.

use std::cmp::Ordering;
use std::collections::{HashMap, VecDeque};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Rating, Record, Started, after};
use crate::finish::Finish;
use crate::ids::{GameId, UserId};
use crate::rules::Kind;

/// How far back the cap on games between the same players looks.
pub const CAP_WINDOW: SignedDuration = SignedDuration::from_hours(30 * 24);

/// Counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Season(pub u32);

impl Season {
    pub const ALL_TIME: Self = Self(0);
    pub const FIRST: Self = Self(1);
}

/// One set of ratings in a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RatingList {
    pub kind: Kind,
    pub season: Season,
}

impl RatingList {
    pub fn all_time(self) -> Self {
        Self { season: Season::ALL_TIME, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placing {
    pub user: UserId,
    pub place: u8,
}

/// The result of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub game: GameId,
    pub rating_list: RatingList,
    pub at: Timestamp,
    /// The people, in seat order.
    pub placings: Vec<Placing>,
    /// It counts unless this many games between the same players already have within the window.
    /// That is the server's cap at the time, or 0 for a game that was never meant to be rated.
    pub cap: u32,
    /// A tournament's game does not count towards anyone's cap.
    pub is_outside_cap: bool,
    pub void: bool,
}

impl Played {
    /// How `one` finished against `other`, if both played.
    pub fn finish_against(&self, one: UserId, other: UserId) -> Option<Finish> {
        Some(match self.place_of(one)?.cmp(&self.place_of(other)?) {
            Ordering::Less => Finish::Won,
            Ordering::Equal => Finish::Drew,
            Ordering::Greater => Finish::Lost,
        })
    }

    /// The same for any game between the same people.
    pub fn party(&self) -> Vec<UserId> {
        let mut users: Vec<_> = self.placings.iter().map(|placing| placing.user).collect();
        users.sort_unstable();
        users
    }

    pub fn place_of(&self, user: UserId) -> Option<u8> {
        self.placings.iter().find(|placing| placing.user == user).map(|placing| placing.place)
    }

    pub fn finish_of(&self, user: UserId) -> Option<Finish> {
        Some(Finish::of(self.place_of(user)?, self.placings.iter().map(|placing| placing.place)))
    }

    /// The two rating lists that it counts on.
    pub fn rating_lists(&self) -> [RatingList; 2] {
        [self.rating_list, self.rating_list.all_time()]
    }

    /// Whether it counts, after `recent` games between the same players have.
    pub fn counts(&self, recent: usize) -> bool {
        !self.void && recent < self.cap as usize
    }

    /// Adds it to its players' records on one rating list, which are in seat order.
    fn rate(&self, records: &mut [Record]) {
        let before: Vec<_> = records
            .iter()
            .zip(&self.placings)
            .map(|(record, placing)| (record.rating, placing.place))
            .collect();
        for ((record, rating), &placing) in
            records.iter_mut().zip(after(&before)).zip(&self.placings)
        {
            record.add(rating, placing, &self.placings, self.at);
        }
    }
}

/// Ratings of one server: all of them, or those that a result or a start bears on.
#[derive(Debug, Default)]
pub struct Ledger {
    pub records: HashMap<(RatingList, UserId), Record>,
    /// When each party's games that counted were played, within the window.
    recent: HashMap<(Kind, Vec<UserId>), VecDeque<Timestamp>>,
}

impl Ledger {
    /// Takes in the next result, and says whether it counts.
    pub fn add(&mut self, played: &Played) -> bool {
        let is_recent = |&at: &Timestamp| at > played.at - CAP_WINDOW;
        // Parties that have stopped playing are dropped whenever the table would have to grow.
        if self.recent.len() == self.recent.capacity() {
            self.recent.retain(|_, times| times.iter().any(is_recent));
            self.recent.reserve(self.recent.len());
        }
        let recent = self.recent.entry((played.rating_list.kind, played.party())).or_default();
        recent.retain(is_recent);
        if !played.counts(recent.len()) {
            return false;
        }
        if !played.is_outside_cap {
            recent.push_back(played.at);
        }
        self.rate(played);
        true
    }

    /// Takes in a result that counts.
    pub fn rate(&mut self, played: &Played) {
        // The season's list comes first, since a record there begins from the all-time one.
        for rating_list in played.rating_lists() {
            let keys = played.placings.iter().map(|placing| (rating_list, placing.user));
            let mut records: Vec<_> = keys.clone().map(|key| self.take(key)).collect();
            played.rate(&mut records);
            self.records.extend(keys.zip(records));
        }
    }

    /// What someone's next game on a list is rated from.
    pub fn rating(&self, key: (RatingList, UserId)) -> Rating {
        self.records.get(&key).map_or_else(|| self.first_record(key).rating, |record| record.rating)
    }

    /// Takes in a start that was given after the results so far.
    pub fn add_start(&mut self, Started { user, rating_list, start }: Started) {
        let key = (rating_list.all_time(), user);
        let mut all_time = self.take(key);
        all_time.take_start(self.records.get_mut(&(rating_list, user)), start);
        self.records.insert(key, all_time);
    }

    fn take(&mut self, key: (RatingList, UserId)) -> Record {
        self.records.remove(&key).unwrap_or_else(|| self.first_record(key))
    }

    fn first_record(&self, (rating_list, user): (RatingList, UserId)) -> Record {
        self.records
            .get(&(rating_list.all_time(), user))
            .map(Record::for_new_season)
            .unwrap_or_default()
    }
}
