//! When a change is announced, and whether that needs a sound.

use jiff::{SignedDuration, Timestamp};

use super::{Circumstances, ComputerTask, Event, Session};
use crate::rules::Seat;

/// For how long after they were last seen in a game someone counts as being there.
const PRESENT_FOR: SignedDuration = SignedDuration::from_mins(2);
/// A turn that made no sound gets its ping after this long, or after a tenth of its time if that is less.
const CALL_AFTER: SignedDuration = SignedDuration::from_mins(5);

impl Session {
    /// What is to be announced, now that `events` have happened. Against computers alone, a move
    /// waits for their replies, so that all make one message.
    pub fn to_announce(&mut self, events: Vec<Event>) -> Vec<Event> {
        let are_moves =
            events.iter().all(|event| matches!(event, Event::Moved(..) | Event::Voted { .. }));
        let is_answered = self.is_against_computers()
            && matches!(self.computer_task(), Some((_, ComputerTask::Move)));
        if events.iter().all(Event::is_aside) {
            return events;
        }
        if are_moves && is_answered {
            self.untold.extend(events);
            return vec![];
        }
        for seat in self.game.seats() {
            // A request is judged as of its arrival, which is just before its own look at the game.
            let hushed =
                self.seat(seat).seen.max(Some(self.as_of)).filter(|_| self.is_present(seat));
            if let Some(turn) = self.seats[seat.index()].turn.as_mut().filter(|it| !it.announced) {
                turn.hushed = hushed;
            }
        }
        // Where several are to act at once, a hint waits for its own player's move.
        let is_early = |event: &Event| matches!(*event, Event::Hinted(seat, _) if self.is_live() && self.has_hint_now(seat));
        let (early, due): (Vec<_>, Vec<_>) = self.untold.iter().copied().partition(is_early);
        self.untold = early;
        [due, events].concat()
    }

    /// Whether the seat's person is there, and so needs no sound.
    pub fn is_present(&self, seat: Seat) -> bool {
        self.seat(seat).seen.is_some_and(|seen| self.as_of <= seen + PRESENT_FOR)
    }

    /// Takes in who has looked at the game. Whoever has seen their turn needs no ping for it.
    pub(super) fn note_looks(&mut self, circumstances: &Circumstances) {
        for &(seat, at) in &circumstances.looks {
            let state = &mut self.seats[seat.index()];
            state.seen = state.seen.max(Some(at));
            if let Some(turn) = &mut state.turn {
                turn.hushed = turn.hushed.filter(|&hushed| at <= hushed);
            }
        }
    }

    /// When each running turn that made no sound is to have its ping.
    pub(super) fn calls(&self) -> impl Iterator<Item = (Seat, Timestamp)> {
        self.running_turns().filter(|(_, turn)| turn.hushed.is_some()).map(|(seat, turn)| {
            (seat, self.as_of + (CALL_AFTER.min(turn.allowed / 10) - turn.used))
        })
    }

    /// Gives one such ping, if one is due. One that would make no sound either is dropped.
    pub(super) fn call(&mut self, circumstances: &Circumstances) -> Option<Event> {
        let (seat, _) = self.calls().find(|&(_, at)| at <= self.as_of)?;
        let state = &mut self.seats[seat.index()];
        state.turn.as_mut()?.hushed = None;
        let is_asleep = circumstances.person(state.player()?).wants_silence(self.as_of);
        (!is_asleep).then_some(Event::Called(seat))
    }
}
