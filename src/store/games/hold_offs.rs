//! Whom a person may not challenge just now. The server must be locked.

use std::collections::HashMap;

use jiff::Timestamp;

use crate::ids::{ServerId, UserId};
use crate::store::sql::{millis, select, time};
use crate::store::{Result, Transaction};

impl Transaction {
    /// Keeps `challenger` from challenging `other` before `until`.
    pub async fn hold_off(
        &mut self,
        server: ServerId,
        challenger: UserId,
        other: UserId,
        until: Timestamp,
    ) -> Result<()> {
        let upsert = "INSERT INTO hold_offs (server, challenger, other, ends) VALUES ($1, $2, $3, $4) \
                      ON CONFLICT (server, challenger, other) DO UPDATE SET ends = $4";
        self.execute(upsert, &[server.0, challenger.0, other.0, millis(until)]).await?;
        Ok(())
    }

    /// Whom `challenger` may not challenge, and until when.
    pub async fn hold_offs(
        &mut self,
        server: ServerId,
        challenger: UserId,
        now: Timestamp,
    ) -> Result<HashMap<UserId, Timestamp>> {
        let sql =
            "SELECT other, ends FROM hold_offs WHERE server = $1 AND challenger = $2 AND ends > $3";
        let rows: Vec<(i64, i64)> =
            select(self.connection(), sql, &[server.0, challenger.0, millis(now)]).await?;
        Ok(rows.into_iter().map(|(other, ends)| (UserId(other), time(ends))).collect())
    }

    pub async fn delete_hold_offs(&mut self, server: ServerId, user: UserId) -> Result<()> {
        let delete = "DELETE FROM hold_offs WHERE server = $1 AND (challenger = $2 OR other = $2)";
        self.execute(delete, &[server.0, user.0]).await?;
        Ok(())
    }
}
