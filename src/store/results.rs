//! Results, from which all ratings follow.

use sqlx::AssertSqlSafe;

use super::{Result, Store, Transaction, among, decode, encode, millis, time};
use crate::ids::{GameId, ServerId, UserId};
use crate::rating::{CAP_WINDOW, Ladder, Placing, Played, Season};

/// A result's place in the order of all results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sequence(i64);

/// A result as stored.
#[derive(Clone, Debug)]
pub struct Entry {
    pub sequence: Sequence,
    pub played: Played,
    /// Whether the server's present ratings include it.
    pub counted: bool,
}

type Row = (i64, i64, String, i64, i64, String, i64, i64, i64);
const SELECT: &str =
    "SELECT id, results.game, kind, season, at, placings, cap, void, counted FROM results";

fn entry((id, game, kind, season, at, placings, cap, void, counted): Row) -> Result<Entry> {
    let ladder =
        Ladder { kind: serde_json::from_value(kind.into())?, season: Season(season as u32) };
    let played = Played {
        game: GameId(game),
        ladder,
        at: time(at),
        placings: decode(&placings)?,
        cap: cap as u32,
        void: void == 1,
    };
    Ok(Entry { sequence: Sequence(id), played, counted: counted == 1 })
}

impl Store {
    /// A server's next `limit` results, in order.
    pub async fn results_after(
        &self,
        server: ServerId,
        after: Sequence,
        limit: i64,
    ) -> Result<Vec<Entry>> {
        let select = sqlx::query_as(AssertSqlSafe(format!(
            "{SELECT} WHERE server = $1 AND id > $2 ORDER BY id LIMIT $3"
        )));
        select
            .bind(server.0)
            .bind(after.0)
            .bind(limit)
            .fetch_all(&self.readers)
            .await?
            .into_iter()
            .map(entry)
            .collect()
    }

    pub async fn result_of(&self, server: ServerId, game: GameId) -> Result<Option<Entry>> {
        let select =
            sqlx::query_as(AssertSqlSafe(format!("{SELECT} WHERE game = $1 AND server = $2")));
        select
            .bind(game.0)
            .bind(server.0)
            .fetch_optional(&self.readers)
            .await?
            .map(entry)
            .transpose()
    }

    /// All of one person's results in a server, void ones included.
    pub async fn results_of(&self, server: ServerId, user: UserId) -> Result<Vec<Entry>> {
        let sql = format!(
            "{SELECT} WHERE game IN (SELECT game FROM seats WHERE person = $1 AND server = $2)"
        );
        sqlx::query_as(AssertSqlSafe(sql))
            .bind(user.0)
            .bind(server.0)
            .fetch_all(&self.readers)
            .await?
            .into_iter()
            .map(entry)
            .collect()
    }

    /// The best `limit` scores in counted games for this many `players`.
    pub async fn best_scores(
        &self,
        server: ServerId,
        ladder: Ladder,
        players: usize,
        limit: i64,
    ) -> Result<Vec<(UserId, u16)>> {
        let season = if ladder.season == Season::ALL_TIME { "$3 = 0" } else { "season = $3" };
        let sql = format!(
            "SELECT person, score FROM scores WHERE server = $1 AND kind = $2 AND {season} \
             AND players = $4 AND person > 0 \
             AND EXISTS (SELECT 1 FROM results WHERE game = scores.game AND counted = 1) \
             ORDER BY score DESC, game LIMIT $5"
        );
        let select = sqlx::query_as(AssertSqlSafe(sql))
            .bind(server.0)
            .bind(ladder.kind.key())
            .bind(i64::from(ladder.season.0));
        let rows: Vec<(i64, i64)> =
            select.bind(players as i64).bind(limit).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(user, score)| (UserId(user), score as u16)).collect())
    }
}

impl Transaction {
    /// How many games between the same players counted within the cap's window before this one.
    pub async fn recently_counted(&mut self, server: ServerId, played: &Played) -> Result<usize> {
        let select = sqlx::query_scalar(
            "SELECT COUNT(*) FROM results WHERE party = $1 AND server = $2 AND at > $3 AND counted = 1",
        );
        let select =
            select.bind(party(played)?).bind(server.0).bind(millis(played.at - CAP_WINDOW));
        Ok(select.fetch_one(&mut *self.0).await.map(|count: i64| count as usize)?)
    }

    /// The server must be locked, so that its results are numbered in the order that they are committed.
    pub async fn add_result(
        &mut self,
        server: ServerId,
        played: &Played,
        counted: bool,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO results (game, server, kind, season, at, party, placings, cap, void, counted) \
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0, $9)",
        )
        .bind(played.game.0)
        .bind(server.0)
        .bind(played.ladder.kind.key())
        .bind(i64::from(played.ladder.season.0))
        .bind(millis(played.at))
        .bind(party(played)?)
        .bind(encode(&played.placings)?)
        .bind(i64::from(played.cap))
        .bind(i64::from(counted))
        .execute(&mut *self.0)
        .await?;
        Ok(())
    }

    pub async fn add_score(
        &mut self,
        server: ServerId,
        played: &Played,
        user: UserId,
        score: u16,
    ) -> Result<()> {
        let insert = sqlx::query(
            "INSERT INTO scores (game, person, server, kind, season, players, score) \
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
        );
        let insert =
            insert.bind(played.game.0).bind(user.0).bind(server.0).bind(played.ladder.kind.key());
        let insert = insert
            .bind(i64::from(played.ladder.season.0))
            .bind(played.placings.len() as i64)
            .bind(i64::from(score));
        insert.execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn set_void(&mut self, games: &[GameId], void: bool) -> Result<()> {
        self.set_flag("void", games, void).await
    }

    pub async fn set_counted(&mut self, games: &[GameId], counted: bool) -> Result<()> {
        self.set_flag("counted", games, counted).await
    }

    /// Puts `alias` in a person's place in one result.
    pub async fn replace_in_result(
        &mut self,
        mut played: Played,
        user: UserId,
        alias: UserId,
    ) -> Result<()> {
        played
            .placings
            .iter_mut()
            .filter(|placing| placing.user == user)
            .for_each(|Placing { user, .. }| *user = alias);
        let update = sqlx::query("UPDATE results SET party = $2, placings = $3 WHERE game = $1")
            .bind(played.game.0);
        update.bind(party(&played)?).bind(encode(&played.placings)?).execute(&mut *self.0).await?;
        let update = sqlx::query("UPDATE scores SET person = $3 WHERE game = $1 AND person = $2");
        update.bind(played.game.0).bind(user.0).bind(alias.0).execute(&mut *self.0).await?;
        Ok(())
    }

    async fn set_flag(&mut self, flag: &'static str, games: &[GameId], to: bool) -> Result<()> {
        for games in games.chunks(500) {
            let sql = format!("UPDATE results SET {flag} = {} WHERE game IN", u8::from(to));
            among::<()>(&sql, games.iter().map(|game| game.0)).fetch_all(&mut *self.0).await?;
        }
        Ok(())
    }
}

fn party(played: &Played) -> Result<String> {
    encode(&(played.party(), played.ladder.kind))
}
