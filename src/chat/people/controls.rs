//! What can be asked of `/settings`, by its commands or in its panel.

use serde::{Deserialize, Serialize};

use crate::chat::base::Control;
use crate::session::{Pings, QuietHours, Reminders};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SettingsRequest {
    Show,
    /// The name of a zone that exists.
    Zone(String),
    Quiet(Option<QuietHours>),
    Reminders(Reminders),
    Pings(Pings),
    Confirm {
        ask: bool,
    },
    Vacation {
        days: u8,
    },
    Challenges {
        allow: bool,
    },
    Forget,
}

impl Control for SettingsRequest {
    const TAG: Option<&str> = Some("settings");
}
