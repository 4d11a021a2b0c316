//! All SQL. Reads are methods of [`Store`]; writes are methods of a [`Transaction`].

mod connections;
mod copy;
mod entrants;
mod erasure;
mod exclusive;
mod fixtures;
mod format;
mod games;
mod hold_offs;
mod members;
mod migrations;
mod notice;
mod open;
mod people;
mod plans;
mod presence;
mod puzzle_channels;
mod puzzle_tries;
mod ratings;
mod restoring;
mod result_channels;
mod results;
mod reviews;
mod seats;
mod seeds;
mod servers;
mod sql;
mod studies;
mod tournaments;
mod transaction;
mod upkeep;
mod work;

use std::sync::Arc;

pub use copy::{back_up, copy_to_postgres};
pub use entrants::TitleWon;
pub use exclusive::ShardLock;
pub use fixtures::FixtureGame;
pub use games::{HostedGame, Known, Version};
pub use notice::{AdminAction, Announcement, Notice, RatingChange, RatingEffect, Subject};
pub use open::Backend;
pub use open::Inspection;
pub use presence::Presence;
pub use puzzle_channels::PuzzleChannel;
pub use puzzle_tries::Solver;
pub use ratings::{Generation, Listing, Ratings};
pub use results::{Entry, Sequence};
pub use seats::Commitments;
pub use servers::{Server, Setting};
pub use studies::{Source, StoredStudy, StudyId};
pub use tournaments::{HostedTournament, Stall, TournamentInfo, TournamentState, TournamentTerms};
pub use transaction::{NewWork, Transaction};
pub use upkeep::Backlog;
pub use work::{
    Claim, Claimed, Destination, Job, OwedJob, OwedMessage, OwedUpdate, Pool, PostponeReason,
    Topic, Urgency, WorkId,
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
    connections: Arc<connections::Connections>,
}
