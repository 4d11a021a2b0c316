//! Which lobbies have yet to be considered for the week's post.

use super::database::Lock;
use super::sql::select;
use super::{Result, Store, Transaction};
use crate::ids::{ChannelId, Day, Language, ServerId};

impl Store {
    /// One lobby that has not been considered on `day`, and the language of whoever made it.
    pub async fn lobby_to_digest(
        &self,
        day: Day,
    ) -> Result<Option<(ServerId, ChannelId, Language)>> {
        let sql = "SELECT server, channel, language FROM updating_messages JOIN servers ON servers.id = server \
                   WHERE kind = 'lobby' AND removed IS NULL AND digested < $1 LIMIT 1";
        let mut rows: Vec<(i64, i64, String)> = select(self.reader(), sql, &[day.0]).await?;
        Ok(rows.pop().map(|(server, channel, language)| {
            (
                ServerId(server),
                ChannelId(channel),
                Language::from_code(&language).unwrap_or_default(),
            )
        }))
    }
}

impl Transaction {
    /// False if someone else has done so.
    pub async fn note_digested(&mut self, server: ServerId, day: Day) -> Result<bool> {
        self.taking(Lock::Server(server));
        let update = "UPDATE servers SET digested = $2 WHERE id = $1 AND digested < $2";
        Ok(self.execute(update, &[server.0, day.0]).await? == 1)
    }
}
