//! What each server has chosen, and whether the bot is still in it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::database::Lock;
use super::format::{decode, encode};
use super::sql::{millis, select, select_ids};
use super::standings::{Generation, Ratings};
use super::{Result, Store, Transaction};
use crate::ids::{Language, RoleId, ServerId, Shard};
use crate::rating::Season;
use crate::rules::Kind;
use crate::session::Clock;
use crate::setup::{DefaultOption, Defaults};

/// In place of the time of the bot's removal.
const BEING_DELETED: i64 = 0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Server {
    /// The language of new games' public messages. With none, each game's is its starter's.
    pub language: Option<Language>,
    /// Whether every game gets a thread, unless its starter says otherwise.
    pub threads: bool,
    /// Whether every turn's picture stays in place.
    pub keeps_boards: bool,
    /// Whether its lobby gets a post on each week.
    pub has_digest: bool,
    /// The clock of games whose starter names none.
    pub clock: Clock,
    pub defaults: Defaults,
    /// How many rated games the same players may have in 30 days, if there is a limit.
    pub cap: Option<u32>,
    /// The role that may run tournaments, as admins always may.
    pub organisers: Option<RoleId>,
    /// When the bot joined it, the last time that it was welcomed.
    pub welcomed: Option<Timestamp>,
    pub season: Season,
    /// The ratings in use.
    pub generation: Generation,
    /// The latest that anyone has begun to write. Beginning one gives up any other that is unfinished.
    pub claimed: Generation,
}

/// A server that has chosen nothing.
impl Default for Server {
    fn default() -> Self {
        Self {
            language: None,
            threads: false,
            keeps_boards: false,
            has_digest: true,
            clock: Clock::default(),
            defaults: Defaults::default(),
            cap: Some(10),
            organisers: None,
            welcomed: None,
            season: Season::FIRST,
            generation: Generation(0),
            claimed: Generation(0),
        }
    }
}

impl Server {
    /// Where the ratings of one of the server's seasons are, or its all-time ones.
    pub fn ratings(self, id: ServerId, season: Season) -> Ratings {
        let generation = if self.is_open(season) { self.generation } else { Generation::CLOSED };
        Ratings { server: id, generation }
    }

    pub fn is_open(self, season: Season) -> bool {
        [self.season, Season::ALL_TIME].contains(&season)
    }
}

/// One of a server's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Language(Option<Language>),
    Threads(bool),
    Clock(Clock),
    Default(DefaultOption),
    Cap(Option<u32>),
    /// Starts a game's standings message in the admin's channel or, with false, stops it.
    Standings(Kind, bool),
    /// Whether the admin's channel is told the results from its own public threads.
    Results(bool),
    /// Whether the admin's channel gets the daily puzzle.
    Puzzles(bool),
    Organisers(Option<RoleId>),
    /// Whether the admin's channel is the lobby.
    Lobby(bool),
    KeepBoards(bool),
    Digest(bool),
}

impl Store {
    pub async fn server(&self, id: ServerId) -> Result<Server> {
        let select = sqlx::query_scalar("SELECT state FROM servers WHERE id = $1");
        let state: Option<String> = select.bind(id.0).fetch_optional(self.reader()).await?;
        decode(state.as_deref().unwrap_or("{}"))
    }

    /// The servers on `shard` that anything is stored for, and whether the bot was removed from each.
    pub async fn servers_on(&self, shard: Shard) -> Result<Vec<(ServerId, bool)>> {
        // Whoever stores anything has their name kept, but only games and settings make a server's own row.
        let sql = "SELECT id, removed FROM servers WHERE (id >> 22) % $1 = $2 \
                   UNION SELECT server, NULL FROM members \
                   WHERE (server >> 22) % $1 = $2 AND server NOT IN (SELECT id FROM servers)";
        let rows: Vec<(i64, Option<i64>)> =
            select(self.reader(), sql, &[shard.total.into(), shard.id.into()]).await?;
        Ok(rows.into_iter().map(|(id, removed)| (ServerId(id), removed.is_some())).collect())
    }

    pub async fn server_removed_before(&self, time: Timestamp) -> Result<Option<ServerId>> {
        let sql = "SELECT id FROM servers WHERE removed <= $1 LIMIT 1";
        Ok(select_ids(self.reader(), sql, &[millis(time)], ServerId).await?.pop())
    }
}

impl Transaction {
    /// Loads a server, and keeps everyone else from changing it until the transaction ends.
    pub async fn lock_server(&mut self, id: ServerId) -> Result<Server> {
        self.taking(Lock::Server(id));
        self.lock_state("servers", id.0).await
    }

    /// Writes a locked server back.
    pub async fn save_server(&mut self, id: ServerId, server: Server) -> Result<()> {
        let update = sqlx::query("UPDATE servers SET state = $2 WHERE id = $1");
        update.bind(id.0).bind(encode(server)?).execute(self.connection()).await?;
        Ok(())
    }

    /// Notes when the bot was removed from a server, unless that is already known.
    pub async fn set_removed(&mut self, id: ServerId, when: Timestamp) -> Result<()> {
        self.taking(Lock::Server(id));
        let update = "UPDATE servers SET removed = $2 WHERE id = $1 AND removed IS NULL";
        self.execute(update, &[id.0, millis(when)]).await?;
        Ok(())
    }

    /// Notes that the bot is in a server.
    pub async fn set_present(&mut self, id: ServerId) -> Result<()> {
        self.taking(Lock::Server(id));
        let update = "UPDATE servers SET removed = NULL WHERE id = $1 AND removed <> $2";
        self.execute(update, &[id.0, BEING_DELETED]).await?;
        Ok(())
    }

    /// Passes the point after which a server's data cannot be kept. False if the bot is back there.
    pub(super) async fn begin_deleting(&mut self, id: ServerId) -> Result<bool> {
        self.taking(Lock::Server(id));
        let update = "UPDATE servers SET removed = $2 WHERE id = $1 AND removed IS NOT NULL";
        Ok(self.execute(update, &[id.0, BEING_DELETED]).await? == 1)
    }
}
