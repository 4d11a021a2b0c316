//! Jobs: owed work that is not a message. Each must be safe to run twice.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use sqlx::FromRow;

use super::{Claim, ClaimRow, Claimed, JOBS, WorkId};
use crate::ids::{
    ChannelId, FixtureId, GameId, JobId, MessageId, RequestId, ServerId, TournamentId, UserId,
};
use crate::rules::Seat;
use crate::store::database::Lock;
use crate::store::format::{decode, encode};
use crate::store::sql::{exists, millis, select, select_ids, time};
use crate::store::study::Source;
use crate::store::{Result, Store, Transaction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    /// Opens a game's thread, from the message that announced it if that is known, and starts the game.
    OpenThread {
        game: GameId,
        from: Option<MessageId>,
    },
    /// Names a game's thread afresh, after one of its players has been forgotten.
    RenameThread {
        game: GameId,
    },
    /// Puts `alias` in a person's place in all that one server has of them.
    Forget {
        user: UserId,
        alias: UserId,
    },
    /// Opens a thread for a tournament's fixture and starts its game there, or walks it over.
    StartGame {
        fixture: FixtureId,
    },
    /// Tells a game's tournament how it ended.
    ReportResult {
        game: GameId,
    },
    /// Takes out of a game someone who is no longer in its tournament.
    Withdraw {
        game: GameId,
        seat: Seat,
    },
    /// Aborts a game that its tournament has no more use for.
    CallOff {
        game: GameId,
    },
    /// Gives a tournament's game more time. Each request is a grant of its own.
    Extend {
        game: GameId,
        time: SignedDuration,
        request: RequestId,
    },
    /// Gives a paused game a thread in its tournament's new channel.
    Follow {
        game: GameId,
    },
    /// Works a server's ratings out again.
    Rerate,
    ArchiveThread {
        thread: ChannelId,
    },
    /// Reviews a game for whoever asked first, a few moves at a time.
    Review {
        user: UserId,
        source: Source,
    },
}

/// Each has workers of its own, so that nothing holds up a quick job. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pool {
    Quick = 0,
    /// A long job works in steps, and keeps what each has done.
    Long = 1,
    /// These come in hundreds.
    Bulk = 2,
    /// These keep a core busy, and are done strictly in the order that they were asked for.
    Reviews = 3,
}

impl Job {
    /// Whether it must never be given up, since a promise or a tournament would be left unfinished.
    pub fn is_vital(self) -> bool {
        !matches!(
            self,
            Self::OpenThread { .. }
                | Self::RenameThread { .. }
                | Self::ArchiveThread { .. }
                | Self::Review { .. }
        )
    }

    fn pool(self) -> Pool {
        match self {
            Self::OpenThread { .. } | Self::ReportResult { .. } | Self::Withdraw { .. } => {
                Pool::Quick
            }
            Self::StartGame { .. }
            | Self::CallOff { .. }
            | Self::Extend { .. }
            | Self::Follow { .. }
            | Self::ArchiveThread { .. } => Pool::Bulk,
            Self::RenameThread { .. } | Self::Forget { .. } | Self::Rerate => Pool::Long,
            Self::Review { .. } => Pool::Reviews,
        }
    }

    /// The same for two jobs that would do the same thing. It is stored.
    fn name(self, server: ServerId) -> String {
        match self {
            Self::OpenThread { game, .. } => format!("open thread {game}"),
            Self::RenameThread { game } => format!("rename thread {game}"),
            Self::Forget { user, .. } => format!("forget {user} in {server}"),
            Self::StartGame { fixture } => {
                format!("start game in {}: {}", fixture.tournament, fixture.number.0)
            }
            Self::ReportResult { game } => format!("report {game}"),
            Self::Withdraw { game, seat } => format!("withdraw {} from {game}", seat.number()),
            Self::CallOff { game } => format!("call off {game}"),
            Self::Extend { game, request, .. } => format!("extend {game} for {request}"),
            Self::Follow { game } => format!("follow {game}"),
            Self::Rerate => format!("rerate {server}"),
            Self::ArchiveThread { thread } => format!("archive {thread}"),
            Self::Review { source: Source::Game(game), .. } => format!("review {game}"),
            Self::Review { user, source: Source::Upload(upload) } => {
                format!("review upload {upload} of {user} in {server}")
            }
        }
    }

    /// The game that waits for it, and the person that it is about.
    fn about(self) -> (Option<GameId>, Option<UserId>) {
        match self {
            Self::OpenThread { game, .. } => (Some(game), None),
            Self::Forget { user, .. } | Self::Review { user, .. } => (None, Some(user)),
            _ => (None, None),
        }
    }
}

/// A job, leased to whoever holds this value.
#[derive(Clone, Copy, Debug)]
pub struct OwedJob {
    pub claim: Claim,
    /// The channel that it needs, if any.
    pub channel: Option<ChannelId>,
    pub job: Job,
}

#[derive(FromRow)]
struct Row {
    #[sqlx(flatten)]
    claim: ClaimRow,
    channel: Option<i64>,
    job: String,
}

fn job_id(id: i64) -> WorkId {
    WorkId::Job(JobId(id))
}

impl Row {
    fn read(self) -> Claimed<OwedJob> {
        let claim = self.claim.read(job_id);
        let job = decode(&self.job).map_err(|error| (claim, error))?;
        Ok(OwedJob { claim, channel: self.channel.map(ChannelId), job })
    }
}

impl Store {
    /// Leases up to `limit` of a pool's jobs, other than those to `skip`.
    pub async fn claim_jobs(
        &self,
        pool: Pool,
        limit: usize,
        skip: impl Fn(WorkId) -> bool,
        now: Timestamp,
        until: Timestamp,
    ) -> Result<Vec<Claimed<OwedJob>>> {
        let sql = if pool == Pool::Reviews {
            "SELECT id FROM jobs WHERE id = (SELECT MIN(id) FROM jobs WHERE pool = $1) AND due <= $2 LIMIT $3"
        } else {
            "SELECT id FROM jobs WHERE pool = $1 AND due <= $2 ORDER BY due, id LIMIT $3"
        };
        let parameters = [pool as i64, millis(now), limit as i64];
        let mut due = select_ids(self.reader(), sql, &parameters, |id| id).await?;
        due.retain(|&id| !skip(job_id(id)));
        let rows = self.claim(&JOBS, &due, now, until, |row: &Row| row.claim.id).await?;
        Ok(rows.into_iter().map(Row::read).collect())
    }

    /// Whether a job that would do the same is owed.
    pub async fn is_owed(&self, server: ServerId, job: Job) -> Result<bool> {
        let select = sqlx::query("SELECT id FROM jobs WHERE name = $1").bind(job.name(server));
        Ok(select.fetch_optional(self.reader()).await?.is_some())
    }

    /// A game that waits for a thread in `channel`, and when that is next tried.
    pub async fn thread_awaited_in(
        &self,
        channel: ChannelId,
    ) -> Result<Option<(GameId, Option<Timestamp>)>> {
        let sql = "SELECT game, due FROM jobs WHERE channel = $1 \
                   AND (SELECT live FROM games WHERE id = jobs.game) = 1 ORDER BY id LIMIT 1";
        let found: Option<(i64, Option<i64>)> =
            select(self.reader(), sql, &[channel.0]).await?.pop();
        Ok(found.map(|(game, due)| (GameId(game), due.map(time))))
    }

    /// How many reviews will be made before the one that `job` would make.
    pub async fn reviews_before(&self, server: ServerId, job: Job) -> Result<i64> {
        let sql = "SELECT COUNT(*) FROM jobs WHERE pool = $1 AND id < (SELECT id FROM jobs WHERE name = $2)";
        let count = sqlx::query_scalar(sql).bind(Pool::Reviews as i64).bind(job.name(server));
        Ok(count.fetch_one(self.reader()).await?)
    }

    /// Whether a review that `user` asked for is being made, in any server.
    pub async fn is_reviewing_for(&self, user: UserId) -> Result<bool> {
        let sql = "SELECT id FROM jobs WHERE pool = $1 AND person = $2";
        exists(self.reader(), sql, &[Pool::Reviews as i64, user.0]).await
    }

    /// The jobs that are forgetting `user`, whoever has them.
    pub async fn jobs_forgetting(&self, user: UserId) -> Result<Vec<Claimed<OwedJob>>> {
        let sql = "SELECT * FROM jobs WHERE person = $1 AND erases = 1 ORDER BY id";
        Ok(select(self.reader(), sql, &[user.0]).await?.into_iter().map(Row::read).collect())
    }
}

impl Transaction {
    /// Adds a job, to be claimed from `due` on, unless one that would do the same is owed already.
    pub async fn owe_job(
        &mut self,
        server: ServerId,
        channel: Option<ChannelId>,
        job: Job,
        due: Timestamp,
    ) -> Result<()> {
        // A game ends once, under its own lock, so nobody else can hold a row with that job's name.
        if !matches!(job, Job::ReportResult { .. }) {
            self.taking(Lock::Jobs);
        }
        self.new_work.jobs = true;
        let (game, person) = job.about();
        let tournament =
            if let Job::StartGame { fixture } = job { Some(fixture.tournament.0) } else { None };
        sqlx::query(
            "INSERT INTO jobs (server, channel, game, person, name, pool, job, due, tournament, erases) \
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT DO NOTHING",
        )
        .bind(server.0)
        .bind(channel.map(|channel| channel.0))
        .bind(game.map(|game| game.0))
        .bind(person.map(|person| person.0))
        .bind(job.name(server))
        .bind(job.pool() as i64)
        .bind(encode(job)?)
        .bind(millis(due)).bind(tournament).bind(i64::from(matches!(job, Job::Forget { .. })))
        .execute(self.connection())
        .await?;
        Ok(())
    }

    /// Puts off until `until` a tournament's start that is `claimed`, and those that are due `now`.
    pub async fn postpone_starts(
        &mut self,
        tournament: TournamentId,
        claimed: WorkId,
        now: Timestamp,
        until: Timestamp,
    ) -> Result<()> {
        let change = format!("UPDATE jobs SET due = {}", millis(until));
        let which = format!("(id = {} OR due <= {})", claimed.row().1, millis(now));
        self.change_starts(tournament, &change, &which).await
    }

    pub async fn cancel_starts(&mut self, tournament: TournamentId) -> Result<()> {
        self.change_starts(tournament, "DELETE FROM jobs", "TRUE").await
    }

    async fn change_starts(
        &mut self,
        id: TournamentId,
        change: &str,
        condition: &str,
    ) -> Result<()> {
        self.taking(Lock::Jobs);
        let rows = self.in_order(JOBS.name, &format!("tournament = $1 AND {condition}"));
        self.execute(&format!("{change} WHERE {rows}"), &[id.0]).await?;
        Ok(())
    }

    /// Stops making the review that `user` asked for in a server.
    pub async fn cancel_review(&mut self, server: ServerId, user: UserId) -> Result<()> {
        self.taking(Lock::Jobs);
        let rows = self.in_order(JOBS.name, "pool = $1 AND server = $2 AND person = $3");
        let delete = format!("DELETE FROM jobs WHERE {rows}");
        self.execute(&delete, &[Pool::Reviews as i64, server.0, user.0]).await?;
        Ok(())
    }

    /// The people whom `server` is in the middle of forgetting.
    pub async fn being_forgotten(&mut self, server: ServerId) -> Result<Vec<UserId>> {
        let sql = "SELECT person FROM jobs WHERE pool = $1 AND server = $2 AND erases = 1";
        select_ids(self.connection(), sql, &[Pool::Long as i64, server.0], UserId).await
    }
}
