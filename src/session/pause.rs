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

    /// Lets a paused game go on in another channel, which is then not a thread of its own.
    pub fn relocate(&mut self, user: UserId) -> Outcome {
        let seat = self.player(user)?;
        if self.phase != Phase::Playing || !self.is_paused() {
            return Err(Refusal::NotPaused);
        }
        self.resume();
        self.terms.venue = Venue::Here;
        Ok(vec![Event::Relocated(seat)])
    }

    /// When the game is aborted, if it stays paused.
    pub(super) fn pause_expires(&self) -> Option<Timestamp> {
        self.paused_since.map(|since| since + LONGEST_PAUSE)
    }
}
