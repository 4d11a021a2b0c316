//! Filling the seats.

use super::{
    Abort, Chair, Ending, Event, Occupant, Outcome, Phase, Prompt, Refusal, Session, Terms,
};
use crate::ids::UserId;
use crate::rules::{Game, Seat};

impl Session {
    /// Opens a session with these occupants, in seat order, and starts it if they are all there.
    pub fn open(
        terms: Terms,
        game: Game,
        occupants: &[Occupant],
    ) -> Result<(Self, Vec<Event>), Refusal> {
        if occupants.len() != game.seats().count() {
            return Err(Refusal::TooManyPlayers);
        }
        let chairs = occupants.iter().copied().map(Chair::new).collect();
        let mut session =
            Self { terms, phase: Phase::Lobby, chairs, prompt: Prompt::default(), game };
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
        self.phase = Phase::Playing;
        [vec![Event::Started], self.play_forced()].concat()
    }
}
