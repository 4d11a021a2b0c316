//! People's names.

use super::{Result, Store, Transaction, among};
use crate::ids::{Member, ServerId, UserId};

impl Store {
    /// Those of `users` whose names `server` knows.
    pub async fn members(&self, server: ServerId, users: &[UserId]) -> Result<Vec<Member>> {
        let sql = format!(
            "SELECT person, name, username FROM members WHERE server = ${} AND person IN",
            users.len() + 1
        );
        let select = among(&sql, users.iter().map(|user| user.0)).bind(server.0);
        let rows = select.fetch_all(&self.readers).await?;
        Ok(rows
            .into_iter()
            .map(|(id, name, username)| Member { id: UserId(id), name, username })
            .collect())
    }
}

impl Transaction {
    /// Keeps a person's names as they are now.
    pub async fn remember(&mut self, server: ServerId, member: &Member) -> Result<()> {
        sqlx::query(
            "INSERT INTO members (server, person, name, username) VALUES ($1, $2, $3, $4) \
             ON CONFLICT (person, server) DO UPDATE SET name = $3, username = $4 \
             WHERE members.name <> $3 OR members.username <> $4",
        )
        .bind(server.0)
        .bind(member.id.0)
        // PostgreSQL's text cannot hold a NUL.
        .bind(member.name.replace('\0', ""))
        .bind(member.username.replace('\0', ""))
        .execute(&mut *self.0)
        .await?;
        Ok(())
    }
}
