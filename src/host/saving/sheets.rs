//! Keeping an uploaded list of people while its uploader is asked about it.

use crate::host::base::{Caller, Error, Host, Result};
use crate::ids::{ServerId, SheetId};
use crate::roster::Sheet;

impl Host {
    pub async fn keep_sheet(&self, server: ServerId, sheet: &Sheet) -> Result<SheetId> {
        let mut tx = self.store.begin().await?;
        let id = tx.add_sheet(server, sheet, self.now()).await?;
        self.commit(tx).await?;
        Ok(id)
    }

    pub async fn sheet(&self, caller: &Caller, id: SheetId) -> Result<Sheet> {
        let (sheet, created) =
            self.store.sheet(caller.server, id).await?.ok_or(Error::SheetGone)?;
        self.check_meant(caller, created)?;
        Ok(sheet)
    }
}
