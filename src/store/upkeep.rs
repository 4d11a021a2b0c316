//! Deleting what is no longer needed, and counting what is waiting.

use jiff::{SignedDuration, Timestamp};
use sqlx::FromRow;

use super::database::Lock;
use super::sql::millis;
use super::{Backend, Result, Store};
use crate::ids::ServerId;

/// How many rows one transaction deletes, so that it holds up no move.
const ROWS_AT_ONCE: u64 = 1_000;

/// Every table with a `server` column. A test checks this against the database's own list.
const SERVER_TABLES: [&str; 32] = [
    "outbox",
    "updating_messages",
    "jobs",
    "set_aside",
    "tournaments",
    "entrants",
    "seeds",
    "studies",
    "plans",
    "reviews",
    "recalls",
    "puzzle_tries",
    "puzzle_channels",
    "ratings",
    "starts",
    "sheets",
    "scores",
    "results",
    "games",
    "seats",
    "shares",
    "votes",
    "followers",
    "finds",
    "avoids",
    "seat_calls",
    "climbs",
    "hold_offs",
    "result_channels",
    "outages",
    "failing_channels",
    "members",
];

/// A table, the condition for its rows to be older than `$1`, and for how many hours they are kept.
const EXPIRIES: [(&str, &str, i64); 9] = [
    // Discord lets an interaction be answered for 15 minutes, and replays none as old as this.
    ("requests", "at < $1", 1),
    ("hold_offs", "ends < $1", 0),
    // Every live game is brought up to date far more often.
    ("outages", "ended < $1", 365 * 24),
    // A game is aborted once its channel has been unusable for 90 days.
    ("outbox", "due IS NULL AND created < $1", 100 * 24),
    ("set_aside", "at < $1", 30 * 24),
    ("studies", "used < $1", 30 * 24),
    ("shares", "created < $1", 365 * 24),
    ("sheets", "created < $1", 1),
    ("starts", "person IS NULL AND created < $1", 365 * 24),
];

/// How much there is of each thing that an operator watches.
#[derive(Clone, Copy, Debug, FromRow)]
pub struct Backlog {
    pub games_live: i64,
    pub notices_owed: i64,
    pub notices_paused: i64,
    pub updates_owed: i64,
    pub jobs_owed: i64,
    pub set_aside: i64,
    pub timers_late: i64,
    pub computer_turns_owed: i64,
}

impl Store {
    pub async fn backlog(&self, now: Timestamp) -> Result<Backlog> {
        let select = sqlx::query_as(
            "SELECT (SELECT COUNT(*) FROM games WHERE live = 1) AS games_live, \
             (SELECT COUNT(*) FROM outbox WHERE due IS NOT NULL) AS notices_owed, \
             (SELECT COUNT(*) FROM outbox WHERE due IS NULL) AS notices_paused, \
             (SELECT COUNT(*) FROM updating_messages WHERE dirty > 0 AND due IS NOT NULL) AS updates_owed, \
             (SELECT COUNT(*) FROM jobs WHERE due IS NOT NULL) AS jobs_owed, \
             (SELECT COUNT(*) FROM set_aside) AS set_aside, \
             (SELECT COUNT(*) FROM games WHERE due <= $1) AS timers_late, \
             (SELECT COUNT(*) FROM games WHERE think IS NOT NULL) AS computer_turns_owed",
        );
        Ok(select.bind(millis(now)).fetch_one(self.reader()).await?)
    }

    /// Deletes what can no longer matter.
    pub async fn delete_expired(&self, now: Timestamp) -> Result<()> {
        for (table, condition, hours) in EXPIRIES {
            let before = now - SignedDuration::from_hours(hours);
            self.delete_gradually(table, condition, millis(before)).await?;
        }
        let of_lost_upload = "game = 0 AND NOT EXISTS (SELECT 1 FROM studies WHERE game = $1 \
            AND person = reviews.person AND server = reviews.server AND upload = reviews.upload)";
        self.delete_gradually("reviews", of_lost_upload, 0).await?;
        let of_ended_game = "(SELECT live FROM games WHERE id = followers.game) = $1 \
            AND NOT EXISTS (SELECT 1 FROM outbox WHERE game = followers.game)";
        self.delete_gradually("followers", of_ended_game, false.into()).await?;
        let pointless = "due IS NULL AND (SELECT live FROM games WHERE id = jobs.game) = $1";
        self.delete_gradually("jobs", pointless, false.into()).await
    }

    /// Deletes all of a server's data. Once begun, it is finished even if the bot is invited back, and
    /// its own row goes last, so that after a crash it is found again.
    pub async fn delete_server(&self, server: ServerId) -> Result<()> {
        let mut tx = self.begin().await?;
        if !tx.begin_deleting(server).await? {
            return Ok(());
        }
        tx.commit().await?;
        for table in SERVER_TABLES {
            self.delete_gradually(table, "server = $1", server.0).await?;
        }
        let mut tx = self.begin().await?;
        tx.taking(Lock::Server(server));
        tx.execute("DELETE FROM servers WHERE id = $1", &[server.0]).await?;
        tx.commit().await?;
        Ok(())
    }

    /// Deletes in short transactions. None waits for a second row while it holds one, so none can
    /// deadlock: a row that is locked is waited for alone, at the end.
    async fn delete_gradually(&self, table: &str, condition: &str, parameter: i64) -> Result<()> {
        let (row, unless_locked) = match self.backend {
            Backend::Sqlite => ("rowid", ""),
            Backend::Postgres => ("ctid", "FOR UPDATE SKIP LOCKED"),
        };
        for pick in [format!("LIMIT {ROWS_AT_ONCE} {unless_locked}"), "LIMIT 1".into()] {
            let delete = format!(
                "DELETE FROM {table} WHERE {row} IN (SELECT {row} FROM {table} WHERE {condition} {pick})"
            );
            loop {
                let mut tx = self.begin().await?;
                let deleted = tx.execute(&delete, &[parameter]).await?;
                tx.commit().await?;
                if deleted == 0 {
                    break;
                }
            }
        }
        Ok(())
    }
}
