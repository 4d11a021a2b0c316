//! Posting in channels.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use serenity::all::{AutoArchiveDuration, ChannelType};
use serenity::http::{LightMethod, Request, Route};

use super::payload::{self, Body, id_of, snowflake};
use super::refusals::THREAD_ARCHIVED;
use super::rest::{Refused, Rest};
use crate::chat::Message;
use crate::delivery::{Failure, Transport};
use crate::host::Urgency;
use crate::ids::{ChannelId, MessageId, Nonce, UserId};

const ALREADY_HAS_A_THREAD: u64 = 160_004;

const NO_REPLY_WITHOUT_HISTORY: u64 = 160_002;
/// An admin can turn a text channel into an announcement channel, and back.
const TYPE_IS_KEPT: Duration = Duration::from_mins(1);

pub struct Channels {
    pub rest: Arc<Rest>,
    /// The type of thread that each channel has, and when that was asked. A league opens hundreds at once.
    thread_types: tokio::sync::Mutex<HashMap<ChannelId, (ChannelType, Instant)>>,
}

pub fn message_route(channel: ChannelId, message: MessageId) -> Route<'static> {
    Route::ChannelMessage { channel_id: snowflake(channel.0), message_id: snowflake(message.0) }
}

fn id_in(answer: &Value) -> Result<i64, Refused> {
    Ok(id_of(answer).ok_or_else(|| Failure::Transient("the answer held no id".into()))?)
}

/// These keep Discord's own explanations, which [`Transport`] sorts into failures.
impl Channels {
    pub fn new(rest: Arc<Rest>) -> Self {
        Self { rest, thread_types: Default::default() }
    }

    pub async fn create_message(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: Nonce,
        urgency: Urgency,
    ) -> Result<MessageId, Refused> {
        let post = async |reply_to: Option<MessageId>| {
            let mut body = payload::message(message);
            body["nonce"] = nonce.to_string().into();
            body["enforce_nonce"] = true.into();
            if let Some(id) = reply_to {
                body["message_reference"] =
                    json!({ "message_id": id.to_string(), "fail_if_not_exists": false });
            }
            let route = Route::ChannelMessages { channel_id: snowflake(channel.0) };
            let request =
                Body::new(body, &message.files).sent_with(Request::new(route, LightMethod::Post));
            self.rest.paced_as(urgency, ("post", Some(channel)), request).await
        };
        let posted = match post(message.reply_to).await {
            Err(refused) if refused.code == Some(NO_REPLY_WITHOUT_HISTORY) => post(None).await,
            posted => posted,
        };
        id_in(&posted?).map(MessageId)
    }

    /// Takes a message's buttons off and, with a `line`, all but that. Returns the message as it then is.
    pub async fn strip(
        &self,
        channel: ChannelId,
        message: MessageId,
        line: Option<&str>,
    ) -> Result<Value, Refused> {
        let body = match line {
            Some(line) => payload::message(&line.to_owned().into()),
            None => json!({ "components": [], "allowed_mentions": { "parse": [] } }),
        };
        let request = payload::request(LightMethod::Patch, message_route(channel, message), &body);
        self.rest.paced_as(Urgency::Bulk, ("edit", Some(channel)), request).await
    }

    /// Shows the bot as typing for a few seconds, which notifies nobody.
    pub async fn show_typing(&self, channel: ChannelId) -> Result<(), Refused> {
        let route = Route::ChannelTyping { channel_id: snowflake(channel.0) };
        let request = Request::new(route, LightMethod::Post);
        match self.rest.paced_as(Urgency::Result, ("typing", Some(channel)), request).await {
            // A message would reopen the thread.
            Ok(_) | Err(Refused { code: Some(THREAD_ARCHIVED), .. }) => Ok(()),
            Err(refused) => Err(refused),
        }
    }

    pub async fn create_thread(
        &self,
        channel: ChannelId,
        from: Option<MessageId>,
        name: &str,
        urgency: Urgency,
    ) -> Result<ChannelId, Refused> {
        let channel_id = snowflake(channel.0);
        let mut body =
            json!({ "name": name, "auto_archive_duration": AutoArchiveDuration::OneWeek });
        let route = if let Some(message) = from {
            Route::ChannelMessageThreads { channel_id, message_id: snowflake(message.0) }
        } else {
            body["type"] = json!(self.thread_type(channel, urgency).await?);
            Route::ChannelThreads { channel_id }
        };
        let request = payload::request(LightMethod::Post, route, &body);
        match (self.rest.paced_as(urgency, ("thread", Some(channel)), request).await, from) {
            // A thread has the id of the message that it was started from.
            (Err(Refused { code: Some(ALREADY_HAS_A_THREAD), .. }), Some(message)) => {
                Ok(ChannelId(message.0))
            }
            (opened, _) => id_in(&opened?).map(ChannelId),
        }
    }

    async fn thread_type(
        &self,
        channel: ChannelId,
        urgency: Urgency,
    ) -> Result<ChannelType, Refused> {
        let mut known = self.thread_types.lock().await;
        known.retain(|_, (_, asked)| asked.elapsed() < TYPE_IS_KEPT);
        if let Some(&(kind, _)) = known.get(&channel) {
            return Ok(kind);
        }
        drop(known);
        let request =
            Request::new(Route::Channel { channel_id: snowflake(channel.0) }, LightMethod::Get);
        let found = self.rest.paced_as(urgency, ("look", Some(channel)), request).await?;
        let is_for_announcements = found["type"] == json!(ChannelType::News);
        let kind =
            if is_for_announcements { ChannelType::NewsThread } else { ChannelType::PublicThread };
        self.thread_types.lock().await.insert(channel, (kind, Instant::now()));
        Ok(kind)
    }
}

impl Transport for Channels {
    async fn download(&self, address: &str, limit: usize) -> Result<Vec<u8>, Failure> {
        self.rest.download(address, limit).await
    }

    async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: Nonce,
        urgency: Urgency,
    ) -> Result<MessageId, Failure> {
        Ok(self.create_message(channel, message, nonce, urgency).await?)
    }

    async fn probe(&self, channel: ChannelId) -> Result<(), Failure> {
        Ok(self.show_typing(channel).await?)
    }

    async fn replace(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
    ) -> Result<(), Failure> {
        let request = Body::of(message)
            .sent_with(Request::new(message_route(channel, id), LightMethod::Patch));
        self.rest.paced_as(Urgency::Bulk, ("edit", Some(channel)), request).await?;
        Ok(())
    }

    async fn send_direct(
        &self,
        user: UserId,
        message: &Message,
        nonce: Nonce,
    ) -> Result<(), Failure> {
        let body = json!({ "recipient_id": user.to_string() });
        let request = payload::request(LightMethod::Post, Route::UserMeDmChannels, &body);
        let channel = id_in(&self.rest.paced_as(Urgency::Aside, ("dm", None), request).await?)?;
        self.create_message(ChannelId(channel), message, nonce, Urgency::Aside).await?;
        Ok(())
    }

    async fn open_thread(
        &self,
        channel: ChannelId,
        from: Option<MessageId>,
        name: &str,
        urgency: Urgency,
    ) -> Result<ChannelId, Failure> {
        Ok(self.create_thread(channel, from, name, urgency).await?)
    }

    async fn archive_thread(&self, thread: ChannelId) -> Result<(), Failure> {
        let route = Route::Channel { channel_id: snowflake(thread.0) };
        let request = payload::request(LightMethod::Patch, route, &json!({ "archived": true }));
        self.rest.paced_as(Urgency::Bulk, ("archive", Some(thread)), request).await?;
        Ok(())
    }

    async fn rename_thread(&self, thread: ChannelId, name: &str) -> Result<(), Failure> {
        let route = Route::Channel { channel_id: snowflake(thread.0) };
        let send = |request| self.rest.paced_as(Urgency::Bulk, ("rename", Some(thread)), request);
        let edit = |body: Value| send(payload::request(LightMethod::Patch, route, &body));
        let channel = send(Request::new(route, LightMethod::Get)).await?;
        let bot = send(Request::new(Route::UserMe, LightMethod::Get)).await?;
        let Some(was_archived) = channel["thread_metadata"]["archived"].as_bool() else {
            return Ok(());
        };
        if channel["owner_id"] != bot["id"] || channel["name"] == name {
            return Ok(());
        }
        // An archived thread can be edited only by reopening it.
        edit(json!({ "name": name, "archived": false })).await?;
        if was_archived {
            edit(json!({ "archived": true })).await?;
        }
        Ok(())
    }

    async fn retire(
        &self,
        channel: ChannelId,
        message: MessageId,
        line: Option<&str>,
    ) -> Result<(), Failure> {
        self.strip(channel, message, line).await?;
        Ok(())
    }
}
