//! When players could use the bot, shard by shard and server by server.

use std::ops::Range;

use jiff::Timestamp;

use super::database::Lock;
use super::sql::{exists, millis, select, time};
use super::{Result, Store, Transaction};
use crate::ids::{ServerId, Shard};

/// What is known of whether one server's players could move.
#[derive(Clone, Debug, Default)]
pub struct Presence {
    /// The last time that its shard is known to have been up.
    pub heard: Option<Timestamp>,
    /// Since when the server itself has been unavailable, or without the bot.
    pub unavailable: Option<Timestamp>,
    /// Outages that have ended.
    pub outages: Vec<Range<Timestamp>>,
}

impl Store {
    /// Leaves out outages that ended before `since`.
    pub async fn presence(&self, server: ServerId, since: Timestamp) -> Result<Presence> {
        let sql = "SELECT 'heard', at, at FROM heartbeats WHERE shard = $1 % shards \
                   UNION ALL SELECT 'unavailable', unavailable, unavailable FROM servers \
                   WHERE id = $3 AND unavailable IS NOT NULL \
                   UNION ALL SELECT 'outage', began, ended FROM outages \
                   WHERE ended > $2 AND shard = $1 % shards AND (server IS NULL OR server = $3)";
        let rows: Vec<(String, i64, i64)> =
            select(self.reader(), sql, &[server.shard_key(), millis(since), server.0]).await?;
        let mut presence = Presence::default();
        for (what, from, until) in rows {
            match what.as_str() {
                "heard" => presence.heard = presence.heard.max(Some(time(from))),
                "unavailable" => presence.unavailable = Some(time(from)),
                _ => presence.outages.push(time(from)..time(until)),
            }
        }
        Ok(presence)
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

    /// Adds one for a server that the bot knows.
    pub async fn add_server_outage(
        &mut self,
        server: ServerId,
        outage: Range<Timestamp>,
    ) -> Result<()> {
        let insert = "INSERT INTO outages (shard, shards, server, began, ended) \
                      SELECT 0, 1, id, $2, $3 FROM servers WHERE id = $1";
        self.execute(insert, &[server.0, millis(outage.start), millis(outage.end)]).await?;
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
            "DELETE FROM outages WHERE began > $1",
            "UPDATE outages SET ended = $1 WHERE ended > $1",
            &format!(
                "UPDATE games SET due = $1, think = CASE WHEN think > $1 THEN $1 ELSE think END WHERE {games}"
            ),
            &format!("UPDATE servers SET unavailable = $1 WHERE {servers}"),
        ] {
            self.execute(update, &[millis(now)]).await?;
        }
        self.make_work_due(now, "due > $1").await
    }
}
