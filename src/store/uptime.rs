//! When players could use the bot, by shard, by server and by channel.

use std::ops::Range;

use jiff::Timestamp;

use super::database::Lock;
use super::sql::{exists, millis, select, select_ids, time};
use super::{Result, Store, Transaction};
use crate::ids::{ChannelId, ServerId, Shard};

/// The rows that a deleted channel `$1` has no more use for. A tournament's card can be moved, so it stays.
const SUBSCRIPTIONS: [&str; 5] = [
    "finds WHERE channel = $1",
    "seat_calls WHERE channel = $1",
    "puzzle_channels WHERE channel = $1",
    "result_channels WHERE channel = $1",
    "updating_messages WHERE channel = $1 AND kind <> 'card'",
];

/// What is known of whether one channel's players could move.
#[derive(Clone, Debug, Default)]
pub struct Presence {
    /// The last time that its shard is known to have been up.
    pub heard: Option<Timestamp>,
    /// Since when its server has been unavailable or without the bot, or writes have failed there.
    pub out_since: Option<Timestamp>,
    /// Outages that have ended.
    pub outages: Vec<Range<Timestamp>>,
}

/// A channel in which a write has failed, and none has worked since.
#[derive(Clone, Copy, Debug)]
pub struct FailingChannel {
    pub server: ServerId,
    pub channel: ChannelId,
    pub since: Timestamp,
    /// The kind of write that last failed.
    pub write: i64,
    pub failed: Timestamp,
}

impl Store {
    /// Leaves out outages that ended before `since`.
    pub async fn presence(
        &self,
        server: ServerId,
        channel: ChannelId,
        since: Timestamp,
    ) -> Result<Presence> {
        let sql = "SELECT 'heard', at, at FROM heartbeats WHERE shard = $1 % shards \
                   UNION ALL SELECT 'out', unavailable, unavailable FROM servers \
                   WHERE id = $3 AND unavailable IS NOT NULL \
                   UNION ALL SELECT 'out', since, since FROM failing_channels WHERE channel = $4 \
                   UNION ALL SELECT 'outage', began, ended FROM outages \
                   WHERE ended > $2 AND shard = $1 % shards AND (server IS NULL OR server = $3) \
                   AND (channel IS NULL OR channel = $4)";
        let rows: Vec<(String, i64, i64)> =
            select(self.reader(), sql, &[server.shard_key(), millis(since), server.0, channel.0])
                .await?;
        let mut presence = Presence::default();
        for (what, from, until) in rows {
            match what.as_str() {
                "heard" => presence.heard = presence.heard.max(Some(time(from))),
                "out" => {
                    presence.out_since = presence.out_since.into_iter().chain([time(from)]).min()
                }
                _ => presence.outages.push(time(from)..time(until)),
            }
        }
        Ok(presence)
    }

    /// Whether a channel has anything for [`unsubscribe`](Transaction::unsubscribe) to delete.
    pub async fn is_subscribed(&self, channel: ChannelId) -> Result<bool> {
        let sql =
            SUBSCRIPTIONS.map(|rows| format!("SELECT channel FROM {rows}")).join(" UNION ALL ");
        exists(self.reader(), &sql, &[channel.0]).await
    }

    pub async fn failing_channels(&self) -> Result<Vec<FailingChannel>> {
        let sql = "SELECT server, channel, since, kind, failed FROM failing_channels";
        let rows: Vec<(i64, i64, i64, i64, i64)> = select(self.reader(), sql, &[]).await?;
        let read = |(server, channel, since, write, failed)| FailingChannel {
            server: ServerId(server),
            channel: ChannelId(channel),
            since: time(since),
            write,
            failed: time(failed),
        };
        Ok(rows.into_iter().map(read).collect())
    }

    /// The usable channels of the `limit` games whose timers come first.
    pub async fn channels_due_soonest(&self, limit: i64) -> Result<Vec<(ServerId, ChannelId)>> {
        let sql = "SELECT server, channel FROM games \
                   WHERE due IS NOT NULL AND occupies IS NOT NULL AND stranded = 0 ORDER BY due LIMIT $1";
        let rows: Vec<(i64, i64)> = select(self.reader(), sql, &[limit]).await?;
        Ok(rows
            .into_iter()
            .map(|(server, channel)| (ServerId(server), ChannelId(channel)))
            .collect())
    }

    /// Whether a server is unavailable, and has been since `time` or earlier.
    pub async fn is_unavailable_since(&self, server: ServerId, time: Timestamp) -> Result<bool> {
        let sql = "SELECT id FROM servers WHERE id = $1 AND unavailable <= $2";
        exists(self.reader(), sql, &[server.0, millis(time)]).await
    }
}

impl Transaction {
    /// When `shard`'s servers were last known to be up.
    pub async fn last_heartbeat(&mut self, shard: Shard) -> Result<Option<Timestamp>> {
        // After the number of shards has changed, they were last heard under the old one.
        let last: Option<i64> =
            sqlx::query_scalar("SELECT MAX(at) FROM heartbeats WHERE shards <> $2 OR shard = $1")
                .bind(i64::from(shard.id))
                .bind(i64::from(shard.total))
                .fetch_one(self.connection())
                .await?;
        Ok(last.map(time))
    }

    pub async fn set_heartbeat(&mut self, shard: Shard, at: Timestamp) -> Result<()> {
        let upsert = "INSERT INTO heartbeats (shard, shards, at) VALUES ($1, $2, $3) \
                      ON CONFLICT (shard, shards) DO UPDATE SET at = $3";
        self.execute(upsert, &[shard.id.into(), shard.total.into(), millis(at)]).await?;
        Ok(())
    }

    pub async fn add_outage(&mut self, shard: Shard, outage: Range<Timestamp>) -> Result<()> {
        let insert = "INSERT INTO outages (shard, shards, began, ended) VALUES ($1, $2, $3, $4)";
        let parameters =
            [shard.id.into(), shard.total.into(), millis(outage.start), millis(outage.end)];
        self.execute(insert, &parameters).await?;
        Ok(())
    }

    /// Stops all that a channel is sent without asking. Its server must be locked.
    pub async fn unsubscribe(&mut self, channel: ChannelId) -> Result<()> {
        self.taking(Lock::UpdatingMessages);
        for rows in SUBSCRIPTIONS {
            self.execute(&format!("DELETE FROM {rows}"), &[channel.0]).await?;
        }
        Ok(())
    }

    /// Begins or goes on with an outage of one channel, unless it has no game to hold.
    pub async fn hold_channel(&mut self, failing: FailingChannel) -> Result<()> {
        let FailingChannel { server, channel, since, write, failed } = failing;
        let upsert = "INSERT INTO failing_channels (channel, server, since, kind, failed) SELECT $1, $2, $3, $4, $5 \
                      WHERE EXISTS (SELECT 1 FROM games WHERE channel = $1 AND live = 1) \
                      ON CONFLICT (channel) DO UPDATE SET kind = $4, failed = $5";
        self.execute(upsert, &[channel.0, server.0, millis(since), write, millis(failed)]).await?;
        Ok(())
    }

    /// Ends a channel's own `outage`, which another process may have found earlier.
    pub async fn release_channel(
        &mut self,
        server: ServerId,
        channel: ChannelId,
        outage: Range<Timestamp>,
    ) -> Result<()> {
        let delete = "DELETE FROM failing_channels WHERE channel = $1 RETURNING since";
        let stored = select_ids(self.connection(), delete, &[channel.0], time).await?;
        let began = stored.into_iter().fold(outage.start, Timestamp::min);
        let insert = "INSERT INTO outages (shard, shards, server, channel, began, ended) SELECT 0, 1, $2, $1, $3, $4 \
                      WHERE EXISTS (SELECT 1 FROM games WHERE channel = $1 AND live = 1)";
        self.execute(insert, &[channel.0, server.0, millis(began), millis(outage.end)]).await?;
        Ok(())
    }

    /// Begins an outage of one server, unless one is going on.
    pub async fn begin_server_outage(&mut self, server: ServerId, since: Timestamp) -> Result<()> {
        self.taking(Lock::Server(server));
        let update = "UPDATE servers SET unavailable = $2 WHERE id = $1 AND unavailable IS NULL";
        self.execute(update, &[server.0, millis(since)]).await?;
        Ok(())
    }

    /// Ends a server's own outage. False if it had none.
    pub async fn end_server_outage(&mut self, server: ServerId, now: Timestamp) -> Result<bool> {
        self.taking(Lock::Server(server));
        // Every server is on the only shard of one.
        let insert = "INSERT INTO outages (shard, shards, server, began, ended) \
                      SELECT 0, 1, id, unavailable, $2 FROM servers WHERE id = $1 AND unavailable IS NOT NULL";
        self.execute(insert, &[server.0, millis(now)]).await?;
        let update =
            "UPDATE servers SET unavailable = NULL WHERE id = $1 AND unavailable IS NOT NULL";
        Ok(self.execute(update, &[server.0]).await? == 1)
    }

    /// After the system's clock has been set back: brings all that was stamped with a later time to `now`.
    pub async fn rewind(&mut self, now: Timestamp) -> Result<()> {
        let games = self.in_order("games", "live = 1 AND saved > $1");
        let servers = self.in_order("servers", "unavailable > $1");
        for update in [
            "UPDATE heartbeats SET at = $1 WHERE at > $1",
            &format!(
                "UPDATE tournaments SET created = $1 WHERE {}",
                self.in_order("tournaments", "created > $1")
            ),
            "UPDATE failing_channels SET since = $1, failed = $1 WHERE since > $1",
            "DELETE FROM outages WHERE began > $1",
            "UPDATE outages SET ended = $1 WHERE ended > $1",
            &format!(
                "UPDATE games SET due = $1, think = CASE WHEN think > $1 THEN $1 ELSE think END WHERE {games}"
            ),
            &format!(
                "UPDATE games SET created = $1 WHERE {}",
                self.in_order("games", "created > $1")
            ),
            &format!("UPDATE servers SET unavailable = $1 WHERE {servers}"),
        ] {
            self.execute(update, &[millis(now)]).await?;
        }
        self.make_work_due(now, "due > $1", &[]).await
    }
}
