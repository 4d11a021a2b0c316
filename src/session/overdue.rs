//! Running out of time in an unrated game, where the others decide what comes of it.

use jiff::SignedDuration;

use super::{Clock, Event, LeaveReason, Outcome, Refusal, Session, Stakes, Turn};
use crate::rules::Seat;

impl Session {
    /// The people who may claim the game or give more time, because another's has run out and
    /// theirs has not.
    pub fn claimants(&self) -> impl Iterator<Item = Seat> {
        self.game
            .seats()
            .filter(|&seat| self.seat(seat).player().is_some() && self.overdue_for(seat).is_ok())
    }

    pub(super) fn claim(&mut self, by: Seat) -> Outcome {
        let overdue = self.overdue_for(by)?;
        Ok(self.depart(&overdue, LeaveReason::TimedOut))
    }

    pub(super) fn give_time(&mut self, by: Seat) -> Outcome {
        let overdue = self.overdue_for(by)?;
        for seat in &overdue {
            if let Some(turn) = &mut self.seats[seat.index()].turn {
                *turn = Turn { announced: true, ..Turn::new(turn.began, self.terms.clock.start()) };
            }
        }
        Ok(overdue.into_iter().map(|to| Event::GaveTime { by, to }).collect())
    }

    /// How long a game goes on after someone's time has run out, if nobody claims it.
    pub(super) fn grace(&self) -> SignedDuration {
        if self.terms.stakes == Stakes::Rated
            || self.is_fixture()
            || self.terms.clock == Clock::None
        {
            SignedDuration::ZERO
        } else {
            Clock::LONGEST_WAIT
        }
    }

    /// The seats whose time has run out, if `by` may decide what becomes of them.
    fn overdue_for(&self, by: Seat) -> Result<Vec<Seat>, Refusal> {
        let overdue: Vec<_> = self
            .peoples_turns()
            .filter(|(_, turn)| turn.left().is_zero())
            .map(|(seat, _)| seat)
            .collect();
        if overdue.contains(&by) {
            Err(Refusal::OutOfTime)
        } else if overdue.is_empty() {
            Err(Refusal::NobodyOverdue)
        } else {
            Ok(overdue)
        }
    }
}
