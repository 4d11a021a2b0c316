//! Decoding an interaction, and answering one that serenity cannot.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::Interaction;

use super::responder::{self, Asked};
use super::rest::Rest;
use crate::chat;
use crate::delivery::{Answer, Responder};
use crate::ids::Language;

/// Parts of a user's profile that the bot never reads, and in which Discord sends more than serenity allows.
const ORNAMENTS: [&str; 3] = ["avatar_decoration_data", "collectibles", "primary_guild"];
const AUTOCOMPLETE: u64 = 4;

/// Decodes it without those parts. The error is safe to log.
pub fn decode(raw: &mut Value) -> Result<Interaction, String> {
    remove_ornaments(raw);
    Interaction::deserialize(&*raw).map_err(|error| {
        // What is in quotes may be something that a person typed.
        error.to_string().split('"').next().unwrap_or_default().to_owned()
    })
}

fn remove_ornaments(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|name, _| !ORNAMENTS.contains(&name.as_str()));
            fields.values_mut().for_each(remove_ornaments);
        }
        Value::Array(items) => items.iter_mut().for_each(remove_ornaments),
        _ => {}
    }
}

/// Tells the person that their request could not be read, if enough of it can be to do that.
pub async fn apologise(rest: &Arc<Rest>, raw: &Value) -> Option<()> {
    let mut responder = responder::Interaction {
        rest: Arc::clone(rest),
        application: serde_json::from_value(raw["application_id"].clone()).ok()?,
        id: serde_json::from_value(raw["id"].clone()).ok()?,
        token: raw["token"].as_str()?.to_owned(),
        asked: if raw["type"] == AUTOCOMPLETE { Asked::ForChoices } else { Asked::Afresh },
        has_responded: false,
    };
    let language = Language::from_locale(raw["locale"].as_str().unwrap_or_default());
    responder.answer(Answer::Private(&chat::apology(language))).await.ok().map(drop)
}
