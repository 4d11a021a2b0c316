//! Filling the seats.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};

use super::{
    Abort, Ending, Event, Occupant, Outcome, Phase, Refusal, Revision, SeatState, Session, Stakes,
    Terms, Venue,
};
use crate::ids::UserId;
use crate::level::Level;
use crate::rules::{Game, Kind, Seat};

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
        let seat = |&occupant| SeatState {
            seen: (terms.starter.map(Occupant::Person) == Some(occupant)).then_some(now),
            ..SeatState::new(occupant, terms.clock.start())
        };
        let mut session = Self {
            terms,
            phase: Phase::Lobby,
            seats: occupants.iter().map(seat).collect(),
            revision: Revision::default(),
            as_of: now,
            lobby_left: lobby_time,
            paused_since: None,
            untold: vec![],
            is_unaided: true,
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
            Phase::Playing => !self.is_private(),
            Phase::AwaitingThread | Phase::Over(_) => false,
        }
    }

    /// Starts a game that was waiting for its thread, or aborts it if it has nowhere to be played.
    pub fn stop_awaiting_thread(&mut self, has_room: bool) -> Vec<Event> {
        if has_room { self.start() } else { self.end(Ending::Aborted(Abort::NoRoom)) }
    }

    /// The seats of a rematch that `user` asks for: everyone one seat earlier, and the first last.
    pub fn rematch_seats(&self, user: UserId) -> Result<Vec<Occupant>, Refusal> {
        self.seat_of(user).or(self.crowd()).ok_or(Refusal::NotAPlayer)?;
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

    /// Whether its starter may give the seats that nobody has taken to computers.
    pub fn can_be_filled(&self) -> bool {
        self.game.kind() == Kind::NightWatch && self.open_seats() > 0
    }

    /// How many seats anyone may take.
    pub fn open_seats(&self) -> usize {
        let is_open = |state: &&SeatState| self.phase == Phase::Lobby && !state.is_taken();
        self.seats.iter().filter(is_open).count()
    }

    /// A seat that is held for someone stays theirs, and the game waits for their answer.
    pub(super) fn fill_seats(&mut self, user: UserId) -> Outcome {
        if Some(user) != self.terms.starter {
            return Err(Refusal::NotTheStarter);
        }
        let first = self.seat_with(Occupant::Open).filter(|_| self.can_be_filled());
        let first = first.ok_or(Refusal::NoOpenSeat)?;
        for state in self.seats.iter_mut().filter(|state| !state.is_taken()) {
            state.occupant = Occupant::Computer(Level::default());
        }
        self.terms.stakes = Stakes::Computer;
        self.terms.hints.take_if(|_| self.seats.iter().filter(|it| !it.is_computer()).count() == 1);
        Ok(self.start_or(Event::Joined(first)))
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
