//! What is different in a tournament's game: others wait for its result, so nobody may call it off or
//! be slow to begin.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::{Abort, Clock, Comeback, Ending, Event, LeaveReason, Phase, SeatState, Session};
use crate::rules::Seat;

/// The longest that a first move is awaited.
pub const FIRST_MOVE_WITHIN: SignedDuration = SignedDuration::from_hours(3 * 24);

/// Leaving before the game is under way. It gives up the point, and is not rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Forfeit {
    BeforeMoving,
    AfterMoving,
}

impl Session {
    pub fn is_fixture(&self) -> bool {
        self.terms.fixture.is_some()
    }

    /// Whether it ended because all but one had forfeited.
    pub fn is_won_by_forfeit(&self) -> bool {
        self.is_fixture()
            && matches!(
                self.phase,
                Phase::Over(Ending::Aborted(Abort::Left(_) | Abort::TimedOut(_)))
            )
    }

    /// Takes out someone who is no longer in the tournament.
    pub fn withdraw(&mut self, seat: Seat) -> Vec<Event> {
        if !self.is_live() {
            return vec![];
        }
        if self.seat(seat).has_stand_in() {
            self.seats[seat.index()].comeback = Comeback::Closed;
            return vec![];
        }
        self.depart(&[seat], LeaveReason::Withdrew)
    }

    /// Aborts the game because its tournament has no more use for it.
    pub fn call_off(&mut self, why: Abort) -> Vec<Event> {
        if self.is_live() { self.end(Ending::Aborted(why)) } else { vec![] }
    }

    /// Adds `time` to the turns in progress, and to every bank.
    pub fn extend(&mut self, time: SignedDuration) -> Vec<Event> {
        if self.phase != Phase::Playing {
            return vec![];
        }
        for state in &mut self.seats {
            if let Clock::Bank { .. } = self.terms.clock {
                state.time += time;
            }
            if let Some(turn) = &mut state.turn {
                turn.allowed += time;
                turn.warned = false;
            }
        }
        vec![Event::Extended(time)]
    }

    /// Lets a paused game go on in a thread of its tournament's new channel, once it is announced there.
    pub fn follow_tournament(&mut self) -> Option<Event> {
        (self.phase == Phase::Playing && self.is_paused()).then(|| {
            self.resume();
            self.await_announcement();
            Event::Followed
        })
    }

    /// Whether leaving now would be a forfeit, as it is until everyone has moved.
    pub(super) fn leaving_forfeits(&self) -> bool {
        let all_have_begun = self.seats.iter().all(|state| state.has_moved() || state.left);
        self.is_fixture() && !(self.game.is_under_way() && all_have_begun)
    }

    pub(super) fn note_forfeits(&mut self, seats: &[Seat]) {
        for seat in seats {
            let state = &mut self.seats[seat.index()];
            let forfeit =
                if state.has_moved() { Forfeit::AfterMoving } else { Forfeit::BeforeMoving };
            state.forfeit = Some(forfeit);
        }
    }

    /// How long a seat has for the turn that it is about to begin.
    pub(super) fn time_allowed(&self, state: &SeatState) -> SignedDuration {
        if (self.is_fixture() || self.terms.is_found) && !state.has_moved() {
            state.time.min(FIRST_MOVE_WITHIN)
        } else {
            state.time
        }
    }
}
