//! Public messages that are owed.

use jiff::Timestamp;

use super::{Notice, Result, Store, Transaction, decode, encode, millis, select_ids};
use crate::ids::{ChannelId, GameId, NoticeId, ServerId};

/// A row of the outbox, leased to whoever holds this value.
#[derive(Clone, Debug)]
pub struct Owed {
    pub id: NoticeId,
    pub server: ServerId,
    pub channel: ChannelId,
    /// How many times sending it has failed.
    pub attempts: u32,
    pub notice: Notice,
}

impl Store {
    /// Whether anything is waiting for `channel` to become usable.
    pub async fn is_paused(&self, channel: ChannelId) -> Result<bool> {
        let select = sqlx::query(
            "SELECT id FROM outbox WHERE channel = $1 AND due IS NULL UNION ALL \
             SELECT id FROM games WHERE channel = $1 AND live = 1 AND stranded = 1 LIMIT 1",
        );
        Ok(select.bind(channel.0).fetch_optional(&self.readers).await?.is_some())
    }

    pub async fn paused_channels(&self, server: ServerId) -> Result<Vec<ChannelId>> {
        let sql = "SELECT DISTINCT channel FROM outbox WHERE server = $1 AND due IS NULL";
        select_ids(&self.readers, sql, &[server.0], ChannelId).await
    }

    /// Notices that are due, and have nothing older ahead of them in their channel.
    pub async fn due_notices(&self, now: Timestamp, limit: i64) -> Result<Vec<NoticeId>> {
        let sql = "SELECT id FROM outbox AS o WHERE due <= $1 \
                   AND NOT EXISTS (SELECT 1 FROM outbox WHERE channel = o.channel AND id < o.id) \
                   ORDER BY due LIMIT $2";
        select_ids(&self.readers, sql, &[millis(now), limit], NoticeId).await
    }
}

impl Transaction {
    /// Adds a notice. With a `lease`, and nothing older owed in the channel, it is the caller's to send.
    pub async fn owe(
        &mut self,
        server: ServerId,
        channel: ChannelId,
        notice: Notice,
        now: Timestamp,
        lease: Option<Timestamp>,
    ) -> Result<Option<Owed>> {
        let (id, due): (i64, Option<i64>) = sqlx::query_as(
            "INSERT INTO outbox (server, channel, game, attempts, notice, created, due) \
             VALUES ($1, $2, $3, 0, $4, $5, CASE \
             WHEN EXISTS (SELECT 1 FROM outbox WHERE channel = $2 AND due IS NULL) THEN NULL \
             WHEN EXISTS (SELECT 1 FROM outbox WHERE channel = $2) THEN $5 ELSE $6 END) RETURNING id, due",
        )
        .bind(server.0)
        .bind(channel.0)
        .bind(notice.game().map(|game| game.0))
        .bind(encode(&notice)?)
        .bind(millis(now))
        .bind(millis(lease.unwrap_or(now)))
        .fetch_one(&mut *self.0)
        .await?;
        Ok((due > Some(millis(now))).then_some(Owed {
            id: NoticeId(id),
            server,
            channel,
            attempts: 0,
            notice,
        }))
    }

    /// Leases a due notice until `until`, unless someone else just has.
    pub async fn claim(
        &mut self,
        id: NoticeId,
        now: Timestamp,
        until: Timestamp,
    ) -> Result<Option<Owed>> {
        let claim = sqlx::query_as(
            "UPDATE outbox SET due = $3 WHERE id = $1 AND due <= $2 RETURNING server, channel, attempts, notice",
        );
        let row: Option<(i64, i64, i64, String)> = claim
            .bind(id.0)
            .bind(millis(now))
            .bind(millis(until))
            .fetch_optional(&mut *self.0)
            .await?;
        let Some((server, channel, attempts, notice)) = row else { return Ok(None) };
        // An unreadable row keeps its lease, and so waits for the operator without holding up the rest.
        let notice = decode(&notice)
            .inspect_err(|error| tracing::error!(%id, %error, "cannot read a notice"))
            .ok();
        let (server, channel, attempts) = (ServerId(server), ChannelId(channel), attempts as u32);
        Ok(notice.map(|notice| Owed { id, server, channel, attempts, notice }))
    }

    /// Removes a notice. False if someone else already has.
    pub async fn settle(&mut self, id: NoticeId) -> Result<bool> {
        let delete = sqlx::query("DELETE FROM outbox WHERE id = $1");
        Ok(delete.bind(id.0).execute(&mut *self.0).await?.rows_affected() == 1)
    }

    /// Counts a failure, and puts the notice off until `due`.
    pub async fn postpone(&mut self, id: NoticeId, due: Timestamp) -> Result<()> {
        let update =
            sqlx::query("UPDATE outbox SET due = $2, attempts = attempts + 1 WHERE id = $1");
        update.bind(id.0).bind(millis(due)).execute(&mut *self.0).await?;
        Ok(())
    }

    /// Holds back all of a channel's notices, until it is resumed.
    pub async fn pause(&mut self, channel: ChannelId) -> Result<()> {
        sqlx::query("UPDATE outbox SET due = NULL WHERE channel = $1")
            .bind(channel.0)
            .execute(&mut *self.0)
            .await?;
        Ok(())
    }

    pub async fn resume(&mut self, channel: ChannelId, now: Timestamp) -> Result<()> {
        let update = sqlx::query(
            "UPDATE outbox SET due = $2, attempts = 0 WHERE channel = $1 AND due IS NULL",
        );
        update.bind(channel.0).bind(millis(now)).execute(&mut *self.0).await?;
        Ok(())
    }

    /// Gives up on what a game owes to `channel`.
    pub async fn cancel_notices(&mut self, game: GameId, channel: ChannelId) -> Result<()> {
        sqlx::query("DELETE FROM outbox WHERE channel = $1 AND game = $2")
            .bind(channel.0)
            .bind(game.0)
            .execute(&mut *self.0)
            .await?;
        Ok(())
    }

    /// Ends every lease, of notices and of computer turns. Only for a process that is alone.
    pub async fn release_leases(&mut self, now: Timestamp) -> Result<()> {
        for sql in [
            "UPDATE outbox SET due = $1 WHERE due > $1",
            "UPDATE games SET think = $1 WHERE think > $1",
        ] {
            sqlx::query(sql).bind(millis(now)).execute(&mut *self.0).await?;
        }
        Ok(())
    }
}
