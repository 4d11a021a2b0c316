//! Forced wins, found by trying every move against every defence. A repetition is not seen as a draw.

use super::board::{Board, Step};
use super::piece::Pieces;
use super::{Bug, Colour, Game, Move};

impl Game {
    /// The fewest of its own moves in which `colour` wins against any defence, if that is at most `most`.
    /// It is 0 for a game that it has won.
    pub(crate) fn moves_to_win(&self, colour: Colour, most: u8) -> Option<u8> {
        let mut board = self.board().clone();
        (0..=most).find(|&moves| board.is_won(colour, moves))
    }

    /// Each move that begins a forced win in at most `moves`.
    pub(crate) fn winning_moves(&self, moves: u8) -> impl Iterator<Item = Move> {
        let mut board = self.board().clone();
        let steps = if moves == 0 || self.outcome().is_some() { vec![] } else { board.choices() };
        let wins =
            move |&step: &_| board.after(step, |next| next.is_won(self.to_move(), moves - 1));
        steps.into_iter().filter(wins).map(|step| self.move_of(step))
    }
}

impl Board {
    /// Whether `colour` wins within this many more of its own moves.
    fn is_won(&mut self, colour: Colour, moves: u8) -> bool {
        if self.has_surrounded_queen() {
            return !self.is_surrounded(colour);
        }
        if moves == 0 {
            return false;
        }
        if self.to_move() != colour {
            let defences = self.choices();
            return defences
                .into_iter()
                .all(|step| self.after(step, |next| next.is_won(colour, moves)));
        }
        let steps = if moves == 1 { self.steps_that_may_surround(!colour) } else { self.choices() };
        steps.into_iter().any(|step| self.after(step, |next| next.is_won(colour, moves - 1)))
    }

    /// Every step, or else the pass.
    fn choices(&self) -> Vec<Option<Step>> {
        let mut steps = vec![];
        self.for_each_step(|step| steps.push(Some(step)));
        if steps.is_empty() { vec![None] } else { steps }
    }

    /// One move surrounds a queen only by filling her last gap, or by throwing her into a hole.
    fn steps_that_may_surround(&self, colour: Colour) -> Vec<Option<Step>> {
        let Some(queen) = self.queen(colour) else { return vec![] };
        let has_one_gap = !(!self.around(queen)).has_several();
        let throwers = Pieces::of_bug(Bug::Pillbug) | Pieces::of_bug(Bug::Mosquito);
        let mut steps = vec![];
        if has_one_gap || !(self.neighbours(queen) & throwers).is_empty() {
            self.for_each_step(|step| {
                if has_one_gap && step.to.touches(queen) || step.piece.bug() == Bug::Queen {
                    steps.push(Some(step));
                }
            });
        }
        steps
    }

    fn after(&mut self, step: Option<Step>, holds: impl FnOnce(&mut Self) -> bool) -> bool {
        let undo = self.make(step);
        let held = holds(self);
        self.unmake(undo);
        held
    }
}
