//! A person's settings. This form also reads that of format 1.

use std::ops::Range;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::is_default;
use crate::store::format::v1::{QuietHours, Reminders};

/// `people.state`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Person {
    pub zone: Option<String>,
    pub quiet: Option<QuietHours>,
    pub reminders: Reminders,
    #[serde(skip_serializing_if = "is_default")]
    pub pings: Pings,
    pub refuses_challenges: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub skips_confirm: bool,
    pub vacations: Vec<Range<Timestamp>>,
    pub vacation_taken: SignedDuration,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pings {
    #[default]
    Always,
    Awake,
}
