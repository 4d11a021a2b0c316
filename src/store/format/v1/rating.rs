//! Results and ratings.

use serde::{Deserialize, Serialize};

/// `results.placings` is a list of these.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placing {
    pub user: i64,
    pub place: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rating {
    pub mean: f64,
    pub deviation: f64,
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
