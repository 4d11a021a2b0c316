//! A game whose channel cannot be posted in stands still.

use jiff::{SignedDuration, Timestamp};

use super::{Event, Outcome, Phase, Refusal, Session, Venue};
use crate::ids::UserId;

/// How long a game waits for its channel to become usable, or to be moved to another.
const LONGEST_PAUSE: SignedDuration = SignedDuration::from_hours(90 * 24);

impl Session {
    /// Whether the channel cannot be posted in.
    pub fn is_paused(&self) -> bool {
        self.paused_since.is_some()
    }

    pub fn pause(&mut self) {
        self.paused_since.get_or_insert(self.as_of);
    }

    pub fn resume(&mut self) {
        self.paused_since = None;
    }

    /// Whether `user` may bring the game to another channel, since they cannot be sure to reach it where it is.
    pub fn may_relocate(&self, user: UserId) -> bool {
        let is_stuck = |seat| self.is_paused() || self.seat(seat).left_behind.is_some();
        self.phase == Phase::Playing && self.player(user).is_ok_and(is_stuck)
    }

    /// Lets the game go on in another channel, which is then not a thread of its own.
    pub fn relocate(&mut self, user: UserId) -> Outcome {
        let by = self.player(user)?;
        if !self.may_relocate(user) {
            return Err(Refusal::NotPaused);
        }
        self.resume();
        self.terms.venue = Venue::Here;
        for (seat, state) in self.game.seats().zip(&mut self.seats) {
            state.left_behind = (seat != by && state.user().is_some()).then_some(self.as_of);
        }
        Ok(vec![Event::Relocated(by)])
    }

    /// When the game is aborted, if it stays paused or waits for someone who was left behind.
    pub(super) fn pause_expires(&self) -> Option<Timestamp> {
        let waiting = self.turns().filter_map(|(seat, _)| self.seat(seat).left_behind);
        waiting.chain(self.paused_since).min().map(|since| since + LONGEST_PAUSE)
    }
}
