//! All that the fake knows.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::prelude::*;
use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

use super::breakage::Breakage;
use super::gateway::{self, GatewayMode};
use super::slow::Bucket;

#[derive(Clone, Debug)]
pub struct Upload {
    pub id: u64,
    pub url: String,
    /// How many bytes were sent, even if they were not all kept.
    pub size: usize,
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
    pub other_files: Vec<Upload>,
    pub private: bool,
    /// Whom it showed as mentioned.
    pub notified: Vec<u64>,
    /// Whether that made no sound.
    pub silent: bool,
    pub nonce: Option<String>,
    pub reply_to: Option<u64>,
    /// The request that made it was never answered.
    pub hung: bool,
    /// When it appeared. An edit does not change this.
    pub at: Instant,
    pub deleted: bool,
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
        let attachment = self.file.as_ref().map(|file| {
            json!({
                "id": file.id.to_string(), "filename": file.name, "description": file.alt,
                "size": file.size, "url": file.url, "proxy_url": file.url,
            })
        });
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "content": self.content,
            "author": { "id": super::APPLICATION.to_string(), "username": "hivewatch", "bot": true },
            "timestamp": "2026-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "mentions": [],
            "mention_roles": [], "attachments": attachment.as_slice(), "embeds": [], "pinned": false, "type": 0,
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
    /// This HTTP status with an HTML body and `Retry-After: 1`, as from a proxy in front of Discord.
    Html(u16),
    /// A 429 that asks for this many seconds.
    RateLimit(f64),
    /// The proper answer, after this long.
    Slow(Duration),
    /// No answer, whether or not the request was carried out.
    Hang { carried_out: bool },
}

type Saboteur = Box<dyn FnMut(&str, &Value) -> Option<Fault> + Send>;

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
    pub announcement_channels: Vec<u64>,
    /// What each attachment's URL serves.
    pub files: HashMap<u64, Vec<u8>>,
    /// The servers that `READY` lists, besides the usual one.
    pub other_servers: Vec<u64>,
    /// Keeps only the start of each picture, for long runs.
    pub forget_pictures: bool,
    /// Requests take as long as Discord's do, and each channel has its own rate limits.
    pub slow: bool,
    pub breakage: Option<Breakage>,
    /// For how long the bot or the fake may be kept from running, after which its requests come in a bunch.
    pub longest_stall: Duration,
    /// Set it with [`Discord::set_gateway`](super::Discord::set_gateway).
    pub gateway: GatewayMode,
    /// What new connections are told, in milliseconds.
    pub heartbeat_interval: u64,
    /// The sequence number in each, and the last that had been sent.
    pub heartbeats: Vec<(Option<u64>, u64)>,
    pub connections_so_far: usize,
    pub identifies: usize,
    /// When each shard last identified.
    pub last_identifies: HashMap<String, Instant>,
    /// How many came within five seconds of their shard's last. A new process cannot know of that.
    pub hasty_identifies: usize,
    /// How many identifies the day's limit allowed before the first of `identifies`.
    pub identifies_left: usize,
    /// The servers that `READY` leaves out, which may include the usual one.
    pub left_servers: Vec<u64>,
    /// The application's Interactions Endpoint URL.
    pub endpoint_url: Option<String>,
    /// The application has an Entry Point command, which a registration must keep.
    pub entry_point: bool,
    /// The bot may delete threads.
    pub manages_threads: bool,
    /// The threads that the bot has archived.
    pub archived: Vec<u64>,
    pub(super) url: String,
    pub(super) unavailable_servers: HashSet<u64>,
    /// The server of each channel that a player has used.
    pub(super) channel_servers: HashMap<u64, u64>,
    /// Tells each open gateway connection of a change of mode.
    pub(super) connections: Vec<UnboundedSender<GatewayMode>>,
    /// By channel and name.
    pub(super) buckets: HashMap<(u64, &'static str), Bucket>,
    /// Until when a 429 has closed each channel to posts.
    pub(super) closed_until: HashMap<String, Instant>,
    pub(super) rng: SmallRng,
    /// Each connected shard, with how many shards it believes there are.
    pub(super) shards: HashMap<u64, (u64, UnboundedSender<Value>)>,
    pub(super) recent_requests: VecDeque<Instant>,
    pub(super) last_id: u64,
}

impl Default for World {
    fn default() -> Self {
        Self {
            messages: vec![],
            interactions: HashMap::new(),
            commands: Value::Null,
            violations: vec![],
            saboteur: None,
            requests: vec![],
            threads: HashMap::new(),
            announcement_channels: vec![],
            files: HashMap::new(),
            other_servers: vec![],
            forget_pictures: false,
            slow: false,
            breakage: None,
            longest_stall: Duration::ZERO,
            gateway: GatewayMode::Up,
            heartbeat_interval: 41_250,
            heartbeats: vec![],
            connections_so_far: 0,
            identifies: 0,
            last_identifies: HashMap::new(),
            hasty_identifies: 0,
            identifies_left: 1000,
            left_servers: vec![],
            endpoint_url: None,
            entry_point: false,
            manages_threads: false,
            archived: vec![],
            url: String::new(),
            unavailable_servers: HashSet::new(),
            channel_servers: HashMap::new(),
            connections: vec![],
            buckets: HashMap::new(),
            closed_until: HashMap::new(),
            rng: SmallRng::seed_from_u64(1),
            shards: HashMap::new(),
            recent_requests: VecDeque::new(),
            last_id: 0,
        }
    }
}

impl World {
    pub fn new_id(&mut self) -> u64 {
        self.last_id += 1;
        1_000_000_000_000_000_000 + self.last_id
    }

    pub fn public_in(&self, channel: u64) -> impl DoubleEndedIterator<Item = &Posted> {
        self.messages.iter().filter(move |message| {
            message.channel == channel && !message.private && !message.deleted
        })
    }

    pub fn message(&self, id: u64) -> Option<&Posted> {
        self.position(id).map(|index| &self.messages[index])
    }

    pub(super) fn position(&self, id: u64) -> Option<usize> {
        self.messages.binary_search_by_key(&id, |message| message.id).ok()
    }

    /// The server of a channel that a player has used, or of a thread in one.
    pub(super) fn server_of(&self, channel: u64) -> Option<u64> {
        let parent = self.threads.get(&channel).map_or(channel, |&(parent, _)| parent);
        self.channel_servers.get(&channel).or(self.channel_servers.get(&parent)).copied()
    }

    pub fn is_connected(&self, server: u64) -> bool {
        self.shard_of(server).is_some()
    }

    /// Sends an event to the shard that has `server`, if it is connected.
    pub fn dispatch(&self, server: u64, kind: &str, data: &Value) {
        if let Some(shard) = self.shard_of(server) {
            let _ = shard.send(gateway::event(kind, data));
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
