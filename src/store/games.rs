//! Games.

use jiff::Timestamp;
use sqlx::AssertSqlSafe;

use super::{Result, Store, Transaction, decode, encode, millis, select_ids};
use crate::ids::{ChannelId, GameId, MessageId, ServerId, UserId};
use crate::session::Session;

/// A session, and where it is played.
#[derive(Clone, Debug)]
pub struct Hosted {
    pub id: GameId,
    pub server: ServerId,
    pub channel: ChannelId,
    /// The messages that still have its buttons, oldest first.
    pub posted: Vec<MessageId>,
    pub session: Session,
}

type Row = (i64, i64, i64, String, String);

fn hosted((id, server, channel, posted, state): Row) -> Result<Hosted> {
    Ok(Hosted {
        id: GameId(id),
        server: ServerId(server),
        channel: ChannelId(channel),
        posted: decode(&posted)?,
        session: decode(&state)?,
    })
}

impl Store {
    /// The games that the end of a `WHERE` clause picks, given its parameters.
    async fn games_where(&self, clause: &'static str, parameters: &[i64]) -> Result<Vec<Hosted>> {
        let select = sqlx::query_as(AssertSqlSafe(format!(
            "SELECT id, server, channel, posted, state FROM games WHERE {clause}"
        )));
        let select = parameters.iter().fold(select, |select, &parameter| select.bind(parameter));
        select.fetch_all(&self.readers).await?.into_iter().map(hosted).collect()
    }

    pub async fn game(&self, id: GameId) -> Result<Option<Hosted>> {
        Ok(self.games_where("id = $1", &[id.0]).await?.pop())
    }

    /// The game that has `channel` now.
    pub async fn game_in(&self, channel: ChannelId) -> Result<Option<Hosted>> {
        Ok(self.games_where("occupies = $1", &[channel.0]).await?.pop())
    }

    /// The latest `limit` games of `channel`, live or not, newest first.
    pub async fn latest_games_in(&self, channel: ChannelId, limit: i64) -> Result<Vec<Hosted>> {
        self.games_where("channel = $1 ORDER BY id DESC LIMIT $2", &[channel.0, limit]).await
    }

    /// The game in `channel`, and the lobbies there of games that will have threads, oldest first.
    pub async fn live_games_in(&self, channel: ChannelId) -> Result<Vec<Hosted>> {
        self.games_where("channel = $1 AND live = 1 ORDER BY id", &[channel.0]).await
    }

    /// The games in `server` that `user` is playing, waiting for, or invited to.
    pub async fn live_games_of(&self, server: ServerId, user: UserId) -> Result<Vec<Hosted>> {
        let clause = "id IN (SELECT game FROM seats WHERE person = $1 AND server = $2 \
                      AND status IN ('invited', 'waiting', 'playing')) ORDER BY id";
        self.games_where(clause, &[user.0, server.0]).await
    }

    /// The latest games in `server` that `user` is done with, newest first.
    pub async fn past_games_of(
        &self,
        server: ServerId,
        user: UserId,
        limit: i64,
    ) -> Result<Vec<Hosted>> {
        let clause = "id IN (SELECT game FROM seats WHERE person = $1 AND server = $2 \
                      AND status = 'done' ORDER BY game DESC LIMIT $3) ORDER BY id DESC";
        self.games_where(clause, &[user.0, server.0, limit]).await
    }

    /// Games whose timers have come, longest waiting first.
    pub async fn due_games(&self, now: Timestamp, limit: i64) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE due <= $1 ORDER BY due LIMIT $2";
        select_ids(&self.readers, sql, &[millis(now), limit], GameId).await
    }

    /// Games in which a computer's turn is unclaimed, longest waiting first.
    pub async fn games_to_think(&self, now: Timestamp, limit: i64) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE think <= $1 ORDER BY think LIMIT $2";
        select_ids(&self.readers, sql, &[millis(now), limit], GameId).await
    }
}

impl Transaction {
    /// Adds a game, unless it needs its channel and another has it. [`save`](Self::save) must follow.
    pub async fn add_game(
        &mut self,
        server: ServerId,
        channel: ChannelId,
        session: Session,
    ) -> Result<Option<Hosted>> {
        let insert = sqlx::query_scalar(
            "INSERT INTO games (server, channel, occupies, live, stranded, posted, state) \
             VALUES ($1, $2, $3, 1, 0, '', '') ON CONFLICT DO NOTHING RETURNING id",
        );
        let id = insert
            .bind(server.0)
            .bind(channel.0)
            .bind(session.occupies_channel().then_some(channel.0))
            .fetch_optional(&mut *self.0)
            .await?;
        Ok(id.map(|id| Hosted { id: GameId(id), server, channel, posted: vec![], session }))
    }

    /// Loads a game, and keeps everyone else from changing it until the transaction ends.
    pub async fn lock_game(&mut self, id: GameId) -> Result<Option<Hosted>> {
        let lock = sqlx::query_as(
            "UPDATE games SET server = server WHERE id = $1 RETURNING id, server, channel, posted, state",
        );
        lock.bind(id.0).fetch_optional(&mut *self.0).await?.map(hosted).transpose()
    }

    /// Writes a locked game back.
    pub async fn save(
        &mut self,
        game: &Hosted,
        due: Option<Timestamp>,
        now: Timestamp,
    ) -> Result<()> {
        let session = &game.session;
        let update = sqlx::query(
            "UPDATE games SET channel = $2, occupies = $3, state = $4, \
             think = CASE WHEN $5 = 1 THEN COALESCE(think, $6) END, \
             posted = $7, live = $8, stranded = $9, due = $10 WHERE id = $1",
        );
        update
            .bind(game.id.0)
            .bind(game.channel.0)
            .bind(session.occupies_channel().then_some(game.channel.0))
            .bind(encode(session)?)
            .bind(i64::from(session.errand().is_some()))
            .bind(millis(now))
            .bind(encode(&game.posted)?)
            .bind(i64::from(session.is_live()))
            .bind(i64::from(session.is_stranded()))
            .bind(due.map(millis))
            .execute(&mut *self.0)
            .await?;
        Ok(())
    }

    pub async fn is_occupied(&mut self, channel: ChannelId) -> Result<bool> {
        Ok(sqlx::query("SELECT id FROM games WHERE occupies = $1")
            .bind(channel.0)
            .fetch_optional(&mut *self.0)
            .await?
            .is_some())
    }

    /// Leaves a game's timer alone until `until`.
    pub async fn put_off(&mut self, id: GameId, until: Timestamp) -> Result<()> {
        sqlx::query("UPDATE games SET due = $2 WHERE id = $1")
            .bind(id.0)
            .bind(millis(until))
            .execute(&mut *self.0)
            .await?;
        Ok(())
    }

    /// Claims a game's computer turn until `until`. False if someone else has it.
    pub async fn claim_thinking(
        &mut self,
        id: GameId,
        now: Timestamp,
        until: Timestamp,
    ) -> Result<bool> {
        let claim = sqlx::query("UPDATE games SET think = $3 WHERE id = $1 AND think <= $2");
        Ok(claim
            .bind(id.0)
            .bind(millis(now))
            .bind(millis(until))
            .execute(&mut *self.0)
            .await?
            .rows_affected()
            == 1)
    }

    /// Gives up a claim, so that a computer turn that follows need not wait for it to run out.
    pub async fn release_thinking(&mut self, id: GameId) -> Result<()> {
        sqlx::query("UPDATE games SET think = NULL WHERE id = $1")
            .bind(id.0)
            .execute(&mut *self.0)
            .await?;
        Ok(())
    }
}
