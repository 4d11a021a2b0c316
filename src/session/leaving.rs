//! Leaving a game, and coming back to it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Abort, Action, Comeback, Ending, Event, Outcome, Phase, SeatState, Session};
use crate::ids::UserId;
use crate::rules::{Seat, Standing};

/// How someone came to leave. The result is the same, so that waiting is never better than resigning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeaveReason {
    Resigned,
    TimedOut,
    /// They are no longer in the game's tournament.
    Withdrew,
}

/// What comes of a player's leaving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeaveEffect {
    /// The lobby goes on, and anyone may take the seat.
    OpensSeat,
    /// The game is not under way, so it has no result.
    Aborts,
    /// The same in a tournament, where it gives up the point.
    Forfeits,
    /// The others play on, and a stand-in takes the seat.
    RanksLast,
    Loses,
}

impl Session {
    /// What would come of it if the player in `seat` left now.
    pub fn leave_effect(&self, seat: Seat) -> LeaveEffect {
        if self.phase == Phase::Lobby && self.seat(seat).user() != self.terms.starter {
            LeaveEffect::OpensSeat
        } else if self.leaving_forfeits() {
            LeaveEffect::Forfeits
        } else if !self.is_under_way() {
            LeaveEffect::Aborts
        } else if self.goes_on_without(&[seat]) {
            LeaveEffect::RanksLast
        } else {
            LeaveEffect::Loses
        }
    }

    /// Takes `user` out, whether they are seated or only invited. If they are neither, it only withdraws a lobby of theirs.
    pub fn remove(&mut self, user: UserId) -> Vec<Event> {
        if let Some(seat) = self.seat_to_take_back(user) {
            self.seats[seat.index()].comeback = Comeback::Closed;
        }
        let is_invited = self.invited().any(|invited| invited == user);
        let action = match self.unseated_starter() {
            Some(starter) if starter == user && !is_invited => Action::Withdraw,
            _ if is_invited => Action::Decline,
            _ => Action::Leave,
        };
        self.act(user, action).unwrap_or_default()
    }

    /// For a game of two that is over. Only running out of time leaves a way back open.
    pub fn was_lost_on_time(&self) -> bool {
        self.seats.iter().any(|state| state.comeback == Comeback::Open)
    }

    /// The seat that `user` lost on time, if they may still take it back.
    pub fn seat_to_take_back(&self, user: UserId) -> Option<Seat> {
        let is_open = |&seat: &Seat| self.seat(seat).comeback == Comeback::Open;
        self.seat_of(user).filter(|_| self.phase == Phase::Playing).filter(is_open)
    }

    pub(super) fn leave(&mut self, user: UserId) -> Outcome {
        let seat = self.player(user)?;
        Ok(match self.leave_effect(seat) {
            LeaveEffect::OpensSeat => self.open_seat(seat, Event::GaveUpSeat(user)),
            _ => self.depart(&[seat], LeaveReason::Resigned),
        })
    }

    /// The seat's person plays it again, and still ranks last.
    pub(super) fn come_back(&mut self, seat: Seat) -> Vec<Event> {
        let state = &mut self.seats[seat.index()];
        state.comeback = Comeback::Made;
        state.time = self.terms.clock.after_return();
        self.update_turns();
        vec![Event::Returned(seat)]
    }

    /// These seats' people leave, all at the same moment.
    pub(super) fn depart(&mut self, seats: &[Seat], how: LeaveReason) -> Vec<Event> {
        if seats.is_empty() {
            return vec![];
        }
        let abort = self.abort_for(seats, how);
        if self.leaving_forfeits() {
            self.note_forfeits(seats);
        }
        if let Some(abort) = abort {
            return self.end(Ending::Aborted(abort));
        }
        let goes_on = self.goes_on_without(seats);
        for &seat in seats {
            let state = &mut self.seats[seat.index()];
            // Only once, or one person could hold up every round for a whole clock.
            let may_return = how == LeaveReason::TimedOut && !state.left && state.forfeit.is_none();
            state.comeback = if may_return { Comeback::Open } else { Comeback::Closed };
            state.left = true;
            self.game.leave(seat);
        }
        self.update_turns();
        let mut events: Vec<_> = seats.iter().map(|&seat| Event::Departed(seat, how)).collect();
        if !goes_on {
            events.extend(self.end(Ending::Conceded(self.standings_with_leavers_last())));
        }
        events
    }

    fn is_under_way(&self) -> bool {
        self.phase == Phase::Playing && self.game.is_under_way()
    }

    fn staying(&self, leavers: &[Seat]) -> impl Iterator<Item = &SeatState> {
        self.seats().filter(|(seat, _)| !leavers.contains(seat)).map(|(_, state)| state)
    }

    /// How many of the other seats could still win.
    fn contenders_without(&self, leavers: &[Seat]) -> usize {
        self.staying(leavers).filter(|state| !state.left).count()
    }

    /// Whether a person would still be playing, and the winner still be in doubt.
    fn goes_on_without(&self, leavers: &[Seat]) -> bool {
        self.staying(leavers).any(|state| state.player().is_some())
            && self.contenders_without(leavers) > 1
    }

    /// Why the game has no result if these seats are left, if it has none.
    fn abort_for(&self, seats: &[Seat], how: LeaveReason) -> Option<Abort> {
        let first = *seats.first()?;
        if self.phase == Phase::Lobby {
            Some(Abort::Withdrawn)
        } else if self.contenders_without(seats) == 0 {
            Some(Abort::Deserted)
        } else if self.is_under_way() && (!self.leaving_forfeits() || self.goes_on_without(seats)) {
            None
        } else {
            Some(match how {
                LeaveReason::Resigned | LeaveReason::Withdrew => Abort::Left(first),
                LeaveReason::TimedOut => Abort::TimedOut(first),
            })
        }
    }

    /// Leavers share last place, so that hanging on longer than another leaver gains nothing.
    fn standings_with_leavers_last(&self) -> Vec<Standing> {
        let merit = |(state, standing): (&SeatState, Standing)| {
            let rank = if state.left { None } else { Some(Reverse(standing.place)) };
            (rank, standing.score)
        };
        let merits: Vec<_> = self.seats.iter().zip(self.game.standings()).map(merit).collect();
        Standing::rank(&merits)
    }
}
