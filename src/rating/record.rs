//! One player's standing on one rating list.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Placing, Rating};
use crate::finish::Finish;
use crate::ids::UserId;

const FORM_LENGTH: usize = 5;
/// How many different opponents a place on a podium needs.
const PODIUM_OPPONENTS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub rating: Rating,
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

    /// Whether they have met enough people for their rating not to be a second account's gift.
    pub fn may_take_podium(&self) -> bool {
        self.opponents.len() >= PODIUM_OPPONENTS
    }

    pub(super) fn add(&mut self, rating: Rating, own: Placing, all: &[Placing], at: Timestamp) {
        let finish = Finish::of(own.place, all.iter().map(|placing| placing.place));
        self.rating = rating;
        self.last_played = at;
        self.wins += u32::from(finish == Finish::Won);
        self.history.push(rating.shown());
        self.form.drain(..self.form.len().saturating_sub(FORM_LENGTH - 1));
        self.form.push(finish);
        for other in all.iter().filter(|other| other.user != own.user) {
            if !self.may_take_podium() && !self.opponents.contains(&other.user) {
                self.opponents.push(other.user);
            }
        }
    }
}
