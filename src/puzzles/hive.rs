//! Puzzles of Hive: what makes a position one, how hard it is, and how it is defended.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Goal, Proof};
use crate::rules::hive::{Bug, Game, Move, Piece, Turn};

const LONGEST_WIN: u8 = 3;
const MOST_FIRST_MOVES: usize = 2;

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
    (first.len() <= MOST_FIRST_MOVES).then_some(Proof { goal: Goal::Win, moves, rating })
}

/// How much harder it is to think of a move that does not simply go next to the queen.
fn obscurity(game: &Game, play: Move) -> Option<i32> {
    let mut after = game.clone();
    let turn = after.play(play).ok()?;
    let is_quiet = after.around_queen(!turn.by) <= game.around_queen(!turn.by);
    Some(200 * i32::from(is_quiet) + 100 * i32::from(turn.thrower.is_some() || turn.from.is_none()))
}

/// A move that wins soonest, in at most so many `moves`.
pub fn winning_move(game: &Game, moves: u8) -> Option<Move> {
    (1..=moves).find_map(|moves| game.winning_moves(moves).next())
}

/// The bug that begins a win in so many `moves`, unless the other queen is hidden under a piece.
pub fn plain_first_bug(game: &Game, moves: u8) -> Option<Bug> {
    let queen = Piece::first(!game.to_move(), Bug::Queen);
    match game.board().tops().has(queen).then(|| winning_move(game, moves))?? {
        Move::Play(piece, _) => Some(piece.bug()),
        Move::Pass => None,
    }
}

/// Against a win in so many `moves`, the defence that lasts longest, and then leaves the fewest ways to win.
pub fn toughest_defence(game: &Game, moves: u8) -> Option<Move> {
    let toughness = |(turn, after): &(Turn, Game)| {
        let lasts = after.moves_to_win(!turn.by, moves).unwrap_or(u8::MAX);
        (Reverse(lasts), after.winning_moves(lasts.min(moves)).take(3).count())
    };
    defences(game).min_by_key(toughness).map(|(turn, _)| turn.play)
}

/// A defence after which there is no win in so many `moves`.
pub fn escape(game: &Game, moves: u8) -> Option<Turn> {
    let holds = |(turn, after): &(Turn, Game)| after.moves_to_win(!turn.by, moves).is_none();
    defences(game).find(holds).map(|(turn, _)| turn)
}

fn defences(game: &Game) -> impl Iterator<Item = (Turn, Game)> {
    game.legal_moves().into_iter().filter_map(|play| {
        let mut after = game.clone();
        Some((after.play(play).ok()?, after))
    })
}
