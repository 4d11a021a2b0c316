//! Whom each person is never paired with.

use super::requests::in_server;
use crate::ids::{ServerId, UserId};
use crate::store::sql::select;
use crate::store::{Result, Store, Transaction};

impl Store {
    /// Each of `users` with each person on their list.
    pub async fn avoids(
        &self,
        server: ServerId,
        users: &[UserId],
    ) -> Result<Vec<(UserId, UserId)>> {
        let (list, parameters) = in_server(server, users);
        let sql = format!(
            "SELECT person, other FROM avoids WHERE server = $1 AND person IN {list} ORDER BY other"
        );
        let rows: Vec<(i64, i64)> = select(self.reader(), &sql, &parameters).await?;
        Ok(rows.into_iter().map(|(user, other)| (UserId(user), UserId(other))).collect())
    }
}

impl Transaction {
    pub async fn set_avoided(
        &mut self,
        server: ServerId,
        user: UserId,
        other: UserId,
        is_avoided: bool,
    ) -> Result<()> {
        let sql = if is_avoided {
            "INSERT INTO avoids (person, server, other) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM avoids WHERE person = $1 AND server = $2 AND other = $3"
        };
        self.execute(sql, &[user.0, server.0, other.0]).await?;
        Ok(())
    }
}
