//! A person's turn, and how much of its time is gone.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Phase, Revision, Session};
use crate::ids::UserId;
use crate::rules::Seat;

/// A person's turn in progress.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    pub began: Revision,
    /// Its clock starts once the game has been announced as it stood when the turn `began`.
    pub announced: bool,
    pub allowed: SignedDuration,
    pub used: SignedDuration,
    /// When it was announced without a sound, while a ping may yet have to follow.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hushed: Option<Timestamp>,
    /// How much had been used at the last reminder.
    pub reminded: Option<SignedDuration>,
    /// The last warning has been given.
    pub warned: bool,
    /// Everyone has been told that its time has run out.
    #[serde(rename = "overdue")]
    pub told_overdue: bool,
}

impl Turn {
    pub(super) fn new(began: Revision, allowed: SignedDuration) -> Self {
        Self {
            began,
            announced: false,
            allowed,
            used: SignedDuration::ZERO,
            hushed: None,
            reminded: None,
            warned: false,
            told_overdue: false,
        }
    }

    pub fn left(&self) -> SignedDuration {
        (self.allowed - self.used).max(SignedDuration::ZERO)
    }
}

impl Session {
    /// Starts the clocks of the turns that were told of by an announcement of `then`, an earlier
    /// copy of this session. They run from `now`, even if the session is not yet up to then.
    pub fn note_announced(&mut self, then: &Self, now: Timestamp) {
        if then.phase != Phase::Playing {
            return;
        }
        for turn in self.seats.iter_mut().filter_map(|state| state.turn.as_mut()) {
            if turn.began <= then.revision && !turn.announced {
                turn.announced = true;
                turn.used -= now.duration_since(self.as_of).max(SignedDuration::ZERO);
            }
        }
    }

    /// Stops every clock until its turn has been announced again.
    pub fn await_announcement(&mut self) {
        for turn in self.seats.iter_mut().filter_map(|state| state.turn.as_mut()) {
            turn.announced = false;
        }
    }

    /// Gives a turn to each person or crowd that is to act, and to nobody else. A private game has none.
    pub(super) fn update_turns(&mut self) {
        if self.is_private() {
            return;
        }
        for seat in self.game.seats() {
            let is_to_act = self.to_act().any(|acting| acting == seat);
            let allowed = self.time_allowed(self.seat(seat));
            let state = &mut self.seats[seat.index()];
            if !is_to_act || !state.is_played_by_people() {
                state.turn = None;
            } else if state.turn.is_none() {
                state.turn = Some(Turn::new(self.revision, allowed));
            }
        }
    }

    /// Whether it is `user`'s turn, or a lobby that they might join.
    pub fn waits_for(&self, user: UserId) -> bool {
        self.phase == Phase::Lobby
            || self.crowd_to_move().is_some() && self.is_in_crowd(user)
            || self.turns().any(|(seat, _)| self.seat(seat).player() == Some(user))
    }

    pub fn has_running_clock(&self) -> bool {
        self.running_turns().next().is_some()
    }

    pub(super) fn turns(&self) -> impl Iterator<Item = (Seat, Turn)> {
        self.seats().filter_map(|(seat, state)| Some((seat, state.turn?)))
    }

    /// The turns whose clocks are running.
    pub(super) fn running_turns(&self) -> impl Iterator<Item = (Seat, Turn)> {
        self.turns().filter(|&(seat, turn)| {
            turn.announced && !self.is_paused() && !self.seat(seat).is_excused()
        })
    }
}
