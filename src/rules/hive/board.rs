//! A position on the wrapped grid, built to make and unmake moves quickly.

use super::cell::{ByCell, Cell, Sides};
use super::piece::{ByPiece, Pieces};
use super::{Bug, Colour, Direction, Opening, Options, Piece};

/// A piece and the cell that it ends on, whether placed, moved or thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub piece: Piece,
    pub to: Cell,
}

/// What [`Board::unmake`] needs to take a move back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Undo {
    from: Option<Cell>,
    last_moved: Option<Piece>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Stack {
    height: u8,
    /// This means nothing at height 0.
    top: TopPiece,
    /// For each colour, the sides on which a stack of that colour stands.
    touching: [Sides; 2],
}

/// A piece with a default, so that an empty cell costs no extra byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct TopPiece(Piece);

impl Default for TopPiece {
    fn default() -> Self {
        Self(Piece::first(Colour::White, Bug::Queen))
    }
}

/// The pieces and whose turn it is. Only `put` and `lift` change the pieces, and they keep
/// everything derived in step. Nothing here checks that a move is legal.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    stacks: ByCell<Stack>,
    cells: ByPiece<Cell>,
    beneath: ByPiece<Option<Piece>>,
    placed: Pieces,
    covered: Pieces,
    reserve: Pieces,
    /// How many empty regions the hive encloses, kept by Euler's formula. With none, no piece lies
    /// on a ring.
    holes: i8,
    hash: u64,
    plies: u32,
    last_moved: Option<Piece>,
    opening: Opening,
}

impl Board {
    pub fn new(options: Options) -> Self {
        Self {
            stacks: ByCell::default(),
            cells: ByPiece::default(),
            beneath: ByPiece::default(),
            placed: Pieces::NONE,
            covered: Pieces::NONE,
            reserve: options.expansions.pieces(),
            // The first piece touches nothing, and takes this to zero.
            holes: 1,
            hash: 0,
            plies: 0,
            last_moved: None,
            opening: options.opening,
        }
    }

    pub fn to_move(&self) -> Colour {
        Colour::BOTH[self.plies as usize % 2]
    }

    /// Turns taken so far, passes included.
    pub fn plies(&self) -> u32 {
        self.plies
    }

    /// The piece that the last turn put down. It cannot move, throw or be thrown on this one.
    pub fn last_moved(&self) -> Option<Piece> {
        self.last_moved
    }

    /// A hash of the stacks and the side to move, in which like pieces are interchangeable.
    pub fn hash(&self) -> u64 {
        self.hash ^ u64::from(self.plies % 2)
    }

    pub fn placed(&self) -> Pieces {
        self.placed
    }

    pub fn reserve(&self) -> Pieces {
        self.reserve
    }

    /// The top piece of every stack.
    pub fn tops(&self) -> Pieces {
        self.placed - self.covered
    }

    /// Where `piece` stands, which means nothing unless it is [`placed`](Self::placed).
    pub fn cell(&self, piece: Piece) -> Cell {
        self.cells[piece]
    }

    pub fn locate(&self, piece: Piece) -> Option<Cell> {
        self.placed.has(piece).then(|| self.cells[piece])
    }

    pub fn beneath(&self, piece: Piece) -> Option<Piece> {
        self.beneath[piece]
    }

    pub fn height(&self, cell: Cell) -> u8 {
        self.stacks[cell].height
    }

    pub fn top(&self, cell: Cell) -> Option<Piece> {
        let stack = self.stacks[cell];
        (stack.height > 0).then_some(stack.top.0)
    }

    /// The occupied sides of `cell`.
    pub fn around(&self, cell: Cell) -> Sides {
        let [white, black] = self.stacks[cell].touching;
        white | black
    }

    /// The sides of `cell` on which a stack of `colour` stands.
    pub fn touching(&self, cell: Cell, colour: Colour) -> Sides {
        self.stacks[cell].touching[colour as usize]
    }

    /// The top pieces around `cell`.
    pub fn neighbours(&self, cell: Cell) -> Pieces {
        cell.across(self.around(cell)).map(|next| self.stacks[next].top.0).collect()
    }

    pub fn has_holes(&self) -> bool {
        self.holes > 0
    }

    pub fn queen(&self, colour: Colour) -> Option<Cell> {
        self.locate(Piece::first(colour, Bug::Queen))
    }

    pub fn is_surrounded(&self, colour: Colour) -> bool {
        self.queen(colour).is_some_and(|cell| self.around(cell) == Sides::ALL)
    }

    /// Whether either queen is surrounded, which ends the game.
    pub fn has_surrounded_queen(&self) -> bool {
        Colour::BOTH.into_iter().any(|colour| self.is_surrounded(colour))
    }

    /// Whether the side to move has reached its fourth turn without its queen.
    pub fn queen_is_due(&self) -> bool {
        self.plies >= 6 && self.queen(self.to_move()).is_none()
    }

    /// Whether the opening rule keeps the queen out of this turn.
    pub fn queen_is_early(&self) -> bool {
        self.plies < 2 && self.opening == Opening::Tournament
    }

    /// Whether any move would be forbidden if the top piece on `cell` were the one that must rest.
    pub fn rest_matters(&self, cell: Cell) -> bool {
        if (self.placed & Pieces::of_bug(Bug::Pillbug)).is_empty() {
            return false;
        }
        let count_with = |last_moved| Self { last_moved, ..self.clone() }.count_steps();
        count_with(self.top(cell)) != count_with(None)
    }

    /// Plays `step`, or passes.
    pub fn make(&mut self, step: Option<Step>) -> Undo {
        let mut undo = Undo { from: None, last_moved: self.last_moved };
        self.last_moved = step.map(|step| step.piece);
        self.plies += 1;
        if let Some(Step { piece, to }) = step {
            undo.from = self.locate(piece);
            if undo.from.is_some() {
                self.lift(piece);
            } else {
                self.reserve.toggle(piece);
                self.placed.toggle(piece);
            }
            self.put(piece, to);
        }
        undo
    }

    /// Takes back the move that gave `undo`, which must be the last one made.
    pub fn unmake(&mut self, undo: Undo) {
        if let Some(piece) = self.last_moved {
            self.lift(piece);
            if let Some(from) = undo.from {
                self.put(piece, from);
            } else {
                self.reserve.toggle(piece);
                self.placed.toggle(piece);
            }
        }
        self.plies -= 1;
        self.last_moved = undo.last_moved;
    }

    fn put(&mut self, piece: Piece, cell: Cell) {
        let beneath = self.top(cell);
        self.cells[piece] = cell;
        self.beneath[piece] = beneath;
        self.stacks[cell].top = TopPiece(piece);
        self.stacks[cell].height += 1;
        self.toggle_derived(piece, cell, 1);
    }

    fn lift(&mut self, piece: Piece) {
        let cell = self.cells[piece];
        self.toggle_derived(piece, cell, -1);
        self.stacks[cell].height -= 1;
        self.stacks[cell].top = self.beneath[piece].take().map(TopPiece).unwrap_or_default();
    }

    /// Adds (`sign` 1) or removes (-1) all that follows from `piece` being on top at `cell`.
    fn toggle_derived(&mut self, piece: Piece, cell: Cell, sign: i8) {
        self.hash ^= hash_of(piece, cell, self.height(cell));
        self.toggle_colour(cell, piece.colour());
        if let Some(beneath) = self.beneath[piece] {
            self.covered.toggle(beneath);
            self.toggle_colour(cell, beneath.colour());
        } else {
            // A cell that joins n separate runs of a connected hive closes n - 1 rings.
            self.holes += sign * (self.around(cell).run_starts().count() as i8 - 1);
        }
    }

    fn toggle_colour(&mut self, cell: Cell, colour: Colour) {
        for direction in Direction::ALL {
            self.stacks[cell + direction].touching[colour as usize].toggle(direction.opposite());
        }
    }
}

/// A Zobrist key, mixed on demand: a table of them would not fit the cache.
fn hash_of(piece: Piece, cell: Cell, height: u8) -> u64 {
    let kind = (piece.colour() as u64) << 3 | piece.bug() as u64;
    let mut key = ((cell.index() as u64) << 8 | u64::from(height) << 4 | kind)
        .wrapping_mul(0x9E37_79B9_7F4A_7C15);
    key = (key ^ key >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    key ^ key >> 29
}
