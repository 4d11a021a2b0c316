//! Uploaded lists of people, kept while their uploader is asked about them.

use jiff::Timestamp;

use crate::ids::{ServerId, SheetId};
use crate::roster::Sheet;
use crate::store::format::{decode, encode};
use crate::store::sql::{millis, select, time};
use crate::store::{Result, Store, Transaction};

impl Store {
    /// With when it was uploaded.
    pub async fn sheet(&self, server: ServerId, id: SheetId) -> Result<Option<(Sheet, Timestamp)>> {
        let sql = "SELECT state, created FROM sheets WHERE id = $1 AND server = $2";
        let row: Option<(String, i64)> = select(self.reader(), sql, &[id.0, server.0]).await?.pop();
        row.map(|(state, created)| Ok((decode(&state)?, time(created)))).transpose()
    }
}

impl Transaction {
    pub async fn add_sheet(
        &mut self,
        server: ServerId,
        sheet: &Sheet,
        now: Timestamp,
    ) -> Result<SheetId> {
        let insert = sqlx::query_scalar(
            "INSERT INTO sheets (server, created, state) VALUES ($1, $2, $3) RETURNING id",
        );
        let insert = insert.bind(server.0).bind(millis(now)).bind(encode(sheet)?);
        Ok(SheetId(insert.fetch_one(self.connection()).await?))
    }

    /// False if it was gone already.
    pub async fn delete_sheet(&mut self, server: ServerId, id: SheetId) -> Result<bool> {
        Ok(self
            .execute("DELETE FROM sheets WHERE id = $1 AND server = $2", &[id.0, server.0])
            .await?
            == 1)
    }
}
