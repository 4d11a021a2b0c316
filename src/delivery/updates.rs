//! Bringing a message that keeps itself current up to date.

use std::time::Duration;

use super::error::{AttemptError, record};
use super::{Courier, Failure, Transport};
use crate::chat::{self, Style};
use crate::host::{OwedUpdate, Target, Topic, Urgency, work};
use crate::ids::MessageId;

/// Discord rations edits of old messages. Rather than wait longer than this, a new one is posted.
const LONGEST_WAIT_TO_EDIT: Duration = Duration::from_secs(10);

impl<T: Transport> Courier<T> {
    pub(super) async fn update_message(&self, update: &OwedUpdate) -> Result<(), AttemptError> {
        let mut message = update.message;
        let is_done = match message {
            Some(_) if !work::is_update_wanted(&self.host, update).await? => true,
            Some(message) => self.edit(update, message).await?,
            None => false,
        };
        if !is_done {
            let word = |style| chat::word_update(&self.host, update, style);
            let target = Target { server: update.claim.server, channel: update.channel };
            message = self
                .post(target, update.nonce, Urgency::Bulk, Style::FULL, word)
                .await?
                .map(|(id, _)| id)
                .or(message);
        }
        Ok(record(|| work::record_update(&self.host, update, message)).await?)
    }

    /// False if the message cannot be edited, and so is to be posted afresh.
    async fn edit(&self, update: &OwedUpdate, id: MessageId) -> Result<bool, AttemptError> {
        let replace = async |style| {
            let message = chat::word_update(&self.host, update, style).await?;
            Ok::<_, AttemptError>(self.transport.replace(update.channel, id, &message).await)
        };
        let mut replaced = replace(Style::FULL).await?;
        if replaced == Err(Failure::Filtered) {
            replaced = replace(Style::NAMELESS).await?;
        }
        let is_board = matches!(update.topic, Topic::Vote(_));
        match replaced {
            Ok(()) => Ok(true),
            Err(failure @ (Failure::Transient(_) | Failure::ShutOut(_))) => Err(failure.into()),
            Err(failure @ Failure::SlowDown(wait)) if wait < LONGEST_WAIT_TO_EDIT => {
                Err(failure.into())
            }
            // A crowd's board is a turn's own message, and `/board` stands in for it.
            Err(failure @ Failure::SlowDown(_)) if is_board => Err(failure.into()),
            Err(_) if is_board => Ok(true),
            // The lobby's card is pinned, so only one that is gone is posted again.
            Err(failure) if update.topic == Topic::Lobby && failure != Failure::Gone => {
                Err(failure.into())
            }
            Err(_) => Ok(false),
        }
    }
}
