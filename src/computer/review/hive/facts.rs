//! What players look for on a board, as predicates of the rules.

use serde::{Deserialize, Serialize};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fact {
    QueenSurrounded(Colour),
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
}

impl Fact {
    /// The side that it is good for.
    pub fn favours(self) -> Colour {
        match self {
            Self::QueenFreed(colour)
            | Self::PillbugGuards(colour)
            | Self::QueenEased(colour, _) => colour,
            Self::QueenSurrounded(colour)
            | Self::QueenTrapped(colour)
            | Self::PillbugShutDown(colour)
            | Self::QueenCrowded(colour, _)
            | Self::NoRoomToPlace(colour) => !colour,
            Self::Freed(piece) => piece.colour(),
            Self::Covered(piece) | Self::Pinned(piece) | Self::Blocked(piece) => !piece.colour(),
        }
    }

    /// All that holds of `now` and not of `then`, the most telling first.
    pub(super) fn between(then: &Game, now: &Game) -> Vec<Self> {
        let of_sides = [escape, rescue, crowding, room].into_iter().flat_map(|find| {
            Colour::BOTH.into_iter().filter_map(move |colour| find(colour, then, now))
        });
        let pieces = BY_WORTH
            .into_iter()
            .flat_map(|bug| Pieces::of_bug(bug) & then.board().placed() & now.board().placed());
        of_sides.chain(pieces.filter_map(|piece| freedom(piece, then, now))).collect()
    }
}

fn escape(colour: Colour, then: &Game, now: &Game) -> Option<Fact> {
    let queen = comparable_queen(colour, then, now)?;
    let can_escape = |game| can_move(game, queen) || can_be_rescued(game, queen);
    if can_escape(then) && !can_escape(now) {
        Some(Fact::QueenTrapped(colour))
    } else {
        (!can_move(then, queen) && can_move(now, queen)).then_some(Fact::QueenFreed(colour))
    }
}

fn rescue(colour: Colour, then: &Game, now: &Game) -> Option<Fact> {
    let queen = comparable_queen(colour, then, now)?;
    match (can_be_rescued(then, queen), can_be_rescued(now, queen)) {
        (true, false) => Some(Fact::PillbugShutDown(colour)),
        (false, true) => Some(Fact::PillbugGuards(colour)),
        _ => None,
    }
}

fn crowding(colour: Colour, then: &Game, now: &Game) -> Option<Fact> {
    match (then.around_queen(colour), now.around_queen(colour)) {
        (..6, 6) => Some(Fact::QueenSurrounded(colour)),
        (then, now) if now > then && now >= CROWD => Some(Fact::QueenCrowded(colour, now)),
        (then, now) if now < then && then >= CROWD => Some(Fact::QueenEased(colour, now)),
        _ => None,
    }
}

fn room(colour: Colour, then: &Game, now: &Game) -> Option<Fact> {
    let has_room = |game: &Game| game.board().count_placement_cells(colour) > 0;
    let has_reserve = now.reserve(colour).next().is_some();
    (has_reserve && has_room(then) && !has_room(now)).then_some(Fact::NoRoomToPlace(colour))
}

fn freedom(piece: Piece, then: &Game, now: &Game) -> Option<Fact> {
    let is_top = |game: &Game| game.board().tops().has(piece);
    match (can_move(then, piece), can_move(now, piece)) {
        _ if is_resting(then.board(), piece) || is_resting(now.board(), piece) => None,
        _ if is_top(then) && !is_top(now) => Some(Fact::Covered(piece)),
        (true, false) if now.is_pinned(piece) => Some(Fact::Pinned(piece)),
        (true, false) => Some(Fact::Blocked(piece)),
        (false, true) => Some(Fact::Freed(piece)),
        _ => None,
    }
}

/// A side's queen, if she is in play in both positions and none of her pieces is resting. While one is, what
/// she can do depends on which turn is meant.
fn comparable_queen(colour: Colour, then: &Game, now: &Game) -> Option<Piece> {
    let queen = Piece::first(colour, Bug::Queen);
    let is_clear = |board: &Board| {
        board.placed().has(queen)
            && !Pieces::of_colour(colour).any(|piece| is_resting(board, piece))
    };
    (is_clear(then.board()) && is_clear(now.board())).then_some(queen)
}

/// Whether the other side has just thrown it.
fn is_resting(board: &Board, piece: Piece) -> bool {
    board.last_moved() == Some(piece) && board.to_move() == piece.colour()
}

/// Whether it could move by itself, on its side's turn.
fn can_move(game: &Game, piece: Piece) -> bool {
    let board = game.board();
    let mut has_a_move = false;
    if board.tops().has(piece) && !game.is_pinned(piece) && board.queen(piece.colour()).is_some() {
        board.for_each_walk(piece, |_| has_a_move = true);
    }
    has_a_move
}

/// Whether her own side could throw the `queen`, on its turn.
fn can_be_rescued(game: &Game, queen: Piece) -> bool {
    let board = game.board();
    let throwers = board.throwers(board.tops() & Pieces::of_colour(queen.colour()));
    let mut throws = throwers.map(|thrower| board.throws_by(thrower));
    !game.is_pinned(queen)
        && throws.any(|throws| throws.pieces.has(queen) && !throws.landings.is_empty())
}
