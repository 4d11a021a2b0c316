//! Who is mentioned by a channel's open seats.

use jiff::Timestamp;

use crate::ids::{ChannelId, ServerId, UserId};
use crate::store::sql::{millis, select_ids};
use crate::store::{Result, Store, Transaction};

/// In place of the channel, for someone who has turned it off. Their row keeps when they were last mentioned.
const NOWHERE: i64 = i64::MIN;

impl Store {
    /// The one channel of a server whose open seats mention `user`.
    pub async fn called_in(&self, server: ServerId, user: UserId) -> Result<Option<ChannelId>> {
        let sql =
            "SELECT channel FROM seat_calls WHERE person = $1 AND server = $2 AND channel <> $3";
        Ok(select_ids(self.reader(), sql, &[user.0, server.0, NOWHERE], ChannelId).await?.pop())
    }

    /// Up to `limit` of those in `channel` who have not been mentioned `since` then, the longest ago first.
    pub async fn to_call(
        &self,
        channel: ChannelId,
        since: Timestamp,
        limit: i64,
    ) -> Result<Vec<UserId>> {
        let sql = "SELECT person FROM seat_calls WHERE channel = $1 AND called <= $2 ORDER BY called, person LIMIT $3";
        select_ids(self.reader(), sql, &[channel.0, millis(since), limit], UserId).await
    }
}

impl Transaction {
    pub async fn set_called_in(
        &mut self,
        server: ServerId,
        user: UserId,
        channel: Option<ChannelId>,
    ) -> Result<()> {
        let upsert = "INSERT INTO seat_calls (person, server, channel, called) VALUES ($1, $2, $3, 0) \
                      ON CONFLICT (person, server) DO UPDATE SET channel = $3";
        self.execute(upsert, &[user.0, server.0, channel.map_or(NOWHERE, |channel| channel.0)])
            .await?;
        Ok(())
    }

    pub async fn note_called(
        &mut self,
        server: ServerId,
        user: UserId,
        now: Timestamp,
    ) -> Result<()> {
        let update = "UPDATE seat_calls SET called = $3 WHERE person = $1 AND server = $2";
        self.execute(update, &[user.0, server.0, millis(now)]).await?;
        Ok(())
    }
}
