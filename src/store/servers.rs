//! What each server has chosen, and whether the bot is still in it.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Generation, Result, Store, Transaction, decode, encode, millis};
use crate::ids::{ChannelId, Language, MessageId, ServerId, Shard};
use crate::rating::Season;
use crate::rules::Kind;
use crate::session::Clock;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Server {
    /// The language of new games' public messages. With none, each game's is its starter's.
    pub language: Option<Language>,
    /// Whether every game gets a thread, unless its starter says otherwise.
    pub threads: bool,
    /// The clock of games whose starter names none.
    pub clock: Clock,
    /// The values of other `/play` options that a starter leaves out.
    pub defaults: BTreeMap<String, String>,
    /// How many rated games the same players may have in 30 days, if there is a limit.
    pub cap: Option<u32>,
    pub standings: Vec<Standings>,
    pub season: Season,
    /// The ratings in use.
    pub generation: Generation,
    /// The latest that anyone has begun to write. Beginning one gives up any other that is unfinished.
    pub claimed: Generation,
}

impl Default for Server {
    fn default() -> Self {
        Self {
            language: None,
            threads: false,
            clock: Clock::default(),
            defaults: BTreeMap::new(),
            cap: Some(10),
            standings: vec![],
            season: Season::default(),
            generation: Generation::default(),
            claimed: Generation::default(),
        }
    }
}

/// A message that is kept showing a game's leaderboard.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Standings {
    pub kind: Kind,
    pub channel: ChannelId,
    pub language: Language,
    pub message: Option<MessageId>,
}

/// One of a server's choices.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Language(Option<Language>),
    Threads(bool),
    Clock(Clock),
    Default {
        option: String,
        value: String,
    },
    Cap(Option<u32>),
    /// Starts a game's standings message in the admin's channel or, with false, stops it.
    Standings(Kind, bool),
}

impl Server {
    /// `channel` and `language` are those of the admin who chose it.
    pub fn apply(&mut self, setting: Setting, channel: ChannelId, language: Language) {
        match setting {
            Setting::Language(language) => self.language = language,
            Setting::Threads(threads) => self.threads = threads,
            Setting::Clock(clock) => self.clock = clock,
            Setting::Default { option, value } => drop(self.defaults.insert(option, value)),
            Setting::Cap(cap) => self.cap = cap,
            Setting::Standings(kind, wanted) => {
                self.standings.retain(|standings| standings.kind != kind);
                self.standings.extend(wanted.then_some(Standings {
                    kind,
                    channel,
                    language,
                    message: None,
                }));
            }
        }
    }
}

impl Store {
    pub async fn server(&self, id: ServerId) -> Result<Server> {
        let select = sqlx::query_scalar("SELECT state FROM servers WHERE id = $1");
        let state: Option<String> = select.bind(id.0).fetch_optional(&self.readers).await?;
        decode(state.as_deref().unwrap_or("{}"))
    }

    /// The servers on `shard` that anything is stored for, and whether the bot was removed from each.
    pub async fn servers_on(&self, shard: Shard) -> Result<Vec<(ServerId, bool)>> {
        let select = sqlx::query_as("SELECT id, removed FROM servers WHERE (id >> 22) % $1 = $2");
        let rows: Vec<(i64, Option<i64>)> = select
            .bind(i64::from(shard.total))
            .bind(i64::from(shard.id))
            .fetch_all(&self.readers)
            .await?;
        Ok(rows.into_iter().map(|(id, removed)| (ServerId(id), removed.is_some())).collect())
    }

    pub async fn server_removed_before(&self, time: Timestamp) -> Result<Option<ServerId>> {
        let select = sqlx::query_scalar("SELECT id FROM servers WHERE removed <= $1 LIMIT 1");
        Ok(select.bind(millis(time)).fetch_optional(&self.readers).await?.map(ServerId))
    }

    /// A server whose standings messages were last brought up to date before `time`.
    pub async fn server_refreshed_before(&self, time: Timestamp) -> Result<Option<ServerId>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM servers WHERE refreshed <= $1 AND removed IS NULL LIMIT 1",
        );
        Ok(select.bind(millis(time)).fetch_optional(&self.readers).await?.map(ServerId))
    }
}

impl Transaction {
    /// Loads a server, and keeps everyone else from changing it until the transaction ends. Any game
    /// that the transaction needs must be locked first.
    pub async fn lock_server(&mut self, id: ServerId) -> Result<Server> {
        self.lock_state("servers", id.0).await
    }

    pub async fn save_server(&mut self, id: ServerId, server: &Server) -> Result<()> {
        let update = sqlx::query("UPDATE servers SET state = $2 WHERE id = $1");
        update.bind(id.0).bind(encode(server)?).execute(&mut *self.0).await?;
        Ok(())
    }

    /// Notes when the bot was removed from a server, unless that is already known, or that it is there.
    pub async fn set_removed(&mut self, id: ServerId, removed: Option<Timestamp>) -> Result<()> {
        let update = sqlx::query(
            "UPDATE servers SET removed = $2 WHERE id = $1 AND (removed IS NULL) <> ($2 IS NULL)",
        );
        update.bind(id.0).bind(removed.map(millis)).execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn set_refreshed(
        &mut self,
        id: ServerId,
        refreshed: Option<Timestamp>,
    ) -> Result<()> {
        sqlx::query("UPDATE servers SET refreshed = $2 WHERE id = $1")
            .bind(id.0)
            .bind(refreshed.map(millis))
            .execute(&mut *self.0)
            .await?;
        Ok(())
    }
}
