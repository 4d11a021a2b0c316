//! Results and ratings.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// `results.placings` is a list of these.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placing {
    pub user: i64,
    pub place: u8,
}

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
#[serde(deny_unknown_fields)]
pub struct Rating {
    pub mean: f64,
    pub deviation: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Finish {
    Won,
    Drew,
    Lost,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Tally {
    Unrated,
    Capped(u32),
    Rated(u32, Vec<RatingChange>),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
}
