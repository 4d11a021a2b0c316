//! The parts of a session.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Language {
    En,
    Ja,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Stakes {
    Rated,
    Casual,
    Continued,
    Computer,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Clock {
    PerMove(SignedDuration),
    Bank { start: SignedDuration, increment: SignedDuration },
    None,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Venue {
    Here,
    Thread,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chair {
    pub occupant: Occupant,
    pub left: bool,
    pub changed: u32,
    pub time: SignedDuration,
    pub turn: Option<Turn>,
    pub away_until: Option<Timestamp>,
    pub told_away: bool,
    pub offer: Option<Offer>,
    pub has_offered: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Occupant {
    Open,
    Invited(i64),
    Person(i64),
    Computer(Level),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Best,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    pub began: u32,
    pub announced: bool,
    pub allowed: SignedDuration,
    pub used: SignedDuration,
    pub reminded: Option<SignedDuration>,
    pub warned: bool,
    pub overdue: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Offer {
    Draw,
    Undo,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Reminder {
    Nudge,
    LastWarning,
}
