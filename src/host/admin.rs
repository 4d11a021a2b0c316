//! What admins do. Each action is announced where it was taken.

use super::{Caller, Host, Result};
use crate::ids::{ChannelId, Language};
use crate::store::{Decree, Notice, Owed, Setting, Transaction};

impl Host {
    /// Changes a setting of the caller's server. `language` is for the announcement if the server has none.
    pub async fn configure(
        &self,
        caller: &Caller,
        channel: ChannelId,
        language: Language,
        setting: Setting,
    ) -> Result<Option<Owed>> {
        let mut tx = self.begin_for(caller).await?;
        let mut server = tx.lock_server(caller.server).await?;
        server.apply(&setting);
        tx.save_server(caller.server, &server).await?;
        self.proclaim(
            tx,
            caller,
            channel,
            server.language.unwrap_or(language),
            Decree::Set(setting),
        )
        .await
    }

    pub(super) async fn proclaim(
        &self,
        mut tx: Transaction,
        caller: &Caller,
        channel: ChannelId,
        language: Language,
        decree: Decree,
    ) -> Result<Option<Owed>> {
        let (notice, now) = (Notice::Admin { by: caller.member.id, language, decree }, self.now());
        let owed = tx.owe(caller.server, channel, notice, now, Some(self.lease(now))).await?;
        self.commit(tx).await?;
        Ok(owed)
    }
}
