//! What makes a position a puzzle, and how hard it is.

use std::collections::HashSet;

use crate::rules::hive::{Game, Move};

const LONGEST_WIN: u8 = 3;
const MOST_FIRST_MOVES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The fewest of one's own moves that win.
    pub moves: u8,
    /// A guess from the position, on the scale of a solver's level.
    pub rating: i32,
}

/// Tries every move against every defence. None unless the side to move has a short win that few moves begin.
pub fn prove(game: &Game) -> Option<Proof> {
    // A third repetition within so few moves needs one before them.
    let mut seen = HashSet::from([game.board().hash()]);
    if game.outcome().is_some()
        || game.must_pass()
        || !game.earlier_hashes().into_iter().all(|hash| seen.insert(hash))
    {
        return None;
    }
    let moves = game.moves_to_win(game.to_move(), LONGEST_WIN)?;
    let first: Vec<_> = game.winning_moves(moves).take(MOST_FIRST_MOVES + 1).collect();
    let easiest = first.iter().filter_map(|&play| obscurity(game, play)).min()?;
    let choices = game.legal_moves().len().min(100) as i32;
    let rating = 300 + 400 * i32::from(moves) + easiest + 2 * choices;
    (first.len() <= MOST_FIRST_MOVES).then_some(Proof { moves, rating })
}

/// How much harder it is to think of a move that does not simply go next to the queen.
fn obscurity(game: &Game, play: Move) -> Option<i32> {
    let mut after = game.clone();
    let turn = after.play(play).ok()?;
    let is_quiet = after.around_queen(!turn.by) <= game.around_queen(!turn.by);
    Some(200 * i32::from(is_quiet) + 100 * i32::from(turn.thrower.is_some() || turn.from.is_none()))
}
