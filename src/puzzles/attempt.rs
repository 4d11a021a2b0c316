//! Solving one puzzle, move by move.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::rules::hive::{Colour, Game, Move, Turn};

/// Both sides' moves so far, each by its place among the legal ones. It is short enough for a button.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line(pub Vec<usize>);

/// A puzzle with the solver to move, or solved.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub solver: Colour,
    pub game: Game,
    pub line: Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Solved,
    /// It keeps the win, and the defence has been played.
    Right,
    /// Nothing has been played. There is no `escape` after a last move, or one that ends the game.
    Wrong {
        escape: Option<Turn>,
    },
}

impl Attempt {
    /// None if the line does not fit the puzzle.
    pub fn new(puzzle: Puzzle, line: &Line) -> Option<Self> {
        let game = puzzle.game()?;
        let mut attempt = Self { puzzle, solver: game.to_move(), game, line: Line::default() };
        for &index in &line.0 {
            attempt.push(*attempt.game.legal_moves().get(index)?)?;
        }
        (attempt.game.to_move() == attempt.solver && attempt.moves_left() > 0).then_some(attempt)
    }

    pub fn moves_left(&self) -> u8 {
        self.puzzle.proof.moves.saturating_sub(self.line.0.len().div_ceil(2) as u8)
    }

    /// The turns since the puzzle's position.
    pub fn turns(&self) -> &[Turn] {
        &self.game.history()[self.game.history().len() - self.line.0.len()..]
    }

    /// Plays any move that wins in the moves that are left. None if it is not legal.
    pub fn play(&mut self, play: Move) -> Option<Judgement> {
        let mut next = self.clone();
        next.push(play)?;
        if next.game.moves_to_win(self.solver, next.moves_left()).is_none() {
            return Some(Judgement::Wrong { escape: next.escape() });
        }
        if next.game.outcome().is_none() {
            next.push(next.toughest_defence()?)?;
        }
        *self = next;
        if self.game.must_pass() {
            return self.play(Move::Pass);
        }
        Some(if self.game.outcome().is_some() { Judgement::Solved } else { Judgement::Right })
    }

    /// A move that wins soonest.
    pub fn winning_move(&self) -> Option<Move> {
        (1..=self.moves_left()).find_map(|moves| self.game.winning_moves(moves).next())
    }

    /// Plays it out to the win.
    pub fn finish(&mut self) -> Option<()> {
        while self.play(self.winning_move()?)? == Judgement::Right {}
        Some(())
    }

    fn push(&mut self, play: Move) -> Option<()> {
        self.line.0.push(self.game.legal_moves().binary_search(&play).ok()?);
        self.game.play(play).ok().map(drop)
    }

    fn defences(&self) -> impl Iterator<Item = (Turn, Game)> {
        self.game.legal_moves().into_iter().filter_map(|play| {
            let mut game = self.game.clone();
            Some((game.play(play).ok()?, game))
        })
    }

    /// The one that lasts longest, and then leaves the fewest ways to win.
    fn toughest_defence(&self) -> Option<Move> {
        let toughness = |(_, game): &(Turn, Game)| {
            let lasts = game.moves_to_win(self.solver, self.moves_left()).unwrap_or(u8::MAX);
            (Reverse(lasts), game.winning_moves(lasts.min(self.moves_left())).take(3).count())
        };
        self.defences().min_by_key(toughness).map(|(turn, _)| turn.play)
    }

    fn escape(&self) -> Option<Turn> {
        let holds =
            |(_, game): &(Turn, Game)| game.moves_to_win(self.solver, self.moves_left()).is_none();
        self.defences().find(holds).filter(|_| self.moves_left() > 0).map(|(turn, _)| turn)
    }
}
