//! Connecting, and bringing the schema up to date.

use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::{AssertSqlSafe, Executor};

use super::{Error, Result, Store};

/// Each takes the database from one format to the next. A released one is never edited.
const MIGRATIONS: &[&str] = &[include_str!("schema.sql")];

/// Every commit is on the disk before it returns, and what is deleted is overwritten.
const WRITER_PRAGMAS: &str = "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";

/// How long a request waits for the database before it is told that something is wrong.
const PATIENCE: Duration = Duration::from_secs(5);

impl Store {
    /// Opens the database at `url`, creating or upgrading it as needed.
    pub async fn open(url: &str) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let path = url.strip_prefix("sqlite://").ok_or(Error::UnknownScheme)?;
        let url = format!("sqlite:{}?mode=rwc", escape_path(path));
        let pool = |size| {
            AnyPoolOptions::new()
                .max_connections(size)
                .acquire_timeout(PATIENCE)
                .test_before_acquire(false)
        };
        // SQLite has one writer at a time. Queueing for a single connection is fairer and faster than
        // polling for its lock.
        let store = Self {
            writers: pool(1)
                .after_connect(|connection, _| {
                    Box::pin(async { connection.execute(WRITER_PRAGMAS).await.map(drop) })
                })
                .connect(&url)
                .await?,
            readers: pool(2).connect_lazy(&url)?,
        };
        store.migrate().await?;
        store.writers.execute("PRAGMA journal_mode = WAL").await?;
        Ok(store)
    }

    async fn migrate(&self) -> Result<()> {
        let mut tx = self.begin().await?;
        tx.0.execute("CREATE TABLE IF NOT EXISTS formats (version BIGINT PRIMARY KEY)").await?;
        let found: i64 = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM formats")
            .fetch_one(&mut *tx.0)
            .await?;
        let known = MIGRATIONS.len() as i64;
        if found > known {
            return Err(Error::TooNew { found, known });
        }
        for (version, migration) in
            (1_i64..).zip(MIGRATIONS).filter(|&(version, _)| version > found)
        {
            let sql = migration.replace("SERIAL_KEY", "INTEGER PRIMARY KEY AUTOINCREMENT");
            sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut *tx.0).await?;
            sqlx::query("INSERT INTO formats (version) VALUES ($1)")
                .bind(version)
                .execute(&mut *tx.0)
                .await?;
        }
        tx.commit().await
    }
}

/// Keeps a file's name from being read as part of a URL.
fn escape_path(path: &str) -> String {
    path.replace('%', "%25").replace('?', "%3F").replace('#', "%23")
}
