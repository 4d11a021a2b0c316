//! Results, from which all ratings follow. Writing any needs its server's lock.

use std::ops::RangeInclusive;

use jiff::Timestamp;
use sqlx::{AssertSqlSafe, FromRow};

use crate::ids::{GameId, ServerId, UserId};
use crate::rating::{CAP_WINDOW, Played, RatingList, Season};
use crate::store::format::{decode, encode, replace_in_text};
use crate::store::sql::{kind, millis, parameter_list, select, time};
use crate::store::{Result, Store, Transaction};

/// A result's place in the order of all results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sequence(pub(super) i64);

/// A result as stored.
#[derive(Clone, Debug)]
pub struct Entry {
    pub sequence: Sequence,
    pub played: Played,
    /// Whether the server's present ratings include it.
    pub counted: bool,
}

const GAMES_A_STATEMENT: usize = 500;
const SELECT: &str =
    "SELECT id, game, kind, season, at, placings, cap, outside_cap, void, counted FROM results";

#[derive(Clone, FromRow)]
struct Row {
    id: i64,
    game: i64,
    kind: String,
    season: i64,
    at: i64,
    placings: String,
    cap: i64,
    outside_cap: i64,
    void: i64,
    counted: i64,
}

impl Row {
    fn read(self) -> Result<Entry> {
        let played = Played {
            game: GameId(self.game),
            rating_list: RatingList { kind: kind(&self.kind)?, season: Season(self.season as u32) },
            at: time(self.at),
            placings: decode(&self.placings)?,
            cap: self.cap as u32,
            is_outside_cap: self.outside_cap == 1,
            void: self.void == 1,
        };
        Ok(Entry { sequence: Sequence(self.id), played, counted: self.counted == 1 })
    }
}

impl Store {
    async fn results_where(&self, clause: &str, parameters: &[i64]) -> Result<Vec<Entry>> {
        let rows = select(self.reader(), &format!("{SELECT} WHERE {clause}"), parameters).await?;
        rows.into_iter().map(Row::read).collect()
    }

    /// A server's results after `time`, in order.
    pub async fn results_since(&self, server: ServerId, time: Timestamp) -> Result<Vec<Entry>> {
        self.results_where("server = $1 AND at > $2 ORDER BY id", &[server.0, millis(time)]).await
    }

    /// A server's next `limit` results, in order.
    pub async fn results_after(
        &self,
        server: ServerId,
        after: Sequence,
        limit: i64,
    ) -> Result<Vec<Entry>> {
        let clause = "server = $1 AND id > $2 ORDER BY id LIMIT $3";
        self.results_where(clause, &[server.0, after.0, limit]).await
    }

    /// The results of a server's games with these numbers.
    pub async fn results_within(
        &self,
        server: ServerId,
        games: RangeInclusive<GameId>,
    ) -> Result<Vec<Entry>> {
        let clause = "game >= $1 AND game <= $2 AND +server = $3";
        self.results_where(clause, &[games.start().0, games.end().0, server.0]).await
    }

    pub async fn result_of(&self, server: ServerId, game: GameId) -> Result<Option<Entry>> {
        Ok(self.results_where("game = $1 AND server = $2", &[game.0, server.0]).await?.pop())
    }

    pub async fn results_of_games(&self, games: &[GameId]) -> Result<Vec<Entry>> {
        let mut results = vec![];
        for games in games.chunks(GAMES_A_STATEMENT) {
            let clause = format!("game IN {}", parameter_list(1, games.len()));
            results.extend(
                self.results_where(&clause, &Vec::from_iter(games.iter().map(|game| game.0)))
                    .await?,
            );
        }
        Ok(results)
    }

    /// All of one person's results in a server, void ones included.
    pub async fn results_of(&self, server: ServerId, user: UserId) -> Result<Vec<Entry>> {
        let clause = "game IN (SELECT game FROM seats WHERE person = $1 AND server = $2 AND status <> 'opened')";
        self.results_where(clause, &[user.0, server.0]).await
    }

    /// The best `limit` scores in counted games for this many `players`.
    pub async fn best_scores(
        &self,
        server: ServerId,
        rating_list: RatingList,
        players: usize,
        limit: i64,
    ) -> Result<Vec<(UserId, u16)>> {
        // The parameter is used either way, since PostgreSQL refuses one that is not.
        let season = if rating_list.season == Season::ALL_TIME { "$3 = 0" } else { "season = $3" };
        let sql = format!(
            "SELECT person, score FROM scores WHERE server = $1 AND kind = $2 AND {season} \
             AND players = $4 AND person > 0 \
             AND EXISTS (SELECT 1 FROM results WHERE game = scores.game AND counted = 1) \
             ORDER BY score DESC, game LIMIT $5"
        );
        let rows: Vec<(i64, i64)> = sqlx::query_as(AssertSqlSafe(sql))
            .bind(server.0)
            .bind(rating_list.kind.key())
            .bind(i64::from(rating_list.season.0))
            .bind(players as i64)
            .bind(limit)
            .fetch_all(self.reader())
            .await?;
        Ok(rows.into_iter().map(|(user, score)| (UserId(user), score as u16)).collect())
    }
}

impl Transaction {
    /// How many games between the same players counted within the cap's window before this one.
    pub async fn recently_counted(&mut self, server: ServerId, played: &Played) -> Result<usize> {
        let count: i64 = sqlx::query_scalar(
            "SELECT COUNT(*) FROM results WHERE party = $1 AND server = $2 AND at > $3 AND counted = 1 \
             AND outside_cap = 0",
        )
        .bind(party(played)?)
        .bind(server.0)
        .bind(millis(played.at - CAP_WINDOW))
        .fetch_one(self.connection())
        .await?;
        Ok(count as usize)
    }

    /// Under the server's lock, its results are numbered in the order that they are committed.
    pub async fn add_result(
        &mut self,
        server: ServerId,
        played: &Played,
        counted: bool,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO results (game, server, kind, season, at, party, placings, cap, void, counted, outside_cap) \
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0, $9, $10)",
        )
        .bind(played.game.0)
        .bind(server.0)
        .bind(played.rating_list.kind.key())
        .bind(i64::from(played.rating_list.season.0))
        .bind(millis(played.at))
        .bind(party(played)?)
        .bind(encode(&played.placings)?)
        .bind(i64::from(played.cap))
        .bind(i64::from(counted))
        .bind(i64::from(played.is_outside_cap))
        .execute(self.connection())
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
        sqlx::query(
            "INSERT INTO scores (game, person, server, kind, season, players, score) \
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
        )
        .bind(played.game.0)
        .bind(user.0)
        .bind(server.0)
        .bind(played.rating_list.kind.key())
        .bind(i64::from(played.rating_list.season.0))
        .bind(played.placings.len() as i64)
        .bind(i64::from(score))
        .execute(self.connection())
        .await?;
        Ok(())
    }

    pub async fn set_void(&mut self, games: &[GameId], void: bool) -> Result<()> {
        self.set_flag("void", games, void).await
    }

    pub async fn set_counted(&mut self, games: &[GameId], counted: bool) -> Result<()> {
        self.set_flag("counted", games, counted).await
    }

    /// Puts `alias` in a person's place in a game's result, if it has one.
    pub(in crate::store) async fn replace_in_result(
        &mut self,
        game: GameId,
        user: UserId,
        alias: UserId,
    ) -> Result<()> {
        let sql = format!("{SELECT} WHERE game = $1");
        let Some(row) = select::<Row>(self.connection(), &sql, &[game.0]).await?.pop() else {
            return Ok(());
        };
        let (party, placings) = match row.clone().read() {
            Ok(Entry { mut played, .. }) => {
                for placing in &mut played.placings {
                    if placing.user == user {
                        placing.user = alias;
                    }
                }
                (party(&played)?, encode(played.placings)?)
            }
            Err(_) => (String::new(), replace_in_text(&row.placings, user, alias)),
        };
        sqlx::query("UPDATE results SET party = $2, placings = $3 WHERE game = $1")
            .bind(game.0)
            .bind(party)
            .bind(placings)
            .execute(self.connection())
            .await?;
        let update = "UPDATE scores SET person = $3 WHERE game = $1 AND person = $2";
        self.execute(update, &[game.0, user.0, alias.0]).await?;
        Ok(())
    }

    async fn set_flag(&mut self, flag: &'static str, games: &[GameId], to: bool) -> Result<()> {
        for games in games.chunks(GAMES_A_STATEMENT) {
            let list = parameter_list(2, games.len());
            let mut parameters = vec![i64::from(to)];
            parameters.extend(games.iter().map(|game| game.0));
            let update = format!("UPDATE results SET {flag} = $1 WHERE game IN {list}");
            self.execute(&update, &parameters).await?;
        }
        Ok(())
    }
}

/// `results.party`, which is matched as text: `[[1,2],"hive"]`.
fn party(played: &Played) -> Result<String> {
    let users: Vec<_> = played.party().iter().map(|user| user.0).collect();
    Ok(serde_json::to_string(&(users, played.rating_list.kind.key()))?)
}
