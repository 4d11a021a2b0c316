//! The controls of `/find`.

use serde::{Deserialize, Serialize};

use crate::chat::base::{Button, Control, Tone, say};
use crate::chat::kinds;
use crate::ids::{Language, UserId};
use crate::rules::Kind;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FindControl {
    Show,
    /// For this many games at a time.
    Ask(Kind, u8),
    /// With this clock, as it is typed.
    Clock(Kind, String),
    Resume(Kind),
    Stop(Kind),
    /// Whether the channel's open seats mention the asker.
    HearOfSeats(bool),
    /// Shows whom they are never paired with, and adds whoever a menu of people says.
    Avoid,
    StopAvoiding(UserId),
    /// Shows an admin every request, and ends those of whoever a menu of people says.
    Manage,
}

impl Control for FindControl {
    const TAG: Option<&str> = Some("find");
}

pub fn to_find(language: Language) -> Button {
    Button::new(Tone::Main, say!(language, "button-find"), &FindControl::Show)
}

/// It may start a game at once.
pub fn to_resume(language: Language, kind: Kind) -> Button {
    let label = say!(language, "button-find-resume", game = kinds::name(language, kind));
    Button::new(Tone::Good, label, &FindControl::Resume(kind)).irreversible()
}
