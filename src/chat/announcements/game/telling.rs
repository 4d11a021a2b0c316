//! What each part of an announcement is worded from.

use jiff::Timestamp;

use crate::chat::base::names::{SeatNames, mention};
use crate::chat::base::{list, say};
use crate::host::Announcement;
use crate::ids::{Language, UserId};
use crate::rules::Seat;
use crate::session::{Occupant, Session};

pub struct Telling<'a> {
    pub announcement: &'a Announcement,
    pub session: &'a Session,
    pub names: &'a SeatNames,
    pub language: Language,
    /// A turn's clock starts when it is announced, however long after it was saved that is.
    pub now: Timestamp,
    /// Whom the message notifies.
    pub pings: &'a [UserId],
}

impl Telling<'_> {
    /// A mention if this message is to notify the seat's person, and otherwise their name.
    pub fn address(&self, seat: Seat) -> String {
        match self.session.seat(seat).user() {
            Some(user) if self.pings.contains(&user) => mention(user),
            _ => self.mover(seat),
        }
    }

    pub fn address_all(&self, seats: impl IntoIterator<Item = Seat>) -> String {
        list(self.language, seats.into_iter().map(|seat| self.address(seat)))
    }

    /// The name of whoever makes the seat's moves.
    pub fn mover(&self, seat: Seat) -> String {
        let name = self.names.bold(seat);
        if self.session.seat(seat).left {
            say!(self.language, "stand-in", name = name)
        } else {
            name
        }
    }

    pub fn invited_seats(&self) -> Vec<Seat> {
        let invited = self
            .session
            .seats()
            .filter(|(_, state)| matches!(state.occupant, Occupant::Invited(_)));
        invited.map(|(seat, _)| seat).collect()
    }

    pub fn open_seats(&self) -> usize {
        self.session.seats().filter(|(_, state)| !state.is_taken()).count()
    }
}
