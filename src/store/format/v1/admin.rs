//! What admins have done.

use serde::{Deserialize, Serialize};

/// The name and the value of an option of `/play`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DefaultOption {
    pub option: String,
    pub value: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Subject {
    Game(i64),
    Player(i64),
}
