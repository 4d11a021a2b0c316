//! Asking again when an event has changed between a question and its Confirm.

use crate::chat::base::{Reply, say};
use crate::chat::handling::{Context, Result};
use crate::host::{self, TournamentError};

/// None if it was not done because it would do more than has been confirmed.
pub fn if_confirmed<T>(outcome: host::Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(host::Error::Tournament(TournamentError::Unconfirmed)) => Ok(None),
        outcome => Ok(Some(outcome?)),
    }
}

/// Says before a question that it is being asked again.
pub fn again(context: &Context<'_>, mut question: Reply) -> Reply {
    if let Reply::Panel(message) = &mut question {
        message.text = format!("{}\n{}", say!(context.language, "event-changed"), message.text);
    }
    question
}
