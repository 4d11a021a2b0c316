//! All that the fake knows.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

#[derive(Clone, Debug)]
pub struct Upload {
    pub name: String,
    pub alt: String,
    pub bytes: Arc<[u8]>,
}

/// A message as it now stands.
#[derive(Clone, Debug)]
pub struct Posted {
    pub id: u64,
    pub channel: u64,
    pub content: String,
    pub components: Value,
    pub file: Option<Upload>,
    pub private: bool,
    /// Whose phones it made a sound on.
    pub notified: Vec<u64>,
    pub nonce: Option<String>,
    /// The request that made it was never answered.
    pub hung: bool,
}

impl Posted {
    /// Every button and menu.
    pub fn controls(&self) -> impl Iterator<Item = &Value> {
        self.components
            .as_array()
            .into_iter()
            .flatten()
            .flat_map(|row| row["components"].as_array().unwrap())
    }

    /// The options of every menu.
    pub fn options(&self) -> impl Iterator<Item = &Value> {
        self.controls().filter_map(|control| control["options"].as_array()).flatten()
    }

    /// The labels of the buttons that can be pressed.
    pub fn buttons(&self) -> Vec<&str> {
        self.controls()
            .filter(|control| control["disabled"] != true)
            .filter_map(|control| control["label"].as_str())
            .collect()
    }

    /// The alt text of the picture, which it must have.
    #[track_caller]
    pub fn picture(&self) -> &str {
        let file =
            self.file.as_ref().unwrap_or_else(|| panic!("no picture with {:?}", self.content));
        assert!(file.bytes.starts_with(b"\x89PNG") && !file.alt.is_empty());
        &file.alt
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.content.contains(text), "expected {text:?} in {:?}", self.content);
        self
    }

    #[track_caller]
    pub fn privately_says(&self, text: &str) -> &Self {
        assert!(self.private, "{:?} is public", self.content);
        self.says(text)
    }

    pub(super) fn json(&self) -> Value {
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "content": self.content,
            "author": { "id": super::APPLICATION.to_string(), "username": "hivewatch", "bot": true },
            "timestamp": "2026-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "mentions": [],
            "mention_roles": [], "attachments": [], "embeds": [], "pinned": false, "type": 0,
            "flags": if self.private { 64 } else { 0 }, "components": self.components,
        })
    }
}

/// An interaction that was sent to the bot.
pub struct Interaction {
    pub channel: u64,
    pub kind: u64,
    pub sent: Instant,
    /// The message whose control was used.
    pub source: Option<u64>,
    /// The type of the first response.
    pub callback: Option<u64>,
    /// The message that `@original` means.
    pub original: Option<u64>,
    /// The message that the person is shown in answer, as it was then, and when it came.
    pub answer: Option<(Posted, Instant)>,
    pub choices: Option<Value>,
}

/// What to do to a request instead of answering it properly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// This HTTP status and JSON code.
    Error(u16, u64),
    /// A 429 that asks for this many seconds.
    RateLimit(f64),
    /// The proper answer, after this long.
    Slow(Duration),
    /// No answer, whether or not the request was carried out.
    Hang { carried_out: bool },
}

type Saboteur = Box<dyn FnMut(&str, &Value) -> Option<Fault> + Send>;

#[derive(Default)]
pub struct World {
    pub messages: Vec<Posted>,
    pub interactions: HashMap<u64, Interaction>,
    pub commands: Value,
    /// Requests that broke one of Discord's rules.
    pub violations: Vec<String>,
    /// Given each request's method and path, and its body.
    pub saboteur: Option<Saboteur>,
    /// The method and path of every request.
    pub requests: Vec<String>,
    /// Each thread's parent and name.
    pub threads: HashMap<u64, (u64, String)>,
    /// What each attachment's URL serves.
    pub files: HashMap<u64, Vec<u8>>,
    /// The servers that `READY` lists, besides the usual one.
    pub other_servers: Vec<u64>,
    /// Keeps only the start of each picture, for long runs.
    pub forget_pictures: bool,
    /// Each connected shard, with how many shards it believes there are.
    pub(super) shards: HashMap<u64, (u64, UnboundedSender<Value>)>,
    pub(super) recent_requests: VecDeque<Instant>,
    last_id: u64,
}

impl World {
    pub fn new_id(&mut self) -> u64 {
        self.last_id += 1;
        1_000_000_000_000_000_000 + self.last_id
    }

    pub fn public_in(&self, channel: u64) -> impl DoubleEndedIterator<Item = &Posted> {
        self.messages.iter().filter(move |message| message.channel == channel && !message.private)
    }

    pub fn message(&self, id: u64) -> Option<&Posted> {
        self.position(id).map(|index| &self.messages[index])
    }

    pub(super) fn position(&self, id: u64) -> Option<usize> {
        self.messages.binary_search_by_key(&id, |message| message.id).ok()
    }

    pub fn is_connected(&self, server: u64) -> bool {
        self.shard_of(server).is_some()
    }

    /// Sends an event to the shard that has `server`, if it is connected.
    pub fn dispatch(&self, server: u64, kind: &str, data: &Value) {
        if let Some(shard) = self.shard_of(server) {
            let _ = shard.send(json!({ "op": 0, "t": kind, "d": data }));
        }
    }

    /// Cuts every gateway connection.
    pub fn drop_gateway(&mut self) {
        self.shards.clear();
    }

    fn shard_of(&self, server: u64) -> Option<&UnboundedSender<Value>> {
        let has_it = |&(&id, (total, sender)): &(&u64, &(u64, UnboundedSender<Value>))| {
            (server >> 22) % total == id && !sender.is_closed()
        };
        self.shards.iter().find(has_it).map(|(_, (_, sender))| sender)
    }
}
