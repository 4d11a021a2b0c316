//! Reviews, and tries at puzzles.

use serde::{Deserialize, Serialize};

use crate::rules::{Seat, hive, nightwatch};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Game(i64),
    Upload(i64),
}

/// A list of these is `reviews.state`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Verdict {
    pub turn: usize,
    pub seat: Seat,
    pub play: AnyMove,
    pub chances: Vec<u16>,
    pub best: AnyMove,
    pub with_best: u16,
    pub mark: Option<Mark>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AnyMove {
    Hive(hive::Move),
    NightWatch(nightwatch::Move),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Inaccuracy,
    Mistake,
    Blunder,
    MissedWin,
}

/// `puzzle_tries.outcome`.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleOutcome {
    Slipped,
    SolvedAtOnce,
    SolvedLater,
    Shown,
}
