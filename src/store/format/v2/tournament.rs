//! A tournament. A `usize` that stands for a player is their index among the entrants.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::rules::{Kind, Seat};
use crate::store::format::v1::{Clock, Language, Stakes};

/// `tournaments.state`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TournamentState {
    pub terms: TournamentTerms,
    pub starts: Timestamp,
    pub stall: Option<Stall>,
    pub tournament: Tournament,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TournamentTerms {
    pub language: Language,
    pub game: Kind,
    pub options: BTreeMap<String, String>,
    pub stakes: Stakes,
    pub clock: Clock,
    pub takebacks: bool,
    pub vacation: bool,
    pub entry_time: SignedDuration,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Stall {
    TooManyThreads,
    Forbidden,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tournament {
    pub plan: Plan,
    pub phase: TournamentPhase,
    pub entrants: Vec<Entrant>,
    pub barred: Vec<i64>,
    pub fixtures: Vec<Fixture>,
    pub byes: Vec<Bye>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    pub format: Format,
    pub games: u8,
    pub seats: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Format {
    League { division_size: usize, repeats: bool },
    KnockOut,
    Swiss { rounds: Option<u8>, table_size: usize },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum TournamentPhase {
    Entering,
    Running,
    Finished,
    Cancelled,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entrant {
    pub user: i64,
    pub division: u8,
    pub joined_after: u8,
    pub withdrawal: Option<Withdrawal>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Withdrawal {
    Left,
    Removed,
    Absent,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fixture {
    pub round: u8,
    pub group: usize,
    pub players: Vec<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Vec<SeatOutcome>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ruling: Option<Ruling>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatOutcome {
    pub end: SeatEnd,
    pub moved: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum SeatEnd {
    Placed(u8),
    Unopposed,
    Forfeited,
    NoResult,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Ruling {
    Win(Seat),
    Draw,
    Forfeit,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bye {
    pub round: u8,
    pub player: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum News {
    Started { entrants: usize },
    UnusedSeeds(usize),
    Paired { round: u8, bye: Option<i64> },
    Withdrew(i64, Withdrawal),
    Reinstated(i64),
    Ruled { by: i64, game: i64, players: Vec<i64>, ruling: Option<Ruling>, is_live: bool },
    Finished(Vec<Title>),
    Reopened,
    Cancelled(Option<i64>),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Title {
    pub user: i64,
    pub division: u8,
    pub rank: usize,
}
