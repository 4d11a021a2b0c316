//! A seat whose moves are voted on. Its turn's clock is the vote's, and so stands when any clock would.

use std::collections::HashSet;

use jiff::SignedDuration;

use super::{
    Abort, Ballot, Circumstances, Ending, Event, LeaveReason, Occupant, Outcome, Refusal, Revision,
    Session, Tally, Turn,
};
use crate::ids::UserId;
use crate::rules::Seat;

/// A vote closes this long after all of the last turn's voters have voted again, if there were enough of them.
const LAST_CALL: SignedDuration = SignedDuration::from_mins(1);
const ENOUGH_VOTERS: usize = 3;

impl Session {
    pub fn crowd(&self) -> Option<Seat> {
        self.seats().find(|(_, state)| state.occupant == Occupant::Crowd).map(|(seat, _)| seat)
    }

    /// The crowd's seat, while a vote is open.
    pub fn crowd_to_move(&self) -> Option<Seat> {
        self.crowd().filter(|&seat| self.seat(seat).turn.is_some())
    }

    /// Whether `user` belongs to its crowd, as anyone does who has no seat.
    pub fn is_in_crowd(&self, user: UserId) -> bool {
        self.crowd().is_some() && self.seat_of(user).is_none()
    }

    /// Whoever opened a crowd's game, if they have no seat in it.
    pub fn unseated_starter(&self) -> Option<UserId> {
        self.terms.starter.filter(|&starter| self.is_in_crowd(starter))
    }

    /// Checks that `user` may cast this ballot now, with a control made at `revision`.
    pub fn check_vote(
        &self,
        user: UserId,
        ballot: Ballot,
        revision: Revision,
    ) -> Result<(), Refusal> {
        if !self.is_in_crowd(user) {
            return Err(Refusal::NotInCrowd);
        }
        let seat = self.mover(user, revision)?;
        if let Ballot::Play(play) = ballot {
            self.game.clone().play(seat, play)?;
        }
        Ok(())
    }

    /// Moves the close, if a vote that has just been cast does so. False if nothing changed.
    pub fn note_vote(&mut self, tally: &Tally, last_turn: &Tally) -> bool {
        let time = self.terms.clock.start();
        let Some(turn) = self.crowds_turn() else { return false };
        // Nobody is to give the game up alone, just by coming first.
        if turn.told_overdue && tally.0.iter().any(|(_, backed)| backed.ballot == Ballot::Resign) {
            turn.allowed = turn.used + time;
        }
        let voters: HashSet<_> = tally.0.iter().map(|&(voter, _)| voter).collect();
        let are_all_in = last_turn.voters() >= ENOUGH_VOTERS
            && last_turn.0.iter().all(|(voter, _)| voter.is_alias() || voters.contains(voter));
        let is_hastened = are_all_in && turn.left() > LAST_CALL;
        if is_hastened {
            turn.allowed = turn.used + LAST_CALL;
        }
        std::mem::take(&mut turn.told_overdue) || is_hastened
    }

    /// Whether the vote has had its time.
    pub fn is_vote_due(&self, circumstances: &Circumstances) -> bool {
        let is_due =
            |(seat, turn): (Seat, Turn)| Some(seat) == self.crowd() && turn.left().is_zero();
        !circumstances.in_outage && self.running_turns().any(is_due)
    }

    /// Does what leads a vote that is due. With no vote, it waits for the first, but not for ever.
    pub fn close_vote(&mut self, tally: &Tally) -> Outcome {
        let grace = self.grace();
        let (seat, turn) = self.crowd().zip(self.crowds_turn()).ok_or(Refusal::NotYourTurn)?;
        let Some(&(leader, votes)) = tally.ranked().first() else {
            turn.told_overdue = true;
            let is_deserted = turn.used >= turn.allowed + grace;
            return Ok(if is_deserted {
                self.end(Ending::Aborted(Abort::NoVotes))
            } else {
                vec![]
            });
        };
        let done = match leader.ballot {
            Ballot::Play(play) => self.play(seat, play)?,
            Ballot::Resign => self.depart(&[seat], LeaveReason::Resigned),
        };
        Ok([vec![Event::Voted { votes, voters: tally.voters() }], done].concat())
    }

    fn crowds_turn(&mut self) -> Option<&mut Turn> {
        let seat = self.crowd()?;
        self.seats[seat.index()].turn.as_mut()
    }

    /// The turns that a person has, and so can lose on time.
    pub(super) fn peoples_turns(&self) -> impl Iterator<Item = (Seat, Turn)> {
        self.turns().filter(|&(seat, _)| Some(seat) != self.crowd())
    }
}
