//! Why the host did not do something.

use jiff::Timestamp;

use super::caller::Obstacle;
use super::tournament_error::TournamentError;
use crate::ids::{ChannelId, GameId, UserId};
use crate::rating::Season;
use crate::{session, store, study, tournament};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] session::Refusal),
    #[error(transparent)]
    Tournament(#[from] TournamentError),
    #[error(transparent)]
    Study(#[from] study::Refusal),
    #[error("a limit was reached: {0:?}")]
    Limit(Limit),
    #[error("the bot could not post there: {0:?}")]
    Obstacle(Obstacle),
    #[error("there is no game here")]
    NoGame,
    #[error("the server has no game {0}")]
    NoSuchGame(GameId),
    #[error("game {0} is waiting for its thread")]
    AwaitingThread(GameId, Option<Timestamp>),
    #[error("the control is older than what now has its number")]
    NumberReused,
    #[error("the caller plays no game here, but does in other channels")]
    PlaysElsewhere(Vec<ChannelId>),
    #[error("game {game} is already its rematch")]
    Rematched { game: GameId, channel: ChannelId, is_live: bool },
    #[error("only a text channel has threads")]
    HasNoThreads,
    #[error("season {} is already closed", .0.0)]
    SeasonClosed(Season),
    #[error("the setting already is as asked")]
    AlreadySet,
    #[error("the channel already has a game")]
    ChannelBusy,
    #[error("it is for admins")]
    AdminsOnly,
    #[error("the caller may not see the game from where they are")]
    MayNotSee,
    #[error("the record would give away what is still hidden")]
    RecordIsSecret,
    #[error("a standing request needs a longer clock")]
    ClockTooShort,
    #[error("a channel's first standing request must be made in the channel itself")]
    AskInChannel,
    #[error("the caller's list of people to avoid is full")]
    TooManyAvoided,
    #[error("a crowd's game has as many followers as a message can mention")]
    TooManyFollowers,
    #[error("the line is part of the caller's plan")]
    ShowsPlan,
    #[error("the moves go on from the position of today's puzzle")]
    ShowsPuzzleAnswer,
    #[error("the caller has shared as often as they may this hour")]
    TooManyShares,
    #[error("the shared position is no longer kept")]
    ShareGone,
    #[error("the position is from a game that the caller is playing against a person")]
    FromLiveGame,
    #[error("the uploaded game is no longer kept")]
    UploadGone,
    #[error("the uploaded list is no longer kept")]
    SheetGone,
    #[error("the engine helps only with games that are over")]
    StillLive,
    #[error("the game has no move")]
    NoMoves,
    #[error("the upload is too long to review")]
    TooLongToReview,
    #[error("another review is being made for the caller")]
    AlreadyReviewing,
    #[error("the caller has just begun that game, in this channel")]
    JustBegun(ChannelId),
    #[error("the latest season is {}", .0.0)]
    NoSuchSeason(Season),
    #[error("the caller is still being forgotten")]
    BeingForgotten,
    #[error("the caller has another long request in hand")]
    Busy,
    #[error("the caller has just used that control")]
    DoubleTap,
    #[error("a private game is against computers alone")]
    PrivateIsSolo,
    #[error("there is nothing to change")]
    NothingToChange,
    #[error("that import has been undone, or another has followed it")]
    NotLatestImport,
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
        matches!(self, Self::Store(error) if error.is_transient())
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

impl From<tournament::Refusal> for Error {
    fn from(refusal: tournament::Refusal) -> Self {
        Self::Tournament(refusal.into())
    }
}

/// The limit that a request ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    OpenGames(usize),
    OpenChallenges(usize),
    NewGamesPerHour(usize),
    TooSoonToChallenge(UserId, Timestamp),
    TakesNoChallenges(UserId),
}
