//! Organisers' seed lists. They name people by username, since those may not have used the bot yet.

use super::tournaments::TournamentInfo;
use crate::ids::TournamentId;
use crate::store::sql::select;
use crate::store::{Result, Store, Transaction};

impl Store {
    /// In lower case, the top seed first.
    pub async fn seeds(&self, id: TournamentId) -> Result<Vec<String>> {
        let sql = "SELECT username FROM seeds WHERE tournament = $1 ORDER BY seed";
        let rows: Vec<(String,)> = select(self.reader(), sql, &[id.0]).await?;
        Ok(rows.into_iter().map(|(username,)| username).collect())
    }
}

impl Transaction {
    /// Replaces a locked tournament's list.
    pub async fn set_seeds(
        &mut self,
        tournament: &TournamentInfo,
        usernames: &[String],
    ) -> Result<()> {
        self.delete_seeds(tournament.id).await?;
        for (seed, username) in (1_i64..).zip(usernames) {
            sqlx::query(
                "INSERT INTO seeds (tournament, seed, server, username) VALUES ($1, $2, $3, $4)",
            )
            .bind(tournament.id.0)
            .bind(seed)
            .bind(tournament.server.0)
            .bind(username)
            .execute(self.connection())
            .await?;
        }
        Ok(())
    }

    pub(in crate::store) async fn delete_seeds(&mut self, id: TournamentId) -> Result<()> {
        self.execute("DELETE FROM seeds WHERE tournament = $1", &[id.0]).await?;
        Ok(())
    }
}
