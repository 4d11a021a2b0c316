//! The way home.

use serde::{Deserialize, Serialize};

use crate::chat::base::{Button, Control, Tone, say};
use crate::ids::Language;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HomeControl {
    Home,
}

impl Control for HomeControl {}

pub fn to_home(language: Language) -> Button {
    Button::new(Tone::Plain, say!(language, "button-home"), &HomeControl::Home)
}
