//! Why the host did not do something with a tournament.

use jiff::Timestamp;

use crate::ids::GameId;
use crate::store::TournamentInfo;
use crate::tournament::{Impossible, Refusal};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TournamentError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("it is for admins and organisers")]
    OrganisersOnly,
    #[error("only a text channel can hold its games' threads")]
    NeedsTextChannel,
    #[error("its options make no structure: {0:?}")]
    Impossible(Impossible),
    #[error("only Hive has expansions and openings")]
    OnlyForHive,
    #[error("{0} is past, or too far off")]
    StartOutOfRange(Timestamp),
    #[error("it has no such game in play")]
    NothingInPlay,
    #[error("nobody is late")]
    NobodyLate,
    #[error("its game is not for a table of that size")]
    TableTooLarge,
    #[error("without a clock a round might never end")]
    NeedsClock,
    #[error("its game has no takebacks")]
    NoTakebacks,
    #[error("a vacation does not stop so fast a clock")]
    TooFastForVacation,
    #[error("an open tournament has that name")]
    NameTaken,
    #[error("the server already has {0} open tournaments")]
    TooMany(usize),
    #[error("the server has no such tournament")]
    NotFound,
    #[error("the channel has not just one tournament")]
    WhichOf(Vec<TournamentInfo>),
    #[error("game {0} is in no tournament")]
    NotAFixture(GameId),
    #[error("the winner did not play in game {0}")]
    NotInGame(GameId),
    #[error("it would do more than was confirmed")]
    Unconfirmed,
}
