//! Why a tournament will not do something.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("it is over")]
    Finished,
    #[error("it was cancelled")]
    Cancelled,
    #[error("it has already started")]
    AlreadyStarted,
    #[error("it has {has} entrants, and needs {needs}")]
    TooFew { has: usize, needs: usize },
    #[error("it takes no more entries")]
    EntryClosed,
    #[error("its {0} seats are taken")]
    Full(usize),
    #[error("{0} seats are taken, which is more than it would have")]
    SeatsTaken(usize),
    #[error("it has no next season to come back in")]
    NoSeasons,
    #[error("they have played, so their results are their own")]
    HasPlayed,
    #[error("a later round has been made from their games")]
    TooLateToReplace,
    #[error("the others at their table have played on without them")]
    TableWentOn,
    #[error("they have already joined")]
    AlreadyIn,
    #[error("an organiser removed them")]
    Barred,
    #[error("they are not in it")]
    NotIn,
    #[error("they have been knocked out")]
    KnockedOut,
    #[error("it has no such game, or no such seat in it")]
    NoSuchGame,
    #[error("the game already stands so")]
    AlreadyRuled,
    #[error("the game has no ruling to undo")]
    NotRuled,
    #[error("the match is being played again because of the game's result")]
    ReplayDepends,
    #[error("the next round's match was made from the game's result")]
    NextMatchDepends,
}
