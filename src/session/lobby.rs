//! Filling the seats.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};

use super::{
    Abort, Ending, Event, Occupant, Outcome, Phase, Refusal, Revision, SeatState, Session, Terms,
    Venue,
};
use crate::ids::UserId;
use crate::rules::{Game, Seat};

impl Session {
    /// Opens a session with these occupants, in seat order. If some seat is open or only invited,
    /// the lobby waits for at most `lobby_time`.
    pub fn open(
        terms: Terms,
        game: Game,
        occupants: &[Occupant],
        now: Timestamp,
        lobby_time: SignedDuration,
    ) -> Result<(Self, Vec<Event>), Refusal> {
        if occupants.len() != game.seats().count() {
            return Err(Refusal::TooManyPlayers);
        }
        let seat = |&occupant| SeatState::new(occupant, terms.clock.start());
        let mut session = Self {
            terms,
            phase: Phase::Lobby,
            seats: occupants.iter().map(seat).collect(),
            revision: Revision::default(),
            as_of: now,
            lobby_left: lobby_time,
            paused_since: None,
            game,
        };
        session.check_nobody_sits_twice()?;
        let events = session.start_or(Event::Proposed);
        Ok((session, events))
    }

    fn check_nobody_sits_twice(&self) -> Result<(), Refusal> {
        let mut seen = HashSet::new();
        match self.users().find(|&user| !seen.insert(user)) {
            None => Ok(()),
            Some(user) if Some(user) == self.terms.starter => Err(Refusal::ChallengedSelf),
            Some(user) => Err(Refusal::InvitedTwice(user)),
        }
    }

    /// The seat that `user` would get by joining.
    pub fn seat_for(&self, user: UserId) -> Result<Seat, Refusal> {
        if self.seat_of(user).is_some() {
            self.player(user)?;
            return Err(Refusal::AlreadySeated);
        }
        if self.phase != Phase::Lobby {
            return Err(Refusal::AlreadyStarted);
        }
        self.seat_with(Occupant::Invited(user))
            .or(self.seat_with(Occupant::Open))
            .ok_or(Refusal::NotInvited)
    }

    /// Those who have been invited and have not accepted.
    pub fn invited(&self) -> impl Iterator<Item = UserId> {
        self.seats.iter().filter_map(|state| {
            if let Occupant::Invited(user) = state.occupant { Some(user) } else { None }
        })
    }

    /// Whether no other game may be played in its channel.
    pub fn occupies_channel(&self) -> bool {
        match self.phase {
            Phase::Lobby => self.terms.venue == Venue::Here,
            Phase::Playing => true,
            Phase::AwaitingThread | Phase::Over(_) => false,
        }
    }

    /// Starts a game that was waiting for its thread, or aborts it if it has nowhere to be played.
    pub fn stop_awaiting_thread(&mut self, has_room: bool) -> Vec<Event> {
        if has_room { self.start() } else { self.end(Ending::Aborted(Abort::NoRoom)) }
    }

    /// The seats of a rematch that `user` asks for: everyone one seat earlier, and the first last.
    pub fn rematch_seats(&self, user: UserId) -> Result<Vec<Occupant>, Refusal> {
        self.seat_of(user).ok_or(Refusal::NotAPlayer)?;
        let again = |state: &SeatState| match state.occupant {
            Occupant::Person(other) if other.is_alias() => Occupant::Open,
            Occupant::Person(other) if other != user => Occupant::Invited(other),
            occupant => occupant,
        };
        let mut occupants: Vec<_> = self.seats.iter().map(again).collect();
        occupants.rotate_left(1);
        Ok(occupants)
    }

    pub(super) fn join(&mut self, user: UserId) -> Outcome {
        if let Some(seat) = self.seat_to_take_back(user) {
            return Ok(self.come_back(seat));
        }
        let seat = self.seat_for(user)?;
        self.seats[seat.index()].occupant = Occupant::Person(user);
        Ok(self.start_or(Event::Joined(seat)))
    }

    pub(super) fn decline(&mut self, user: UserId) -> Outcome {
        self.seat_for(user)?;
        let seat = self.seat_with(Occupant::Invited(user)).ok_or(Refusal::NotInvited)?;
        Ok(if self.seats.len() > 2 {
            self.open_seat(seat, Event::Declined(user))
        } else {
            self.end(Ending::Aborted(Abort::Declined(seat)))
        })
    }

    pub(super) fn open_seat(&mut self, seat: Seat, why: Event) -> Vec<Event> {
        self.seats[seat.index()].occupant = Occupant::Open;
        vec![why]
    }

    fn seat_with(&self, occupant: Occupant) -> Option<Seat> {
        self.seats().find(|(_, state)| state.occupant == occupant).map(|(seat, _)| seat)
    }

    /// Starts the game if the seats are full, and otherwise reports `waiting`.
    fn start_or(&mut self, waiting: Event) -> Vec<Event> {
        if !self.seats.iter().all(SeatState::is_filled) {
            return vec![waiting];
        }
        if self.terms.venue == Venue::Thread {
            self.phase = Phase::AwaitingThread;
            return vec![Event::SeatsFilled];
        }
        self.start()
    }

    fn start(&mut self) -> Vec<Event> {
        self.phase = Phase::Playing;
        [vec![Event::Started], self.play_forced()].concat()
    }
}
