//! Transactions, and the one order in which they take locks.

use std::collections::BTreeSet;
use std::sync::Arc;

use futures_util::FutureExt;
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use sqlx::{Any, AssertSqlSafe};

use super::connections::{Connections, Via, Watched};
use crate::ids::{GameId, RequestId, ServerId, TournamentId, UserId};
use crate::store::format::decode;
use crate::store::sql::millis;
use crate::store::{Backend, Result, Store};

/// What a transaction can lock, in the order that it must. Two that keep to it cannot deadlock.
///
/// A member's lock also covers their studies and tries at puzzles, a tournament's its entrants and seeds, and a game's its seats
/// and plans. A server's covers its results, starts, scores, ratings and hold-offs.
/// Within a table of owed work, rows are locked in the order of their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::store) enum Lock {
    Person(UserId),
    Member(UserId),
    Tournament(TournamentId),
    Game(GameId),
    Server(ServerId),
    UpdatingMessages,
    Outbox,
    Jobs,
}

/// The kinds of work that a transaction may have made ready, so that their workers can be woken.
#[derive(Clone, Copy, Debug, Default)]
pub struct NewWork {
    pub messages: bool,
    pub updates: bool,
    pub jobs: bool,
    pub computer_turns: bool,
}

/// Changes that happen together or not at all. Dropping it rolls them back.
#[derive(Debug)]
pub struct Transaction {
    inner: sqlx::Transaction<'static, Any>,
    connections: Arc<Connections>,
    /// Whether each statement has one.
    has_deadline: bool,
    pub(in crate::store) backend: Backend,
    pub(in crate::store) new_work: NewWork,
    locks: BTreeSet<Lock>,
}

impl Store {
    pub async fn begin(&self) -> Result<Transaction> {
        let writers = self.connections.writers();
        let begin = match self.backend {
            Backend::Sqlite => writers.begin_with("BEGIN IMMEDIATE").boxed(),
            Backend::Postgres => writers.begin().boxed(),
        };
        Ok(Transaction {
            inner: self.connections.watch(true, begin).await?,
            connections: Arc::clone(&self.connections),
            has_deadline: true,
            backend: self.backend,
            new_work: NewWork::default(),
            locks: BTreeSet::new(),
        })
    }
}

impl Transaction {
    pub async fn commit(self) -> Result<NewWork> {
        self.connections.watch(self.has_deadline, self.inner.commit()).await?;
        Ok(self.new_work)
    }

    /// For work on the whole database, which an operator is waiting for and no player is.
    pub(in crate::store) fn without_deadline(self) -> Self {
        Self { has_deadline: false, ..self }
    }

    /// Notes a request, and says whether it is new. This comes before any lock.
    pub async fn note_request(&mut self, request: RequestId, now: Timestamp) -> Result<bool> {
        let insert = "INSERT INTO requests (id, at) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        Ok(self.execute(insert, &[request.0, millis(now)]).await? == 1)
    }

    pub(in crate::store) fn connection(&mut self) -> Watched<'_> {
        Watched {
            connections: &self.connections,
            via: Via::Connection(&mut self.inner),
            has_deadline: self.has_deadline,
        }
    }

    /// Declares the lock that the next statement takes. Debug builds check the order, so that every
    /// test does, even on SQLite, which cannot deadlock.
    #[track_caller]
    pub(in crate::store) fn taking(&mut self, lock: Lock) {
        let is_new = self.locks.insert(lock);
        debug_assert!(
            !is_new || self.locks.last() == Some(&lock),
            "{lock:?} is taken out of order, among {:?}",
            self.locks
        );
    }

    /// Runs `sql` with integers for its parameters, and says how many rows it changed. Only
    /// constants may go into `sql`.
    pub(in crate::store) async fn execute(&mut self, sql: &str, parameters: &[i64]) -> Result<u64> {
        let mut query = sqlx::query(AssertSqlSafe(sql));
        for &parameter in parameters {
            query = query.bind(parameter);
        }
        Ok(query.execute(self.connection()).await?.rows_affected())
    }

    /// What makes a `SELECT` lock its rows. On SQLite a transaction already has the whole database.
    pub(in crate::store) fn for_update(&self) -> &'static str {
        match self.backend {
            Backend::Sqlite => "",
            Backend::Postgres => "FOR UPDATE",
        }
    }

    /// A condition for the rows of `table` that meet `condition`, which locks them in order.
    pub(in crate::store) fn in_order(&self, table: &str, condition: &str) -> String {
        match self.backend {
            Backend::Sqlite => condition.to_owned(),
            Backend::Postgres => {
                format!("id IN (SELECT id FROM {table} WHERE {condition} ORDER BY id FOR UPDATE)")
            }
        }
    }

    /// Locks a row of a table that holds an id and a state, creating it if need be, and reads the state.
    pub(in crate::store) async fn lock_state<T: DeserializeOwned>(
        &mut self,
        table: &str,
        id: i64,
    ) -> Result<T> {
        let lock = sqlx::query_scalar(AssertSqlSafe(format!(
            "INSERT INTO {table} (id, state) VALUES ($1, '{{}}') \
             ON CONFLICT (id) DO UPDATE SET state = {table}.state RETURNING state"
        )));
        let state: String = lock.bind(id).fetch_one(self.connection()).await?;
        decode(&state)
    }
}
