//! When the bot could hear each server.

use std::ops::Range;

use jiff::Timestamp;

use super::sql::{millis, select, time};
use super::{Result, Store, Transaction};
use crate::ids::{ServerId, Shard};

/// What is known of the bot's connection to one server.
#[derive(Clone, Debug, Default)]
pub struct Presence {
    /// The last time that it is known to have been up.
    pub heard: Option<Timestamp>,
    /// Outages that have ended.
    pub outages: Vec<Range<Timestamp>>,
}

impl Store {
    /// Leaves out outages that ended before `since`.
    pub async fn presence(&self, server: ServerId, since: Timestamp) -> Result<Presence> {
        // A row with no end is a heartbeat.
        let sql = "SELECT at, CAST(NULL AS BIGINT) FROM heartbeats WHERE shard = $1 % shards \
                   UNION ALL SELECT began, ended FROM outages WHERE ended > $2 AND shard = $1 % shards";
        let rows: Vec<(i64, Option<i64>)> =
            select(&self.readers, sql, &[server.shard_key(), millis(since)]).await?;
        let mut presence = Presence::default();
        for (at, ended) in rows {
            match ended {
                Some(ended) => presence.outages.push(time(at)..time(ended)),
                None => presence.heard = presence.heard.max(Some(time(at))),
            }
        }
        Ok(presence)
    }
}

impl Transaction {
    /// Notes that `shard` is up. If it was last known to be before `unbroken_since`, that is an outage.
    pub async fn heartbeat(
        &mut self,
        shard: Shard,
        now: Timestamp,
        unbroken_since: Timestamp,
    ) -> Result<()> {
        let id = i64::from(shard.id);
        let total = i64::from(shard.total);
        // After the number of shards has changed, this shard's servers were last heard under the old one.
        let select =
            sqlx::query_scalar("SELECT MAX(at) FROM heartbeats WHERE shards <> $2 OR shard = $1");
        let last: Option<i64> = select.bind(id).bind(total).fetch_one(self.connection()).await?;
        if let Some(last) = last
            && last < millis(unbroken_since)
        {
            let insert =
                "INSERT INTO outages (shard, shards, began, ended) VALUES ($1, $2, $3, $4)";
            self.execute(insert, &[id, total, last, millis(now)]).await?;
        }
        let upsert = "INSERT INTO heartbeats (shard, shards, at) VALUES ($1, $2, $3) \
                      ON CONFLICT (shard, shards) DO UPDATE SET at = $3";
        self.execute(upsert, &[id, total, millis(now)]).await?;
        Ok(())
    }
}
