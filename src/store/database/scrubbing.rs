//! Leaving nothing of an erased person in SQLite's files.
//!
//! SQLite overwrites what is deleted, but not the old pages in its log, nor the copies that a row leaves behind
//! when it is moved within the file. Only writing the file afresh removes those.

use sqlx::Executor;

use crate::store::sql::select_ids;
use crate::store::{Backend, Error, Result, Store, Transaction};

impl Store {
    /// The number of the latest scrub that is owed.
    pub async fn scrub_owed(&self) -> Result<Option<i64>> {
        let sql = "SELECT id FROM scrubs ORDER BY id DESC LIMIT 1";
        Ok(select_ids(self.reader(), sql, &[], |id| id).await?.pop())
    }

    /// Does the scrubs up to `latest`. It holds the writer for as long as it takes to copy the file.
    pub async fn scrub(&self, latest: i64) -> Result<()> {
        if self.backend == Backend::Sqlite {
            let mut writer = self.connections.writers().acquire().await?;
            writer.execute("VACUUM").await?;
            let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
            let was_blocked: i64 = checkpoint.fetch_one(&mut *writer).await?;
            if was_blocked != 0 {
                return Err(Error::LogInUse);
            }
        }
        let mut tx = self.begin().await?;
        tx.execute("DELETE FROM scrubs WHERE id <= $1", &[latest]).await?;
        tx.commit().await?;
        Ok(())
    }
}

impl Transaction {
    pub async fn owe_scrub(&mut self) -> Result<()> {
        self.execute("INSERT INTO scrubs DEFAULT VALUES", &[]).await?;
        Ok(())
    }
}
