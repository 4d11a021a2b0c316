//! What a game that was made from standing requests shows of whether its players are still there.

use super::{Abort, Ending, Event, LeaveReason, Phase, Session};
use crate::rules::Seat;

impl Session {
    /// The seats whose people have, by these `events`, run out of time or left before their first move.
    pub fn dropouts(&self, events: &[Event]) -> Vec<Seat> {
        let drops_out = |seat, event: &Event| match (*event, &self.phase) {
            (Event::Departed(left, LeaveReason::TimedOut), _) => left == seat,
            (Event::Ended, &Phase::Over(Ending::Aborted(Abort::TimedOut(left)))) => left == seat,
            (Event::Departed(left, _), _)
            | (Event::Ended, &Phase::Over(Ending::Aborted(Abort::Left(left)))) => {
                left == seat && !self.seat(seat).has_moved()
            }
            (Event::Ended, Phase::Over(Ending::Aborted(Abort::Deserted))) => true,
            _ => false,
        };
        self.game
            .seats()
            .filter(|&seat| events.iter().any(|event| drops_out(seat, event)))
            .collect()
    }
}
