//! Messages that keep themselves current. A change only marks one dirty, so ten changes make one edit.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::{AssertSqlSafe, FromRow};

use super::{Claim, ClaimRow, Claimed, UPDATING, WorkId};
use crate::ids::{
    ChannelId, Day, GameId, Language, MessageId, Nonce, ServerId, TournamentId, UpdatingId,
};
use crate::rules::Kind;
use crate::store::database::Lock;
use crate::store::format::{decode, encode};
use crate::store::sql::{millis, select_ids};
use crate::store::{Result, Store, Transaction};

/// What such a message shows. A server has at most one on each topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Standings(Kind),
    /// A tournament's card.
    Card(TournamentId),
    /// A day's puzzle, with a count of its solvers.
    Puzzle {
        channel: ChannelId,
        day: Day,
    },
    /// The card of the lobby, which is the channel that it is in.
    Lobby,
    /// The board of a crowd's turn, with its count.
    Vote(GameId),
}

impl Topic {
    /// Its value in the column `kind`.
    fn kind(self) -> &'static str {
        match self {
            Self::Standings(_) => "standings",
            Self::Card(_) => "card",
            Self::Puzzle { .. } => "puzzle",
            Self::Lobby => "lobby",
            Self::Vote(_) => "vote",
        }
    }
}

/// A message that is out of date, leased to whoever holds this value.
#[derive(Clone, Copy, Debug)]
pub struct OwedUpdate {
    pub claim: Claim,
    pub channel: ChannelId,
    pub topic: Topic,
    /// That of whoever put it up.
    pub language: Language,
    /// None until it has been posted.
    pub message: Option<MessageId>,
    pub nonce: Nonce,
    /// The changes that this update takes in. Any more leave the message dirty.
    changes: i64,
}

#[derive(FromRow)]
struct Row {
    #[sqlx(flatten)]
    claim: ClaimRow,
    channel: i64,
    topic: String,
    language: String,
    message: Option<i64>,
    nonce: i64,
    dirty: i64,
}

fn update_id(id: i64) -> WorkId {
    WorkId::Update(UpdatingId(id))
}

impl Row {
    fn read(self) -> Claimed<OwedUpdate> {
        let claim = self.claim.read(update_id);
        Ok(OwedUpdate {
            claim,
            channel: ChannelId(self.channel),
            topic: decode(&self.topic).map_err(|error| (claim, error))?,
            language: Language::from_code(&self.language).unwrap_or_default(),
            message: self.message.map(MessageId),
            nonce: Nonce(self.nonce),
            changes: self.dirty,
        })
    }
}

impl Store {
    pub async fn lobby(&self, server: ServerId) -> Result<Option<ChannelId>> {
        let sql = "SELECT channel FROM updating_messages WHERE server = $1 AND kind = 'lobby'";
        Ok(select_ids(self.reader(), sql, &[server.0], ChannelId).await?.pop())
    }

    /// Leases up to `limit` dirty messages, other than those to `skip`. One that has yet to be posted
    /// waits for the messages that its channel is owed, such as the one that introduces it.
    pub async fn claim_updates(
        &self,
        limit: usize,
        skip: impl Fn(WorkId) -> bool,
        now: Timestamp,
        until: Timestamp,
    ) -> Result<Vec<Claimed<OwedUpdate>>> {
        let sql = "SELECT id FROM updating_messages AS u WHERE dirty > 0 AND due <= $1 \
                   AND (message IS NOT NULL \
                        OR NOT EXISTS (SELECT 1 FROM outbox WHERE channel = u.channel)) \
                   ORDER BY due, id LIMIT $2";
        let mut due = select_ids(self.reader(), sql, &[millis(now), limit as i64], |id| id).await?;
        due.retain(|&id| !skip(update_id(id)));
        let rows = self.claim(&UPDATING, &due, now, until, |row: &Row| row.claim.id).await?;
        Ok(rows.into_iter().map(Row::read).collect())
    }
}

impl Transaction {
    /// Puts up a message on `topic`, in place of any that the server has.
    pub async fn start_updating(
        &mut self,
        server: ServerId,
        topic: Topic,
        channel: ChannelId,
        language: Language,
        now: Timestamp,
    ) -> Result<()> {
        self.stop_updating(server, topic).await?;
        self.new_work.updates = true;
        sqlx::query(
            "INSERT INTO updating_messages (server, topic, channel, language, nonce, dirty, due, kind) \
             VALUES ($1, $2, $3, $4, $5, 1, $6, $7)",
        )
        .bind(server.0)
        .bind(encode(topic)?)
        .bind(channel.0)
        .bind(language.code())
        .bind(Nonce::random().0)
        .bind(millis(now)).bind(topic.kind()).execute(self.connection())
        .await?;
        Ok(())
    }

    /// Keeps a `message` that is already posted current, in place of any that the server has on `topic`.
    pub async fn take_over_updating(
        &mut self,
        server: ServerId,
        topic: Topic,
        (channel, message): (ChannelId, MessageId),
        is_dirty: bool,
        now: Timestamp,
    ) -> Result<()> {
        self.start_updating(server, topic, channel, Language::default(), now).await?;
        let update = "UPDATE updating_messages SET message = $3, dirty = $4 WHERE server = $1 AND topic = $2";
        let update = sqlx::query(update).bind(server.0).bind(encode(topic)?);
        update.bind(message.0).bind(i64::from(is_dirty)).execute(self.connection()).await?;
        Ok(())
    }

    /// Leaves the server's message on `topic` as it is from now on.
    /// False if there was no such message.
    pub async fn stop_updating(&mut self, server: ServerId, topic: Topic) -> Result<bool> {
        self.taking(Lock::UpdatingMessages);
        let delete = sqlx::query("DELETE FROM updating_messages WHERE server = $1 AND topic = $2");
        let deleted = delete.bind(server.0).bind(encode(topic)?).execute(self.connection()).await?;
        Ok(deleted.rows_affected() == 1)
    }

    /// Marks the server's message on `topic` as out of date or, with none, all that name people: its
    /// standings, its lobby's card and its crowds' boards.
    pub async fn mark_dirty(&mut self, server: ServerId, topic: Option<Topic>) -> Result<()> {
        self.mark_where(
            server,
            topic,
            "topic = $2 OR $2 = '' AND kind IN ('standings', 'lobby', 'vote')",
        )
        .await
    }

    /// Marks a tournament's card as out of date and, if that shows it too, the lobby's.
    pub async fn mark_card_dirty(
        &mut self,
        server: ServerId,
        id: TournamentId,
        is_in_lobby: bool,
    ) -> Result<()> {
        let kind = if is_in_lobby { "'lobby'" } else { "''" };
        self.mark_where(server, Some(Topic::Card(id)), &format!("topic = $2 OR kind = {kind}"))
            .await
    }

    /// `which` is given the topic as `$2`. The rows are locked in order.
    async fn mark_where(
        &mut self,
        server: ServerId,
        topic: Option<Topic>,
        which: &str,
    ) -> Result<()> {
        self.taking(Lock::UpdatingMessages);
        let rows = self.in_order(UPDATING.name, &format!("server = $1 AND ({which})"));
        let sql = format!("UPDATE updating_messages SET dirty = dirty + 1 WHERE {rows}");
        let marked = sqlx::query(AssertSqlSafe(sql))
            .bind(server.0)
            .bind(topic.map(encode).transpose()?.unwrap_or_default())
            .execute(self.connection())
            .await?;
        self.new_work.updates |= marked.rows_affected() > 0;
        Ok(())
    }

    /// Marks the lobby's card as out of date, if it is in `channel`.
    pub async fn mark_lobby_dirty(&mut self, server: ServerId, channel: ChannelId) -> Result<()> {
        self.taking(Lock::UpdatingMessages);
        let update = "UPDATE updating_messages SET dirty = dirty + 1 \
                      WHERE server = $1 AND kind = 'lobby' AND channel = $2";
        self.new_work.updates |= self.execute(update, &[server.0, channel.0]).await? > 0;
        Ok(())
    }

    /// Marks each of the server's daily puzzles as out of date.
    pub async fn mark_puzzles_dirty(&mut self, server: ServerId) -> Result<()> {
        self.taking(Lock::UpdatingMessages);
        let rows = self.in_order(UPDATING.name, "server = $1 AND kind = 'puzzle'");
        let update = format!("UPDATE updating_messages SET dirty = dirty + 1 WHERE {rows}");
        self.new_work.updates |= self.execute(&update, &[server.0]).await? > 0;
        Ok(())
    }

    /// Marks all standings that have not been updated since `time` as out of date.
    pub async fn mark_stale(&mut self, time: Timestamp) -> Result<()> {
        self.taking(Lock::UpdatingMessages);
        let stale = "dirty = 0 AND due <= $1 AND kind = 'standings' \
             AND server NOT IN (SELECT id FROM servers WHERE removed IS NOT NULL)";
        let rows = self.in_order(UPDATING.name, stale);
        let update = format!("UPDATE updating_messages SET dirty = 1 WHERE {rows}");
        self.new_work.updates |= self.execute(&update, &[millis(time)]).await? > 0;
        Ok(())
    }

    /// Notes that an update is done with, and is now this `message`. The next waits until `next`.
    pub async fn finish_update(
        &mut self,
        update: &OwedUpdate,
        message: Option<MessageId>,
        next: Timestamp,
    ) -> Result<()> {
        self.taking(Lock::UpdatingMessages);
        sqlx::query(
            "UPDATE updating_messages SET dirty = CASE WHEN dirty = $2 THEN 0 ELSE dirty END, \
             message = $3, nonce = $4, due = $5, attempts = 0, faults = 0 WHERE id = $1",
        )
        .bind(update.claim.id.row().1)
        .bind(update.changes)
        .bind(message.map(|message| message.0))
        .bind(Nonce::random().0)
        .bind(millis(next))
        .execute(self.connection())
        .await?;
        Ok(())
    }
}
