//! Solving one puzzle, move by move.

use serde::{Deserialize, Serialize};

use super::{Goal, Puzzle, hive, nightwatch};
use crate::rules::nightwatch::{self as cards, Placement};
use crate::rules::{Move, OwnedView, Report, Seat, View};

/// The moves so far, each by its place among the legal ones. It is short enough for a button.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line(pub Vec<usize>);

/// A puzzle with the solver to move, or solved.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub solver: Seat,
    pub line: Line,
    /// What each move of the line did.
    pub turns: Vec<(Seat, Report)>,
    position: OwnedView,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Solved,
    /// The goal is still in reach, and any defence has been played.
    Right,
    /// Nothing has been played.
    Wrong {
        tried: Report,
        why: Shortfall,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    /// It forces no win. There is no defence to show after a last move, or one that ends the game.
    NoWin(Option<crate::rules::hive::Turn>),
    /// No more than this can then be scored in all.
    AtMost(u16),
}

impl Attempt {
    /// None if the line does not fit the puzzle.
    pub fn new(puzzle: Puzzle, line: &Line) -> Option<Self> {
        let game = puzzle.game()?;
        let solver = game.seats().find(|&seat| game.may_act(seat))?;
        let position = game.view().into();
        let mut attempt = Self { puzzle, solver, line: Line::default(), turns: vec![], position };
        for &index in &line.0 {
            let play =
                attempt.legal_moves().get(index).copied().filter(|_| attempt.moves_left() > 0)?;
            attempt.push(play)?;
        }
        let is_to_move = match attempt.view() {
            View::Hive(game) => game.to_move().seat() == solver,
            View::NightWatch(_) => true,
        };
        (is_to_move && attempt.moves_left() > 0).then_some(attempt)
    }

    pub fn view(&self) -> View<'_> {
        self.position.view()
    }

    pub fn moves_left(&self) -> u8 {
        let made = self.turns.iter().filter(|&&(seat, _)| seat == self.solver).count();
        self.puzzle.proof.moves.saturating_sub(made as u8)
    }

    /// What has been scored since the puzzle's position.
    pub fn points(&self) -> u16 {
        let gain = |(_, report): &(Seat, Report)| match report {
            Report::NightWatch(cards::Report::Placed { gain, .. }) => gain.points,
            _ => 0,
        };
        self.turns.iter().map(gain).sum()
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        match self.view() {
            View::Hive(game) => game.legal_moves().into_iter().map(Move::Hive).collect(),
            View::NightWatch(table) => table.legal_placements().into_iter().map(placing).collect(),
        }
    }

    /// Plays any move that reaches the goal in the moves that are left. None if it is not legal.
    pub fn play(&mut self, play: Move) -> Option<Judgement> {
        let mut next = self.clone();
        let tried = next.push(play)?;
        let left = next.moves_left();
        let wrong = |why| Some(Judgement::Wrong { tried, why });
        let is_solved = match next.view() {
            View::Hive(game) if game.moves_to_win(!game.to_move(), left).is_none() => {
                return wrong(Shortfall::NoWin(
                    (left > 0).then(|| hive::escape(game, left)).flatten(),
                ));
            }
            View::Hive(game) if game.outcome().is_none() => {
                next.push(Move::Hive(hive::toughest_defence(game, left)?))?;
                matches!(next.view(), View::Hive(game) if game.outcome().is_some())
            }
            View::Hive(_) => true,
            View::NightWatch(table) => match next.points() + nightwatch::most(table, left) {
                total if Goal::Score(total) == self.puzzle.proof.goal => left == 0,
                total => return wrong(Shortfall::AtMost(total)),
            },
        };
        *self = next;
        match self.legal_moves()[..] {
            _ if is_solved => Some(Judgement::Solved),
            [pass @ Move::Hive(crate::rules::hive::Move::Pass)] => self.play(pass),
            _ => Some(Judgement::Right),
        }
    }

    pub fn right_move(&self) -> Option<Move> {
        match self.view() {
            View::Hive(game) => hive::winning_move(game, self.moves_left()).map(Move::Hive),
            View::NightWatch(table) => {
                nightwatch::best_placement(table, self.moves_left()).map(placing)
            }
        }
    }

    /// Plays it out to the goal.
    pub fn finish(&mut self) -> Option<()> {
        while self.play(self.right_move()?)? == Judgement::Right {}
        Some(())
    }

    fn push(&mut self, mut play: Move) -> Option<Report> {
        let legal = self.legal_moves();
        let turn = match (&mut self.position, play) {
            (OwnedView::NightWatch(table), Move::NightWatch(cards::Move::Place(placement))) => {
                play = placing(Placement { take: table.gain(placement).ok()?.take, ..placement });
                **table = table.solo(placement)?;
                table.last().map(|(seat, report)| (seat, Report::NightWatch(report)))?
            }
            (position, _) => position.advance(play)?,
        };
        self.line.0.push(legal.iter().position(|&other| other == play)?);
        self.turns.push(turn);
        Some(turn.1)
    }
}

fn placing(placement: Placement) -> Move {
    Move::NightWatch(cards::Move::Place(placement))
}
