//! Move ordering. A position has up to 250 moves, and most are never tried.

use super::network::{MOVE_LANES, MoveRow, Network, promise};
use super::policy;
use super::survey::Survey;
use super::table::NO_MOVE;
use crate::rules::hive::board::{Board, Step};
use crate::rules::hive::cell::ByCell;
use crate::rules::hive::piece::ByPiece;

const MAX_HISTORY: i32 = 8_192;
/// How much history is worth one point of a move's score, which is on the policy's scale.
const HISTORY_A_POINT: i32 = 5;
const KILLER_BONUS: i32 = 600;

/// The policy, with the history and killer heuristics, which remember what has caused cutoffs in this search.
pub struct MoveOrdering<'a> {
    network: &'a Network,
    /// For each [`Step::code`], how often it has lately caused a cutoff, less how often it failed to.
    history: Vec<i16>,
    /// For each ply, the codes of the last two moves that caused a cutoff.
    killers: Vec<[u16; 2]>,
    /// The policy's vector for each cell, with the number of the scoring in which it was worked out.
    cells: Box<ByCell<(u32, MoveRow)>>,
    scorings: u32,
}

impl<'a> MoveOrdering<'a> {
    pub fn new(network: &'a Network, plies: usize) -> Self {
        Self {
            network,
            history: vec![0; Step::CODES],
            killers: vec![[NO_MOVE; 2]; plies],
            cells: Box::default(),
            scorings: 0,
        }
    }

    /// Gives each of `moves` its score.
    pub fn score(&mut self, board: &Board, ply: usize, moves: &mut [(i32, Step)]) {
        let survey = Survey::new(board);
        let killers = self.killers[ply];
        self.scorings = self.scorings.wrapping_add(1);
        let mut pieces = ByPiece::all(None);
        for (score, step) in moves {
            let piece = pieces[step.piece].get_or_insert_with(|| {
                let mut sum = [0; MOVE_LANES];
                policy::of_piece(&survey, step.piece, |row| {
                    self.network.add_move_feature(&mut sum, row)
                });
                sum
            });
            let (scoring, cell) = &mut self.cells[step.to];
            if *scoring != self.scorings {
                let mut sum = [0; MOVE_LANES];
                policy::of_cell(&survey, step.to, |row| {
                    self.network.add_move_feature(&mut sum, row)
                });
                (*scoring, *cell) = (self.scorings, sum);
            }
            let code = step.code();
            *score = promise(piece, cell)
                + i32::from(self.history[usize::from(code)]) / HISTORY_A_POINT
                + KILLER_BONUS * i32::from(killers.contains(&code));
        }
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

/// Swaps the best of `moves[index..]` to `index`. Most of a full sort would be wasted, because a cutoff
/// usually comes early.
pub fn pick_next(moves: &mut [(i32, Step)], index: usize) {
    /// A move's place goes in the lowest bits of its score, so that finding the best needs no branch.
    const PLACE_BITS: u32 = 10;
    let ranked =
        moves.iter().zip(0..).skip(index).map(|(&(score, _), place)| score << PLACE_BITS | place);
    if let Some(best) = ranked.max() {
        moves.swap(index, best as usize % (1 << PLACE_BITS));
    }
}
