//! Posting in channels.

use std::sync::Arc;

use serde_json::json;
use serenity::all::{AutoArchiveDuration, ChannelType};
use serenity::http::{LightMethod, Route};

use super::payload::{self, id_of, snowflake};
use super::rest::{Refused, Rest};
use crate::chat::Message;
use crate::delivery::{Failure, Transport};
use crate::ids::{ChannelId, MessageId, Nonce, UserId};

const ALREADY_HAS_A_THREAD: u64 = 160_004;

pub struct Channels(pub Arc<Rest>);

impl Transport for Channels {
    async fn download(&self, address: &str, limit: usize) -> Result<Vec<u8>, Failure> {
        self.0.download(address, limit).await
    }

    async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: Nonce,
    ) -> Result<MessageId, Failure> {
        let mut body = payload::message(message);
        body["nonce"] = nonce.to_string().into();
        body["enforce_nonce"] = true.into();
        let route = Route::ChannelMessages { channel_id: snowflake(channel.0) };
        let request = payload::request(LightMethod::Post, route, &body, message.file.as_ref());
        let posted = self.0.paced(("post", Some(channel)), request).await?;
        id_of(&posted)
            .map(MessageId)
            .ok_or_else(|| Failure::Transient("the answer held no message".into()))
    }

    async fn replace(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
    ) -> Result<(), Failure> {
        let route =
            Route::ChannelMessage { channel_id: snowflake(channel.0), message_id: snowflake(id.0) };
        let request = payload::request(
            LightMethod::Patch,
            route,
            &payload::message(message),
            message.file.as_ref(),
        );
        Ok(self.0.paced(("edit", Some(channel)), request).await.map(drop)?)
    }

    async fn send_direct(
        &self,
        user: UserId,
        message: &Message,
        nonce: Nonce,
    ) -> Result<(), Failure> {
        let request = payload::request(
            LightMethod::Post,
            Route::UserMeDmChannels,
            &json!({ "recipient_id": user.to_string() }),
            None,
        );
        let channel = id_of(&self.0.paced(("dm", None), request).await?).ok_or(Failure::Gone)?;
        self.post(ChannelId(channel), message, nonce).await.map(drop)
    }

    async fn open_thread(
        &self,
        channel: ChannelId,
        from: Option<MessageId>,
        name: &str,
    ) -> Result<ChannelId, Failure> {
        let channel_id = snowflake(channel.0);
        let mut body =
            json!({ "name": name, "auto_archive_duration": AutoArchiveDuration::OneWeek });
        let route = if let Some(message) = from {
            Route::ChannelMessageThreads { channel_id, message_id: snowflake(message.0) }
        } else {
            body["type"] = json!(ChannelType::PublicThread);
            Route::ChannelThreads { channel_id }
        };
        let request = payload::request(LightMethod::Post, route, &body, None);
        match (self.0.paced(("thread", Some(channel)), request).await, from) {
            // A thread has the id of the message that it was started from.
            (Err(Refused { code: Some(ALREADY_HAS_A_THREAD), .. }), Some(message)) => {
                Ok(ChannelId(message.0))
            }
            (opened, _) => id_of(&opened?).map(ChannelId).ok_or(Failure::Gone),
        }
    }

    async fn remove_controls(&self, channel: ChannelId, message: MessageId) {
        let route = Route::ChannelMessage {
            channel_id: snowflake(channel.0),
            message_id: snowflake(message.0),
        };
        let body = json!({ "components": [], "allowed_mentions": { "parse": [] } });
        let request = payload::request(LightMethod::Patch, route, &body, None);
        if self.0.wait_for_spare_room().await
            && let Err(refused) = self.0.paced(("edit", Some(channel)), request).await
        {
            tracing::debug!(%channel, failure = %refused.failure, "left an old message's buttons");
        }
    }
}
