//! What each server has chosen.

use serde::{Deserialize, Serialize};

use super::{Result, Store, Transaction, decode, encode};
use crate::ids::{Language, ServerId};
use crate::session::Clock;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Server {
    /// The language of new games' public messages. With none, each game's is its starter's.
    pub language: Option<Language>,
    /// Whether every game gets a thread, unless its starter says otherwise.
    pub threads: bool,
    /// The clock of games whose starter names none.
    pub clock: Clock,
}

/// One of a server's choices.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Language(Option<Language>),
    Threads(bool),
    Clock(Clock),
}

impl Server {
    pub fn apply(&mut self, setting: &Setting) {
        match *setting {
            Setting::Language(language) => self.language = language,
            Setting::Threads(threads) => self.threads = threads,
            Setting::Clock(clock) => self.clock = clock,
        }
    }
}

impl Store {
    pub async fn server(&self, id: ServerId) -> Result<Server> {
        let select = sqlx::query_scalar("SELECT state FROM servers WHERE id = $1");
        let state: Option<String> = select.bind(id.0).fetch_optional(&self.readers).await?;
        decode(state.as_deref().unwrap_or("{}"))
    }
}

impl Transaction {
    /// Loads a server, and keeps everyone else from changing it until the transaction ends.
    pub async fn lock_server(&mut self, id: ServerId) -> Result<Server> {
        let lock = sqlx::query_scalar(
            "INSERT INTO servers (id, state) VALUES ($1, '{}') ON CONFLICT (id) DO UPDATE SET state = servers.state RETURNING state",
        );
        let state: String = lock.bind(id.0).fetch_one(&mut *self.0).await?;
        decode(&state)
    }

    pub async fn save_server(&mut self, id: ServerId, server: &Server) -> Result<()> {
        let update = sqlx::query("UPDATE servers SET state = $2 WHERE id = $1");
        update.bind(id.0).bind(encode(server)?).execute(&mut *self.0).await?;
        Ok(())
    }
}
