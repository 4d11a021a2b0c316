//! A rating. This form also reads that of format 1.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::store::format::v1::Rating;

/// `ratings.record`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub rating: Rating,
    pub wins: u32,
    pub form: Vec<Finish>,
    pub last_played: Timestamp,
    pub history: Vec<i32>,
    pub opponents: Vec<i64>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Finish {
    Won,
    Drew,
    Placed,
    Lost,
}
