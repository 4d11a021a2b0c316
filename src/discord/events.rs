//! What to do about each event from the gateway.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use serenity::all::{
    ApplicationId, Event, GuildId, Interaction, InteractionId, Ready, UnknownEvent,
};
use tokio::sync::SetOnce;

use super::channels::Channels;
use super::interaction::{self, Incoming, Origin};
use super::payload::id_of;
use super::rest::Rest;
use super::unreadable;
use crate::delivery::Courier;
use crate::host::{self, SignOfLife, uptime};
use crate::ids::{ChannelId, ServerId, Shard};

/// How many interactions are remembered, so that one sent twice in a row is answered once.
const RECENT: usize = 512;

pub struct Events {
    rest: Arc<Rest>,
    courier: Arc<Courier<Channels>>,
    application: SetOnce<ApplicationId>,
    recent: Mutex<VecDeque<InteractionId>>,
}

fn server(guild: GuildId) -> ServerId {
    ServerId(guild.into())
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
        if let Err(error) = self.act_on(shard, event).await {
            tracing::error!(%error, "could not act on an event");
        }
    }

    async fn act_on(&self, shard: Shard, event: Event) -> host::Result<()> {
        let host = self.courier.host();
        let note = |channel: serenity::all::ChannelId, usable| {
            uptime::note_channel(host, ChannelId(channel.into()), usable)
        };
        match event {
            Event::Ready(event) => self.ready(shard, &event.ready).await?,
            Event::Resumed(_) => uptime::connected(host, shard, SignOfLife::At(host.now())).await?,
            Event::InteractionCreate(event) => self.interaction(event.interaction).await,
            Event::GuildCreate(event) => uptime::present_in(host, server(event.guild.id)).await?,
            Event::GuildDelete(event) if event.guild.unavailable => {
                self.unavailable(server(event.guild.id)).await?
            }
            Event::GuildDelete(event) => uptime::removed_from(host, server(event.guild.id)).await?,
            Event::ChannelDelete(event) => {
                uptime::note_deleted(
                    host,
                    server(event.channel.guild_id),
                    ChannelId(event.channel.id.into()),
                )
                .await?
            }
            Event::ThreadDelete(event) => note(event.thread.id, false).await?,
            // This also comes when the bot is let into a private thread.
            Event::ThreadCreate(event) => note(event.thread.id, true).await?,
            // An archived thread is usable: the next message reopens it.
            Event::ThreadUpdate(event) => {
                let is_locked = event.thread.thread_metadata.is_some_and(|thread| thread.locked);
                note(event.thread.id, !is_locked).await?;
            }
            Event::ChannelUpdate(event) => {
                uptime::retry_server(host, server(event.channel.guild_id)).await?
            }
            // With our intents, only the bot's own membership is reported.
            Event::GuildMemberUpdate(event) => {
                uptime::retry_server(host, server(event.guild_id)).await?
            }
            Event::GuildRoleUpdate(event) => {
                uptime::retry_server(host, server(event.role.guild_id)).await?
            }
            Event::Unknown(event) => self.undecoded(event).await?,
            _ => {}
        }
        Ok(())
    }

    async fn ready(&self, shard: Shard, ready: &Ready) -> host::Result<()> {
        let host = self.courier.host();
        let present: Vec<_> = ready.guilds.iter().map(|guild| server(guild.id)).collect();
        let connected = uptime::connected(host, shard, SignOfLife::At(host.now())).await;
        let noted = uptime::note_servers(host, shard, &present).await;
        // Every new connection has a `READY`, and all name the same application.
        let _ = self.application.set(ready.application.id);
        connected.and(noted)
    }

    async fn unavailable(&self, server: ServerId) -> host::Result<()> {
        uptime::unavailable(self.courier.host(), server).await?;
        tracing::info!(%server, "a server is unavailable");
        Ok(())
    }

    /// An event that serenity could not decode. It is never logged whole, since it may hold a token.
    async fn undecoded(&self, UnknownEvent { kind, value, .. }: UnknownEvent) -> host::Result<()> {
        match (kind.as_str(), id_of(&value).map(ServerId)) {
            ("INTERACTION_CREATE", _) => match unreadable::decode(value.clone()) {
                Ok(interaction) => self.interaction(interaction).await,
                Err(reason) => {
                    tracing::error!(reason, "serenity could not read an interaction");
                    unreadable::apologise(&self.rest, &value).await;
                }
            },
            ("GUILD_CREATE", Some(server)) if value["unavailable"] == true => {
                self.unavailable(server).await?
            }
            ("GUILD_CREATE", Some(server)) => {
                uptime::present_in(self.courier.host(), server).await?
            }
            ("READY", _) => tracing::error!("serenity could not read READY"),
            _ => {}
        }
        Ok(())
    }

    async fn interaction(&self, interaction: Interaction) {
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
