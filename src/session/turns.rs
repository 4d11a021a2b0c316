//! Taking turns.

use super::{Chair, Ending, Event, Offer, Outcome, Phase, Refusal, Revision, Session};
use crate::ids::UserId;
use crate::rules::{Move, Seat};

/// What a computer has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComputerTask {
    Move,
    AnswerDraw,
}

impl Session {
    /// The seat that `user` may move for now, with a control made at `prompt`.
    pub fn mover(&self, user: UserId, prompt: Revision) -> Result<Seat, Refusal> {
        match self.phase {
            Phase::Lobby | Phase::Housing => return Err(Refusal::NotStarted),
            Phase::Over(_) => return Err(Refusal::Over),
            Phase::Playing => {}
        }
        let seat = self.player(user)?;
        self.check_turn(seat, prompt).map(|()| seat)
    }

    /// What is waited for from a seat that no person plays.
    pub fn errand(&self) -> Option<(Seat, ComputerTask)> {
        let is_asked = |&(seat, chair): &(Seat, &Chair)| {
            chair.is_computer() && self.is_live() && self.offered_to(seat, Offer::Draw).is_some()
        };
        let to_answer =
            self.chairs().find(is_asked).map(|(seat, _)| (seat, ComputerTask::AnswerDraw));
        to_answer.or(self
            .to_act()
            .find(|&seat| self.chair(seat).player().is_none())
            .map(|seat| (seat, ComputerTask::Move)))
    }

    /// Whether one person plays, and computers have had every other seat from the start.
    pub fn is_solo(&self) -> bool {
        self.chairs.iter().filter(|chair| !chair.is_computer()).count() == 1
    }

    /// Gives a computer's answer to the draw that was on offer at `prompt`.
    pub fn answer_draw_for(&mut self, seat: Seat, accept: bool, prompt: Revision) -> Outcome {
        if self.is_live() {
            self.answer(seat, Offer::Draw, prompt, accept)
        } else {
            Err(Refusal::Over)
        }
    }

    /// Plays the move that a computer chose for `seat` at `prompt`.
    pub fn play_for(&mut self, seat: Seat, play: Move, prompt: Revision) -> Outcome {
        self.check_turn(seat, prompt)?;
        self.play(seat, play)
    }

    fn check_turn(&self, seat: Seat, prompt: Revision) -> Result<(), Refusal> {
        if prompt < self.chair(seat).changed {
            Err(Refusal::Stale)
        } else if self.to_act().all(|other| other != seat) {
            Err(Refusal::NotYourTurn)
        } else {
            Ok(())
        }
    }

    pub(super) fn play(&mut self, seat: Seat, play: Move) -> Outcome {
        Ok([vec![self.apply(seat, play)?], self.play_forced()].concat())
    }

    /// Makes the moves that nobody has a choice about, and ends the game if the rules do.
    pub(super) fn play_forced(&mut self) -> Vec<Event> {
        let forced = || self.game.forced().and_then(|(seat, play)| self.apply(seat, play).ok());
        let mut events: Vec<_> = std::iter::from_fn(forced).collect();
        if self.game.is_over() {
            events.extend(self.end(Ending::Played(self.game.standings())));
        }
        self.hand_out_turns();
        events
    }

    /// Notes that the position has changed, which ends every offer.
    pub(super) fn next_prompt(&mut self) {
        self.prompt.0 += 1;
        for chair in &mut self.chairs {
            (chair.offer, chair.has_offered) = (None, false);
        }
    }

    fn apply(&mut self, seat: Seat, play: Move) -> Result<Event, Refusal> {
        let report = self.game.play(seat, play)?;
        self.next_prompt();
        let chair = &mut self.chairs[seat.index()];
        chair.changed = self.prompt;
        if let Some(turn) = chair.turn.take() {
            chair.time = self.terms.clock.after_move(turn.left());
        }
        Ok(Event::Moved(seat, report))
    }
}
