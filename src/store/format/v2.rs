//! As much of format 2 as a migration reads or writes. It never changes.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::rules::Seat;

/// The events that format 1 could store.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Proposed,
    Joined(IgnoredAny),
    Gathered,
    Started,
    Moved(IgnoredAny),
    TookBack(IgnoredAny),
    Departed(IgnoredAny),
    Relocated(IgnoredAny),
    Resumed,
    Ended,
    Offered(IgnoredAny),
    TurnedDown {},
    Reminded(Seat, IgnoredAny),
    OutOfTime(IgnoredAny),
    GaveTime {},
    WentAway(IgnoredAny),
    CameBack(IgnoredAny),
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    OpenThread { game: i64, from: Option<i64> },
}

#[derive(Deserialize)]
pub struct Server {
    pub season: Option<i64>,
    #[serde(default)]
    pub generation: i64,
}

#[derive(Deserialize)]
pub struct TournamentState {
    pub terms: TournamentTerms,
    pub tournament: Tournament,
}

#[derive(Deserialize)]
pub struct TournamentTerms {
    pub game: String,
    pub stakes: String,
}

#[derive(Deserialize)]
pub struct Tournament {
    pub entrants: Vec<Entrant>,
}

#[derive(Deserialize)]
pub struct Entrant {
    pub user: i64,
    pub division: u8,
}

#[derive(Deserialize)]
pub struct Placing {
    pub user: i64,
    pub place: u8,
}
