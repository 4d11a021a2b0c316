//! Reviews, whole or begun. Writing one needs the lock on its job.

use crate::computer::review::{ENGINE, Review};
use crate::ids::{ServerId, UserId};
use crate::store::format::{decode, encode};
use crate::store::sql::select;
use crate::store::study::{HAS_ID, Source, StudyId};
use crate::store::{HostedGame, Result, Store, Transaction};

/// A game's review is the same for everyone, so it is nobody's.
fn parameters(id: StudyId) -> [i64; 5] {
    let [person, server, game, upload] = match id.source {
        Source::Game(_) => StudyId { user: UserId(0), ..id }.parameters(),
        Source::Upload(_) => id.parameters(),
    };
    [person, server, game, upload, *ENGINE]
}

impl Store {
    /// It is empty until this engine has begun it.
    pub async fn review(&self, id: StudyId) -> Result<Review> {
        let sql = format!("SELECT state FROM reviews WHERE {HAS_ID} AND engine = $5");
        let found: Option<(String,)> = select(self.reader(), &sql, &parameters(id)).await?.pop();
        found.map_or_else(|| Ok(Review::default()), |(state,)| decode(&state))
    }

    /// The latest of a person's games in a server that this engine has begun to review, newest first.
    pub async fn reviewed_games_of(
        &self,
        server: ServerId,
        user: UserId,
        limit: i64,
    ) -> Result<Vec<HostedGame>> {
        let clause = "id IN (SELECT game FROM seats WHERE person = $1 AND server = $2 AND EXISTS \
                      (SELECT 1 FROM reviews WHERE reviews.person = 0 AND reviews.server = $2 \
                      AND reviews.game = seats.game AND engine = $3) ORDER BY game DESC LIMIT $4) ORDER BY id DESC";
        self.games_where(clause, &[user.0, server.0, *ENGINE, limit]).await
    }
}

impl Transaction {
    pub async fn save_review(&mut self, id: StudyId, review: Review) -> Result<()> {
        let mut upsert = sqlx::query(
            "INSERT INTO reviews (person, server, game, upload, engine, state) VALUES ($1, $2, $3, $4, $5, $6) \
             ON CONFLICT (person, server, game, upload) DO UPDATE SET engine = $5, state = $6",
        );
        for parameter in parameters(id) {
            upsert = upsert.bind(parameter);
        }
        upsert.bind(encode(review)?).execute(self.connection()).await?;
        Ok(())
    }
}
