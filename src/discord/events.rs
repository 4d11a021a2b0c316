//! What to do about each event from the gateway.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::Value;
use serenity::all::{ApplicationId, InteractionId};
use tokio::sync::SetOnce;

use super::channels::Channels;
use super::connection::Event;
use super::interaction::{self, Incoming, Origin};
use super::payload::{id_of, snowflake};
use super::rest::Rest;
use super::unreadable;
use crate::delivery::Courier;
use crate::host::{self, uptime};
use crate::ids::{ChannelId, ServerId, Shard};

/// How many interactions are remembered, so that one sent twice in a row is answered once.
const RECENT: usize = 512;

pub struct Events {
    rest: Arc<Rest>,
    courier: Arc<Courier<Channels>>,
    application: SetOnce<ApplicationId>,
    recent: Mutex<VecDeque<InteractionId>>,
}

impl Events {
    pub fn new(rest: Arc<Rest>, courier: Arc<Courier<Channels>>) -> Self {
        Self { rest, courier, application: SetOnce::new(), recent: Mutex::default() }
    }

    /// Waits for the first `READY` to be dealt with, which names the application.
    pub async fn application(&self) -> ApplicationId {
        *self.application.wait().await
    }

    pub async fn handle(&self, shard: Shard, event: Event) {
        if event.kind == "INTERACTION_CREATE" {
            self.interaction(event.data).await;
        } else if let Err(error) = Box::pin(self.act_on(shard, event)).await {
            tracing::error!(%error, "could not act on an event");
        }
    }

    /// Only the few fields that matter are read, so a change to any other cannot lose an event.
    async fn act_on(&self, shard: Shard, Event { kind, data }: Event) -> host::Result<()> {
        let host = self.courier.host();
        let in_server = data["guild_id"].as_str().and_then(|id| id.parse().ok()).map(ServerId);
        match (kind.as_str(), id_of(&data), in_server) {
            ("READY", ..) => self.ready(shard, &data).await?,
            ("RESUMED", ..) => uptime::heartbeat(host).await?,
            ("GUILD_CREATE" | "GUILD_DELETE", Some(server), _) if data["unavailable"] == true => {
                uptime::unavailable(host, ServerId(server)).await?;
                tracing::info!(server, "a server is unavailable");
            }
            ("GUILD_CREATE", Some(server), _) => {
                let joined = data["joined_at"].as_str().and_then(|time| time.parse().ok());
                let channel = data["system_channel_id"].as_str().and_then(|id| id.parse().ok());
                // It can be large, and hundreds come at once.
                drop(data);
                uptime::present_in(host, ServerId(server)).await?;
                if let Some((joined, channel)) = joined.zip(channel) {
                    uptime::welcome(host, ServerId(server), joined, ChannelId(channel)).await?;
                }
            }
            ("GUILD_DELETE", Some(server), _) => {
                uptime::removed_from(host, ServerId(server)).await?
            }
            ("CHANNEL_DELETE" | "THREAD_DELETE", Some(channel), Some(server)) => {
                uptime::note_deleted(host, server, ChannelId(channel)).await?
            }
            // The first also comes when the bot is let into a private thread. An archived thread is usable:
            // the next message reopens it.
            ("THREAD_CREATE" | "THREAD_UPDATE", Some(thread), _) => {
                let is_locked = data["thread_metadata"]["locked"] == true;
                uptime::note_channel(host, ChannelId(thread), !is_locked).await?
            }
            // With our intents, only the bot's own membership is reported.
            ("CHANNEL_UPDATE" | "GUILD_MEMBER_UPDATE" | "GUILD_ROLE_UPDATE", _, Some(server)) => {
                uptime::retry_server(host, server).await?
            }
            _ => {}
        }
        Ok(())
    }

    async fn ready(&self, shard: Shard, ready: &Value) -> host::Result<()> {
        let host = self.courier.host();
        let mut noted = uptime::heartbeat(host).await;
        if let Some(servers) = ready["guilds"].as_array() {
            let present: Vec<_> = servers.iter().filter_map(id_of).map(ServerId).collect();
            noted = noted.and(uptime::note_servers(host, shard, &present).await);
        }
        if let Some(application) = id_of(&ready["application"]) {
            // Every new session has a `READY`, and all name the same application.
            let _ = self.application.set(snowflake(application));
        }
        noted
    }

    async fn interaction(&self, mut raw: Value) {
        let interaction = match unreadable::decode(&mut raw) {
            Ok(interaction) => interaction,
            Err(reason) => {
                tracing::error!(reason, "serenity could not read an interaction");
                unreadable::apologise(&self.rest, &raw).await;
                return;
            }
        };
        drop(raw);
        if !self.is_new(interaction.id()) {
            return;
        }
        if let Some(Incoming { origin, responder }) = interaction::read(&self.rest, &interaction) {
            drop(interaction);
            match origin {
                Origin::Server(request) => {
                    if let Some(watch) = self.courier.answer(request, responder).await {
                        tokio::spawn(watch.run());
                    }
                }
                Origin::DirectMessage(request) => {
                    self.courier.answer_direct(request, responder).await
                }
            }
        }
    }

    fn is_new(&self, id: InteractionId) -> bool {
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        let new = !recent.contains(&id);
        if new {
            recent.truncate(RECENT - 1);
            recent.push_front(id);
        }
        new
    }
}
