//! What admins have done.

use serde::{Deserialize, Serialize};

use super::{Clock, Language};
use crate::rules::Kind;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Decree {
    Set(Setting),
    ClosedSeason(u32),
    Ended(i64),
    Voided { subject: Subject, results: usize, void: bool },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Setting {
    Language(Option<Language>),
    Threads(bool),
    Clock(Clock),
    Default(DefaultOption),
    Cap(Option<u32>),
    Standings(Kind, bool),
}

/// The name and the value of an option of `/play`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DefaultOption {
    pub option: String,
    pub value: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Subject {
    Game(i64),
    Player(i64),
}
