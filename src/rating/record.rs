//! One player's standing on one rating list.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{PROVISIONAL_ABOVE, Placing, Rating, SEASON_DOUBT, Start, round};
use crate::finish::Finish;
use crate::ids::UserId;

const FORM_LENGTH: usize = 5;
/// How many different opponents a place on a podium needs.
pub const PODIUM_OPPONENTS: usize = 3;
/// A start is taken to be about this far from the truth.
const START_DEVIATION: f64 = 120.0;
/// Someone with a start is provisional for as many games as a newcomer would be.
const GAMES_TO_SETTLE: u32 = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub rating: Rating,
    /// What they had before its first game.
    #[serde(default)]
    pub began: Rating,
    #[serde(default)]
    is_imported: bool,
    /// For how many more games a start leaves them provisional.
    #[serde(default)]
    unsettled_for: u32,
    pub wins: u32,
    /// The latest results, oldest first.
    pub form: Vec<Finish>,
    pub last_played: Timestamp,
    /// The rating after each game.
    pub history: Vec<i32>,
    /// The first few different opponents. The store keeps them in columns of their own.
    #[serde(skip)]
    pub opponents: Vec<UserId>,
}

impl Record {
    pub fn games(&self) -> u32 {
        self.history.len() as u32
    }

    pub fn is_provisional(&self) -> bool {
        self.rating.deviation > PROVISIONAL_ABOVE || self.unsettled_for > 0
    }

    /// How far the rating has risen by its games.
    pub fn gain(&self) -> i32 {
        self.rating.shown() - self.began.shown()
    }

    /// How many more people they must meet for a podium, so that it is neither a second account's gift
    /// nor had by sitting on a rating.
    pub fn opponents_lacking(&self) -> usize {
        PODIUM_OPPONENTS.saturating_sub(self.opponents.len())
    }

    /// What a season's record begins as, when this is the all-time one.
    pub fn for_new_season(&self) -> Self {
        let doubt = if self.games() == 0 { 0.0 } else { SEASON_DOUBT };
        let deviation = self.rating.deviation.hypot(doubt).min(Rating::default().deviation);
        let rating = Rating { deviation: round(deviation), ..self.rating };
        Self { rating, began: rating, unsettled_for: self.unsettled_for, ..Self::default() }
    }

    /// Moves this all-time record, and the open `season`'s, to a start. It does nothing for someone who is
    /// settled, and a division does not replace an import.
    pub fn take_start(&mut self, season: Option<&mut Self>, start: Start) {
        let is_import = matches!(start, Start::Imported(_));
        if !self.is_provisional() || self.is_imported && !is_import {
            return;
        }
        // What their games have shown is taken from beside the old start, and put beside the new.
        let sureness = |deviation: f64| deviation.powi(-2);
        let (old, now) = (sureness(self.began.deviation), sureness(self.rating.deviation));
        let (new, from_games) = (sureness(START_DEVIATION), (now - old).max(0.0));
        let (from, to) = (self.began.mean, start.mean());
        let moved = |mean: f64| {
            round((new * to + from_games * from + now * (mean - from)) / (new + from_games))
        };
        let deviation = round((new + from_games).powf(-0.5));
        let unsettled_for = GAMES_TO_SETTLE.saturating_sub(self.games());
        self.is_imported = is_import;
        for record in season.into_iter().chain([&mut *self]) {
            record.rating = Rating { mean: moved(record.rating.mean), deviation };
            record.began.mean = moved(record.began.mean);
            record.history.iter_mut().for_each(|past| *past = moved((*past).into()).round() as i32);
            record.unsettled_for = unsettled_for;
        }
        self.began = Rating { mean: to, deviation: START_DEVIATION };
    }

    pub(super) fn add(&mut self, rating: Rating, own: Placing, all: &[Placing], at: Timestamp) {
        let finish = Finish::of(own.place, all.iter().map(|placing| placing.place));
        self.rating = rating;
        self.unsettled_for = self.unsettled_for.saturating_sub(1);
        self.last_played = at;
        self.wins += u32::from(finish == Finish::Won);
        self.history.push(rating.shown());
        self.form.drain(..self.form.len().saturating_sub(FORM_LENGTH - 1));
        self.form.push(finish);
        for other in all.iter().filter(|other| other.user != own.user) {
            if self.opponents_lacking() > 0 && !self.opponents.contains(&other.user) {
                self.opponents.push(other.user);
            }
        }
    }
}
