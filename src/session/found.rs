//! What a game that was made from standing requests shows of whether its players are still there.

use super::{Abort, Ending, Event, LeaveReason, Phase, Session};
use crate::ids::UserId;
use crate::rules::Seat;

impl Session {
    /// Whether `user` would be among the [`dropouts`](Self::dropouts) of such a game, if they left now.
    pub fn would_drop_out(&self, user: UserId) -> bool {
        let mut after = self.clone();
        let events = after.leave(user).unwrap_or_default();
        self.terms.is_found && !after.dropouts(&events).is_empty()
    }

    /// The seats whose people have, by these `events`, run out of time, or left a game that had hardly begun.
    pub fn dropouts(&self, events: &[Event]) -> Vec<Seat> {
        let drops_out = |seat, event: &Event| match (*event, &self.phase) {
            (Event::Departed(left, LeaveReason::TimedOut), _) => left == seat,
            (Event::Departed(left, _), _) => left == seat && !self.seat(seat).has_moved(),
            (
                Event::Ended,
                &Phase::Over(Ending::Aborted(Abort::TimedOut(left) | Abort::Left(left))),
            ) => left == seat,
            (Event::Ended, Phase::Over(Ending::Aborted(Abort::Deserted))) => true,
            _ => false,
        };
        self.game
            .seats()
            .filter(|&seat| events.iter().any(|event| drops_out(seat, event)))
            .collect()
    }
}
