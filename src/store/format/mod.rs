//! The JSON inside the database, which is the serde form of each stored type.
//!
//! A released spelling never changes: rename a field or a variant with `#[serde(rename)]`. The tests
//! beside this file read every value of each release, and write it back.

mod by_hand;
#[cfg(test)]
mod tests;
pub(super) mod v1;
pub(super) mod v2;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Error, Result};
use crate::ids::UserId;

pub fn encode(value: impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(&value)?)
}

pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T> {
    Ok(serde_json::from_str(text)?)
}

/// Puts `alias` in a person's place in a value that cannot be decoded, as far as its text shows.
pub fn replace_in_text(text: &str, user: UserId, alias: UserId) -> String {
    text.replace(&user.to_string(), &alias.to_string())
}

/// Decodes off the async threads what holds a game, which it replays, or a tournament, which is large.
pub async fn decode_off_thread<T: DeserializeOwned + Send + 'static>(text: String) -> Result<T> {
    let decoding = tokio::task::spawn_blocking(move || decode(&text));
    decoding.await.map_err(|error| Error::Corrupt(error.to_string()))?
}
