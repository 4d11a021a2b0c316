//! What a player sees at a glance: which pieces are free, what they hold down, and how the queens stand.

use crate::rules::hive::board::Board;
use crate::rules::hive::cell::{Cell, Sides};
use crate::rules::hive::piece::{ByPiece, Pieces};
use crate::rules::hive::{Bug, Colour, Piece};

/// The eight bugs, and a mosquito that can move as an ant.
pub const KINDS: usize = 9;
const AS_AN_ANT: usize = KINDS - 1;

/// What a piece in play is free to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Free,
    OnTop,
    Pinned,
    /// It could be lifted, but has nowhere to slide.
    Enclosed,
    /// It has just been thrown.
    Resting,
    Covered,
}

impl State {
    pub const COUNT: usize = 6;

    pub fn can_move(self) -> bool {
        matches!(self, Self::Free | Self::OnTop)
    }
}

/// What a pillbug could do for a queen.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rescue {
    None,
    /// One could be placed next to her.
    InReserve,
    /// One is next to her, but has nowhere to put her.
    Blocked,
    /// It could throw her, if she were not pinned.
    Pinned,
    /// It can throw her, to a cell with four or more neighbours.
    Cramped,
    /// It can throw her to a cell with three neighbours.
    Fair,
    /// It can throw her to a cell with fewer.
    Roomy,
}

impl Rescue {
    pub const COUNT: usize = 7;
}

/// A board, with what several features need worked out once.
pub struct Survey<'a> {
    pub board: &'a Board,
    /// The pieces that [can move](State::can_move).
    pub mobile: Pieces,
    /// The ants, and the mosquitoes that can move as they do.
    pub ants: Pieces,
    queens: [Option<Cell>; 2],
    states: ByPiece<State>,
}

impl<'a> Survey<'a> {
    #[inline]
    pub fn new(board: &'a Board) -> Self {
        let (tops, pinned) = (board.tops(), board.pinned(board.tops()));
        let ants = tops & Pieces::of_bug(Bug::Ant);
        let copying_ants = (board.placed() & Pieces::of_bug(Bug::Mosquito)).such_that(|mosquito| {
            let beside = ants.such_that(|ant| board.cell(ant).touches(board.cell(mosquito)));
            board.beneath(mosquito).is_none() & !beside.is_empty()
        });

        let mut states = ByPiece::all(State::Pinned);
        let mut mobile = Pieces::NONE;
        for piece in tops - pinned {
            let state = unpinned_state(board, piece);
            states[piece] = state;
            mobile = mobile | Pieces::only(piece).such_that(|_| state.can_move());
        }
        for piece in board.placed() - tops {
            states[piece] = State::Covered;
        }
        let queens = Colour::BOTH.map(|colour| board.queen(colour));
        Self { board, mobile, ants: Pieces::of_bug(Bug::Ant) | copying_ants, queens, states }
    }

    /// A number below [`KINDS`].
    #[inline]
    pub fn kind(&self, piece: Piece) -> usize {
        let copies_an_ant = (self.ants & Pieces::of_bug(Bug::Mosquito)).has(piece);
        if copies_an_ant { AS_AN_ANT } else { piece.bug() as usize }
    }

    #[inline]
    pub fn state(&self, piece: Piece) -> State {
        self.states[piece]
    }

    /// How far `cell` is from the queen of `colour`, who is very far until she is placed.
    #[inline]
    pub fn distance(&self, cell: Cell, colour: Colour) -> usize {
        self.queens[colour as usize].map_or(usize::MAX, |queen| cell.distance(queen))
    }

    /// How many neighbours the queen of `colour` has.
    #[inline]
    pub fn crowding(&self, colour: Colour) -> usize {
        self.queens[colour as usize].map_or(0, |queen| self.board.around(queen).count())
    }

    /// The piece beside `cell`, if there is just one. Whatever stands on `cell` pins it.
    #[inline]
    pub fn only_neighbour(&self, cell: Cell) -> Option<Piece> {
        let mut sides = self.board.around(cell);
        if sides.has_several() {
            return None;
        }
        self.board.top(cell + sides.next()?)
    }

    /// Whether the neighbours of `piece` are in one run but for that on `cell`, so that only it pins.
    #[inline]
    pub fn is_held_only_from(&self, piece: Piece, cell: Cell) -> bool {
        let own_cell = self.board.cell(piece);
        let others = self.board.around(own_cell) & !own_cell.side_towards(cell);
        !others.run_starts().has_several() && self.board.beneath(piece).is_none()
    }

    /// Whether `piece`, which is free, can move to an empty cell beside `queen`.
    #[inline]
    pub fn reaches(&self, piece: Piece, queen: Cell) -> bool {
        let mut reaches = false;
        self.board
            .for_each_walk(piece, |to| reaches |= to.touches(queen) & (self.board.height(to) == 0));
        reaches
    }

    /// Whether `colour` may place a piece on `cell`, which is empty and beside the hive.
    #[inline]
    pub fn may_place(&self, cell: Cell, colour: Colour) -> bool {
        self.board.touching(cell, !colour) == Sides::NONE
    }

    /// The best that a pillbug of `colour` could do for its own queen, who stands on `queen`.
    pub fn rescue(&self, colour: Colour, queen: Cell) -> Rescue {
        let board = self.board;
        let may_throw = Pieces::of_bug(Bug::Pillbug) | Pieces::of_bug(Bug::Mosquito);
        let beside = (board.tops() & Pieces::of_colour(colour) & may_throw)
            .such_that(|piece| board.cell(piece).touches(queen));
        let throwers = board.throwers(beside);
        if let Some(best) = throwers.map(|thrower| self.rescue_by(thrower, queen)).max() {
            return best;
        }
        let has_pillbug = board.reserve().has(Piece::first(colour, Bug::Pillbug));
        let mut gaps = queen.across(!board.around(queen));
        if has_pillbug && gaps.any(|gap| self.may_place(gap, colour)) {
            Rescue::InReserve
        } else {
            Rescue::None
        }
    }

    fn rescue_by(&self, thrower: Piece, queen: Cell) -> Rescue {
        let board = self.board;
        let over = board.cell(thrower);
        let neighbours_at = |cell: Cell| (board.around(cell) & !cell.side_towards(queen)).count();
        match over.across(!board.around(over)).map(neighbours_at).min() {
            None => Rescue::Blocked,
            _ if board.height(queen) > 1 => Rescue::Blocked,
            _ if self.state(Piece::first(thrower.colour(), Bug::Queen)) == State::Pinned => {
                Rescue::Pinned
            }
            Some(4..) => Rescue::Cramped,
            Some(3) => Rescue::Fair,
            Some(_) => Rescue::Roomy,
        }
    }
}

/// That of a top piece that does not hold the hive together.
#[inline]
fn unpinned_state(board: &Board, piece: Piece) -> State {
    let only_slides = matches!(piece.bug(), Bug::Queen | Bug::Spider | Bug::Ant | Bug::Pillbug);
    if board.beneath(piece).is_some() {
        State::OnTop
    } else if only_slides & board.around(board.cell(piece)).slides().is_empty() {
        State::Enclosed
    } else if (board.last_moved() == Some(piece)) & (piece.colour() == board.to_move()) {
        State::Resting
    } else {
        State::Free
    }
}
