//! The channels that are told the results from their own public threads. Changing them needs their
//! server's lock.

use crate::ids::{ChannelId, ServerId};
use crate::store::sql::exists;
use crate::store::{Result, Transaction};

impl Transaction {
    pub async fn is_told_results(&mut self, channel: ChannelId) -> Result<bool> {
        let sql = "SELECT channel FROM result_channels WHERE channel = $1";
        exists(self.connection(), sql, &[channel.0]).await
    }

    /// False if it already was as asked.
    pub async fn set_told_results(
        &mut self,
        server: ServerId,
        channel: ChannelId,
        is_told: bool,
    ) -> Result<bool> {
        let sql = if is_told {
            "INSERT INTO result_channels (channel, server) VALUES ($1, $2) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM result_channels WHERE channel = $1 AND server = $2"
        };
        Ok(self.execute(sql, &[channel.0, server.0]).await? == 1)
    }
}
