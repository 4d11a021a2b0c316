//! Forced wins, found by trying every move against every defence. A repetition is not seen as a draw.

use super::board::{Board, Step};
use super::piece::Pieces;
use super::{Bug, Colour, Game, Move};

impl Game {
    /// The fewest of its own moves in which `colour` wins against any defence, if that is at most `most`.
    /// It is 0 for a game that it has won.
    pub(crate) fn moves_to_win(&self, colour: Colour, most: u8) -> Option<u8> {
        let mut search = Search::new(self, colour, u64::MAX);
        (0..=most).find(|&moves| search.is_won(moves))
    }

    /// Each move that begins a forced win in at most `moves`.
    pub(crate) fn winning_moves(&self, moves: u8) -> impl Iterator<Item = Move> {
        self.winning_moves_within(moves, u64::MAX)
    }

    /// Those of them that are found before so many `nodes` have been looked at.
    pub(crate) fn winning_moves_within(&self, moves: u8, nodes: u64) -> impl Iterator<Item = Move> {
        let mut search = Search::new(self, self.to_move(), nodes);
        let steps =
            if moves == 0 || self.outcome().is_some() { vec![] } else { search.board.choices() };
        let wins = move |&step: &_| search.is_won_after(step, moves - 1);
        steps.into_iter().filter(wins).map(|step| self.move_of(step))
    }
}

struct Search {
    board: Board,
    attacker: Colour,
    nodes_left: u64,
    /// The defence that last held, with one move left to the attacker and with more. It is tried first.
    held: [Option<Step>; 2],
}

impl Search {
    fn new(game: &Game, attacker: Colour, nodes: u64) -> Self {
        Self { board: game.board().clone(), attacker, nodes_left: nodes, held: [None; 2] }
    }

    /// Whether the attacker wins within this many more of its own moves.
    fn is_won(&mut self, moves: u8) -> bool {
        if self.board.has_surrounded_queen() {
            return !self.board.is_surrounded(self.attacker);
        }
        if moves == 0 || self.nodes_left == 0 {
            return false;
        }
        self.nodes_left -= 1;
        if self.board.to_move() != self.attacker {
            return !self.has_defence(moves);
        }
        let steps = if moves == 1 {
            self.board.steps_that_may_surround(!self.attacker)
        } else {
            self.board.choices()
        };
        steps.into_iter().any(|step| self.is_won_after(step, moves - 1))
    }

    fn has_defence(&mut self, moves: u8) -> bool {
        let slot = usize::from(moves > 1);
        let mut defences = self.board.choices();
        if let Some(index) = defences.iter().position(|&step| step == self.held[slot]) {
            defences.swap(0, index);
        }
        let holds = defences.into_iter().find(|&step| !self.is_won_after(step, moves));
        self.held[slot] = holds.unwrap_or(self.held[slot]);
        holds.is_some()
    }

    fn is_won_after(&mut self, step: Option<Step>, moves: u8) -> bool {
        let undo = self.board.make(step);
        let is_won = self.is_won(moves);
        self.board.unmake(undo);
        is_won
    }
}

impl Board {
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
}
