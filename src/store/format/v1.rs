//! As much of format 1 as a migration reads. It never changes.

use serde::Deserialize;
use serde::de::IgnoredAny;

#[derive(Deserialize)]
pub struct Chair {
    pub occupant: Occupant,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    Open,
    Invited(IgnoredAny),
    Person(i64),
    Computer(IgnoredAny),
}
