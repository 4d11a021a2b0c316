//! All SQL. Reads are methods of [`Store`]; writes are methods of a [`Transaction`].

mod copy;
mod erasure;
mod games;
mod members;
mod notice;
mod open;
mod outbox;
mod people;
mod presence;
mod ratings;
mod results;
mod servers;

use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::QueryAs;
use sqlx::{Any, AnyPool, AssertSqlSafe, Executor, FromRow};

pub use copy::{back_up, copy_to_postgres};
pub use games::Hosted;
pub use notice::{Announcement, Decree, Notice, RatingChange, Subject, Tally};
pub use open::Backend;
pub use outbox::Owed;
pub use people::Commitments;
pub use presence::Presence;
pub use ratings::{Generation, Listing, Ratings};
pub use results::{Entry, Sequence};
pub use servers::{Server, Setting, Standings};

use crate::ids::RequestId;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("database error: {0}")]
    Database(#[from] sqlx::Error),
    #[error("a stored value cannot be read: {0}")]
    Corrupt(#[from] serde_json::Error),
    #[error("the database address must begin with sqlite:// or postgres://")]
    UnknownScheme,
    #[error("cannot open the database ({0}). Check DATABASE_URL or database_url")]
    Unopened(sqlx::Error),
    #[error("the configured database is not SQLite. Back PostgreSQL up with pg_dump")]
    NotSqlite,
    #[error("the address to copy into must begin with postgres://")]
    NotPostgres,
    #[error("the PostgreSQL database is not empty, so nothing was copied")]
    NotEmpty,
    #[error("the database has an older format. Run this hivewatch on it once first")]
    NotUpgraded,
    #[error(
        "the database has format {found}, and this hivewatch knows only up to {known}. \
         It was left untouched: run the newer hivewatch that wrote it"
    )]
    TooNew { found: i64, known: i64 },
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A handle on the database, cheap to clone.
#[derive(Clone, Debug)]
pub struct Store {
    backend: Backend,
    readers: AnyPool,
    writers: AnyPool,
}

/// Changes that happen together or not at all. Dropping it rolls them back.
#[derive(Debug)]
pub struct Transaction(sqlx::Transaction<'static, Any>);

impl Store {
    /// How much there is of each thing that an operator watches, by its metric's name.
    pub async fn backlog(&self, now: Timestamp) -> Result<[(&'static str, i64); 5]> {
        let select = sqlx::query_as(
            "SELECT (SELECT COUNT(*) FROM games WHERE live = 1), (SELECT COUNT(*) FROM outbox WHERE due IS NOT NULL), \
             (SELECT COUNT(*) FROM outbox WHERE due IS NULL), (SELECT COUNT(*) FROM games WHERE due <= $1), \
             (SELECT COUNT(*) FROM games WHERE think IS NOT NULL)",
        );
        let (live, owed, paused, late, thinking) =
            select.bind(millis(now)).fetch_one(&self.readers).await?;
        Ok([
            ("games_live", live),
            ("notices_owed", owed),
            ("notices_paused", paused),
            ("timers_late", late),
            ("computer_turns_owed", thinking),
        ])
    }

    /// Waits for work in progress, and closes the database.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

impl Transaction {
    pub async fn commit(self) -> Result<()> {
        Ok(self.0.commit().await?)
    }

    /// Notes a request, and says whether this is the first time that it has been seen.
    pub async fn first_sight(&mut self, request: RequestId, now: Timestamp) -> Result<bool> {
        let insert =
            sqlx::query("INSERT INTO requests (id, at) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        Ok(insert.bind(request.0).bind(millis(now)).execute(&mut *self.0).await?.rows_affected()
            == 1)
    }

    /// Locks a row of a table that holds an id and a state, creating it if need be, and reads the state.
    async fn lock_state<T: DeserializeOwned>(&mut self, table: &'static str, id: i64) -> Result<T> {
        let lock = sqlx::query_scalar(AssertSqlSafe(format!(
            "INSERT INTO {table} (id, state) VALUES ($1, '{{}}') \
             ON CONFLICT (id) DO UPDATE SET state = {table}.state RETURNING state"
        )));
        let state: String = lock.bind(id).fetch_one(&mut *self.0).await?;
        decode(&state)
    }

    /// Deletes what can no longer matter.
    pub async fn clear_out(&mut self, now: Timestamp) -> Result<()> {
        for (sql, hours) in [
            // Discord lets an interaction be answered for 15 minutes, and replays none as old as this.
            ("DELETE FROM requests WHERE at < $1", 1),
            ("DELETE FROM hold_offs WHERE ends < $1", 0),
            // Every live game is brought up to date far more often.
            ("DELETE FROM outages WHERE ended < $1", 365 * 24),
            ("DELETE FROM outbox WHERE due IS NULL AND created < $1", 100 * 24),
        ] {
            sqlx::query(sql)
                .bind(millis(now - SignedDuration::from_hours(hours)))
                .execute(&mut *self.0)
                .await?;
        }
        Ok(())
    }
}

fn millis(time: Timestamp) -> i64 {
    time.as_millisecond()
}

fn time(millis: i64) -> Timestamp {
    Timestamp::from_millisecond(millis).unwrap_or(Timestamp::MAX)
}

/// The ids that `sql` selects, given its parameters, each made into an `Id`.
async fn select_ids<Id>(
    from: impl Executor<'_, Database = Any>,
    sql: &'static str,
    parameters: &[i64],
    id: fn(i64) -> Id,
) -> Result<Vec<Id>> {
    let select = parameters
        .iter()
        .fold(sqlx::query_scalar(sql), |select, &parameter| select.bind(parameter));
    Ok(select.fetch_all(from).await?.into_iter().map(id).collect())
}

/// `sql`, which ends in `IN`, with a list of `ids` bound after it.
fn among<Row>(
    sql: &str,
    ids: impl Iterator<Item = i64> + Clone,
) -> QueryAs<'static, Any, Row, AnyArguments>
where
    Row: for<'r> FromRow<'r, AnyRow>,
{
    let places: Vec<_> = (1..=ids.clone().count()).map(|place| format!("${place}")).collect();
    let list = if places.is_empty() { "NULL".to_owned() } else { places.join(", ") };
    ids.fold(sqlx::query_as(AssertSqlSafe(format!("{sql} ({list})"))), QueryAs::bind)
}

fn encode(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?)
}

fn decode<T: DeserializeOwned>(text: &str) -> Result<T> {
    Ok(serde_json::from_str(text)?)
}
