//! When the bot could hear each server.

use std::ops::Range;

use jiff::Timestamp;

use super::{Result, Store, Transaction, millis, time};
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
        let select = sqlx::query_as(
            "SELECT at, CAST(NULL AS BIGINT) FROM heartbeats WHERE shard = $1 % shards \
             UNION ALL SELECT began, ended FROM outages WHERE ended > $2 AND shard = $1 % shards",
        );
        let rows: Vec<(i64, Option<i64>)> =
            select.bind(server.shard_key()).bind(millis(since)).fetch_all(&self.readers).await?;
        Ok(Presence {
            heard: rows.iter().filter(|(_, ended)| ended.is_none()).map(|&(at, _)| time(at)).max(),
            outages: rows
                .iter()
                .filter_map(|&(began, ended)| Some(time(began)..time(ended?)))
                .collect(),
        })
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
        // After the number of shards has changed, this shard's servers were last heard under the old one.
        let select =
            sqlx::query_scalar("SELECT MAX(at) FROM heartbeats WHERE shards <> $2 OR shard = $1");
        let (id, total) = (i64::from(shard.id), i64::from(shard.total));
        let last: Option<i64> = select.bind(id).bind(total).fetch_one(&mut *self.0).await?;
        if let Some(last) = last.filter(|&last| last < millis(unbroken_since)) {
            let insert = sqlx::query(
                "INSERT INTO outages (shard, shards, began, ended) VALUES ($1, $2, $3, $4)",
            );
            insert.bind(id).bind(total).bind(last).bind(millis(now)).execute(&mut *self.0).await?;
        }
        let upsert = sqlx::query(
            "INSERT INTO heartbeats (shard, shards, at) VALUES ($1, $2, $3) \
             ON CONFLICT (shard, shards) DO UPDATE SET at = $3",
        );
        upsert.bind(id).bind(total).bind(millis(now)).execute(&mut *self.0).await?;
        Ok(())
    }
}
