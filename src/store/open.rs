//! Connecting to either database.

use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::{AnyPool, Connection, Executor};

use super::{Error, Result, Store};

/// How long a request waits for the database before it is told that something is wrong.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// Every commit is on the disk before it returns, and what is deleted is overwritten.
const SQLITE_WRITER: &str = "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";
/// A process that freezes in a transaction loses its locks.
const POSTGRES_WRITER: &str =
    "SET idle_in_transaction_session_timeout = '30s'; SET lock_timeout = '35s'";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    Sqlite,
    Postgres,
}

impl Backend {
    pub fn of(url: &str) -> Result<Self> {
        match url.split_once("://") {
            Some(("sqlite", _)) => Ok(Self::Sqlite),
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres),
            _ => Err(Error::UnknownScheme),
        }
    }
}

fn pool(size: u32, backend: Backend) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(LONGEST_WAIT)
        .test_before_acquire(backend == Backend::Postgres)
}

fn writers(size: u32, backend: Backend, set_up: &'static str) -> AnyPoolOptions {
    pool(size, backend)
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(set_up).await.map(drop) })
        })
        .after_release(|connection, _| {
            // On a full disk SQLite rolls back by itself, and the driver never learns that it has. Such a
            // connection could begin nothing more, so it is closed.
            Box::pin(async {
                if connection.is_in_transaction() {
                    connection.ping().await?;
                }
                Ok(!connection.is_in_transaction())
            })
        })
}

/// The address of an SQLite file, whose name must not be read as part of a URL.
fn sqlite_url(url: &str, mode: &str) -> String {
    let path = url
        .trim_start_matches("sqlite://")
        .replace('%', "%25")
        .replace('?', "%3F")
        .replace('#', "%23");
    format!("sqlite:{path}?mode={mode}")
}

/// One connection to an SQLite database that must exist, and that is left as it is.
pub(super) async fn existing_sqlite(url: &str) -> Result<AnyPool> {
    sqlx::any::install_default_drivers();
    if Backend::of(url)? != Backend::Sqlite {
        return Err(Error::NotSqlite);
    }
    pool(1, Backend::Sqlite).connect(&sqlite_url(url, "rw")).await.map_err(Error::Unopened)
}

impl Store {
    /// Opens the database at `url`, creating or upgrading it as needed.
    pub async fn open(url: &str) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let backend = Backend::of(url)?;
        // Reads have a pool of their own, since they are also made while a transaction is open. SQLite has
        // one writer at a time, and queueing for one connection is fairer than polling for its lock.
        let (url, readers, writers) = match backend {
            Backend::Sqlite => {
                (sqlite_url(url, "rwc"), pool(3, backend), writers(1, backend, SQLITE_WRITER))
            }
            Backend::Postgres => {
                (url.to_owned(), pool(4, backend), writers(8, backend, POSTGRES_WRITER))
            }
        };
        let store = Self {
            backend,
            writers: writers.connect(&url).await.map_err(Error::Unopened)?,
            readers: readers.connect_lazy(&url)?,
        };
        store.migrate().await?;
        if backend == Backend::Sqlite {
            store.writers.execute("PRAGMA journal_mode = WAL").await?;
        }
        Ok(store)
    }

    /// Whether other processes may be using it too.
    pub fn is_shared(&self) -> bool {
        self.backend == Backend::Postgres
    }

    /// Waits for work in progress, and closes the database.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}
