//! The engine's help: at will against computers alone, and counted where one person gives it to others.

use serde::{Deserialize, Serialize};

use super::{Event, Occupant, Refusal, Session, Stakes};
use crate::finish::Finish;
use crate::ids::UserId;
use crate::level::Level;
use crate::rules::Seat;

/// Each person but the one in the `giver`'s seat has `count`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hints {
    pub count: u8,
    pub giver: Seat,
}

impl Session {
    /// None if the seat was given none.
    pub fn hints_left(&self, seat: Seat) -> Option<u8> {
        let state = self.seat(seat);
        let hints = self.terms.hints.filter(|hints| hints.giver != seat && !state.is_computer())?;
        Some(hints.count.saturating_sub(state.hinted.len() as u8))
    }

    /// Asking again in the same turn costs nothing more.
    pub fn may_take_hint(&self, seat: Seat) -> bool {
        self.is_solo()
            || self.has_hint_now(seat)
            || self.hints_left(seat).is_some_and(|left| left > 0)
    }

    /// Notes a hint, which is told with the next move. False if that changes nothing.
    pub fn take_hint(&mut self, seat: Seat) -> Result<bool, Refusal> {
        if !self.may_take_hint(seat) {
            return Err(Refusal::NoHints);
        }
        let was_unaided = std::mem::take(&mut self.is_unaided);
        let Some(left) = self.hints_left(seat).filter(|_| !self.has_hint_now(seat)) else {
            return Ok(was_unaided);
        };
        let state = &mut self.seats[seat.index()];
        state.hinted.push(state.changed);
        self.untold.push(Event::Hinted(seat, left.saturating_sub(1)));
        Ok(true)
    }

    pub(super) fn has_hint_now(&self, seat: Seat) -> bool {
        self.seat(seat).hinted.last() == Some(&self.seat(seat).changed)
    }

    /// The person and the level, if it is one against the other from the start, and how that ended.
    pub fn against_computer(&self) -> Option<(UserId, Level, Finish)> {
        let places = self
            .result()
            .filter(|_| self.terms.stakes == Stakes::Computer)?
            .iter()
            .map(|it| it.place);
        let (user, level) =
            match self.seats.iter().map(|state| state.occupant).collect::<Vec<_>>()[..] {
                [Occupant::Person(user), Occupant::Computer(level)]
                | [Occupant::Computer(level), Occupant::Person(user)] => (user, level),
                _ => return None,
            };
        let place = places.clone().nth(self.seat_of(user)?.index())?;
        Some((user, level, Finish::of(place, places)))
    }

    pub fn is_unaided(&self) -> bool {
        self.is_unaided
    }
}
