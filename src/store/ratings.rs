//! Ratings: a copy of what follows from the results, kept so that boards are quick.
//!
//! A server's ratings belong to a generation. A new one is written beside the old, which stays in use
//! until the server is switched over.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::{Any, AssertSqlSafe, Executor};

use super::{Result, Store, Transaction, decode, encode, millis};
use crate::ids::{ServerId, UserId};
use crate::rating::{Ladder, Record, Season};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Generation(pub i64);

/// One generation of one server's ratings.
#[derive(Clone, Copy, Debug)]
pub struct Ratings {
    pub server: ServerId,
    pub generation: Generation,
}

/// The players of a ladder who are shown: those who have played `since`, and have not been forgotten.
#[derive(Clone, Copy, Debug)]
pub struct Listing {
    pub ratings: Ratings,
    pub ladder: Ladder,
    pub since: Timestamp,
}

const ON_LADDER: &str =
    "FROM ratings WHERE server = $1 AND generation = $2 AND kind = $3 AND season = $4";
const LISTED: &str = "AND last_played >= $5 AND person > 0";

/// A query on `sql`, with the parameters of [`ON_LADDER`] bound.
macro_rules! on_ladder {
    ($query:ident, $sql:expr, $ratings:expr, $ladder:expr) => {
        sqlx::$query(AssertSqlSafe($sql))
            .bind($ratings.server.0)
            .bind($ratings.generation.0)
            .bind($ladder.kind.key())
            .bind(i64::from($ladder.season.0))
    };
}

async fn select_record(
    from: impl Executor<'_, Database = Any>,
    ratings: Ratings,
    ladder: Ladder,
    user: UserId,
) -> Result<Option<Record>> {
    let select = on_ladder!(
        query_scalar,
        format!("SELECT record {ON_LADDER} AND person = $5"),
        ratings,
        ladder
    );
    let record: Option<String> = select.bind(user.0).fetch_optional(from).await?;
    record.as_deref().map(decode).transpose()
}

impl Store {
    pub async fn record(
        &self,
        ratings: Ratings,
        ladder: Ladder,
        user: UserId,
    ) -> Result<Option<Record>> {
        select_record(&self.readers, ratings, ladder, user).await
    }

    /// Best first.
    pub async fn listed(
        &self,
        Listing { ratings, ladder, since }: Listing,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<(UserId, Record)>> {
        let sql = format!(
            "SELECT person, record {ON_LADDER} {LISTED} ORDER BY proven DESC, person LIMIT $6 OFFSET $7"
        );
        let select = on_ladder!(query_as, sql, ratings, ladder)
            .bind(millis(since))
            .bind(i64::from(limit))
            .bind(i64::from(skip));
        let rows: Vec<(i64, String)> = select.fetch_all(&self.readers).await?;
        rows.into_iter().map(|(user, record)| Ok((UserId(user), decode(&record)?))).collect()
    }

    /// How many are listed ahead of this person or, with none, in all.
    pub async fn count_listed(
        &self,
        Listing { ratings, ladder, since }: Listing,
        ahead_of: Option<(UserId, &Record)>,
    ) -> Result<u32> {
        let (user, proven) =
            ahead_of.map_or((0, -1e9), |(user, record)| (user.0, record.rating.proven()));
        let sql = format!(
            "SELECT COUNT(*) {ON_LADDER} {LISTED} AND proven >= $6 AND (proven > $6 OR person < $7)"
        );
        let select = on_ladder!(query_scalar, sql, ratings, ladder)
            .bind(millis(since))
            .bind(proven)
            .bind(user);
        Ok(select.fetch_one(&self.readers).await.map(|count: i64| count as u32)?)
    }
}

impl Transaction {
    /// A newcomer's, if they have none.
    pub async fn record(
        &mut self,
        ratings: Ratings,
        ladder: Ladder,
        user: UserId,
    ) -> Result<Record> {
        Ok(select_record(&mut *self.0, ratings, ladder, user).await?.unwrap_or_default())
    }

    /// Writes them in one statement, so a few dozen at most.
    pub async fn save_records(
        &mut self,
        ratings: Ratings,
        records: &[(Ladder, UserId, &Record)],
    ) -> Result<()> {
        let row = |index: usize| {
            format!(
                "($1, $2, {})",
                (3..9)
                    .map(|place| format!("${}", place + 6 * index))
                    .collect::<Vec<_>>()
                    .join(", ")
            )
        };
        let sql = format!(
            "INSERT INTO ratings (server, generation, kind, season, person, proven, last_played, record) VALUES {} \
             ON CONFLICT (server, generation, person, kind, season) \
             DO UPDATE SET proven = excluded.proven, last_played = excluded.last_played, record = excluded.record",
            (0..records.len()).map(row).collect::<Vec<_>>().join(", "),
        );
        let mut insert =
            sqlx::query(AssertSqlSafe(sql)).bind(ratings.server.0).bind(ratings.generation.0);
        for (ladder, user, record) in records {
            insert = insert.bind(ladder.kind.key()).bind(i64::from(ladder.season.0)).bind(user.0);
            insert = insert
                .bind(record.rating.proven())
                .bind(millis(record.last_played))
                .bind(encode(record)?);
        }
        insert.execute(&mut *self.0).await?;
        Ok(())
    }

    /// Deletes a few hundred players' ratings of generations before this one. False once there are none.
    pub async fn delete_some_older(
        &mut self,
        Ratings { server, generation }: Ratings,
    ) -> Result<bool> {
        let delete = sqlx::query(
            "DELETE FROM ratings WHERE server = $1 AND (generation, person) IN \
             (SELECT generation, person FROM ratings WHERE server = $1 AND generation < $2 LIMIT 500)",
        );
        Ok(delete.bind(server.0).bind(generation.0).execute(&mut *self.0).await?.rows_affected()
            > 0)
    }

    /// Puts `alias` in a person's place in their own ratings and in their opponents'. Other generations go.
    pub async fn replace_in_ratings(
        &mut self,
        ratings: Ratings,
        user: UserId,
        alias: UserId,
    ) -> Result<()> {
        let Ratings { server, generation } = ratings;
        sqlx::query("DELETE FROM ratings WHERE server = $1 AND generation <> $2")
            .bind(server.0)
            .bind(generation.0)
            .execute(&mut *self.0)
            .await?;
        let update = sqlx::query(
            "UPDATE ratings SET person = $4 WHERE server = $1 AND generation = $2 AND person = $3",
        );
        update
            .bind(server.0)
            .bind(generation.0)
            .bind(user.0)
            .bind(alias.0)
            .execute(&mut *self.0)
            .await?;
        let select = sqlx::query_as(
            "SELECT kind, season, person, record FROM ratings WHERE server = $1 AND record LIKE $2",
        );
        let rows: Vec<(String, i64, i64, String)> =
            select.bind(server.0).bind(format!("%{user}%")).fetch_all(&mut *self.0).await?;
        for (kind, season, person, record) in rows {
            let ladder = Ladder {
                kind: serde_json::from_value(kind.into())?,
                season: Season(season as u32),
            };
            let mut record: Record = decode(&record)?;
            record.replace_opponent(user, alias);
            self.save_records(ratings, &[(ladder, UserId(person), &record)]).await?;
        }
        Ok(())
    }
}
