//! People's names.

use sqlx::{AssertSqlSafe, FromRow};

use crate::ids::{Day, Member, ServerId, UserId};
use crate::store::database::Lock;
use crate::store::sql::{parameter_list, select};
use crate::store::{Result, Store, Transaction};

#[derive(FromRow)]
struct Row {
    person: i64,
    name: String,
    username: String,
}

impl Row {
    fn read(self) -> Member {
        Member { id: UserId(self.person), name: self.name, username: self.username }
    }
}

impl Store {
    /// Those whom `server` knows by these usernames, which are in lower case.
    pub async fn members_called(
        &self,
        server: ServerId,
        usernames: &[&str],
    ) -> Result<Vec<Member>> {
        let sql = format!(
            "SELECT person, name, username FROM members WHERE server = $1 AND LOWER(username) IN {}",
            parameter_list(2, usernames.len())
        );
        let mut select = sqlx::query_as(AssertSqlSafe(sql)).bind(server.0);
        for username in usernames {
            select = select.bind(username);
        }
        Ok(select.fetch_all(self.reader()).await?.into_iter().map(Row::read).collect())
    }

    /// Someone whom `server` knows and, if they ask for games there, the day on which they were last seen.
    pub async fn last_seen(
        &self,
        server: ServerId,
        user: UserId,
    ) -> Result<Option<(Member, Option<Day>)>> {
        let sql = "SELECT name, username, (SELECT members.seen FROM finds WHERE person = $2 AND server = $1 LIMIT 1) \
                   FROM members WHERE server = $1 AND person = $2";
        let found: Option<(String, String, Option<i64>)> =
            select(self.reader(), sql, &[server.0, user.0]).await?.pop();
        Ok(found.map(|(name, username, seen)| (Member { id: user, name, username }, seen.map(Day))))
    }

    /// Those of `users` whose names `server` knows.
    pub async fn members(&self, server: ServerId, users: &[UserId]) -> Result<Vec<Member>> {
        let sql = format!(
            "SELECT person, name, username FROM members WHERE server = $1 AND person IN {}",
            parameter_list(2, users.len())
        );
        let mut parameters = vec![server.0];
        parameters.extend(users.iter().map(|user| user.0));
        Ok(select(self.reader(), &sql, &parameters).await?.into_iter().map(Row::read).collect())
    }
}

impl Transaction {
    /// Keeps people's names as they are now. A transaction gives all of them at once, so that they
    /// are locked in order.
    pub async fn remember(&mut self, server: ServerId, mut members: Vec<&Member>) -> Result<()> {
        members.sort_by_key(|member| member.id);
        for member in members {
            self.taking(Lock::Member(member.id));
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
            .execute(self.connection())
            .await?;
        }
        Ok(())
    }

    /// Notes a request, and the names that it came with, of someone whom `server` knows.
    pub async fn note_seen(&mut self, server: ServerId, member: &Member, day: Day) -> Result<()> {
        self.taking(Lock::Member(member.id));
        sqlx::query(
            "UPDATE members SET name = $3, username = $4, seen = $5 WHERE server = $1 AND person = $2",
        )
        .bind(server.0)
        .bind(member.id.0)
        .bind(member.name.replace('\0', ""))
        .bind(member.username.replace('\0', ""))
        .bind(day.0).execute(self.connection())
        .await?;
        Ok(())
    }

    pub async fn delete_member(&mut self, server: ServerId, user: UserId) -> Result<()> {
        self.taking(Lock::Member(user));
        let delete = "DELETE FROM members WHERE person = $1 AND server = $2";
        self.execute(delete, &[user.0, server.0]).await?;
        Ok(())
    }
}
