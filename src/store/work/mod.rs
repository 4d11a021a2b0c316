//! Owed work, of three kinds: messages, messages that keep themselves current, and jobs.
//!
//! Each is claimed under a lease, retried with a back-off, paused while its channel is unusable, and
//! set aside if it keeps failing through a fault of our own. This file has what they share.

mod jobs;
mod notice;
mod outbox;
mod updating;

use jiff::Timestamp;
use sqlx::FromRow;
use sqlx::any::AnyRow;

pub use jobs::{Job, OwedJob, Pool};
pub use notice::{AdminAction, Announcement, Notice, RatingChange, RatingEffect, Subject};
pub use outbox::{Destination, OwedMessage, Urgency};
pub use updating::{OwedUpdate, Topic};

use super::database::Lock;
use super::sql::{exists, millis, parameter_list, select, select_ids};
use super::{Error, Result, Store, Transaction};
use crate::ids::{ChannelId, GameId, JobId, NoticeId, ServerId, UpdatingId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WorkId {
    Message(NoticeId),
    Update(UpdatingId),
    Job(JobId),
}

/// The lease on one piece of work.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub id: WorkId,
    pub server: ServerId,
    /// The game that it is about.
    pub game: Option<GameId>,
    /// How many tries have failed.
    pub attempts: u32,
    /// How many of those were through a fault of our own.
    pub faults: u32,
}

/// Why work is put off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PostponeReason {
    /// The front end said how long to wait.
    Asked,
    /// The front end is failing. Its recovery ends the wait.
    BackOff,
    /// It failed through a fault of our own.
    Fault,
}

/// Work that has been claimed, or why it cannot be read.
pub type Claimed<Work> = Result<Work, (Claim, Error)>;

/// The columns that make a [`Claim`].
#[derive(FromRow)]
struct ClaimRow {
    id: i64,
    server: i64,
    #[sqlx(default)]
    game: Option<i64>,
    attempts: i64,
    faults: i64,
}

impl ClaimRow {
    fn read(&self, id: fn(i64) -> WorkId) -> Claim {
        Claim {
            id: id(self.id),
            server: ServerId(self.server),
            game: self.game.map(GameId),
            attempts: self.attempts as u32,
            faults: self.faults as u32,
        }
    }
}

/// The table of one kind of work.
struct Table {
    name: &'static str,
    lock: Lock,
    /// The column that says what is to be done.
    content: &'static str,
    /// The condition for a row to need the channel `$1`.
    in_channel: &'static str,
}

const UPDATING: Table = Table {
    name: "updating_messages",
    lock: Lock::UpdatingMessages,
    content: "topic",
    in_channel: "channel = $1",
};
const OUTBOX: Table = Table {
    name: "outbox",
    lock: Lock::Outbox,
    content: "notice",
    in_channel: "channel = $1 AND person IS NULL",
};
const JOBS: Table =
    Table { name: "jobs", lock: Lock::Jobs, content: "job", in_channel: "channel = $1" };
/// In the order that they are locked.
const TABLES: [Table; 3] = [UPDATING, OUTBOX, JOBS];

impl WorkId {
    fn row(self) -> (Table, i64) {
        match self {
            Self::Message(id) => (OUTBOX, id.0),
            Self::Update(id) => (UPDATING, id.0),
            Self::Job(id) => (JOBS, id.0),
        }
    }
}

impl Store {
    /// Whether any work or game is waiting for `channel` to become usable.
    pub async fn is_paused(&self, channel: ChannelId) -> Result<bool> {
        let sql = "SELECT id FROM outbox WHERE channel = $1 AND due IS NULL \
                   UNION ALL SELECT id FROM updating_messages WHERE channel = $1 AND due IS NULL \
                   UNION ALL SELECT id FROM jobs WHERE channel = $1 AND due IS NULL \
                   UNION ALL SELECT id FROM games WHERE channel = $1 AND live = 1 AND stranded = 1";
        exists(self.reader(), sql, &[channel.0]).await
    }

    /// The channels of `server` that have paused work.
    pub async fn paused_channels(&self, server: ServerId) -> Result<Vec<ChannelId>> {
        let sql = "SELECT channel FROM outbox WHERE server = $1 AND due IS NULL \
                   UNION SELECT channel FROM updating_messages WHERE server = $1 AND due IS NULL \
                   UNION SELECT channel FROM jobs WHERE server = $1 AND due IS NULL";
        select_ids(self.reader(), sql, &[server.0], ChannelId).await
    }

    /// Leases those of `ids` that are still due, until `until`, and gives their rows in that order.
    async fn claim<Row>(
        &self,
        table: &Table,
        ids: &[i64],
        now: Timestamp,
        until: Timestamp,
        id_of: fn(&Row) -> i64,
    ) -> Result<Vec<Row>>
    where
        Row: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
    {
        if ids.is_empty() {
            return Ok(vec![]);
        }
        let mut tx = self.begin().await?;
        tx.taking(table.lock);
        let still_due = format!("due <= $1 AND id IN {}", parameter_list(3, ids.len()));
        let rows = tx.in_order(table.name, &still_due);
        let sql =
            format!("UPDATE {} SET due = $2, backing_off = 0 WHERE {rows} RETURNING *", table.name);
        let parameters = [&[millis(now), millis(until)], ids].concat();
        let mut claimed: Vec<Row> = select(tx.connection(), &sql, &parameters).await?;
        tx.commit().await?;
        claimed.sort_by_key(|row| ids.iter().position(|&id| id == id_of(row)));
        Ok(claimed)
    }
}

impl Transaction {
    /// Changes one row of work, which is `$1` in `sql`, and says whether it was there.
    async fn change_work(
        &mut self,
        id: WorkId,
        sql: impl FnOnce(&Table) -> String,
        parameters: &[i64],
    ) -> Result<bool> {
        let (table, id) = id.row();
        self.taking(table.lock);
        Ok(self.execute(&sql(&table), &[&[id], parameters].concat()).await? == 1)
    }

    /// Removes a message or a job. False if someone else already has.
    pub async fn settle(&mut self, id: WorkId) -> Result<bool> {
        // The next in its queue may go now.
        self.new_work.messages |= matches!(id, WorkId::Message(_));
        self.change_work(id, |table| format!("DELETE FROM {} WHERE id = $1", table.name), &[]).await
    }

    /// Counts a failed try, and puts the work off until `due`.
    pub async fn postpone(
        &mut self,
        id: WorkId,
        due: Timestamp,
        why: PostponeReason,
    ) -> Result<()> {
        self.new_work.messages |= matches!(id, WorkId::Message(_));
        let sql = |table: &Table| {
            format!(
                "UPDATE {} SET due = $2, attempts = attempts + 1, faults = faults + $3, backing_off = $4 \
                 WHERE id = $1",
                table.name
            )
        };
        let parameters = [
            millis(due),
            (why == PostponeReason::Fault).into(),
            (why == PostponeReason::BackOff).into(),
        ];
        self.change_work(id, sql, &parameters).await?;
        Ok(())
    }

    /// Makes a lease last until `until`. False if the work is no longer owed.
    pub async fn renew(&mut self, id: WorkId, until: Timestamp) -> Result<bool> {
        let sql = |table: &Table| format!("UPDATE {} SET due = $2 WHERE id = $1", table.name);
        self.change_work(id, sql, &[millis(until)]).await
    }

    /// Gives up on a piece of work, and keeps a copy for the operator. False if it is no longer owed.
    /// A message that keeps itself current is tried again at its next change.
    pub async fn set_aside(&mut self, id: WorkId, now: Timestamp) -> Result<bool> {
        let copy = |Table { name, content, .. }: &Table| {
            format!(
                "INSERT INTO set_aside (server, source, content, at) \
                 SELECT server, '{name}', {content}, $2 FROM {name} WHERE id = $1"
            )
        };
        self.change_work(id, copy, &[millis(now)]).await?;
        if let WorkId::Update(_) = id {
            let clean =
                "UPDATE updating_messages SET dirty = 0, attempts = 0, faults = 0 WHERE id = $1";
            self.change_work(id, |_| clean.into(), &[]).await
        } else {
            self.settle(id).await
        }
    }

    /// Deletes a server's work that was set aside and that names `user`.
    pub async fn delete_set_aside(&mut self, server: ServerId, user: UserId) -> Result<()> {
        sqlx::query("DELETE FROM set_aside WHERE server = $1 AND content LIKE $2")
            .bind(server.0)
            .bind(format!("%{user}%"))
            .execute(self.connection())
            .await?;
        Ok(())
    }

    /// Holds back all the work that needs `channel`, until it is resumed.
    pub async fn pause(&mut self, channel: ChannelId) -> Result<()> {
        for table in TABLES {
            self.taking(table.lock);
            let rows = self.in_order(table.name, table.in_channel);
            let update = format!("UPDATE {} SET due = NULL WHERE {rows}", table.name);
            self.execute(&update, &[channel.0]).await?;
        }
        Ok(())
    }

    pub async fn resume(&mut self, channel: ChannelId, now: Timestamp) -> Result<()> {
        for table in TABLES {
            self.taking(table.lock);
            let rows = self.in_order(table.name, "channel = $1 AND due IS NULL");
            let update = format!("UPDATE {} SET due = $2, attempts = 0 WHERE {rows}", table.name);
            self.execute(&update, &[channel.0, millis(now)]).await?;
        }
        self.wake_all();
        Ok(())
    }

    pub async fn end_back_offs(&mut self, now: Timestamp) -> Result<()> {
        self.make_work_due(now, "due > $1 AND backing_off = 1", &[]).await
    }

    pub async fn end_back_offs_in(&mut self, channel: ChannelId, now: Timestamp) -> Result<()> {
        self.make_work_due(now, "due > $1 AND backing_off = 1 AND channel = $2", &[channel.0]).await
    }

    /// Ends every lease and back-off, of work and of computer turns. Only for a process that is alone.
    pub async fn release_leases(&mut self, now: Timestamp) -> Result<()> {
        self.execute("UPDATE games SET think = $1 WHERE think > $1", &[millis(now)]).await?;
        self.make_work_due(now, "due > $1", &[]).await
    }

    /// Makes the work that meets `condition` due `now`, which is `$1`. Any `others` follow it.
    pub(super) async fn make_work_due(
        &mut self,
        now: Timestamp,
        condition: &str,
        others: &[i64],
    ) -> Result<()> {
        for table in TABLES {
            self.taking(table.lock);
            let rows = self.in_order(table.name, condition);
            self.execute(
                &format!("UPDATE {} SET due = $1 WHERE {rows}", table.name),
                &[&[millis(now)], others].concat(),
            )
            .await?;
        }
        self.wake_all();
        Ok(())
    }

    fn wake_all(&mut self) {
        self.new_work.messages = true;
        self.new_work.updates = true;
        self.new_work.jobs = true;
    }
}
