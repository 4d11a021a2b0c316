//! Leaving, and how sessions end.

use std::cmp::Reverse;

use super::{Action, Event, Outcome, Phase, Refusal, SeatState, Session};
use crate::ids::UserId;
use crate::rules::{Seat, Standing};

/// How a session ended. Standings are in seat order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The rules ended the game.
    Played(Vec<Standing>),
    /// Too few players were left to go on.
    Conceded(Vec<Standing>),
    /// The players agreed a draw.
    Agreed(Vec<Standing>),
    /// The game is as long as a record may be, and so is a draw.
    TurnLimit(Vec<Standing>),
    /// There is no result.
    Aborted(Abort),
}

/// Why a session has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Abort {
    Declined(Seat),
    /// The starter called off the lobby.
    Withdrawn,
    /// Someone left before the game was under way.
    Left(Seat),
    /// Someone ran out of time before the game was under way.
    TimedOut(Seat),
    /// The seats were not filled in time.
    Expired,
    /// Everyone ran out of time together.
    Deserted,
    /// No thread could be opened, and the channel has another game.
    NoRoom,
    /// The channel stayed unusable.
    ChannelUnusable,
    ByAdmin,
}

/// How someone came to leave. The consequences are the same, so that waiting is never better than resigning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    Resigned,
    TimedOut,
}

/// What comes of a player's leaving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    /// The game is not under way, so it has no result.
    Aborts,
    /// The others play on, and a stand-in takes the seat.
    RanksLast,
    Loses,
}

impl Session {
    /// The final standings, if the session ended with a result.
    pub fn result(&self) -> Option<&[Standing]> {
        match &self.phase {
            Phase::Over(
                Ending::Played(standings)
                | Ending::Conceded(standings)
                | Ending::Agreed(standings)
                | Ending::TurnLimit(standings),
            ) => Some(standings),
            _ => None,
        }
    }

    /// What would come of one player's leaving now.
    pub fn leaving(&self) -> Leaving {
        if !self.is_under_way() {
            Leaving::Aborts
        } else if self.goes_on_without(1) {
            Leaving::RanksLast
        } else {
            Leaving::Loses
        }
    }

    /// Takes `user` out, whether they are seated or only invited. It does nothing if they are neither.
    pub fn remove(&mut self, user: UserId) -> Vec<Event> {
        let is_invited = self.invited().any(|invited| invited == user);
        let action = if is_invited { Action::Decline } else { Action::Leave };
        self.act(user, action).unwrap_or_default()
    }

    fn is_under_way(&self) -> bool {
        self.phase == Phase::Playing && self.game.is_under_way()
    }

    /// How many seats have not been left.
    fn remaining(&self) -> usize {
        self.seats.iter().filter(|state| !state.left).count()
    }

    /// Whether a person and an opponent would remain if this many more people left.
    fn goes_on_without(&self, leavers: usize) -> bool {
        let people = self.seats.iter().filter(|state| state.player().is_some()).count();
        people > leavers && self.remaining() > leavers + 1
    }

    /// These seats' people leave, all at the same moment.
    pub(super) fn depart(&mut self, seats: &[Seat], how: Departure) -> Vec<Event> {
        if seats.is_empty() {
            return vec![];
        }
        if let Some(abort) = self.abort_for(seats, how) {
            return self.end(Ending::Aborted(abort));
        }
        let goes_on = self.goes_on_without(seats.len());
        for &seat in seats {
            self.seats[seat.index()].left = true;
            self.game.leave(seat);
        }
        self.update_turns();
        let mut events: Vec<_> = seats.iter().map(|&seat| Event::Departed(seat, how)).collect();
        if !goes_on {
            events.extend(self.end(Ending::Conceded(self.standings_with_leavers_last())));
        }
        events
    }

    /// Why the game has no result if these seats are left, if it has none.
    fn abort_for(&self, seats: &[Seat], how: Departure) -> Option<Abort> {
        let first = *seats.first()?;
        if self.phase == Phase::Lobby && self.seat(first).user() == self.terms.starter {
            Some(Abort::Withdrawn)
        } else if seats.len() == self.remaining() {
            Some(Abort::Deserted)
        } else if self.is_under_way() {
            None
        } else {
            Some(match how {
                Departure::Resigned => Abort::Left(first),
                Departure::TimedOut => Abort::TimedOut(first),
            })
        }
    }

    /// Aborts the game because an admin says so.
    pub fn abort_by_admin(&mut self) -> Outcome {
        if self.is_live() {
            Ok(self.end(Ending::Aborted(Abort::ByAdmin)))
        } else {
            Err(Refusal::Over)
        }
    }

    /// The standings of a draw.
    pub(super) fn all_first(&self) -> Vec<Standing> {
        vec![Standing { place: 1, score: None }; self.seats.len()]
    }

    pub(super) fn end(&mut self, ending: Ending) -> Vec<Event> {
        self.phase = Phase::Over(ending);
        self.update_turns();
        vec![Event::Ended]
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
