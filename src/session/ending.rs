//! Leaving, and how sessions end.

use serde::{Deserialize, Serialize};

use super::{Chair, Event, Outcome, Phase, Refusal, Session};
use crate::rules::{Seat, Standing};

/// How a session ended. Standings are in seat order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// The rules ended the game.
    Played(Vec<Standing>),
    /// Too few players were left to go on.
    Conceded(Vec<Standing>),
    /// The players agreed a draw.
    Agreed(Vec<Standing>),
    /// There is no result.
    Aborted(Abort),
}

/// Why a session has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Abort {
    Declined(Seat),
    /// The starter called off the lobby.
    Withdrawn,
    /// Someone left before the game was under way.
    Left(Seat),
    /// Or ran out of time by then.
    TimedOut(Seat),
    /// The seats were not filled in time.
    Expired,
    /// Everyone ran out of time together.
    Deserted,
    /// No thread could be opened, and the channel has another game.
    NoRoom,
    /// The channel stayed unusable.
    Stranded,
    ByAdmin,
}

/// How someone came to leave. The consequences are the same, so that waiting is never better than resigning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Departure {
    Resigned,
    TimedOut,
}

impl Session {
    /// The final standings, if the session ended with a result.
    pub fn result(&self) -> Option<&[Standing]> {
        match &self.phase {
            Phase::Over(
                Ending::Played(standings) | Ending::Conceded(standings) | Ending::Agreed(standings),
            ) => Some(standings),
            _ => None,
        }
    }

    /// Whether leaving now would abort the game rather than lose it.
    pub fn leaving_aborts(&self) -> bool {
        self.phase != Phase::Playing || !self.game.is_under_way()
    }

    /// Whether the others would play on if this many more people left.
    pub fn outlives(&self, leavers: usize) -> bool {
        let people = self.chairs.iter().filter(|chair| chair.player().is_some()).count();
        people > leavers && self.chairs.iter().filter(|chair| !chair.left).count() > leavers + 1
    }

    /// These seats' people leave, all at the same moment.
    pub(super) fn depart(&mut self, seats: &[Seat], how: Departure) -> Vec<Event> {
        let Some(&first) = seats.first() else { return vec![] };
        let abort = match how {
            _ if self.phase == Phase::Lobby
                && self.chair(first).user() == Some(self.terms.starter) =>
            {
                Some(Abort::Withdrawn)
            }
            _ if seats.len() == self.chairs.iter().filter(|chair| !chair.left).count() => {
                Some(Abort::Deserted)
            }
            Departure::Resigned => self.leaving_aborts().then_some(Abort::Left(first)),
            Departure::TimedOut => self.leaving_aborts().then_some(Abort::TimedOut(first)),
        };
        if let Some(abort) = abort {
            return self.end(Ending::Aborted(abort));
        }
        let goes_on = self.outlives(seats.len());
        for &seat in seats {
            self.chairs[seat.index()].left = true;
            self.game.leave(seat);
        }
        self.hand_out_turns();
        let mut events: Vec<_> = seats.iter().map(|&seat| Event::Departed(seat, how)).collect();
        if !goes_on {
            events.extend(self.end(Ending::Conceded(self.standings_with_leavers_last())));
        }
        events
    }

    /// Aborts it on an admin's word.
    pub fn call_off(&mut self) -> Outcome {
        if self.is_live() {
            Ok(self.end(Ending::Aborted(Abort::ByAdmin)))
        } else {
            Err(Refusal::Over)
        }
    }

    pub(super) fn end(&mut self, ending: Ending) -> Vec<Event> {
        self.phase = Phase::Over(ending);
        self.hand_out_turns();
        vec![Event::Ended]
    }

    /// Leavers share last place, so that hanging on longer than another leaver gains nothing.
    fn standings_with_leavers_last(&self) -> Vec<Standing> {
        let merit = |(chair, standing): (&Chair, Standing)| {
            ((!chair.left).then_some(std::cmp::Reverse(standing.place)), standing.score)
        };
        Standing::rank(
            &self.chairs.iter().zip(self.game.standings()).map(merit).collect::<Vec<_>>(),
        )
    }
}
