//! Ratings: a copy of what follows from the results, kept so that boards are quick. Writing any needs
//! its server's lock.
//!
//! A server's ratings belong to a generation. A new one is written beside the old, which stays in use
//! until the server is switched over. Closed seasons have one of their own, which is never replaced.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::QueryAs;
use sqlx::{Any, AssertSqlSafe, Executor, FromRow};

use crate::ids::{ServerId, UserId};
use crate::rating::{PODIUM_OPPONENTS, RatingList, Record, Season};
use crate::store::format::{decode, encode};
use crate::store::sql::{kind, millis, select};
use crate::store::{Result, Store, Transaction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Generation(pub i64);

impl Generation {
    pub const CLOSED: Self = Self(-1);
}

/// One generation of one server's ratings.
#[derive(Clone, Copy, Debug)]
pub struct Ratings {
    pub server: ServerId,
    pub generation: Generation,
}

/// The players of a rating list who are shown: those who have played `since`, and have not been forgotten.
#[derive(Clone, Copy, Debug)]
pub struct Listing {
    pub ratings: Ratings,
    pub rating_list: RatingList,
    pub since: Timestamp,
}

const ON_LIST: &str =
    "FROM ratings WHERE server = $1 AND generation = $2 AND kind = $3 AND season = $4";
/// Without the `+`, SQLite goes by the primary key and reads every rating in the server.
const LISTED: &str = "AND last_played >= $5 AND +person > 0";
const BEST_FIRST: &str = "ORDER BY proven DESC, person";
const RECORDS_A_STATEMENT: usize = 25;

/// All that a [`Row`] needs.
const COLUMNS: &str = "person, record, opponent1, opponent2, opponent3";

#[derive(FromRow)]
struct Row {
    person: i64,
    record: String,
    opponent1: Option<i64>,
    opponent2: Option<i64>,
    opponent3: Option<i64>,
}

impl Row {
    fn read(self) -> Result<(UserId, Record)> {
        let opponents: [_; PODIUM_OPPONENTS] = [self.opponent1, self.opponent2, self.opponent3];
        let mut record: Record = decode(&self.record)?;
        record.opponents = opponents.into_iter().flatten().map(UserId).collect();
        Ok((UserId(self.person), record))
    }
}

/// A query on `sql`, with the parameters of [`ON_LIST`] bound.
fn on_list<T: for<'r> FromRow<'r, AnyRow>>(
    sql: String,
    ratings: Ratings,
    rating_list: RatingList,
) -> QueryAs<'static, Any, T, AnyArguments> {
    sqlx::query_as(AssertSqlSafe(sql))
        .bind(ratings.server.0)
        .bind(ratings.generation.0)
        .bind(rating_list.kind.key())
        .bind(i64::from(rating_list.season.0))
}

async fn select_record(
    from: impl Executor<'_, Database = Any>,
    ratings: Ratings,
    rating_list: RatingList,
    user: UserId,
) -> Result<Option<Record>> {
    let sql = format!("SELECT {COLUMNS} {ON_LIST} AND person = $5");
    let row: Option<Row> =
        on_list(sql, ratings, rating_list).bind(user.0).fetch_optional(from).await?;
    row.map(|row| Ok(row.read()?.1)).transpose()
}

impl Store {
    pub async fn record(
        &self,
        ratings: Ratings,
        rating_list: RatingList,
        user: UserId,
    ) -> Result<Option<Record>> {
        select_record(self.reader(), ratings, rating_list, user).await
    }

    /// The records of those who have a standing request.
    pub async fn records_of_finders(
        &self,
        ratings: Ratings,
        rating_list: RatingList,
    ) -> Result<Vec<(UserId, Record)>> {
        let sql = format!(
            "SELECT {COLUMNS} {ON_LIST} AND person IN (SELECT person FROM finds WHERE server = $1)"
        );
        let rows: Vec<Row> = on_list(sql, ratings, rating_list).fetch_all(self.reader()).await?;
        rows.into_iter().map(Row::read).collect()
    }

    /// Best first.
    pub async fn listed(
        &self,
        listing: Listing,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<(UserId, Record)>> {
        self.listed_where("TRUE", listing, skip, limit).await
    }

    /// The best `limit` of those who have met enough people for a podium.
    pub async fn listed_for_podium(
        &self,
        listing: Listing,
        limit: u32,
    ) -> Result<Vec<(UserId, Record)>> {
        self.listed_where("opponent3 IS NOT NULL", listing, 0, limit).await
    }

    async fn listed_where(
        &self,
        condition: &str,
        listing: Listing,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<(UserId, Record)>> {
        let sql = format!(
            "SELECT {COLUMNS} {ON_LIST} {LISTED} AND {condition} {BEST_FIRST} LIMIT $6 OFFSET $7"
        );
        let rows: Vec<Row> = on_list(sql, listing.ratings, listing.rating_list)
            .bind(millis(listing.since))
            .bind(i64::from(limit))
            .bind(i64::from(skip))
            .fetch_all(self.reader())
            .await?;
        rows.into_iter().map(Row::read).collect()
    }

    /// A stretch of all the ratings in use and of closed seasons, by game and season, the best first.
    pub async fn all_ratings(
        &self,
        ratings: Ratings,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<(RatingList, UserId, Record)>> {
        #[derive(FromRow)]
        struct Listed {
            kind: String,
            season: i64,
            #[sqlx(flatten)]
            row: Row,
        }

        let sql = format!(
            "SELECT kind, season, {COLUMNS} FROM ratings WHERE server = $1 AND generation IN ($2, $3) \
             ORDER BY kind, season, proven DESC, person LIMIT $4 OFFSET $5"
        );
        let parameters = [
            ratings.server.0,
            ratings.generation.0,
            Generation::CLOSED.0,
            limit.into(),
            skip.into(),
        ];
        let read = |listed: Listed| {
            let (user, record) = listed.row.read()?;
            Ok((
                RatingList { kind: kind(&listed.kind)?, season: Season(listed.season as u32) },
                user,
                record,
            ))
        };
        select(self.reader(), &sql, &parameters).await?.into_iter().map(read).collect()
    }

    pub async fn count_listed(&self, listing: Listing) -> Result<u32> {
        let sql = format!("SELECT COUNT(*) {ON_LIST} {LISTED}");
        let (count,): (i64,) = on_list(sql, listing.ratings, listing.rating_list)
            .bind(millis(listing.since))
            .fetch_one(self.reader())
            .await?;
        Ok(count as u32)
    }

    /// How many are listed with a better record than this.
    pub async fn count_ahead(&self, listing: Listing, record: &Record) -> Result<u32> {
        let sql = format!("SELECT COUNT(*) {ON_LIST} {LISTED} AND proven > $6");
        let (count,): (i64,) = on_list(sql, listing.ratings, listing.rating_list)
            .bind(millis(listing.since))
            .bind(record.rating.proven())
            .fetch_one(self.reader())
            .await?;
        Ok(count as u32)
    }
}

impl Transaction {
    pub async fn record(
        &mut self,
        ratings: Ratings,
        rating_list: RatingList,
        user: UserId,
    ) -> Result<Option<Record>> {
        select_record(self.connection(), ratings, rating_list, user).await
    }

    /// Makes a season's ratings final.
    pub async fn close_ratings(&mut self, ratings: Ratings, season: Season) -> Result<()> {
        let update = "UPDATE ratings SET generation = $3 WHERE server = $1 AND generation = $2 AND season = $4";
        self.execute(
            update,
            &[ratings.server.0, ratings.generation.0, Generation::CLOSED.0, season.0.into()],
        )
        .await?;
        Ok(())
    }

    pub async fn save_records(
        &mut self,
        ratings: Ratings,
        records: &[(RatingList, UserId, &Record)],
    ) -> Result<()> {
        for records in records.chunks(RECORDS_A_STATEMENT) {
            let sql = upsert_records(records.len());
            let mut upsert =
                sqlx::query(AssertSqlSafe(sql)).bind(ratings.server.0).bind(ratings.generation.0);
            for &(rating_list, user, record) in records {
                upsert = upsert
                    .bind(rating_list.kind.key())
                    .bind(i64::from(rating_list.season.0))
                    .bind(user.0)
                    .bind(record.rating.proven())
                    .bind(millis(record.last_played))
                    .bind(encode(record)?);
                for index in 0..PODIUM_OPPONENTS {
                    upsert = upsert.bind(record.opponents.get(index).map(|opponent| opponent.0));
                }
            }
            upsert.execute(self.connection()).await?;
        }
        Ok(())
    }

    /// Deletes a few hundred players' ratings of generations other than this one, up to the one
    /// `claimed`. False once there are none.
    pub async fn delete_some_unused(
        &mut self,
        ratings: Ratings,
        claimed: Generation,
    ) -> Result<bool> {
        let delete = "DELETE FROM ratings WHERE server = $1 AND (generation, person) IN \
                      (SELECT generation, person FROM ratings \
                       WHERE server = $1 AND generation BETWEEN 0 AND $3 AND generation <> $2 LIMIT 500)";
        Ok(self.execute(delete, &[ratings.server.0, ratings.generation.0, claimed.0]).await? > 0)
    }

    /// Gives a person's ratings to their alias. Where it has one already, that one stands.
    pub async fn replace_rated(
        &mut self,
        ratings: Ratings,
        user: UserId,
        alias: UserId,
    ) -> Result<()> {
        let own = "server = $1 AND generation = $2 AND person = $3";
        let update = format!(
            "UPDATE ratings SET person = $4 WHERE {own} AND (kind, season) NOT IN \
             (SELECT kind, season FROM ratings WHERE server = $1 AND generation = $2 AND person = $4)"
        );
        let parameters = [ratings.server.0, ratings.generation.0, user.0, alias.0];
        self.execute(&update, &parameters).await?;
        self.execute(&format!("DELETE FROM ratings WHERE {own}"), &parameters[..3]).await?;
        Ok(())
    }

    /// Puts `alias` in a person's place among the opponents that a server's ratings note.
    pub async fn replace_opponent(
        &mut self,
        server: ServerId,
        user: UserId,
        alias: UserId,
    ) -> Result<()> {
        for column in ["opponent1", "opponent2", "opponent3"] {
            let update =
                format!("UPDATE ratings SET {column} = $3 WHERE server = $1 AND {column} = $2");
            self.execute(&update, &[server.0, user.0, alias.0]).await?;
        }
        Ok(())
    }
}

/// The server and the generation are its first two parameters, and each record has nine more.
fn upsert_records(count: usize) -> String {
    let row = |index: usize| {
        let own: Vec<_> = (3..12).map(|number| format!("${}", number + 9 * index)).collect();
        format!("($1, $2, {})", own.join(", "))
    };
    format!(
        "INSERT INTO ratings (server, generation, kind, season, person, proven, last_played, record, \
         opponent1, opponent2, opponent3) \
         VALUES {} ON CONFLICT (server, generation, person, kind, season) DO UPDATE \
         SET proven = excluded.proven, last_played = excluded.last_played, record = excluded.record, \
         opponent1 = excluded.opponent1, opponent2 = excluded.opponent2, opponent3 = excluded.opponent3",
        (0..count).map(row).collect::<Vec<_>>().join(", "),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Kind;

    #[tokio::test]
    async fn sqlite_counts_and_lists_a_rating_list_by_its_own_index() {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite://{}", folder.path().join("ratings.db").display());
        let store = Store::open(&url).await.unwrap();
        let ratings = Ratings { server: ServerId(1), generation: Generation(1) };
        let rating_list = RatingList { kind: Kind::Hive, season: Season(1) };
        for query in [
            format!("SELECT COUNT(*) {ON_LIST} {LISTED}"),
            format!("SELECT {COLUMNS} {ON_LIST} {LISTED} {BEST_FIRST}"),
        ] {
            let explain = on_list(format!("EXPLAIN QUERY PLAN {query}"), ratings, rating_list);
            let plan: Vec<(i64, i64, i64, String)> =
                explain.bind(0_i64).fetch_all(store.reader()).await.unwrap();
            assert!(
                matches!(&plan[..], [(.., step)] if step.contains("ratings_in_order")),
                "{plan:?}"
            );
        }
    }
}
