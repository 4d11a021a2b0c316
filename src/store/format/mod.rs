//! The JSON inside the database.
//!
//! No live type is serialised. Each has a stored form, in the module of the format that last changed
//! it, and the `pairs` modules say which goes with which. So a live type can be renamed and reshaped freely.
//! The forms use some types of `rules` as they are, since their serde form is released with them.

mod learning_pairs;
mod pairing;
mod pairs;
mod study_pairs;
#[cfg(test)]
mod tests;
mod tournament_pairs;
pub(super) mod v1;
pub(super) mod v2;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Error, Result};
use crate::ids::UserId;

/// A live type that has a stored form.
pub trait Stored: Sized {
    type Form: Serialize + DeserializeOwned;

    fn into_form(self) -> Self::Form;

    fn from_form(form: Self::Form) -> Result<Self>;
}

pub fn encode<T: Stored>(value: T) -> Result<String> {
    Ok(serde_json::to_string(&value.into_form())?)
}

pub fn decode<T: Stored>(text: &str) -> Result<T> {
    T::from_form(serde_json::from_str(text)?)
}

/// Puts `alias` in a person's place in a value that cannot be decoded, as far as its text shows.
pub fn replace_in_text(text: &str, user: UserId, alias: UserId) -> String {
    text.replace(&user.to_string(), &alias.to_string())
}

/// Decodes off the async threads what holds a game, which it replays, or a tournament, which is large.
pub async fn decode_off_thread<T: Stored + Send + 'static>(text: String) -> Result<T> {
    let decoding = tokio::task::spawn_blocking(move || decode(&text));
    decoding.await.map_err(|error| Error::Corrupt(error.to_string()))?
}
