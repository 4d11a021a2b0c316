//! Positions that have been shared with a channel. Adding one needs the lock on its author's name.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::ids::{ChannelId, GameId, Language, MessageId, ServerId, UploadId, UserId};
use crate::rules::Game;
use crate::store::format::{decode_off_thread, encode};
use crate::store::sql::{millis, select, select_ids};
use crate::store::{Result, Store, Transaction};

#[derive(Clone, Debug)]
pub struct Share {
    pub id: UploadId,
    pub channel: ChannelId,
    pub author: UserId,
    /// None until it has been posted.
    pub message: Option<MessageId>,
    pub snapshot: Snapshot,
}

/// All that was shared. It names nobody.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    /// The moves up to the position.
    pub game: Game,
    /// How many of its turns come before the author's own line.
    pub line_from: usize,
    /// The game that it comes from, if that was played here.
    pub number: Option<GameId>,
    /// The post of the share that it goes on from.
    pub reply_to: Option<MessageId>,
    pub language: Language,
}

impl Store {
    pub async fn share(&self, server: ServerId, id: UploadId) -> Result<Option<Share>> {
        let sql =
            "SELECT channel, person, message, state FROM shares WHERE id = $1 AND server = $2";
        let mut rows: Vec<(i64, i64, Option<i64>, String)> =
            select(self.reader(), sql, &[id.0, server.0]).await?;
        let Some((channel, author, message, state)) = rows.pop() else { return Ok(None) };
        Ok(Some(Share {
            id,
            channel: ChannelId(channel),
            author: UserId(author),
            message: message.map(MessageId),
            snapshot: decode_off_thread(state).await?,
        }))
    }

    pub async fn count_shares(
        &self,
        server: ServerId,
        author: UserId,
        since: Timestamp,
    ) -> Result<usize> {
        let sql = "SELECT id FROM shares WHERE person = $1 AND server = $2 AND created > $3";
        Ok(select_ids(self.reader(), sql, &[author.0, server.0, millis(since)], UploadId)
            .await?
            .len())
    }
}

impl Transaction {
    pub async fn add_share(
        &mut self,
        server: ServerId,
        share: &Share,
        now: Timestamp,
    ) -> Result<()> {
        let mut insert = sqlx::query(
            "INSERT INTO shares (id, server, channel, person, created, state) VALUES ($1, $2, $3, $4, $5, $6)",
        );
        for parameter in [share.id.0, server.0, share.channel.0, share.author.0, millis(now)] {
            insert = insert.bind(parameter);
        }
        insert.bind(encode(&share.snapshot)?).execute(self.connection()).await?;
        Ok(())
    }

    pub async fn note_share_posted(&mut self, id: UploadId, message: MessageId) -> Result<()> {
        self.execute("UPDATE shares SET message = $2 WHERE id = $1", &[id.0, message.0]).await?;
        Ok(())
    }
}
