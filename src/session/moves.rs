//! Making moves.

use super::{Clock, Ending, Event, Offer, Outcome, Phase, Refusal, Revision, Session};
use crate::ids::UserId;
use crate::rules::record::MOST_TURNS;
use crate::rules::{Move, Seat};

/// What a computer has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComputerTask {
    Move,
    AnswerDraw,
}

impl Session {
    /// The seat that `user` may move or vote for now, with a control made at `revision`.
    pub fn mover(&self, user: UserId, revision: Revision) -> Result<Seat, Refusal> {
        match self.phase {
            Phase::Lobby | Phase::AwaitingThread => return Err(Refusal::NotStarted),
            Phase::Over(_) => return Err(Refusal::Over),
            Phase::Playing => {}
        }
        let seat = self
            .crowd()
            .filter(|_| self.is_in_crowd(user))
            .map_or_else(|| self.player(user), Ok)?;
        self.check_turn(seat, revision)?;
        Ok(seat)
    }

    /// Whether the last move that `user` made was `play`.
    pub fn has_just_played(&self, user: UserId, play: Move) -> bool {
        self.seat_of(user).is_some_and(|seat| self.game.was_last_move(seat, play))
    }

    /// What is waited for from a seat that no person plays.
    pub fn computer_task(&self) -> Option<(Seat, ComputerTask)> {
        if !self.is_live() {
            return None;
        }
        for (seat, state) in self.seats() {
            if state.is_computer() && self.offered_to(seat, Offer::Draw).is_some() {
                return Some((seat, ComputerTask::AnswerDraw));
            }
        }
        let seat = self.to_act().find(|&seat| !self.seat(seat).is_played_by_people())?;
        Some((seat, ComputerTask::Move))
    }

    /// Whether one person plays, and computers have had every other seat from the start.
    pub fn is_solo(&self) -> bool {
        self.is_against_computers() && self.crowd().is_none()
    }

    /// The same, or a crowd plays them.
    pub fn is_against_computers(&self) -> bool {
        self.seats.iter().filter(|state| !state.is_computer()).count() == 1
    }

    /// Gives a computer's answer to the draw that was on offer at `revision`.
    pub fn answer_draw_for(&mut self, seat: Seat, accept: bool, revision: Revision) -> Outcome {
        if self.is_live() {
            self.answer(seat, Offer::Draw, revision, accept)
        } else {
            Err(Refusal::Over)
        }
    }

    /// Plays the move that a computer chose for `seat` at `revision`.
    pub fn play_for(&mut self, seat: Seat, play: Move, revision: Revision) -> Outcome {
        self.check_turn(seat, revision)?;
        if self.seat(seat).is_played_by_people() {
            return Err(Refusal::NotYourTurn);
        }
        self.play(seat, play)
    }

    /// Plays the reply that the person in `seat` had planned.
    pub fn play_planned(&mut self, seat: Seat, play: Move) -> Outcome {
        self.check_turn(seat, self.revision)?;
        Ok([vec![Event::Planned(seat)], self.play(seat, play)?].concat())
    }

    fn check_turn(&self, seat: Seat, revision: Revision) -> Result<(), Refusal> {
        // A later revision than the game's own is from moves that were lost with a database.
        if revision < self.seat(seat).changed || revision > self.revision {
            Err(Refusal::Stale)
        } else if self.to_act().all(|other| other != seat) {
            Err(Refusal::NotYourTurn)
        } else {
            Ok(())
        }
    }

    pub(super) fn play(&mut self, seat: Seat, play: Move) -> Outcome {
        let mut events = vec![self.apply(seat, play)?];
        events.extend(self.play_forced());
        Ok(events)
    }

    /// Makes the moves that nobody has a choice about, and ends the game if the rules or its length do.
    pub(super) fn play_forced(&mut self) -> Vec<Event> {
        let mut events = vec![];
        while self.game.turns() < MOST_TURNS
            && let Some((seat, play)) = self.game.forced()
            && let Ok(event) = self.apply(seat, play)
        {
            events.push(event);
        }
        if self.game.is_over() {
            events.extend(self.end(Ending::Played(self.game.standings())));
        } else if self.game.turns() >= MOST_TURNS {
            events.extend(self.end(Ending::TurnLimit(self.all_first())));
        }
        self.update_turns();
        events
    }

    /// Notes that the position has changed, which ends every offer.
    pub(super) fn next_revision(&mut self) {
        self.revision.0 += 1;
        for state in &mut self.seats {
            state.offer = None;
            state.has_offered = false;
        }
    }

    fn apply(&mut self, seat: Seat, play: Move) -> Result<Event, Refusal> {
        let report = self.game.play(seat, play)?;
        self.next_revision();
        let state = &mut self.seats[seat.index()];
        let left = state.time_left();
        state.changed = self.revision;
        if state.turn.take().is_some() {
            state.time = self.terms.clock.after_move(left);
            if let Clock::Bank { .. } = self.terms.clock {
                state.earned = Some(state.time - left);
            }
        }
        Ok(Event::Moved(seat, report))
    }
}
