//! Ratings.

use super::{Result, Store, Transaction, decode, encode};
use crate::ids::{ServerId, UserId};
use crate::rating::Rating;
use crate::rules::Kind;

impl Store {
    /// The best `limit` players of a game, best first.
    pub async fn leaders(
        &self,
        server: ServerId,
        kind: Kind,
        limit: i64,
    ) -> Result<Vec<(UserId, Rating)>> {
        let select = sqlx::query_as(
            "SELECT person, rating FROM ratings WHERE server = $1 AND kind = $2 ORDER BY proven DESC LIMIT $3",
        );
        let rows: Vec<(i64, String)> =
            select.bind(server.0).bind(kind.key()).bind(limit).fetch_all(&self.readers).await?;
        rows.into_iter().map(|(user, rating)| Ok((UserId(user), decode(&rating)?))).collect()
    }
}

impl Transaction {
    pub async fn rating(&mut self, server: ServerId, kind: Kind, user: UserId) -> Result<Rating> {
        let select = sqlx::query_scalar(
            "SELECT rating FROM ratings WHERE server = $1 AND kind = $2 AND person = $3",
        );
        let row: Option<String> = select
            .bind(server.0)
            .bind(kind.key())
            .bind(user.0)
            .fetch_optional(&mut *self.0)
            .await?;
        row.map_or(Ok(Rating::default()), |rating| decode(&rating))
    }

    pub async fn set_rating(
        &mut self,
        server: ServerId,
        kind: Kind,
        user: UserId,
        rating: Rating,
    ) -> Result<()> {
        let upsert = sqlx::query(
            "INSERT INTO ratings (server, kind, person, proven, rating) VALUES ($1, $2, $3, $4, $5) \
             ON CONFLICT (server, kind, person) DO UPDATE SET proven = $4, rating = $5",
        );
        let upsert = upsert
            .bind(server.0)
            .bind(kind.key())
            .bind(user.0)
            .bind(rating.proven())
            .bind(encode(&rating)?);
        upsert.execute(&mut *self.0).await?;
        Ok(())
    }
}
