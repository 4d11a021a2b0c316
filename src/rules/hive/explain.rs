//! Checks one move, rule by rule, so as to name the rule that it breaks.

use super::board::{Board, Step};
use super::cell::Cell;
use super::piece::Pieces;
use super::{Bug, Piece, Refusal};

impl Board {
    /// Checks `step`, and returns who throws the piece if it cannot get there by itself.
    pub fn check(&self, Step { piece, to }: Step) -> Result<Option<Piece>, Refusal> {
        self.check_piece(piece)?;
        let Some(from) = self.locate(piece) else {
            self.check_placement(to)?;
            return Ok(None);
        };
        if from == to {
            return Err(Refusal::AlreadyThere { piece });
        }
        let own = piece.colour() == self.to_move();
        if own && self.can_walk(piece, to) {
            return Ok(None);
        }
        if let Some(thrower) = self.throwers_of(Step { piece, to }).first() {
            return Ok(Some(thrower));
        }
        Err(if own && !self.looks_like_a_throw(piece, from, to) {
            self.why_no_walk(piece, from, to)
        } else {
            self.why_no_throw(piece, to)
        })
    }

    /// Checks the rules that forbid touching `piece` at all, wherever it would go.
    pub fn check_piece(&self, piece: Piece) -> Result<(), Refusal> {
        let own = piece.colour() == self.to_move();
        let Some(from) = self.locate(piece) else { return self.check_reserve_piece(piece) };
        if !own && self.would_be_throwers(piece).is_empty() {
            return Err(Refusal::NotYours { piece });
        }
        if self.queen(self.to_move()).is_none() {
            return Err(if self.queen_is_due() {
                Refusal::QueenDue
            } else {
                Refusal::QueenNotPlaced
            });
        }
        if !own && self.last_moved() == Some(piece) {
            return Err(Refusal::JustMoved { piece });
        }
        self.check_free_to_act(piece, from)?;
        if !own {
            self.check_throwable(piece)?;
        }
        if !self.pinned(Pieces::only(piece)).is_empty() {
            return Err(Refusal::SplitsHive { piece });
        }
        Ok(())
    }

    /// Why a piece that passes [`check_piece`](Self::check_piece) has nowhere to go.
    pub fn why_nowhere(&self, piece: Piece) -> Refusal {
        let Some(from) = self.locate(piece) else { return Refusal::NowhereToPlace };
        let is_hemmed_in = piece.bug() != Bug::Ladybug && self.around(from).slides().is_empty();
        if piece.colour() != self.to_move() {
            self.why_no_landing(piece)
        } else if self.has_nothing_to_copy(piece, from) {
            Refusal::NothingToCopy { piece }
        } else if is_hemmed_in || self.beneath(piece).is_some() {
            Refusal::Gate { piece }
        } else {
            Refusal::NowhereToGo { piece }
        }
    }

    /// Checks that a piece in play, standing on `cell`, is neither covered nor resting.
    pub(super) fn check_free_to_act(&self, piece: Piece, cell: Cell) -> Result<(), Refusal> {
        match self.top(cell) {
            Some(top) if top != piece => Err(Refusal::Covered { piece, by: top }),
            _ if self.last_moved() == Some(piece) => Err(Refusal::Stunned { piece }),
            _ => Ok(()),
        }
    }

    fn check_reserve_piece(&self, piece: Piece) -> Result<(), Refusal> {
        let copies =
            self.reserve() & Pieces::of_bug(piece.bug()) & Pieces::of_colour(piece.colour());
        let is_queen = piece.bug() == Bug::Queen;
        match copies.first() {
            None => Err(Refusal::NotInGame { bug: piece.bug() }),
            Some(_) if piece.colour() != self.to_move() => Err(Refusal::NotYours { piece }),
            Some(_) if is_queen && self.queen_is_early() => Err(Refusal::QueenTooEarly),
            Some(_) if !is_queen && self.queen_is_due() => Err(Refusal::QueenDue),
            Some(next) if next != piece => Err(Refusal::OutOfOrder { piece, next }),
            Some(_) => Ok(()),
        }
    }

    fn check_placement(&self, to: Cell) -> Result<(), Refusal> {
        if self.height(to) > 0 {
            Err(Refusal::PlacedOnTop)
        } else if self.plies() > 1 && !self.touching(to, !self.to_move()).is_empty() {
            Err(Refusal::TouchesEnemy)
        } else {
            Ok(())
        }
    }

    /// Whether a move of one's own piece is more likely meant as a throw than as its own.
    fn looks_like_a_throw(&self, piece: Piece, from: Cell, to: Cell) -> bool {
        let steps = self.moves_as(piece, from).any(is_stepper);
        !(steps && from.touches(to) || self.would_be_throwers_to(piece, to).is_empty())
    }

    fn why_no_walk(&self, piece: Piece, from: Cell, to: Cell) -> Refusal {
        if self.has_nothing_to_copy(piece, from) {
            return Refusal::NothingToCopy { piece };
        }
        let touches_only_the_mover = self.around(to) == to.side_towards(from);
        if self.beneath(piece).is_none() && self.height(to) == 0 && touches_only_the_mover {
            return Refusal::Detached;
        }
        let bugs: Vec<_> = self.moves_as(piece, from).collect();
        let step = from.side_towards(to);
        let is_on_top = self.height(to) > 0;
        if is_on_top && !bugs.contains(&Bug::Beetle) {
            Refusal::CannotClimb { piece }
        } else if !is_on_top && bugs.contains(&Bug::Ant) {
            Refusal::Gate { piece }
        } else if !step.is_empty() && bugs.iter().copied().any(is_stepper) {
            if (self.around(from).gates() & step).is_empty() {
                Refusal::LosesTouch { piece }
            } else {
                Refusal::Gate { piece }
            }
        } else if bugs == [Bug::Spider] && self.around(from).slides().is_empty() {
            Refusal::Gate { piece }
        } else {
            Refusal::OutOfReach { piece }
        }
    }

    /// The bugs whose moves `piece` has, standing on `from`.
    fn moves_as(&self, piece: Piece, from: Cell) -> impl Iterator<Item = Bug> {
        Bug::ALL.into_iter().filter(move |&bug| match piece.bug() {
            Bug::Mosquito if self.beneath(piece).is_some() => bug == Bug::Beetle,
            Bug::Mosquito => {
                bug != Bug::Mosquito && !(self.neighbours(from) & Pieces::of_bug(bug)).is_empty()
            }
            own => bug == own,
        })
    }

    fn has_nothing_to_copy(&self, piece: Piece, from: Cell) -> bool {
        self.moves_as(piece, from).next().is_none()
    }
}

/// Whether a bug's move is one step.
fn is_stepper(bug: Bug) -> bool {
    matches!(bug, Bug::Queen | Bug::Pillbug | Bug::Beetle)
}
