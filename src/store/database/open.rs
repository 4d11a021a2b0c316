//! Connecting to either database.

use std::path::Path;
use std::sync::Arc;

use sqlx::{AnyConnection, AnyPool, Connection, Executor};

use super::connections::{Connections, Watched, in_time, pool};
use super::tls;
use crate::store::migrations::FORMAT;
use crate::store::{Error, Result, Store};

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

/// The address of an SQLite file, whose name must not be read as part of a URL.
fn sqlite_url(url: &str, mode: &str) -> String {
    let path = url.trim_start_matches("sqlite://");
    let path = path.replace('%', "%25").replace('?', "%3F").replace('#', "%23");
    format!("sqlite:{path}?mode={mode}")
}

/// The inverse of [`sqlite_url`].
pub(in crate::store) fn sqlite_path(url: &str) -> String {
    let path = url.trim_start_matches("sqlite:").split('?').next().unwrap_or_default();
    path.replace("%23", "#").replace("%3F", "?").replace("%25", "%")
}

/// One connection to an SQLite database that must exist, and that is left as it is.
pub(in crate::store) async fn existing_sqlite(url: &str) -> Result<AnyPool> {
    sqlx::any::install_default_drivers();
    if Backend::of(url)? != Backend::Sqlite {
        return Err(Error::NotSqlite);
    }
    pool(1, Backend::Sqlite).connect(&sqlite_url(url, "rw")).await.map_err(Error::Unopened)
}

/// Why an SQLite file's list of tables cannot be read.
fn unreadable(error: sqlx::Error) -> Error {
    const CORRUPT: &str = "11";
    const NOT_A_DATABASE: &str = "26";
    match error.as_database_error().and_then(|refusal| refusal.code()).as_deref() {
        Some(CORRUPT | NOT_A_DATABASE) => Error::Damaged(error),
        _ => Error::Unopened(error),
    }
}

/// What the bot would find in a database that it can write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inspection {
    /// It will make the SQLite file.
    NoFile,
    /// It will make its tables.
    Empty,
    /// It will upgrade the database from this format.
    Older(i64),
    Current,
}

impl Store {
    /// Opens the database at `url`, creating or upgrading it as needed.
    pub async fn open(url: &str) -> Result<Self> {
        let store = Self::connect(url).await?;
        store.upgrade().await?;
        Ok(store)
    }

    /// Connects, and changes nothing but to create an empty SQLite file. [`upgrade`](Self::upgrade) must
    /// come before any use.
    pub async fn connect(url: &str) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let backend = Backend::of(url)?;
        let verified = (backend == Backend::Postgres).then(|| tls::verified(url)).flatten();
        let unopened = |error| match verified {
            Some(_) if tls::has_failed(&error) => Error::Unverified(error),
            _ => Error::Unopened(error),
        };
        let url = match backend {
            Backend::Sqlite => sqlite_url(url, "rwc"),
            Backend::Postgres => verified.as_deref().unwrap_or(url).to_owned(),
        };
        let connections = Connections::new(backend, url).map_err(Error::Unopened)?;
        // A pool would try again until its time was up, and then not say what was wrong.
        let mut first =
            in_time(AnyConnection::connect(connections.url())).await.map_err(unopened)?;
        if backend == Backend::Sqlite {
            in_time(first.execute("SELECT COUNT(*) FROM sqlite_schema"))
                .await
                .map_err(unreadable)?;
        }
        in_time(first.close()).await?;
        Ok(Self { backend, connections: Arc::new(connections) })
    }

    pub async fn upgrade(&self) -> Result<()> {
        self.migrate().await?;
        if self.backend == Backend::Sqlite {
            self.connections.writers().execute("PRAGMA journal_mode = WAL").await?;
        }
        Ok(())
    }

    /// Finds what the bot would find at `url`, and leaves it as it is.
    pub async fn inspect(url: &str) -> Result<Inspection> {
        let path = Path::new(url.trim_start_matches("sqlite://"));
        if Backend::of(url)? == Backend::Sqlite && !path.exists() {
            let folder = Path::new(".").join(path.parent().unwrap_or(path));
            tempfile::tempfile_in(folder).map_err(|error| Error::Unopened(error.into()))?;
            return Ok(Inspection::NoFile);
        }
        let store = Self::connect(url).await?;
        let found = store.try_writing().await;
        store.close().await;
        found
    }

    /// The write is rolled back.
    async fn try_writing(&self) -> Result<Inspection> {
        let mut tx = self.begin().await?;
        let found = tx.format().await?;
        tx.execute("INSERT INTO formats (version) VALUES (0)", &[]).await?;
        Ok(match found {
            0 => Inspection::Empty,
            FORMAT => Inspection::Current,
            older => Inspection::Older(older),
        })
    }

    /// Whether other processes may be using it too.
    pub fn is_shared(&self) -> bool {
        self.backend == Backend::Postgres
    }

    /// How many times the database has failed so far.
    pub fn failures(&self) -> u64 {
        self.connections.failures()
    }

    /// Waits for work in progress, and closes the database.
    pub async fn close(&self) {
        self.connections.close().await;
    }

    pub(in crate::store) fn reader(&self) -> Watched<'_> {
        self.connections.reader()
    }
}
