//! All SQL. Reads are methods of [`Store`]; writes are methods of a [`Transaction`].
//!
//! Each feature has a room, under the same name as in `chat` and `host`.

mod database;
mod digests;
mod events;
mod format;
mod games;
mod learning;
mod matchmaking;
mod migrations;
mod people;
mod servers;
mod sql;
mod standings;
mod study;
mod upkeep;
mod uptime;
mod work;

use std::sync::Arc;

pub use database::{
    Backend, Inspection, NewWork, ShardLock, Transaction, back_up, copy_to_postgres,
};
pub use events::{
    FixtureGame, HostedTournament, Stall, TitleWon, TournamentInfo, TournamentState,
    TournamentTerms,
};
pub use games::{Commitments, HostedGame, Known, PostedBoard, Search, Version};
pub use learning::{PuzzleChannel, Solver};
pub use matchmaking::{FindRequest, FindTerms, LiveSeat, Pause};
pub use servers::{Server, Setting};
pub use standings::{Entry, Generation, Import, Listing, Ratings, Sequence, StoredStart};
pub use study::{Share, Snapshot, Source, StoredStudy, StudyId};
pub use upkeep::Backlog;
pub use uptime::{FailingChannel, Presence};
pub use work::{
    AdminAction, Announcement, Claim, Claimed, Destination, Job, Notice, OwedJob, OwedMessage,
    OwedUpdate, Pool, PostponeReason, RatingChange, RatingEffect, Subject, Topic, Urgency, WorkId,
};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("database error: {0}")]
    Database(#[from] sqlx::Error),
    #[error("a stored value cannot be read: {0}")]
    Corrupt(String),
    #[error("the database address must begin with sqlite:// or postgres://")]
    UnknownScheme,
    #[error(
        "cannot open the database ({0}). Check DATABASE_URL or database_url and, for SQLite, that \
         this user owns the file and may write to its folder"
    )]
    Unopened(sqlx::Error),
    #[error(
        "cannot reach PostgreSQL over verified TLS ({0}), which is the default for a host that is not local. \
         For a private certificate authority, end the address with ?sslrootcert=FILE. On a network that you \
         trust, end it with ?sslmode=disable"
    )]
    Unverified(sqlx::Error),
    #[error("another program is reading the SQLite file, so its log cannot be emptied")]
    LogInUse,
    #[error("the SQLite file is damaged, or is no database ({0}). Restore a backup in its place")]
    Damaged(sqlx::Error),
    #[error("the configured database is not SQLite. Back PostgreSQL up with pg_dump")]
    NotSqlite,
    #[error("the address to copy into must begin with postgres://")]
    NotPostgres,
    #[error("the PostgreSQL database is not empty, so nothing was copied")]
    NotEmpty,
    #[error("the database has an older format. Run this hivewatch on it once first")]
    NotUpgraded,
    #[error(
        "the database has format {found}, and this hivewatch knows only up to {known}. \
         It was left untouched: run the newer hivewatch that wrote it"
    )]
    TooNew { found: i64, known: i64 },
}

impl Error {
    /// Whether the database failed, and so may do better on another try.
    pub fn is_transient(&self) -> bool {
        matches!(self, Self::Database(error) if database::is_transient(error))
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Corrupt(error.to_string())
    }
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A handle on the database, cheap to clone.
#[derive(Clone, Debug)]
pub struct Store {
    backend: Backend,
    connections: Arc<database::Connections>,
}
