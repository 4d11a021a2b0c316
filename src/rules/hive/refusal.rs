//! The rules that a move can break.

use super::{Bug, Piece};

/// Why a Hive move is not legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it means")]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("a player may pass only when there is no other move")]
    CannotPass,
    #[error("this game is played without the {bug}")]
    NotInGame { bug: Bug },
    #[error("{piece} belongs to the other player")]
    NotYours { piece: Piece },
    #[error("{piece} is not on the board, so it cannot show where to go")]
    UnknownReference { piece: Piece },
    #[error("only the first move of a game needs no destination")]
    NoDestination,
    #[error("{next} must enter play before {piece}")]
    OutOfOrder { piece: Piece, next: Piece },
    #[error("the tournament opening forbids the queen on a player's first turn")]
    QueenTooEarly,
    #[error("the queen must be placed this turn")]
    QueenDue,
    #[error("nothing may move or be thrown until the player's queen is placed")]
    QueenNotPlaced,
    #[error("a new piece goes on the ground, and that cell is occupied")]
    PlacedOnTop,
    #[error("a new piece may not touch the other colour")]
    TouchesEnemy,
    #[error("every empty cell next to the player's pieces touches the other colour")]
    NowhereToPlace,
    #[error("that cell does not touch the hive")]
    Detached,
    #[error("{piece} is already there")]
    AlreadyThere { piece: Piece },
    #[error("{piece} is covered by {by}")]
    Covered { piece: Piece, by: Piece },
    #[error("{piece} was just thrown, and must rest for a turn")]
    Stunned { piece: Piece },
    #[error("lifting {piece} would split the hive")]
    SplitsHive { piece: Piece },
    #[error("{piece} cannot end its move on another piece")]
    CannotClimb { piece: Piece },
    #[error("{piece} cannot squeeze through the gap")]
    Gate { piece: Piece },
    #[error("{piece} would lose touch with the hive on the way")]
    LosesTouch { piece: Piece },
    #[error("{piece} cannot get there: {}", how_it_moves(piece.bug()))]
    OutOfReach { piece: Piece },
    #[error("{piece} touches only a mosquito, which gives it no move")]
    NothingToCopy { piece: Piece },
    #[error("{piece} moved on the last turn, so it cannot be thrown")]
    JustMoved { piece: Piece },
    #[error("{piece} is in a stack, so it cannot be thrown")]
    ThrowFromStack { piece: Piece },
    #[error("a thrown piece must land on an empty cell next to {thrower}")]
    ThrowOutOfReach { thrower: Piece },
    #[error("{thrower} has no empty cell next to it, for a thrown piece to land on")]
    NoLanding { thrower: Piece },
    #[error("none of the player's pieces next to {piece} has the pillbug's power")]
    NoThrower { piece: Piece },
    #[error("{piece} has nowhere to go: {}", how_it_moves(piece.bug()))]
    NowhereToGo { piece: Piece },
}

fn how_it_moves(bug: Bug) -> &'static str {
    match bug {
        Bug::Queen => "the queen slides one cell",
        Bug::Spider => "a spider slides exactly three cells, without turning back",
        Bug::Beetle => "a beetle steps one cell",
        Bug::Grasshopper => "a grasshopper jumps straight over pieces to the first empty cell",
        Bug::Ant => "an ant slides around the hive",
        Bug::Mosquito => "a mosquito moves as a piece that it touches, or as a beetle on the hive",
        Bug::Ladybug => "a ladybug takes two steps on top of the hive, then one down",
        Bug::Pillbug => "a pillbug slides one cell",
    }
}
