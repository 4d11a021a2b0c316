//! Concluding what an admin has done to a server.

use crate::host::base::{Admin, Host, Result};
use crate::store::{AdminAction, Notice, OwedMessage, Server, Transaction};

impl Host {
    /// Saves a locked server, owes the announcement of what was done to it, and commits.
    pub(in crate::host) async fn finish_admin_action(
        &self,
        mut tx: Transaction,
        Admin(caller): Admin<'_>,
        server: Server,
        action: AdminAction,
    ) -> Result<Option<OwedMessage>> {
        tx.save_server(caller.server, server).await?;
        let language = server.language.unwrap_or(caller.language);
        let notice = Notice::Admin { by: caller.user(), language, action };
        let to = caller.channel().into();
        let owed =
            tx.owe_message(caller.server, to, notice, self.now(), Some(self.lease_end())).await?;
        self.commit(tx).await?;
        Ok(owed)
    }
}
