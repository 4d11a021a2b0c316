//! Making sure that each shard is run by one process. The locks go with the process, however it ends.

use std::fs::{File, TryLockError};
use std::ops::RangeInclusive;

use sqlx::{AnyConnection, Connection, Executor};

use super::connections::in_time;
use super::open::sqlite_path;
use crate::store::{Backend, Result, Store};

/// The server notices within half a minute that the holder's machine has gone.
const KEEP_ALIVE: &str =
    "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3";

/// Holds some shards until it is dropped.
#[derive(Debug)]
pub enum ShardLock {
    /// SQLite's one process has all the shards, and a lock on a file beside the database.
    File(File),
    /// An advisory lock for each shard, by the number of shards and its own.
    Connection(AnyConnection),
}

impl Store {
    /// None if another process has one of these shards, or splits the servers among another `total`.
    pub async fn lock_shards(
        &self,
        shards: RangeInclusive<u32>,
        total: u32,
    ) -> Result<Option<ShardLock>> {
        let url = self.connections.url();
        let locked = match self.backend {
            Backend::Sqlite => {
                lock_file(&format!("{}.lock", sqlite_path(url))).map_err(sqlx::Error::from)
            }
            Backend::Postgres => in_time(lock_in_postgres(url, shards, total)).await,
        };
        Ok(locked?)
    }
}

impl ShardLock {
    /// False if it has been lost, with the connection that held it.
    pub async fn is_held(&mut self) -> bool {
        match self {
            Self::File(_) => true,
            Self::Connection(connection) => in_time(connection.ping()).await.is_ok(),
        }
    }
}

fn lock_file(path: &str) -> std::io::Result<Option<ShardLock>> {
    let file = File::options().create(true).truncate(false).write(true).open(path)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(ShardLock::File(file))),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

async fn lock_in_postgres(
    url: &str,
    shards: RangeInclusive<u32>,
    total: u32,
) -> sqlx::Result<Option<ShardLock>> {
    let mut connection = AnyConnection::connect(url).await?;
    connection.execute(KEEP_ALIVE).await?;
    let take = "SELECT bool_and(pg_try_advisory_lock($1::INT, shard::INT)) \
                FROM generate_series($2::BIGINT, $3::BIGINT) AS shard";
    let has_all: bool = sqlx::query_scalar(take)
        .bind(i64::from(total))
        .bind(i64::from(*shards.start()))
        .bind(i64::from(*shards.end()))
        .fetch_one(&mut connection)
        .await?;
    let look = "SELECT EXISTS (SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2 \
                AND classid::BIGINT <> $1 \
                AND database = (SELECT oid FROM pg_database WHERE datname = current_database()))";
    let has_other_total: bool =
        sqlx::query_scalar(look).bind(i64::from(total)).fetch_one(&mut connection).await?;
    Ok((has_all && !has_other_total).then_some(ShardLock::Connection(connection)))
}
