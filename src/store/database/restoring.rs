//! Telling a restored backup from the database that it was made of.
//!
//! A backup of SQLite is marked in its header. One of PostgreSQL is made by other tools, but restoring
//! it makes every table anew, so the database remembers the identity of one of its tables, and of its cluster.

use std::ops::Range;

use sqlx::Executor;

use crate::ids::Day;
use crate::store::sql::select_ids;
use crate::store::{Backend, Result, Store, Transaction};

pub(in crate::store) const MARK_AS_BACKUP: &str = "PRAGMA user_version = 1";
pub(in crate::store) const IS_BACKUP: &str =
    "SELECT 1 FROM pragma_user_version WHERE user_version = 1";

/// How many numbers are skipped, since the buttons of games and tournaments that were lost still hold
/// theirs. It is drawn, so that restoring one backup twice repeats none either.
const SKIPPED_NUMBERS: Range<i64> = 10_000..90_000;

impl Store {
    /// On a backup's first start, makes every live game due to be announced as it stands, since its
    /// players may have seen moves that are now lost. Returns how many games that is.
    pub async fn notice_restoration(&self, today: Day) -> Result<u64> {
        let mut tx = self.begin().await?.without_deadline();
        let games = if tx.take_backup_mark().await? { tx.mark_restored(today).await? } else { 0 };
        tx.commit().await?;
        Ok(games)
    }
}

impl Transaction {
    pub(in crate::store) async fn mark_restored(&mut self, today: Day) -> Result<u64> {
        for table in ["tournaments", "games"] {
            self.skip_numbers(table, rand::random_range(SKIPPED_NUMBERS)).await?;
        }
        let live = self.in_order("games", "live = 1 AND played_in IS NULL");
        let restore = format!("UPDATE games SET restored = 1, due = 0 WHERE {live}");
        let games = self.execute(&restore, &[]).await?;
        // The week's post may have gone out since the backup.
        let servers = self.in_order("servers", "digested < $1");
        self.execute(&format!("UPDATE servers SET digested = $1 WHERE {servers}"), &[today.0])
            .await?;
        // They may show results that are lost.
        let current = self.in_order("updating_messages", "dirty = 0");
        self.execute(&format!("UPDATE updating_messages SET dirty = 1 WHERE {current}"), &[])
            .await?;
        Ok(games)
    }

    async fn skip_numbers(&mut self, table: &str, count: i64) -> Result<()> {
        match self.backend {
            Backend::Sqlite => {
                let skip =
                    format!("UPDATE sqlite_sequence SET seq = seq + $1 WHERE name = '{table}'");
                if self.execute(&skip, &[count]).await? == 0 {
                    let begin =
                        format!("INSERT INTO sqlite_sequence (name, seq) VALUES ('{table}', $1)");
                    self.execute(&begin, &[count]).await?;
                }
            }
            Backend::Postgres => {
                let numbers = format!("pg_get_serial_sequence('{table}', 'id')");
                let skip = format!("SELECT setval({numbers}, nextval({numbers}) + $1)");
                self.execute(&skip, &[count]).await?;
            }
        }
        Ok(())
    }

    /// Whether this is a backup that has not been started before. From now on it has been.
    async fn take_backup_mark(&mut self) -> Result<bool> {
        match self.backend {
            Backend::Sqlite => {
                let marks = select_ids(self.connection(), IS_BACKUP, &[], |mark| mark).await?;
                if !marks.is_empty() {
                    self.connection().execute("PRAGMA user_version = 0").await?;
                }
                Ok(!marks.is_empty())
            }
            Backend::Postgres => {
                let here = "('games'::regclass::oid::BIGINT, (SELECT system_identifier FROM pg_control_system()))";
                let update = format!(
                    "UPDATE origin SET (identity, cluster) = {here} WHERE (identity, cluster) <> {here}"
                );
                Ok(self.execute(&update, &[]).await? > 0)
            }
        }
    }
}
