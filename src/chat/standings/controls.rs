//! The controls of leaderboards.

use serde::{Deserialize, Serialize};

use crate::chat::base::{Button, Control, Tone, say};
use crate::ids::Language;
use crate::rating::RatingList;

/// The page is counted from 0.
#[derive(Debug, Serialize, Deserialize)]
pub struct LeaderboardPage(pub RatingList, pub u32);

impl Control for LeaderboardPage {
    const TAG: Option<&str> = Some("leaderboard");
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SolversControl {
    Leaderboard,
}

impl Control for SolversControl {
    const TAG: Option<&str> = Some("puzzle");
}

pub fn to_solvers(language: Language) -> Button {
    Button::new(
        Tone::Plain,
        say!(language, "button-puzzle-leaderboard"),
        &SolversControl::Leaderboard,
    )
}

/// The asker's own profile.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProfileControl {
    Profile,
}

impl Control for ProfileControl {}

/// The leaderboard that `/leaderboard` would post, in private.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeadersControl {
    Leaders,
}

impl Control for LeadersControl {}
