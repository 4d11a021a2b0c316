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
        let throwers = self.throwers_beside(piece) & self.not_resting();
        for thrower in throwers {
            if self.can_throw(thrower, piece, to) {
                return Ok(Some(thrower));
            }
        }
        Err(match throwers.first() {
            Some(thrower) if !own => self.why_no_throw(piece, thrower, to),
            _ => self.why_no_walk(piece, from, to),
        })
    }

    /// Checks the rules that forbid touching `piece` at all, wherever it would go.
    pub fn check_piece(&self, piece: Piece) -> Result<(), Refusal> {
        let own = piece.colour() == self.to_move();
        let Some(from) = self.locate(piece) else { return self.check_reserve_piece(piece) };
        let throwers = self.throwers_beside(piece);
        if !own && throwers.is_empty() {
            return Err(Refusal::NotYours { piece });
        }
        if self.queen(self.to_move()).is_none() {
            return Err(if self.queen_is_due() {
                Refusal::QueenDue
            } else {
                Refusal::QueenNotPlaced
            });
        }
        if let Some(top) = self.top(from)
            && top != piece
        {
            return Err(Refusal::Covered { piece, by: top });
        }
        if self.last_moved() == Some(piece) {
            return Err(if own {
                Refusal::Stunned { piece }
            } else {
                Refusal::JustMoved { piece }
            });
        }
        if !own {
            if let Some(resting) = self.last_moved()
                && throwers == Pieces::only(resting)
            {
                return Err(Refusal::Stunned { piece: resting });
            }
            if self.beneath(piece).is_some() {
                return Err(Refusal::ThrowFromStack { piece });
            }
        }
        if !self.pinned(Pieces::only(piece)).is_empty() {
            return Err(Refusal::SplitsHive { piece });
        }
        Ok(())
    }

    /// Why a piece that passes [`check_piece`](Self::check_piece) has nowhere to go.
    pub fn why_nowhere(&self, piece: Piece) -> Refusal {
        match self.locate(piece) {
            None => Refusal::NowhereToPlace,
            Some(from) if self.has_nothing_to_copy(piece, from) => Refusal::NothingToCopy { piece },
            Some(_) => Refusal::Gate { piece },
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

    fn can_throw(&self, thrower: Piece, piece: Piece, to: Cell) -> bool {
        let throws = self.throws_by(thrower);
        throws.pieces.has(piece) && throws.over.across(throws.landings).any(|cell| cell == to)
    }

    /// The mover's pieces next to `piece` that have the pillbug's power.
    fn throwers_beside(&self, piece: Piece) -> Pieces {
        self.throwers(self.neighbours(self.cell(piece)) & Pieces::of_colour(self.to_move()))
    }

    fn why_no_throw(&self, piece: Piece, thrower: Piece, to: Cell) -> Refusal {
        if self.height(to) > 0 || !self.cell(thrower).touches(to) {
            Refusal::ThrowOutOfReach { thrower }
        } else {
            Refusal::Gate { piece }
        }
    }

    fn why_no_walk(&self, piece: Piece, from: Cell, to: Cell) -> Refusal {
        let on_ground = self.beneath(piece).is_none();
        let bug = if on_ground { piece.bug() } else { Bug::Beetle };
        let step = from.side_towards(to);
        if self.has_nothing_to_copy(piece, from) {
            return Refusal::NothingToCopy { piece };
        }
        let touches_only_the_mover = self.around(to) == to.side_towards(from);
        if on_ground && self.height(to) == 0 && touches_only_the_mover {
            return Refusal::Detached;
        }
        match bug {
            Bug::Mosquito => Refusal::OutOfReach { piece },
            _ if bug != Bug::Beetle && self.height(to) > 0 => Refusal::CannotClimb { piece },
            Bug::Ant => Refusal::Gate { piece },
            Bug::Spider if self.around(from).slides().is_empty() => Refusal::Gate { piece },
            Bug::Queen | Bug::Pillbug | Bug::Beetle if !step.is_empty() => {
                if (self.around(from).gates() & step).is_empty() {
                    Refusal::LosesTouch { piece }
                } else {
                    Refusal::Gate { piece }
                }
            }
            _ => Refusal::OutOfReach { piece },
        }
    }

    fn has_nothing_to_copy(&self, piece: Piece, from: Cell) -> bool {
        piece == Piece::first(self.to_move(), Bug::Mosquito)
            && self.beneath(piece).is_none()
            && (self.neighbours(from) - Pieces::of_bug(Bug::Mosquito)).is_empty()
    }
}
