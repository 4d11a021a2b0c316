//! The fake's WebSocket.

use std::collections::VecDeque;
use std::future::pending;
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use rand::prelude::*;
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedReceiver};

use super::{APPLICATION, Discord, SERVER, TOKEN, World};

const GUILDS_INTENT: u64 = 1;

/// How the gateway behaves. None of these affects REST.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum GatewayMode {
    #[default]
    Up,
    /// Open connections are cut, and new ones are refused.
    Refusing,
    /// Open and new connections stay open, but nothing is ever sent on them again.
    Silent,
    /// New connections hang for good before the WebSocket upgrade. Open ones go on working.
    Stalling,
    /// Open connections are ended in this way, and so is each new one at this step.
    Flapping(Step, End),
}

/// What a connection has got through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Upgrade,
    Hello,
    /// The bot's identify or resume.
    Handshake,
    /// `READY` or `RESUMED`.
    Ready,
    /// `READY`. Every resume is refused.
    NewSession,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Cut,
    Close(u16),
    Reconnect,
    InvalidSession,
}

impl GatewayMode {
    /// Any way to fail that is worth another try.
    pub fn random(rng: &mut impl Rng) -> Self {
        let steps = [Step::Upgrade, Step::Hello, Step::Handshake, Step::Ready, Step::NewSession];
        let ends =
            [End::Cut, End::Close(4000), End::Close(4009), End::Reconnect, End::InvalidSession];
        let flapping = Self::Flapping(*steps.choose(rng).unwrap(), *ends.choose(rng).unwrap());
        *[Self::Refusing, Self::Silent].get(rng.random_range(0..10)).unwrap_or(&flapping)
    }

    fn end_at(self, step: Step) -> Option<End> {
        match self {
            Self::Flapping(at, end) if at == step => Some(end),
            _ => None,
        }
    }
}

pub async fn connect(State(discord): State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    let (sender, mode_changes) = mpsc::unbounded_channel();
    let mode = discord.change(|world| {
        world.connections.retain(|connection| !connection.is_closed());
        world.connections.push(sender);
        world.connections_so_far += 1;
        world.gateway
    });
    match mode {
        GatewayMode::Refusing => StatusCode::SERVICE_UNAVAILABLE.into_response(),
        GatewayMode::Stalling => pending().await,
        GatewayMode::Silent => upgrade.on_upgrade(stay_silent),
        GatewayMode::Up | GatewayMode::Flapping(..) => upgrade.on_upgrade(async move |socket| {
            serve(&discord, socket, mode_changes).await;
            discord.change(|_| ());
        }),
    }
}

async fn serve(
    discord: &Discord,
    mut socket: WebSocket,
    mut mode_changes: UnboundedReceiver<GatewayMode>,
) -> Option<()> {
    let (mode, interval) = discord.change(|world| (world.gateway, world.heartbeat_interval));
    if let Some(end) = mode.end_at(Step::Upgrade) {
        return finish(socket, end).await;
    }
    send(&mut socket, json!({ "op": 10, "d": { "heartbeat_interval": interval } })).await?;
    if let Some(end) = mode.end_at(Step::Hello) {
        return finish(socket, end).await;
    }
    let mut frames = VecDeque::new();
    let (sender, mut events) = mpsc::unbounded_channel();
    let mut sender = Some(sender);
    let mut sequence = 0;
    loop {
        tokio::select! {
            // A change of mode may also end `events`, which alone would cut the connection.
            biased;
            mode = mode_changes.recv() => match mode? {
                GatewayMode::Up | GatewayMode::Stalling => {}
                GatewayMode::Refusing => return None,
                GatewayMode::Silent => {
                    stay_silent(socket).await;
                    return None;
                }
                GatewayMode::Flapping(_, end) => return finish(socket, end).await,
            },
            event = events.recv() => {
                let mut event: Value = event?;
                sequence += 1;
                event["s"] = sequence.into();
                send(&mut socket, event).await?;
            }
            frame = socket.recv() => {
                let Message::Text(text) = frame?.ok()? else { continue };
                let frame: Value = serde_json::from_str(&text).unwrap();
                let data = &frame["d"];
                frames.retain(|at: &Instant| at.elapsed() < Duration::from_mins(1));
                frames.push_back(Instant::now());
                if frames.len() > 120 {
                    discord.change(|world| world.violations.push("over 120 frames in a minute".into()));
                }
                if frame["op"] == 1 {
                    discord.change(|world| world.heartbeats.push((data.as_u64(), sequence)));
                    send(&mut socket, json!({ "op": 11 })).await?;
                    continue;
                }
                if data["token"].as_str()?.trim_start_matches("Bot ") != TOKEN {
                    return finish(socket, End::Close(4004)).await;
                }
                let (shard, first_events) = if frame["op"] == 2 {
                    (data["shard"].clone(), discord.change(|world| identify(discord, world, data)))
                } else {
                    sequence = data["seq"].as_u64()?;
                    (serde_json::from_str(data["session_id"].as_str()?).ok()?, vec![event("RESUMED", &json!({}))])
                };
                let mode = discord.world().gateway;
                if let Some(end) = mode.end_at(Step::Handshake) {
                    return finish(socket, end).await;
                }
                if mode.end_at(Step::NewSession).is_some() && frame["op"] != 2 {
                    return finish(socket, End::InvalidSession).await;
                }
                if let Some(end) = mode.end_at(Step::Ready).or(mode.end_at(Step::NewSession)) {
                    let mut first = first_events[0].clone();
                    first["s"] = (sequence + 1).into();
                    send(&mut socket, first).await?;
                    return finish(socket, end).await;
                }
                let sender = sender.take()?;
                for event in first_events {
                    sender.send(event).ok()?;
                }
                discord.change(|world| world.shards.insert(shard[0].as_u64().unwrap(), (shard[1].as_u64().unwrap(), sender)));
            }
        }
    }
}

/// `READY`, and then a `GUILD_CREATE` for each server that it lists.
fn identify(discord: &Discord, world: &mut World, data: &Value) -> Vec<Value> {
    world.identifies += 1;
    if world.identifies > world.identifies_left {
        world.violations.push("used up the day's identifies".into());
    }
    let last = world.last_identifies.insert(data["shard"].to_string(), Instant::now());
    if last.is_some_and(|last| last.elapsed() < Duration::from_secs(5)) {
        world.hasty_identifies += 1;
    }
    if data["intents"] != GUILDS_INTENT {
        world.violations.push(format!("asked for intents {}", data["intents"]));
    }
    let is_mine = |server: &u64| {
        Some((server >> 22) % data["shard"][1].as_u64().unwrap()) == data["shard"][0].as_u64()
    };
    let mut servers: Vec<_> =
        world.other_servers.iter().copied().chain([SERVER]).filter(is_mine).collect();
    servers.retain(|server| !world.left_servers.contains(server));
    let ready = json!({
        "v": 10,
        "user": { "id": APPLICATION.to_string(), "username": "hivewatch", "bot": true },
        "guilds": servers.iter().copied().map(unavailable_server).collect::<Vec<_>>(),
        "session_id": data["shard"].to_string(),
        "shard": data["shard"],
        "resume_gateway_url": discord.gateway_url(),
        "application": { "id": APPLICATION.to_string(), "flags": 0 },
    });
    let mut events = vec![event("READY", &ready)];
    for server in servers {
        let data = if world.unavailable_servers.contains(&server) {
            unavailable_server(server)
        } else {
            available_server(server)
        };
        events.push(event("GUILD_CREATE", &data));
    }
    events
}

pub fn event(kind: &str, data: &Value) -> Value {
    json!({ "op": 0, "t": kind, "d": data })
}

fn unavailable_server(id: u64) -> Value {
    json!({ "id": id.to_string(), "unavailable": true })
}

fn available_server(id: u64) -> Value {
    json!({
        "id": id.to_string(), "name": "A server", "owner_id": "1", "unavailable": false,
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0,
        "mfa_level": 0, "nsfw_level": 0, "system_channel_flags": 0, "preferred_locale": "en-US",
        "premium_tier": 0, "premium_progress_bar_enabled": false,
        "joined_at": "2026-01-01T00:00:00Z", "large": false, "member_count": 5,
        "roles": [], "emojis": [], "features": [], "stickers": [], "voice_states": [], "members": [],
        "channels": [], "threads": [], "presences": [], "stage_instances": [],
        "guild_scheduled_events": [],
    })
}

async fn send(socket: &mut WebSocket, frame: Value) -> Option<()> {
    socket.send(Message::text(frame.to_string())).await.ok()
}

/// Holds the socket open without reading it, since a read would answer pings and close frames.
async fn stay_silent(_socket: WebSocket) {
    pending().await
}

async fn finish(mut socket: WebSocket, end: End) -> Option<()> {
    match end {
        End::Cut => return None,
        End::Close(code) => {
            socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await.ok()?
        }
        End::Reconnect => send(&mut socket, json!({ "op": 7, "d": null })).await?,
        End::InvalidSession => send(&mut socket, json!({ "op": 9, "d": false })).await?,
    }
    // Dropping a socket that has unread frames resets it, and the bot might never see the code.
    while let Some(Ok(_)) = socket.recv().await {}
    None
}

impl Discord {
    pub(super) fn gateway_url(&self) -> String {
        format!("{}/gateway", self.url.replace("http", "ws"))
    }

    /// Applies `mode` to the connections that are open, and to those that follow.
    pub fn set_gateway(&self, mode: GatewayMode) {
        self.change(|world| {
            world.gateway = mode;
            world.connections.retain(|connection| connection.send(mode).is_ok());
            if !matches!(mode, GatewayMode::Up | GatewayMode::Stalling) {
                world.shards.clear();
            }
        });
    }

    /// Begins or ends an outage of one server, in which its interactions are lost and its channels
    /// answer 503.
    pub fn set_server_available(&self, server: u64, available: bool) {
        self.change(|world| {
            if available {
                world.unavailable_servers.remove(&server);
                world.dispatch(server, "GUILD_CREATE", &available_server(server));
            } else {
                world.unavailable_servers.insert(server);
                world.dispatch(server, "GUILD_DELETE", &unavailable_server(server));
            }
        });
    }

    /// Tells the bot that it joined a server at that time, and which its system channel is.
    pub fn invite(&self, server: u64, joined: jiff::Timestamp, system_channel: u64) {
        let mut data = available_server(server);
        data["joined_at"] = joined.strftime("%Y-%m-%dT%H:%M:%S%.6f+00:00").to_string().into();
        data["system_channel_id"] = system_channel.to_string().into();
        self.world().dispatch(server, "GUILD_CREATE", &data);
    }
}
