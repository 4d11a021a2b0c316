//! What each part of an announcement is worded from.

use jiff::Timestamp;

use crate::chat::base::names::{Names, SeatNames, mention};
use crate::chat::base::{list, say};
use crate::chat::kinds;
use crate::host::Announcement;
use crate::ids::{Language, UserId};
use crate::rules::Seat;
use crate::session::{Occupant, SeatState, Session};

pub struct Telling<'a> {
    pub announcement: &'a Announcement,
    pub session: &'a Session,
    pub names: &'a SeatNames,
    /// For those whom its events name, and who have no seat.
    pub outsiders: &'a Names,
    pub language: Language,
    /// A turn's clock starts when it is announced, however long after it was saved that is.
    pub now: Timestamp,
    /// Whether an organiser's ruling stands in place of its result. It is looked up only where it matters.
    pub is_ruled: bool,
    /// Whom the message notifies.
    pub pings: &'a [UserId],
}

impl Telling<'_> {
    /// A mention if this message is to notify the seat's person, and otherwise their name.
    pub fn address(&self, seat: Seat) -> String {
        let state = self.session.seat(seat);
        match state.user() {
            Some(user) if self.pings.contains(&user) && !state.has_stand_in() => {
                mention(self.language, user)
            }
            _ => self.mover(seat),
        }
    }

    pub fn address_all(&self, seats: impl IntoIterator<Item = Seat>) -> String {
        list(self.language, seats.into_iter().map(|seat| self.address(seat)))
    }

    /// The name of whoever makes the seat's moves.
    pub fn mover(&self, seat: Seat) -> String {
        let name = self.names.bold(seat);
        if self.session.seat(seat).has_stand_in() {
            say!(self.language, "stand-in", name = name)
        } else {
            name
        }
    }

    /// The name of whoever proposed the game.
    pub fn starter(&self) -> String {
        let Some(starter) = self.session.terms().starter else {
            return say!(self.language, "someone");
        };
        match self.session.seat_of(starter) {
            Some(seat) => self.names.bold(seat),
            None => self.outsiders.bold(starter),
        }
    }

    /// "Ann (White), an open seat (Black)".
    pub fn seating(&self) -> String {
        let language = self.language;
        let seated = |(seat, state): (Seat, &SeatState)| {
            let name =
                if state.is_taken() { self.names.bold(seat) } else { say!(language, "seat-open") };
            let seat = kinds::seat_name(language, self.session.game().kind(), seat);
            say!(language, "seated", name = name, seat = seat)
        };
        list(language, self.session.seats().map(seated))
    }

    pub fn invited_seats(&self) -> Vec<Seat> {
        let invited = self
            .session
            .seats()
            .filter(|(_, state)| matches!(state.occupant, Occupant::Invited(_)));
        invited.map(|(seat, _)| seat).collect()
    }
}
