//! What players look for on a board, as predicates of the rules.

use crate::rules::hive::board::Board;
use crate::rules::hive::piece::Pieces;
use crate::rules::hive::{Bug, Colour, Game, Piece};

/// Fewer neighbours than this are no danger to a queen.
const CROWD: usize = 3;
/// Those that it matters most to stop come first. Queens have facts of their own.
const BY_WORTH: [Bug; 7] = [
    Bug::Ant,
    Bug::Mosquito,
    Bug::Beetle,
    Bug::Pillbug,
    Bug::Ladybug,
    Bug::Grasshopper,
    Bug::Spider,
];

/// Something that holds of one position, and not of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// The queen can neither move, nor be thrown by her own side.
    QueenTrapped(Colour),
    /// She can move.
    QueenFreed(Colour),
    /// Her side cannot throw her.
    PillbugShutDown(Colour),
    /// It can.
    PillbugGuards(Colour),
    /// She has more neighbours: this many.
    QueenCrowded(Colour, usize),
    /// She has fewer: this many.
    QueenEased(Colour, usize),
    /// A side has pieces in its reserve, and no cell to place one on.
    NoRoomToPlace(Colour),
    Covered(Piece),
    /// Lifting it would split the hive.
    Pinned(Piece),
    /// It could be lifted, but has nowhere to go.
    Blocked(Piece),
    /// It can move.
    Freed(Piece),
    /// It has left the reserve, and can move.
    BroughtIn(Piece),
}

impl Fact {
    /// The side that it is good for.
    pub fn favours(self) -> Colour {
        match self {
            Self::QueenFreed(colour)
            | Self::PillbugGuards(colour)
            | Self::QueenEased(colour, _) => colour,
            Self::QueenTrapped(colour)
            | Self::PillbugShutDown(colour)
            | Self::QueenCrowded(colour, _)
            | Self::NoRoomToPlace(colour) => !colour,
            Self::Freed(piece) | Self::BroughtIn(piece) => piece.colour(),
            Self::Covered(piece) | Self::Pinned(piece) | Self::Blocked(piece) => !piece.colour(),
        }
    }

    /// All that holds of `now` and not of `then`, the most telling first.
    pub(super) fn between(then: &Game, now: &Game) -> Vec<Self> {
        let of_queens = Colour::BOTH.map(|colour| of_queen(colour, then, now));
        let (then, now) = (then.board(), now.board());
        let has_no_room = |&colour: &Colour| {
            let has_reserve = !(now.reserve() & Pieces::of_colour(colour)).is_empty();
            has_reserve
                && then.count_placement_cells(colour) > 0
                && now.count_placement_cells(colour) == 0
        };
        let pieces = BY_WORTH.into_iter().flat_map(|bug| Pieces::of_bug(bug) & now.placed());
        (of_queens.into_iter().flatten().flatten())
            .chain(Colour::BOTH.into_iter().filter(has_no_room).map(Self::NoRoomToPlace))
            .chain(pieces.filter_map(|piece| of_piece(piece, then, now)))
            .collect()
    }
}

fn of_piece(piece: Piece, then: &Board, now: &Board) -> Option<Fact> {
    match (can_move(then, piece), can_move(now, piece)) {
        _ if is_resting(then, piece) || is_resting(now, piece) => None,
        (_, true) if !then.placed().has(piece) => Some(Fact::BroughtIn(piece)),
        _ if then.tops().has(piece) && !now.tops().has(piece) => Some(Fact::Covered(piece)),
        (true, false) if is_pinned(now, piece) => Some(Fact::Pinned(piece)),
        (true, false) => Some(Fact::Blocked(piece)),
        (false, true) => Some(Fact::Freed(piece)),
        _ => None,
    }
}

fn of_queen(colour: Colour, then: &Game, now: &Game) -> [Option<Fact>; 3] {
    let queen = Piece::first(colour, Bug::Queen);
    let crowding = match [then, now].map(|game| game.around_queen(colour)) {
        [then, now] if now > then && now >= CROWD => Some(Fact::QueenCrowded(colour, now)),
        [then, now] if now < then && then >= CROWD => Some(Fact::QueenEased(colour, now)),
        _ => None,
    };
    let boards = [then.board(), now.board()];
    // While a piece rests, what the queen can do depends on which turn is meant.
    let is_clear = |board: &Board| {
        let rests = |piece: Piece| piece.colour() == colour && is_resting(board, piece);
        board.placed().has(queen) && !board.last_moved().is_some_and(rests)
    };
    if !boards.into_iter().all(is_clear) {
        return [None, None, crowding];
    }
    let moves = boards.map(|board| can_move(board, queen));
    let throws = boards.map(|board| can_be_rescued(board, queen));
    let escape = match (moves, throws) {
        ([true, false], [_, false]) | ([_, false], [true, false]) => {
            Some(Fact::QueenTrapped(colour))
        }
        ([false, true], _) => Some(Fact::QueenFreed(colour)),
        _ => None,
    };
    let rescue = match throws {
        [true, false] => Some(Fact::PillbugShutDown(colour)),
        [false, true] => Some(Fact::PillbugGuards(colour)),
        _ => None,
    };
    [escape, rescue, crowding]
}

/// Whether the other side has just thrown it.
fn is_resting(board: &Board, piece: Piece) -> bool {
    board.last_moved() == Some(piece) && board.to_move() == piece.colour()
}

fn is_pinned(board: &Board, piece: Piece) -> bool {
    !board.pinned(board.tops() & Pieces::only(piece)).is_empty()
}

/// Whether it could move by itself, on its side's turn.
fn can_move(board: &Board, piece: Piece) -> bool {
    let mut has_a_move = false;
    if board.tops().has(piece) && !is_pinned(board, piece) && board.queen(piece.colour()).is_some()
    {
        board.for_each_walk(piece, |_| has_a_move = true);
    }
    has_a_move
}

/// Whether her own side could throw the `queen`, on its turn.
fn can_be_rescued(board: &Board, queen: Piece) -> bool {
    let throwers = board.throwers(board.tops() & Pieces::of_colour(queen.colour()));
    let mut throws = throwers.map(|thrower| board.throws_by(thrower));
    !is_pinned(board, queen)
        && throws.any(|throws| throws.pieces.has(queen) && !throws.landings.is_empty())
}
