//! How each person has done against the computer. Changing it needs their server's lock.

use crate::ids::{ServerId, UserId};
use crate::level::Climb;
use crate::rules::Kind;
use crate::store::format::{decode, encode};
use crate::store::{Result, Store, Transaction};

impl Store {
    pub async fn climb(&self, server: ServerId, user: UserId, kind: Kind) -> Result<Climb> {
        let select = sqlx::query_scalar(
            "SELECT state FROM climbs WHERE person = $1 AND server = $2 AND kind = $3",
        );
        let select = select.bind(user.0).bind(server.0).bind(kind.key());
        let state: Option<String> = select.fetch_optional(self.reader()).await?;
        state.map_or(Ok(Climb::default()), |state| decode(&state))
    }
}

impl Transaction {
    pub async fn save_climb(
        &mut self,
        server: ServerId,
        user: UserId,
        kind: Kind,
        climb: Climb,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO climbs (person, server, kind, state) VALUES ($1, $2, $3, $4) \
             ON CONFLICT (person, server, kind) DO UPDATE SET state = $4",
        )
        .bind(user.0)
        .bind(server.0)
        .bind(kind.key())
        .bind(encode(climb)?)
        .execute(self.connection())
        .await?;
        Ok(())
    }
}
