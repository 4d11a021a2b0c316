//! A person's settings.

use std::ops::Range;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

/// `people.state`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Person {
    pub zone: Option<String>,
    pub quiet: Option<QuietHours>,
    pub reminders: Reminders,
    pub refuses_challenges: bool,
    pub vacations: Vec<Range<Timestamp>>,
    pub vacation_taken: SignedDuration,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuietHours {
    pub from: u8,
    pub until: u8,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reminders {
    #[default]
    Channel,
    Direct,
    Off,
}
