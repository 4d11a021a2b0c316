//! Finding and deleting all that is stored of a person or a server.

use sqlx::AssertSqlSafe;

use super::{Notice, Result, Transaction, decode, encode, select_ids};
use crate::ids::{GameId, ServerId, UserId};

impl Transaction {
    /// Every game that `user` was ever seated in or invited to, in order.
    pub async fn games_with(&mut self, user: UserId) -> Result<Vec<GameId>> {
        let sql = "SELECT game FROM seats WHERE person = $1 ORDER BY game";
        select_ids(&mut *self.0, sql, &[user.0], GameId).await
    }

    /// Every server that knows `user`, in order.
    pub async fn servers_with(&mut self, user: UserId) -> Result<Vec<ServerId>> {
        let sql = "SELECT server FROM members WHERE person = $1 ORDER BY server";
        select_ids(&mut *self.0, sql, &[user.0], ServerId).await
    }

    pub async fn live_games_on(&mut self, server: ServerId) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE server = $1 AND live = 1 ORDER BY id";
        select_ids(&mut *self.0, sql, &[server.0], GameId).await
    }

    /// Puts `alias` in a person's place in the messages that a server is owed.
    pub async fn replace_in_notices(
        &mut self,
        server: ServerId,
        user: UserId,
        alias: UserId,
    ) -> Result<()> {
        let select = sqlx::query_as("SELECT id, notice FROM outbox WHERE server = $1");
        let rows: Vec<(i64, String)> = select.bind(server.0).fetch_all(&mut *self.0).await?;
        for (id, notice) in rows {
            let mut notice: Notice = decode(&notice)?;
            notice.replace_user(user, alias);
            sqlx::query("UPDATE outbox SET notice = $2 WHERE id = $1")
                .bind(id)
                .bind(encode(&notice)?)
                .execute(&mut *self.0)
                .await?;
        }
        Ok(())
    }

    /// Deletes the rows that are about one person alone.
    pub async fn delete_person(&mut self, user: UserId) -> Result<()> {
        for sql in [
            "DELETE FROM people WHERE id = $1",
            "DELETE FROM members WHERE person = $1",
            "DELETE FROM seats WHERE person = $1",
            "DELETE FROM hold_offs WHERE challenger = $1 OR other = $1",
        ] {
            sqlx::query(sql).bind(user.0).execute(&mut *self.0).await?;
        }
        Ok(())
    }

    pub async fn delete_server(&mut self, server: ServerId) -> Result<()> {
        for table in
            ["games", "seats", "members", "hold_offs", "outbox", "results", "scores", "ratings"]
        {
            sqlx::query(AssertSqlSafe(format!("DELETE FROM {table} WHERE server = $1")))
                .bind(server.0)
                .execute(&mut *self.0)
                .await?;
        }
        sqlx::query("DELETE FROM servers WHERE id = $1")
            .bind(server.0)
            .execute(&mut *self.0)
            .await?;
        Ok(())
    }
}
