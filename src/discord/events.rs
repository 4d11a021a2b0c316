//! What to do about each event from the gateway.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, Once, PoisonError};

use serenity::all::{ApplicationId, Context, Event, Interaction, InteractionId, RawEventHandler};
use serenity::http::{LightMethod, Route};
use tokio_util::task::TaskTracker;

use super::channels::Channels;
use super::interaction::{self, Incoming};
use super::rest::Rest;
use super::{payload, register};
use crate::delivery::Courier;
use crate::host;
use crate::ids::{ChannelId, ServerId, Shard};

/// How many interactions are remembered, so that one sent twice in a row is answered once.
const RECENT: usize = 512;

pub struct Events {
    rest: Arc<Rest>,
    courier: Arc<Courier<Channels>>,
    shards: u32,
    /// Holds a token for each event in hand.
    tasks: TaskTracker,
    registering: Once,
    recent: Mutex<VecDeque<InteractionId>>,
}

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, context: Context, event: Event) {
        let _in_hand = self.tasks.token();
        if let Err(error) =
            self.handle(Shard { id: context.shard_id.0, total: self.shards }, event).await
        {
            tracing::error!(%error, "could not act on an event");
        }
    }
}

impl Events {
    pub fn new(
        rest: Arc<Rest>,
        courier: Arc<Courier<Channels>>,
        shards: u32,
        tasks: TaskTracker,
    ) -> Self {
        Self { rest, courier, shards, tasks, registering: Once::new(), recent: Mutex::default() }
    }

    async fn handle(&self, shard: Shard, event: Event) -> host::Result<()> {
        let host = self.courier.host();
        let note = |channel: serenity::all::ChannelId, usable| {
            host.note_channel(ChannelId(channel.into()), usable)
        };
        match event {
            Event::Ready(event) => {
                let present: Vec<_> =
                    event.ready.guilds.iter().map(|guild| ServerId(guild.id.into())).collect();
                let connected =
                    host.connected(shard).await.and(host.note_servers(shard, &present).await);
                self.register(event.ready.application.id).await;
                connected?;
            }
            Event::Resumed(_) => host.connected(shard).await?,
            Event::InteractionCreate(event) => self.interaction(event.interaction).await,
            Event::GuildCreate(event) => host.present_in(ServerId(event.guild.id.into())).await?,
            // An unavailable server is in an outage, and will be back.
            Event::GuildDelete(event) if event.guild.unavailable => {
                tracing::info!(server = %event.guild.id, "a server is unavailable");
            }
            Event::GuildDelete(event) => host.removed_from(ServerId(event.guild.id.into())).await?,
            Event::ChannelDelete(event) => note(event.channel.id, false).await?,
            Event::ThreadDelete(event) => note(event.thread.id, false).await?,
            // An archived thread is usable: the next message reopens it.
            Event::ThreadUpdate(event) => {
                note(
                    event.thread.id,
                    event.thread.thread_metadata.is_none_or(|thread| !thread.locked),
                )
                .await?
            }
            Event::ChannelUpdate(event) => {
                host.retry_server(ServerId(event.channel.guild_id.into())).await?
            }
            // With our intents, only the bot's own membership is reported.
            Event::GuildMemberUpdate(event) => {
                host.retry_server(ServerId(event.guild_id.into())).await?
            }
            Event::GuildRoleUpdate(event) => {
                host.retry_server(ServerId(event.role.guild_id.into())).await?
            }
            // The event itself is not logged: it holds a token.
            Event::Unknown(event)
                if matches!(event.kind.as_str(), "READY" | "INTERACTION_CREATE") =>
            {
                tracing::error!(kind = event.kind, "serenity could not read an event");
            }
            _ => {}
        }
        Ok(())
    }

    /// `READY` follows every new connection, but the commands are registered only once.
    async fn register(&self, application_id: ApplicationId) {
        let mut first = false;
        self.registering.call_once(|| first = true);
        if first {
            let commands = register::commands();
            let request = || {
                payload::request(
                    LightMethod::Put,
                    Route::Commands { application_id },
                    &commands,
                    None,
                )
            };
            if let Err(failure) = self.rest.with_retries(request).await {
                tracing::error!(%failure, "could not register the commands; any registered earlier still work");
            }
            println!(
                "hivewatch is running. Invite it to a server with:\n{}",
                register::invite_link(application_id)
            );
        }
    }

    async fn interaction(&self, interaction: Interaction) {
        if !self.is_new(interaction.id()) {
            return;
        }
        if let Some(Incoming { request, responder }) = interaction::read(&self.rest, &interaction) {
            drop(interaction);
            self.courier.answer(request, responder).await;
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
