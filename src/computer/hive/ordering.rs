//! Move ordering. A position has up to 250 moves, and most are never looked at closely.

use super::table::NO_MOVE;
use crate::rules::hive::board::{Board, Step};
use crate::rules::hive::cell::Cell;
use crate::rules::hive::{Bug, Piece};

const MAX_HISTORY: i32 = 8_192;
const FIRST_MOVE_BONUS: i32 = 1 << 20;
const KILLER_BONUS: i32 = 12_000;
/// The bonus for adding a neighbour to the enemy queen. Adding one to the mover's own costs half.
const ATTACK_BONUS: i32 = 3_000;
const PIN_BONUS: i32 = 1_500;

/// The history and killer heuristics, which remember what has caused cutoffs in this search.
pub struct MoveOrdering {
    /// For each [`Step::code`], how often it has lately caused a cutoff, less how often it failed to.
    history: Vec<i16>,
    /// For each ply, the codes of the last two moves that caused a cutoff.
    killers: Vec<[u16; 2]>,
}

impl MoveOrdering {
    pub fn new(plies: usize) -> Self {
        Self { history: vec![0; Step::CODES], killers: vec![[NO_MOVE; 2]; plies] }
    }

    /// Fills `moves` with every legal move and its ordering score, unsorted. The move whose code is
    /// `first_move` scores highest.
    pub fn score_moves(
        &self,
        board: &Board,
        ply: usize,
        first_move: u16,
        moves: &mut Vec<(i32, Step)>,
    ) {
        let mover = board.to_move();
        let enemy_queen = board.queen(!mover);
        let own_queen = board.queen(mover);
        let killers = self.killers[ply];
        let beside =
            |cell, queen: Option<Cell>| i32::from(queen.is_some_and(|queen| queen.touches(cell)));
        moves.clear();
        board.for_each_step(|step| {
            let code = step.code();
            let from = board.locate(step.piece);
            let neighbours_added =
                |queen| beside(step.to, queen) - from.map_or(0, |from| beside(from, queen));
            let mut score = i32::from(self.history[usize::from(code)])
                + ATTACK_BONUS * neighbours_added(enemy_queen)
                - ATTACK_BONUS / 2 * neighbours_added(own_queen);
            if from.is_some() {
                score += PIN_BONUS * pin_weight(board, step);
            }
            if code == first_move {
                score += FIRST_MOVE_BONUS;
            } else if killers.contains(&code) {
                score += KILLER_BONUS;
            }
            moves.push((score, step));
        });
    }

    /// Notes that `best` caused a cutoff after the moves `tried` had not.
    pub fn record_cutoff(&mut self, best: Step, tried: &[(i32, Step)], ply: usize, depth: u8) {
        let killers = &mut self.killers[ply];
        if killers[0] != best.code() {
            *killers = [best.code(), killers[0]];
        }
        let bonus = (200 * i32::from(depth).pow(2)).min(MAX_HISTORY / 3);
        for &(_, step) in tried {
            self.update_history(step, -bonus / 2);
        }
        self.update_history(best, bonus);
    }

    /// Adds less of `bonus` the nearer the score is to [`MAX_HISTORY`], which it so never passes.
    fn update_history(&mut self, step: Step, bonus: i32) {
        let history = &mut self.history[usize::from(step.code())];
        *history += (bonus - i32::from(*history) * bonus.abs() / MAX_HISTORY) as i16;
    }
}

/// How much the enemy piece that this move would newly pin is worth: 0 if there is none, else 1 or 2.
fn pin_weight(board: &Board, step: Step) -> i32 {
    let Some(victim) = only_neighbour_after(board, step) else { return 0 };
    if victim.colour() == board.to_move() {
        return 0;
    }
    let looks_pinned = board.around(board.cell(victim)).run_starts().has_several();
    match victim.bug() {
        _ if looks_pinned => 0,
        Bug::Ant | Bug::Mosquito | Bug::Queen => 2,
        _ => 1,
    }
}

/// The piece that the moved one would touch, if it would touch exactly one.
fn only_neighbour_after(board: &Board, Step { piece, to }: Step) -> Option<Piece> {
    let mut sides = board.around(to) & !to.side_towards(board.cell(piece));
    if sides.has_several() {
        return None;
    }
    board.top(to + sides.next()?)
}

/// Swaps the best of `moves[index..]` to `index`, and returns it. Most of a full sort would be wasted,
/// because a cutoff usually comes early.
pub fn pick_next(moves: &mut [(i32, Step)], index: usize) -> Step {
    let best = (index..moves.len())
        .fold(index, |best, other| if moves[other].0 > moves[best].0 { other } else { best });
    moves.swap(index, best);
    moves[index].1
}
