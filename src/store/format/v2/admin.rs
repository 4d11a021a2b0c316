//! What admins have done. These forms also read those of format 1.

use serde::{Deserialize, Serialize};

use crate::rules::Kind;
use crate::store::format::v1::{Clock, DefaultOption, Language, Subject};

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
    Results(bool),
    Puzzles(bool),
    Organisers(Option<i64>),
}
