//! Why a session will not do something.

use crate::ids::UserId;
use crate::rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the starter invited themselves")]
    ChallengedSelf,
    #[error("{0} was invited twice")]
    InvitedTwice(UserId),
    #[error("there are more players than seats")]
    TooManyPlayers,
    #[error("they already have a seat")]
    AlreadySeated,
    #[error("every free seat is held for someone else")]
    NotInvited,
    #[error("no seat is open")]
    NoOpenSeat,
    #[error("the game has already started")]
    AlreadyStarted,
    #[error("the game has not started")]
    NotStarted,
    #[error("the game is over")]
    Over,
    #[error("they have no seat")]
    NotAPlayer,
    #[error("someone else opened the game")]
    NotTheStarter,
    #[error("they have left the game")]
    HasLeft,
    #[error("it is not their turn")]
    NotYourTurn,
    #[error("the control is from an earlier turn")]
    Stale,
    #[error("this game has no draws or takebacks")]
    NoOffers,
    #[error("this game was agreed without takebacks")]
    NoTakebacks,
    #[error("leaving would no longer have the effect that was promised")]
    LeavingChanged,
    #[error("they have made an offer this turn")]
    AlreadyOffered,
    #[error("the game is not under way")]
    TooEarlyToDraw,
    #[error("they have made no move")]
    NothingToUndo,
    #[error("the offer is their own")]
    OwnOffer,
    #[error("the offer has lapsed")]
    OfferLapsed,
    #[error("they have no hint to take")]
    NoHints,
    #[error("they are the crowd's opponent")]
    NotInCrowd,
    #[error("nobody has run out of time")]
    NobodyOverdue,
    #[error("it is their own time that has run out")]
    OutOfTime,
    #[error("the game's channel is usable")]
    NotPaused,
    #[error(transparent)]
    Rules(#[from] rules::Refusal),
}
