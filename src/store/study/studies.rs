//! Each person's own lines. Writing any needs the lock on their name in that server.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::ids::{GameId, ServerId, UploadId, UserId};
use crate::rules::Game;
use crate::store::format::{decode_off_thread, encode};
use crate::store::sql::{millis, select, time};
use crate::store::{Result, Store, Transaction};
use crate::study::Lines;

/// The game that is explored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Game(GameId),
    Upload(UploadId),
}

impl Source {
    /// The share that it is a copy of, if it is one.
    pub fn share(self) -> Option<UploadId> {
        match self {
            Self::Upload(id) if id.is_share() => Some(id),
            Self::Game(_) | Self::Upload(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct StudyId {
    pub user: UserId,
    pub server: ServerId,
    pub source: Source,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredStudy {
    /// The game, if it is not one of ours.
    pub upload: Option<Game>,
    pub lines: Lines,
}

/// The condition for a row to have a [`StudyId`]'s parameters.
pub(in crate::store) const HAS_ID: &str =
    "person = $1 AND server = $2 AND game = $3 AND upload = $4";

impl StudyId {
    pub(in crate::store) fn parameters(self) -> [i64; 4] {
        let (game, upload) = match self.source {
            Source::Game(game) => (game.0, 0),
            Source::Upload(upload) => (0, upload.0),
        };
        [self.user.0, self.server.0, game, upload]
    }
}

impl Store {
    /// A study, and when it was last used.
    pub async fn study(&self, id: StudyId) -> Result<Option<(StoredStudy, Timestamp)>> {
        let sql = format!("SELECT state, used FROM studies WHERE {HAS_ID}");
        match select(self.reader(), &sql, &id.parameters()).await?.pop() {
            Some((state, used)) => Ok(Some((decode_off_thread(state).await?, time(used)))),
            None => Ok(None),
        }
    }
}

impl Transaction {
    /// One with nothing in it is deleted.
    pub async fn save_study(
        &mut self,
        id: StudyId,
        study: StoredStudy,
        now: Timestamp,
    ) -> Result<()> {
        if study.upload.is_none() && study.lines.0.is_empty() {
            self.execute(&format!("DELETE FROM studies WHERE {HAS_ID}"), &id.parameters()).await?;
            return Ok(());
        }
        let mut upsert = sqlx::query(
            "INSERT INTO studies (person, server, game, upload, used, state) \
             VALUES ($1, $2, $3, $4, $5, $6) \
             ON CONFLICT (person, server, game, upload) DO UPDATE SET used = $5, state = $6",
        );
        for parameter in id.parameters() {
            upsert = upsert.bind(parameter);
        }
        upsert.bind(millis(now)).bind(encode(study)?).execute(self.connection()).await?;
        Ok(())
    }

    /// Notes that a study has been used. It takes no other lock, and so needs none.
    pub async fn touch_study(&mut self, id: StudyId, now: Timestamp) -> Result<()> {
        let parameters = [&id.parameters()[..], &[millis(now)]].concat();
        self.execute(&format!("UPDATE studies SET used = $5 WHERE {HAS_ID}"), &parameters).await?;
        Ok(())
    }

    /// Deletes all but the `most` uploads that a person has used last, or the same of their copies of shares.
    pub async fn keep_latest_uploads(
        &mut self,
        server: ServerId,
        user: UserId,
        are_shares: bool,
        most: i64,
    ) -> Result<()> {
        let which = if are_shares { ">=" } else { "<" };
        let uploads = format!(
            "FROM studies WHERE person = $1 AND server = $2 AND game = 0 AND upload {which} $4"
        );
        let latest = format!("SELECT upload {uploads} ORDER BY used DESC LIMIT $3");
        let delete = format!("DELETE {uploads} AND upload NOT IN ({latest})");
        self.execute(&delete, &[user.0, server.0, most, UploadId::FIRST_SHARE.0]).await?;
        Ok(())
    }
}
