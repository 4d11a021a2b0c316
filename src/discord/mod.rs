//! The Discord front end: the only module that names serenity.
//!
//! serenity supplies the models and routes. Requests go through [`rest`], because serenity's own rate
//! limiter cannot be pointed at a test server, and events come through [`connection`].

mod admission;
mod channels;
pub mod check;
mod commands;
mod connection;
mod events;
mod gateway;
mod interaction;
mod pacer;
mod payload;
mod refusals;
mod registration;
mod responder;
mod rest;
mod shard;
pub mod stamp;
mod unreadable;

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

pub use gateway::run;

/// A bot token. It has no `Display`, and its `Debug` hides it, so that it cannot reach a log.
#[derive(Clone, PartialEq, Eq, serde::Deserialize)]
#[serde(from = "String")]
pub struct Token(String);

impl From<String> for Token {
    fn from(text: String) -> Self {
        let text = text.trim();
        Self(text.strip_prefix("Bot ").unwrap_or(text).to_owned())
    }
}

impl Token {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

/// How to reach Discord.
#[derive(Clone, Debug)]
pub struct Settings {
    pub token: Token,
    /// A proxy or test server to use in place of `https://discord.com`.
    pub api_url: Option<String>,
    pub request_timeout: Duration,
    pub shards: Shards,
}

/// How many shards the bot has, and which of them this process runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Shards {
    pub total: u32,
    pub first: u32,
    pub last: Option<u32>,
}

impl Default for Shards {
    fn default() -> Self {
        Self { total: 1, first: 0, last: None }
    }
}

impl Shards {
    pub fn own(self) -> RangeInclusive<u32> {
        self.first..=self.last.unwrap_or(self.total.saturating_sub(1))
    }

    /// This process's part of all that the bot may do.
    pub fn share(self) -> f64 {
        self.own().count() as f64 / f64::from(self.total)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "Discord rejected the token. In the Developer Portal, open your application's Bot page, \
         press Reset Token, and set DISCORD_TOKEN to the new one"
    )]
    BadToken,
    #[error(
        "cannot reach Discord at {url} ({reason}). Check https://discordstatus.com, the network, \
         and HIVEWATCH_API_URL if it is set"
    )]
    Unreachable { url: String, reason: String },
    #[error(
        "the bot is in too many servers for its shards. Discord recommends {0} or more: set total under [shards]"
    )]
    TooFewShards(u64),
    #[error("the connection to Discord failed: {0}. Check the network, and try again")]
    Gateway(String),
}
