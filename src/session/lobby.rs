//! Filling the seats.

use jiff::{SignedDuration, Timestamp};

use super::{
    Abort, Chair, Ending, Event, Occupant, Outcome, Phase, Refusal, Revision, Session, Terms, Venue,
};
use crate::ids::UserId;
use crate::rules::{Game, Seat};

impl Session {
    /// Opens a session with these occupants, in seat order. If they are not all there, it waits for
    /// them with this much `patience`.
    pub fn open(
        terms: Terms,
        game: Game,
        occupants: &[Occupant],
        now: Timestamp,
        patience: SignedDuration,
    ) -> Result<(Self, Vec<Event>), Refusal> {
        if occupants.len() != game.seats().count() {
            return Err(Refusal::TooManyPlayers);
        }
        let chairs =
            occupants.iter().map(|&occupant| Chair::new(occupant, terms.clock.start())).collect();
        let mut session = Self {
            terms,
            phase: Phase::Lobby,
            chairs,
            prompt: Revision::default(),
            as_of: now,
            lobby_left: patience,
            stranded: None,
            game,
        };
        let twice = session
            .users()
            .find(|&user| session.users().filter(|&other| other == user).count() > 1);
        match twice {
            Some(user) if user == terms.starter => return Err(Refusal::ChallengedSelf),
            Some(user) => return Err(Refusal::InvitedTwice(user)),
            None => {}
        }
        let events = session.start_or(Event::Proposed);
        Ok((session, events))
    }

    /// The seat that `user` would get by joining.
    pub fn seat_for(&self, user: UserId) -> Result<Seat, Refusal> {
        if self.seat_of(user).is_some() {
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
        self.chairs.iter().filter_map(|chair| {
            if let Occupant::Invited(user) = chair.occupant { Some(user) } else { None }
        })
    }

    /// Whether no other game may be played in its channel.
    pub fn occupies_channel(&self) -> bool {
        self.phase == Phase::Playing
            || self.phase == Phase::Lobby && self.terms.venue == Venue::Here
    }

    /// Starts a game that was waiting for its thread, if it now has somewhere to be played.
    pub fn move_in(&mut self, has_room: bool) -> Vec<Event> {
        if has_room { self.start() } else { self.end(Ending::Aborted(Abort::NoRoom)) }
    }

    /// Lets a game whose channel is unusable go on in another.
    pub fn relocate(&mut self, user: UserId) -> Outcome {
        let seat = self.player(user)?;
        if self.phase != Phase::Playing || self.stranded.take().is_none() {
            return Err(Refusal::NotStranded);
        }
        Ok(vec![Event::Relocated(seat)])
    }

    /// The seats of a rematch that `user` asks for: everyone one seat earlier, and the first last.
    pub fn rematch_seats(&self, user: UserId) -> Result<Vec<Occupant>, Refusal> {
        self.seat_of(user).ok_or(Refusal::NotAPlayer)?;
        let again = |chair: &Chair| match chair.occupant {
            Occupant::Person(other) if other.is_alias() => Occupant::Open,
            Occupant::Person(other) if other != user => Occupant::Invited(other),
            occupant => occupant,
        };
        let mut occupants: Vec<_> = self.chairs.iter().map(again).collect();
        occupants.rotate_left(1);
        Ok(occupants)
    }

    pub(super) fn join(&mut self, user: UserId) -> Outcome {
        let seat = self.seat_for(user)?;
        self.chairs[seat.index()].occupant = Occupant::Person(user);
        Ok(self.start_or(Event::Joined(seat)))
    }

    pub(super) fn decline(&mut self, user: UserId) -> Outcome {
        self.seat_for(user)?;
        let seat = self.seat_with(Occupant::Invited(user)).ok_or(Refusal::NotInvited)?;
        Ok(self.end(Ending::Aborted(Abort::Declined(seat))))
    }

    fn seat_with(&self, occupant: Occupant) -> Option<Seat> {
        self.chairs().find(|(_, chair)| chair.occupant == occupant).map(|(seat, _)| seat)
    }

    /// Starts the game if the seats are full, and otherwise reports `waiting`.
    fn start_or(&mut self, waiting: Event) -> Vec<Event> {
        if self
            .chairs
            .iter()
            .any(|chair| matches!(chair.occupant, Occupant::Open | Occupant::Invited(_)))
        {
            return vec![waiting];
        }
        if self.terms.venue == Venue::Thread {
            self.phase = Phase::Housing;
            return vec![Event::Gathered];
        }
        self.start()
    }

    fn start(&mut self) -> Vec<Event> {
        self.phase = Phase::Playing;
        [vec![Event::Started], self.play_forced()].concat()
    }
}
