//! Leaving, and how sessions end.

use serde::{Deserialize, Serialize};

use super::{Event, Phase, Session};
use crate::rules::{Seat, Standing};

/// How a session ended. Standings are in seat order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// The rules ended the game.
    Played(Vec<Standing>),
    /// Too few players were left to go on.
    Conceded(Vec<Standing>),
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
}

impl Session {
    /// The final standings, if the session ended with a result.
    pub fn result(&self) -> Option<&[Standing]> {
        match &self.phase {
            Phase::Over(Ending::Played(standings) | Ending::Conceded(standings)) => Some(standings),
            _ => None,
        }
    }

    /// Whether leaving now would abort the game rather than lose it.
    pub fn leaving_aborts(&self) -> bool {
        self.phase != Phase::Playing || !self.game.is_under_way()
    }

    /// Whether the others would play on if one more person left.
    pub fn outlives_a_leaver(&self) -> bool {
        let people = self.chairs.iter().filter(|chair| chair.player().is_some()).count();
        people > 1 && self.chairs.iter().filter(|chair| !chair.left).count() > 2
    }

    pub(super) fn leave(&mut self, seat: Seat) -> Vec<Event> {
        if self.phase == Phase::Lobby && self.chair(seat).user() == Some(self.terms.starter) {
            return self.end(Ending::Aborted(Abort::Withdrawn));
        }
        if self.leaving_aborts() {
            return self.end(Ending::Aborted(Abort::Left(seat)));
        }
        let goes_on = self.outlives_a_leaver();
        self.chairs[seat.index()].left = true;
        self.game.leave(seat);
        let mut events = vec![Event::Resigned(seat)];
        if !goes_on {
            events.extend(self.end(Ending::Conceded(self.standings_with_leavers_last())));
        }
        events
    }

    pub(super) fn end(&mut self, ending: Ending) -> Vec<Event> {
        self.phase = Phase::Over(ending);
        vec![Event::Ended]
    }

    /// Leavers share last place, so that hanging on longer than another leaver gains nothing.
    fn standings_with_leavers_last(&self) -> Vec<Standing> {
        let merit = |(chair, standing): (&super::Chair, Standing)| {
            ((!chair.left).then_some(std::cmp::Reverse(standing.place)), standing.score)
        };
        Standing::rank(
            &self.chairs.iter().zip(self.game.standings()).map(merit).collect::<Vec<_>>(),
        )
    }
}
