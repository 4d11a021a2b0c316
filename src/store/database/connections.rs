//! The connections to the database. Nothing that uses one waits without a deadline.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt, TryFutureExt, TryStreamExt};
use sqlx::any::{AnyPoolOptions, AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo};
use sqlx::{Any, AnyConnection, AnyPool, Connection, Either, Execute, Executor, SqlStr};

use super::errors::is_transient;
use crate::store::Backend;

/// How long to wait for a free connection.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
/// How long one statement may take, its wait for a lock included.
const LONGEST_STATEMENT: Duration = Duration::from_secs(10);

/// Every commit is on the disk before it returns, and what is deleted is overwritten.
const SQLITE_WRITER: &str = "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";
/// Each commit empties a reader's cache, so a large one would only hold memory. It is in KiB.
const SQLITE_READER: &str = "PRAGMA cache_size = -256";
/// A process that freezes or is cut off in a transaction loses its locks.
const POSTGRES_WRITER: &str =
    "SET idle_in_transaction_session_timeout = '15s'; SET lock_timeout = '35s'";

/// Reads have a pool of their own, since they are also made while a transaction is open.
#[derive(Debug)]
struct Pools {
    readers: AnyPool,
    writers: AnyPool,
    opened: Instant,
}

#[derive(Debug)]
pub(in crate::store) struct Connections {
    backend: Backend,
    url: String,
    pools: Mutex<Pools>,
    failures: AtomicU64,
}

pub(in crate::store) fn pool(size: u32, backend: Backend) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(LONGEST_WAIT)
        .test_before_acquire(backend == Backend::Postgres)
}

impl Pools {
    fn new(backend: Backend, url: &str) -> sqlx::Result<Self> {
        // SQLite has one writer at a time, and queueing for one connection is fairer than polling for its lock.
        let (readers, writers, set_up) = match backend {
            Backend::Sqlite => (3, 1, SQLITE_WRITER),
            Backend::Postgres => (4, 8, POSTGRES_WRITER),
        };
        let writers = pool(writers, backend)
            .after_connect(move |connection, _| {
                Box::pin(async move { connection.execute(set_up).await.map(drop) })
            })
            .after_release(|connection, _| Box::pin(is_reusable(connection)));
        let readers = pool(readers, backend).after_connect(move |connection, _| {
            Box::pin(async move {
                if backend == Backend::Sqlite {
                    connection.execute(SQLITE_READER).await?;
                }
                Ok(())
            })
        });
        Ok(Self {
            readers: readers.connect_lazy(url)?,
            writers: writers.connect_lazy(url)?,
            opened: Instant::now(),
        })
    }
}

/// On a full disk SQLite rolls back by itself, and the driver never learns that it has. Such a
/// connection could begin nothing more, so it is closed.
async fn is_reusable(connection: &mut AnyConnection) -> sqlx::Result<bool> {
    if connection.is_in_transaction() {
        in_time(connection.ping()).await?;
    }
    Ok(!connection.is_in_transaction())
}

pub(in crate::store) async fn in_time<T>(
    work: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    let too_late =
        |_| Err(io::Error::new(io::ErrorKind::TimedOut, "it did not answer in time").into());
    tokio::time::timeout(LONGEST_STATEMENT, work).await.unwrap_or_else(too_late)
}

impl Connections {
    /// It connects only when it first needs to.
    pub fn new(backend: Backend, url: String) -> sqlx::Result<Self> {
        let pools = Mutex::new(Pools::new(backend, &url)?);
        Ok(Self { backend, url, pools, failures: AtomicU64::new(0) })
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn reader(&self) -> Watched<'_> {
        Watched {
            connections: self,
            via: Via::Pool(self.pools().readers.clone()),
            has_deadline: true,
        }
    }

    pub fn writers(&self) -> AnyPool {
        self.pools().writers.clone()
    }

    /// How many times the database has failed so far.
    pub fn failures(&self) -> u64 {
        self.failures.load(Ordering::Relaxed)
    }

    /// Gives `work` a deadline if it is to have one, and notes if it fails.
    pub async fn watch<T>(
        &self,
        has_deadline: bool,
        work: impl Future<Output = sqlx::Result<T>>,
    ) -> sqlx::Result<T> {
        let outcome = if has_deadline { in_time(work).await } else { work.await };
        outcome.inspect_err(|error| self.note(error))
    }

    pub async fn close(&self) {
        let readers = self.pools().readers.clone();
        let writers = self.writers();
        let closing = async { tokio::join!(readers.close(), writers.close()) };
        if tokio::time::timeout(LONGEST_WAIT, closing).await.is_err() {
            tracing::warn!("the database did not close in time");
        }
    }

    fn note(&self, error: &sqlx::Error) {
        let is_silence = match error {
            _ if !is_transient(error) => return,
            sqlx::Error::PoolTimedOut => true,
            sqlx::Error::Io(error) => error.kind() == io::ErrorKind::TimedOut,
            _ => false,
        };
        self.failures.fetch_add(1, Ordering::Relaxed);
        if is_silence && self.backend == Backend::Postgres {
            self.reconnect();
        }
    }

    /// After a fail-over, connections go silent without closing, and a pool would wait for each of
    /// them for ever. So the pools are replaced whole, unless they just have been.
    fn reconnect(&self) {
        let mut pools = self.pools();
        if pools.opened.elapsed() > LONGEST_STATEMENT
            && let Ok(fresh) = Pools::new(self.backend, &self.url)
        {
            tracing::warn!("the database has stopped answering; connecting afresh");
            *pools = fresh;
        }
    }

    fn pools(&self) -> MutexGuard<'_, Pools> {
        self.pools.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What statements are run on. It [watches](Connections::watch) each.
#[derive(Debug)]
pub(in crate::store) struct Watched<'c> {
    pub connections: &'c Connections,
    pub via: Via<'c>,
    pub has_deadline: bool,
}

#[derive(Debug)]
pub(in crate::store) enum Via<'c> {
    Pool(AnyPool),
    Connection(&'c mut AnyConnection),
}

impl<'c> Executor<'c> for Watched<'c> {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E>(
        self,
        query: E,
    ) -> BoxStream<'e, sqlx::Result<Either<AnyQueryResult, AnyRow>>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Any>,
    {
        let all = async move {
            match self.via {
                Via::Pool(pool) => pool.fetch_many(query).try_collect::<Vec<_>>().await,
                Via::Connection(connection) => connection.fetch_many(query).try_collect().await,
            }
        };
        let all = self.connections.watch(self.has_deadline, all);
        all.map_ok(|all| stream::iter(all).map(Ok)).try_flatten_stream().boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E>(self, query: E) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Any>,
    {
        let row = async move {
            match self.via {
                Via::Pool(pool) => pool.fetch_optional(query).await,
                Via::Connection(connection) => connection.fetch_optional(query).await,
            }
        };
        self.connections.watch(self.has_deadline, row).boxed()
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [AnyTypeInfo],
    ) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'c: 'e,
    {
        let statement = async move {
            match self.via {
                Via::Pool(pool) => pool.prepare_with(sql, parameters).await,
                Via::Connection(connection) => connection.prepare_with(sql, parameters).await,
            }
        };
        self.connections.watch(self.has_deadline, statement).boxed()
    }
}
