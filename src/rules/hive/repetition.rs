//! The repetition rule: when two positions are the same.
//!
//! They are the same if they have the same stacks on the same cells, the same side to move, and the
//! same resting piece where its rest changes the legal moves.

use super::board::Board;
use super::cell::Cell;
use super::piece::{ByPiece, Pieces};
use super::{Bug, Hex};

/// What the rule needs to know of a position that has stood.
#[derive(Clone, Copy, Debug)]
pub struct PositionKey {
    hash: u64,
    /// Where the first queen in play stands, because the hash cannot tell a hive from one that has
    /// drifted right round the wrapped grid. With no queen, nothing can have moved.
    queen_hex: Hex,
    /// Where the last turn put a piece down, unless it was a pass.
    last_moved: Option<Cell>,
}

impl PositionKey {
    /// The key of `board`, whose pieces stand on `hexes`.
    pub fn new(board: &Board, hexes: &ByPiece<Hex>) -> Self {
        let queen = (board.placed() & Pieces::of_bug(Bug::Queen)).next();
        Self {
            hash: board.hash(),
            queen_hex: queen.map_or(Hex::ORIGIN, |queen| hexes[queen]),
            last_moved: board.last_moved().map(|piece| board.cell(piece)),
        }
    }

    /// The position's [`Board::hash`].
    pub fn hash(&self) -> u64 {
        self.hash
    }

    fn has_same_stacks_and_mover(&self, other: &Self) -> bool {
        self.hash == other.hash && self.queen_hex == other.queen_hex
    }
}

/// The indices of the earlier `keys` that are the same position as `current`, the key of `board`.
pub fn recurrences<'a>(
    board: &Board,
    current: &PositionKey,
    keys: impl Iterator<Item = &'a PositionKey>,
) -> impl Iterator<Item = usize> {
    // Comparing rests means generating moves, so it comes last. By then the earlier position is known
    // to have the stacks of `board`, which can therefore stand in for it.
    let rest_matters =
        move |key: &PositionKey| key.last_moved.is_some_and(|cell| board.rest_matters(cell));
    let has_same_rest = move |earlier: &PositionKey| {
        earlier.last_moved == current.last_moved || !rest_matters(current) && !rest_matters(earlier)
    };
    keys.enumerate()
        .filter(move |(_, key)| key.has_same_stacks_and_mover(current) && has_same_rest(key))
        .map(|(index, _)| index)
}
