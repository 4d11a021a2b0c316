//! The fake's WebSocket.

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{APPLICATION, Discord, SERVER, TOKEN};

const GUILDS_INTENT: u64 = 1;

pub async fn connect(State(discord): State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async move |socket| {
        serve(&discord, socket).await;
        discord.change(|_| ());
    })
}

async fn serve(discord: &Discord, mut socket: WebSocket) -> Option<()> {
    send(&mut socket, json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } })).await?;
    let (sender, mut events) = mpsc::unbounded_channel();
    let mut sender = Some(sender);
    let mut sequence = 0;
    loop {
        tokio::select! {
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
                if frame["op"] == 1 {
                    send(&mut socket, json!({ "op": 11 })).await?;
                    continue;
                }
                if data["token"].as_str()?.trim_start_matches("Bot ") != TOKEN {
                    return socket.send(Message::Close(Some(CloseFrame { code: 4004, reason: "".into() }))).await.ok();
                }
                let (shard, first) = if frame["op"] == 2 {
                    (data["shard"].clone(), identify(discord, data))
                } else {
                    sequence = data["seq"].as_u64()?;
                    (serde_json::from_str(data["session_id"].as_str()?).ok()?, json!({ "op": 0, "t": "RESUMED", "d": {} }))
                };
                let sender = sender.take()?;
                sender.send(first).ok()?;
                discord.change(|world| world.shards.insert(shard[0].as_u64().unwrap(), (shard[1].as_u64().unwrap(), sender)));
            }
        }
    }
}

fn identify(discord: &Discord, data: &Value) -> Value {
    let mut world = discord.world();
    if data["intents"] != GUILDS_INTENT {
        world.violations.push(format!("asked for intents {}", data["intents"]));
    }
    let is_mine = |server: &u64| {
        Some((server >> 22) % data["shard"][1].as_u64().unwrap()) == data["shard"][0].as_u64()
    };
    let servers = world.other_servers.iter().copied().chain([SERVER]).filter(is_mine);
    json!({ "op": 0, "t": "READY", "d": {
        "v": 10,
        "user": { "id": APPLICATION.to_string(), "username": "hivewatch", "bot": true },
        "guilds": servers.map(|id| json!({ "id": id.to_string(), "unavailable": true })).collect::<Vec<_>>(),
        "session_id": data["shard"].to_string(),
        "shard": data["shard"],
        "resume_gateway_url": discord.gateway_url(),
        "application": { "id": APPLICATION.to_string(), "flags": 0 },
    }})
}

async fn send(socket: &mut WebSocket, frame: Value) -> Option<()> {
    socket.send(Message::text(frame.to_string())).await.ok()
}

impl Discord {
    pub(super) fn gateway_url(&self) -> String {
        format!("{}/gateway", self.url.replace("http", "ws"))
    }
}
