//! Why the host did not do something.

use super::{Limit, Obstacle};
use crate::rating::Season;
use crate::{session, store};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] session::Refusal),
    #[error("a limit was reached: {0:?}")]
    Limit(Limit),
    #[error("the bot could not post there: {0:?}")]
    Obstacle(Obstacle),
    #[error("there is no such game")]
    NoGame,
    #[error("the channel already has a game")]
    ChannelBusy,
    #[error("it is for admins")]
    AdminsOnly,
    #[error("the caller may not see the game from where they are")]
    MayNotSee,
    #[error("the record would give away what is still hidden")]
    RecordIsSecret,
    #[error("hints are for games against computers alone")]
    NoHints,
    #[error("the latest season is {}", .0.0)]
    NoSuchSeason(Season),
    #[error("the caller is still being forgotten")]
    BeingForgotten,
    #[error("the caller has another long request in hand")]
    Busy,
    #[error("there is nothing to change")]
    NothingToChange,
    #[error("the server's ratings were changed by something else meanwhile")]
    Overtaken,
    #[error("the request has already been carried out")]
    Repeated,
    #[error(transparent)]
    Task(#[from] tokio::task::JoinError),
    #[error(transparent)]
    Store(#[from] store::Error),
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// Whether the database failed, and so may do better on another try.
    pub fn is_transient(&self) -> bool {
        matches!(self, Self::Store(store::Error::Database(_)))
    }
}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

impl From<Obstacle> for Error {
    fn from(obstacle: Obstacle) -> Self {
        Self::Obstacle(obstacle)
    }
}
