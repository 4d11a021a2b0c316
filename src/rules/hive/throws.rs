//! Throws: who can make them, and why one cannot be made.

use super::board::{Board, Step};
use super::cell::{Cell, Sides};
use super::piece::Pieces;
use super::{Bug, Game, Hex, Move, Piece, Refusal};

/// A legal move that a throw can make, whether or not the piece could also get there by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Throw {
    pub thrower: Piece,
    pub piece: Piece,
    pub to: Hex,
}

impl Game {
    /// Every throw that the player to move can make.
    pub(crate) fn throws(&self) -> Vec<Throw> {
        let mut throws = vec![];
        for play in self.legal_moves() {
            if let Move::Play(piece, to) = play
                && self.locate(piece).is_some()
            {
                let throwers = self.board().throwers_of(Step { piece, to: to.into() });
                throws.extend(throwers.map(|thrower| Throw { thrower, piece, to }));
            }
        }
        throws
    }

    /// Whether `piece`, for which going to `to` is a legal move, gets there only by being thrown.
    pub(crate) fn needs_throw(&self, piece: Piece, to: Hex) -> bool {
        matches!(self.board().check(Step { piece, to: to.into() }), Ok(Some(_)))
    }

    /// Why a piece in play cannot be thrown anywhere, if it cannot.
    pub(crate) fn why_not_thrown(&self, piece: Piece) -> Option<Refusal> {
        let board = self.board();
        if board.would_be_throwers(piece).is_empty() {
            return Some(Refusal::NoThrower { piece });
        }
        if let Err(refusal) = board.check_piece(piece).and_then(|()| board.check_throwable(piece)) {
            return Some(refusal);
        }
        self.throws().iter().all(|throw| throw.piece != piece).then(|| board.why_no_landing(piece))
    }

    /// Checks the cell that a piece is thrown to, given that it can be thrown somewhere.
    pub(crate) fn check_throw(&self, piece: Piece, to: Hex) -> Result<(), Refusal> {
        if self.throws().iter().any(|throw| (throw.piece, throw.to) == (piece, to)) {
            Ok(())
        } else {
            Err(self.board().why_no_throw(piece, to.into()))
        }
    }
}

impl Board {
    /// Those who can throw a piece in play to the step's cell, if it is free to be lifted.
    pub(super) fn throwers_of(&self, Step { piece, to }: Step) -> Pieces {
        let can_throw = |&thrower: &Piece| {
            let throws = self.throws_by(thrower);
            throws.pieces.has(piece) && throws.over.across(throws.landings).any(|cell| cell == to)
        };
        self.able_throwers(piece).filter(can_throw).collect()
    }

    /// The mover's pieces next to `piece` that have the pillbug's power, even if they are resting or covered.
    pub(super) fn would_be_throwers(&self, piece: Piece) -> Pieces {
        let cell = self.cell(piece);
        let pillbug = Piece::first(self.to_move(), Bug::Pillbug);
        let uncovered = self.throwers(self.neighbours(cell) & Pieces::of_colour(self.to_move()));
        match self.locate(pillbug) {
            Some(beside) if beside.touches(cell) => uncovered | Pieces::only(pillbug),
            _ => uncovered,
        }
    }

    /// Those of them that `to` is an empty cell next to.
    pub(super) fn would_be_throwers_to(&self, piece: Piece, to: Cell) -> Pieces {
        let is_beside = |&thrower: &Piece| self.height(to) == 0 && self.cell(thrower).touches(to);
        self.would_be_throwers(piece).filter(is_beside).collect()
    }

    /// Checks what a throw needs besides a piece that can be lifted, wherever it would land.
    pub(super) fn check_throwable(&self, piece: Piece) -> Result<(), Refusal> {
        self.first_able(self.would_be_throwers(piece)).ok_or(Refusal::NoThrower { piece })??;
        match self.beneath(piece) {
            Some(_) => Err(Refusal::ThrowFromStack { piece }),
            None => Ok(()),
        }
    }

    pub(super) fn why_no_throw(&self, piece: Piece, to: Cell) -> Refusal {
        if let Err(refusal) = self.check_throwable(piece) {
            return refusal;
        }
        match (
            self.first_able(self.would_be_throwers_to(piece, to)),
            self.able_throwers(piece).first(),
        ) {
            (Some(Err(refusal)), _) => refusal,
            (None, Some(thrower)) => Refusal::ThrowOutOfReach { thrower },
            _ => Refusal::Gate { piece },
        }
    }

    /// Why a piece that passes [`check_throwable`](Self::check_throwable) has nowhere to be thrown to.
    pub(super) fn why_no_landing(&self, piece: Piece) -> Refusal {
        let mut throwers = self.able_throwers(piece);
        match throwers.first() {
            Some(thrower) if throwers.all(|each| self.around(self.cell(each)) == Sides::ALL) => {
                Refusal::NoLanding { thrower }
            }
            _ => Refusal::Gate { piece },
        }
    }

    fn able_throwers(&self, piece: Piece) -> Pieces {
        self.would_be_throwers(piece) & self.not_resting()
    }

    /// The first of `throwers` that can throw, or else why the first cannot. None if there are none.
    fn first_able(&self, throwers: Pieces) -> Option<Result<Piece, Refusal>> {
        let thrower = (throwers & self.not_resting()).first().or(throwers.first())?;
        Some(self.check_free_to_act(thrower, self.cell(thrower)).map(|()| thrower))
    }
}
