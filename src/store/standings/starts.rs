//! Players' starts, which with the results are what ratings follow from. Writing any needs its server's lock.

use jiff::Timestamp;
use sqlx::{AssertSqlSafe, FromRow};

use super::results::Sequence;
use crate::ids::{ServerId, SheetId, TournamentId, UserId};
use crate::rating::{RatingList, Season, Start, Started};
use crate::rules::Kind;
use crate::store::format::{decode, encode};
use crate::store::sql::{kind, millis, parameter_list, select, time};
use crate::store::{Result, Store, Transaction};

/// A start as stored.
#[derive(Clone, Copy, Debug)]
pub struct StoredStart {
    pub started: Started,
    /// The last result before it took effect.
    pub after: Sequence,
    pub import: Option<SheetId>,
}

/// An imported start whose username is now that of someone whom the server knows.
#[derive(Clone, Copy, Debug)]
pub struct Unclaimed {
    id: i64,
    pub user: UserId,
    pub kind: Kind,
    pub start: Start,
}

/// One list of ratings that an admin has brought in.
#[derive(Clone, Copy, Debug)]
pub struct Import {
    pub id: SheetId,
    pub at: Timestamp,
    pub people: usize,
    /// What was added to its ratings.
    pub shift: i32,
}

impl Import {
    /// Whether it is no list, but the starts that the upgrade to format 3 gave to leagues' players.
    pub fn is_upgrades(self) -> bool {
        self.id == SheetId(0)
    }
}

/// With the server as the first parameter.
const LAST_RESULT: &str = "(SELECT COALESCE(MAX(id), 0) FROM results WHERE server = $1)";

impl Store {
    /// Those that have taken effect, in order.
    pub async fn starts(&self, server: ServerId) -> Result<Vec<StoredStart>> {
        #[derive(FromRow)]
        struct Row {
            person: i64,
            kind: String,
            season: i64,
            start: String,
            last_result: i64,
            sheet: Option<i64>,
        }

        let sql = "SELECT person, kind, season, start, last_result, sheet FROM starts \
                   WHERE server = $1 AND person IS NOT NULL ORDER BY last_result, id";
        let read = |row: Row| {
            let rating_list =
                RatingList { kind: kind(&row.kind)?, season: Season(row.season as u32) };
            let started =
                Started { user: UserId(row.person), rating_list, start: decode(&row.start)? };
            Ok(StoredStart {
                started,
                after: Sequence(row.last_result),
                import: row.sheet.map(SheetId),
            })
        };
        select(self.reader(), sql, &[server.0]).await?.into_iter().map(read).collect()
    }

    pub async fn latest_import(&self, server: ServerId, kind: Kind) -> Result<Option<Import>> {
        let select = sqlx::query_as(
            "SELECT sheet, MAX(created), COUNT(*), MAX(shift) FROM starts \
             WHERE server = $1 AND kind = $2 AND sheet IS NOT NULL GROUP BY sheet ORDER BY MAX(id) DESC LIMIT 1",
        );
        let row: Option<(i64, i64, i64, i64)> =
            select.bind(server.0).bind(kind.key()).fetch_optional(self.reader()).await?;
        Ok(row.map(|(id, at, people, shift)| Import {
            id: SheetId(id),
            at: time(at),
            people: people as usize,
            shift: shift as i32,
        }))
    }
}

impl Transaction {
    /// Adds a start from a `league`, which takes effect now.
    pub async fn add_start(
        &mut self,
        server: ServerId,
        league: TournamentId,
        started: Started,
        now: Timestamp,
    ) -> Result<()> {
        let sql = format!(
            "INSERT INTO starts (server, kind, start, created, username, person, season, league, last_result) \
             VALUES ($1, $2, $3, $4, '', $5, $6, $7, {LAST_RESULT})"
        );
        sqlx::query(AssertSqlSafe(sql))
            .bind(server.0)
            .bind(started.rating_list.kind.key())
            .bind(encode(started.start)?)
            .bind(millis(now))
            .bind(started.user.0)
            .bind(i64::from(started.rating_list.season.0))
            .bind(league.0)
            .execute(self.connection())
            .await?;
        Ok(())
    }

    /// Adds starts that wait for their usernames, which are in lower case, to be claimed.
    pub async fn add_import(
        &mut self,
        server: ServerId,
        kind: Kind,
        import: SheetId,
        ratings: &[(String, i32)],
        shift: i32,
        now: Timestamp,
    ) -> Result<()> {
        let insert = "INSERT INTO starts (server, kind, start, created, username, sheet, shift) \
                      VALUES ($1, $2, $3, $4, $5, $6, $7)";
        for (username, rating) in ratings {
            sqlx::query(insert)
                .bind(server.0)
                .bind(kind.key())
                .bind(encode(Start::Imported(rating + shift))?)
                .bind(millis(now))
                .bind(username)
                .bind(import.0)
                .bind(i64::from(shift))
                .execute(self.connection())
                .await?;
        }
        Ok(())
    }

    /// Those of `users`, the oldest first.
    pub async fn unclaimed_starts(
        &mut self,
        server: ServerId,
        users: &[UserId],
    ) -> Result<Vec<Unclaimed>> {
        let sql = format!(
            "SELECT starts.id, members.person, kind, start FROM members JOIN starts \
             ON starts.username = LOWER(members.username) AND starts.server = members.server \
             WHERE members.server = $1 AND members.person IN {} AND members.username <> '' ORDER BY starts.id",
            parameter_list(2, users.len())
        );
        let parameters: Vec<_> =
            [server.0].into_iter().chain(users.iter().map(|user| user.0)).collect();
        let read = |(id, user, game, start): (i64, i64, String, String)| {
            Ok(Unclaimed { id, user: UserId(user), kind: kind(&game)?, start: decode(&start)? })
        };
        select(self.connection(), &sql, &parameters).await?.into_iter().map(read).collect()
    }

    /// Has a start take effect now. False if someone else has claimed it.
    pub async fn claim_start(
        &mut self,
        server: ServerId,
        start: Unclaimed,
        season: Season,
    ) -> Result<bool> {
        let update = format!(
            "UPDATE starts SET person = $3, season = $4, username = '', last_result = {LAST_RESULT} \
             WHERE id = $2 AND person IS NULL"
        );
        Ok(self.execute(&update, &[server.0, start.id, start.user.0, season.0.into()]).await? == 1)
    }

    pub async fn delete_import(&mut self, server: ServerId, import: SheetId) -> Result<()> {
        self.execute("DELETE FROM starts WHERE server = $1 AND sheet = $2", &[server.0, import.0])
            .await?;
        Ok(())
    }

    /// False if it had given none.
    pub async fn delete_starts_of(
        &mut self,
        server: ServerId,
        league: TournamentId,
    ) -> Result<bool> {
        let delete = "DELETE FROM starts WHERE server = $1 AND league = $2";
        Ok(self.execute(delete, &[server.0, league.0]).await? > 0)
    }

    pub async fn replace_in_starts(
        &mut self,
        server: ServerId,
        user: UserId,
        alias: UserId,
    ) -> Result<()> {
        let update = "UPDATE starts SET person = $3 WHERE server = $1 AND person = $2";
        self.execute(update, &[server.0, user.0, alias.0]).await?;
        Ok(())
    }
}
