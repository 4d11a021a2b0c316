//! One WebSocket to the gateway, from its hello to its end, with its heartbeats.
//!
//! serenity's shard runner reconnects and identifies by itself, at once and without end, and its `Shard`
//! cannot be read without the runner. So the frames are read here.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::ids::Shard;

/// How long the gateway may take to say hello, to answer a heartbeat, or to take a frame.
const PATIENCE: Duration = Duration::from_secs(10);
/// Discord allows 120 frames a minute.
const BETWEEN_HEARTBEATS: Duration = Duration::from_secs(1);
const GUILDS_INTENT: u64 = 1;

const DISPATCH: u8 = 0;
const HEARTBEAT: u8 = 1;
const IDENTIFY: u8 = 2;
const RESUME: u8 = 6;
const RECONNECT: u8 = 7;
const INVALID_SESSION: u8 = 9;
const HELLO: u8 = 10;

pub struct Connection {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    interval: Duration,
    next_heartbeat: Instant,
    last_heartbeat: Option<Instant>,
    /// When it is given up for dead, unless a frame comes first.
    deadline: Option<Instant>,
    /// The number of the last event, in this connection or the one that it resumes.
    pub sequence: Option<u64>,
}

/// Something that happened on Discord. It has no `Debug`, since it may hold a token.
pub struct Event {
    pub kind: String,
    pub data: Value,
}

/// Why a connection is over.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ending {
    #[error("{0}")]
    Lost(String),
    #[error("Discord closed it with code {0}")]
    Closed(u16),
    #[error("Discord asked for a new one")]
    Reconnect,
    #[error("Discord refused the session")]
    InvalidSession,
}

#[derive(Deserialize)]
struct Frame {
    op: u8,
    #[serde(default)]
    d: Value,
    s: Option<u64>,
    t: Option<String>,
}

fn lost(reason: impl ToString) -> Ending {
    Ending::Lost(reason.to_string())
}

impl Connection {
    /// Connects, and waits for the hello.
    pub async fn open(url: &str) -> Result<Self, Ending> {
        // An address with no path must be given one before its query.
        let mut url = reqwest::Url::parse(url).map_err(lost)?;
        url.set_query(Some("v=10&encoding=json"));
        let opening = async {
            let (mut socket, _) =
                tokio_tungstenite::connect_async(url.as_str()).await.map_err(lost)?;
            let hello = read(&mut socket).await?;
            let interval = hello.d["heartbeat_interval"].as_u64().filter(|_| hello.op == HELLO);
            let interval =
                Duration::from_millis(interval.ok_or_else(|| lost("it did not say hello"))?);
            let interval = interval.clamp(BETWEEN_HEARTBEATS, Duration::from_hours(1));
            Ok(Self {
                socket,
                interval,
                // Discord asks for the first at a random time, so that bots do not all beat together.
                next_heartbeat: Instant::now() + interval.mul_f64(rand::random()),
                last_heartbeat: None,
                deadline: None,
                sequence: None,
            })
        };
        timeout(PATIENCE, opening).await.map_err(|_| lost("it did not say hello in time"))?
    }

    pub async fn identify(&mut self, token: &str, shard: Shard) -> Result<(), Ending> {
        let properties =
            json!({ "os": std::env::consts::OS, "browser": "hivewatch", "device": "hivewatch" });
        let shard = [shard.id, shard.total];
        let data = json!({ "token": token, "intents": GUILDS_INTENT, "shard": shard, "properties": properties });
        self.send(IDENTIFY, data).await
    }

    pub async fn resume(
        &mut self,
        token: &str,
        session: &str,
        sequence: Option<u64>,
    ) -> Result<(), Ending> {
        self.sequence = sequence;
        self.send(RESUME, json!({ "token": token, "session_id": session, "seq": sequence })).await
    }

    /// Brings the next heartbeat forward, unless an answer is awaited already. A connection can die in
    /// silence, and this is how to find out without waiting.
    pub fn ping(&mut self) {
        if self.deadline.is_none() {
            self.hasten_heartbeat();
        }
    }

    /// The next frame's event, or none if it was only a sign of life. It is safe to cancel.
    pub async fn next(&mut self) -> Result<Option<Event>, Ending> {
        let frame = loop {
            tokio::select! {
                biased;
                () = sleep_until(self.next_heartbeat) => self.beat().await?,
                frame = read(&mut self.socket) => break frame?,
                () = sleep_until(self.deadline.unwrap_or(self.next_heartbeat)), if self.deadline.is_some() => {
                    return Err(lost("it has gone silent"));
                }
            }
        };
        self.deadline = None;
        self.sequence = frame.s.or(self.sequence);
        match frame.op {
            DISPATCH => return Ok(frame.t.map(|kind| Event { kind, data: frame.d })),
            HEARTBEAT => self.hasten_heartbeat(),
            RECONNECT => return Err(Ending::Reconnect),
            INVALID_SESSION if frame.d == true => return Err(Ending::Reconnect),
            INVALID_SESSION => return Err(Ending::InvalidSession),
            _ => {}
        }
        Ok(None)
    }

    /// Ends the session too. A connection that is only dropped can be resumed.
    pub async fn close(mut self) {
        let frame = CloseFrame { code: CloseCode::Normal, reason: "".into() };
        // It is over whether or not Discord hears of it.
        let _ = timeout(Duration::from_secs(1), self.socket.close(Some(frame))).await;
    }

    fn hasten_heartbeat(&mut self) {
        let soonest =
            self.last_heartbeat.map_or_else(Instant::now, |last| last + BETWEEN_HEARTBEATS);
        self.next_heartbeat = self.next_heartbeat.min(soonest);
    }

    async fn beat(&mut self) -> Result<(), Ending> {
        let now = Instant::now();
        (self.last_heartbeat, self.next_heartbeat) = (Some(now), now + self.interval);
        self.send(HEARTBEAT, json!(self.sequence)).await
    }

    /// Whatever is sent has an answer, which is awaited.
    async fn send(&mut self, op: u8, data: Value) -> Result<(), Ending> {
        self.deadline.get_or_insert(Instant::now() + PATIENCE);
        let frame = Message::text(json!({ "op": op, "d": data }).to_string());
        timeout(PATIENCE, self.socket.send(frame)).await.map_err(lost)?.map_err(lost)
    }
}

async fn read(socket: &mut WebSocketStream<MaybeTlsStream<TcpStream>>) -> Result<Frame, Ending> {
    loop {
        match socket.next().await.ok_or_else(|| lost("it was cut"))?.map_err(lost)? {
            Message::Text(text) => match serde_json::from_str(&text) {
                Ok(frame) => return Ok(frame),
                // A resume would only bring it again. The error is left out, since it may quote the frame.
                Err(_) => tracing::error!("the gateway sent a frame that cannot be read"),
            },
            Message::Close(Some(frame)) => return Err(Ending::Closed(frame.code.into())),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncReadExt;
    use tokio::net::TcpListener;

    use super::*;

    /// The fake Discord has no TLS, so nothing else would notice if its set-up were missing.
    #[tokio::test]
    async fn a_secure_address_begins_a_tls_handshake() {
        const TLS_HANDSHAKE: u8 = 0x16;
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("wss://{}", listener.local_addr().unwrap());
        let first_byte = async { listener.accept().await.unwrap().0.read_u8().await.unwrap() };
        let (opened, first_byte) = tokio::join!(Connection::open(&url), first_byte);
        assert!(opened.is_err());
        assert_eq!(first_byte, TLS_HANDSHAKE);
    }
}
