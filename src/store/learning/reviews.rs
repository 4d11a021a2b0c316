//! Reviews, whole or begun. Writing one needs the lock on its job.

use crate::computer::review::Review;
use crate::ids::UserId;
use crate::store::format::{decode, encode};
use crate::store::sql::select;
use crate::store::study::{HAS_ID, Source, StudyId};
use crate::store::{Result, Store, Transaction};

/// A game's review is the same for everyone, so it is nobody's.
fn parameters(id: StudyId) -> [i64; 4] {
    match id.source {
        Source::Game(_) => StudyId { user: UserId(0), ..id }.parameters(),
        Source::Upload(_) => id.parameters(),
    }
}

impl Store {
    /// It is empty until it has been begun.
    pub async fn review(&self, id: StudyId) -> Result<Review> {
        let sql = format!("SELECT state FROM reviews WHERE {HAS_ID}");
        let found: Option<(String,)> = select(self.reader(), &sql, &parameters(id)).await?.pop();
        found.map_or_else(|| Ok(Review::default()), |(state,)| decode(&state))
    }
}

impl Transaction {
    pub async fn save_review(&mut self, id: StudyId, review: Review) -> Result<()> {
        let mut upsert = sqlx::query(
            "INSERT INTO reviews (person, server, game, upload, state) VALUES ($1, $2, $3, $4, $5) \
             ON CONFLICT (person, server, game, upload) DO UPDATE SET state = $5",
        );
        for parameter in parameters(id) {
            upsert = upsert.bind(parameter);
        }
        upsert.bind(encode(review)?).execute(self.connection()).await?;
        Ok(())
    }
}
