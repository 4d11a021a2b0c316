//! Counting positions, to check the move generator against other programs' and to time it.

use super::Game;
use super::board::{Board, Step};

impl Game {
    /// How many sequences of exactly `depth` turns follow from here. A forced pass is a turn, and a
    /// surrounded queen ends a sequence; repetition does not.
    pub fn perft(&self, depth: u8) -> u64 {
        count(&mut self.board().clone(), &mut vec![vec![]; depth.into()])
    }
}

/// Counts to a depth of one turn for each of `buffers`.
fn count(board: &mut Board, buffers: &mut [Vec<Step>]) -> u64 {
    let Some((steps, deeper)) = buffers.split_first_mut() else { return 1 };
    if board.has_surrounded_queen() {
        return 0;
    }
    if deeper.is_empty() {
        return board.count_steps().max(1);
    }
    steps.clear();
    board.for_each_step(|step| steps.push(step));
    let mut count_after = |step| {
        let undo = board.make(step);
        let count = count(board, deeper);
        board.unmake(undo);
        count
    };
    if steps.is_empty() {
        return count_after(None);
    }
    steps.iter().map(|&step| count_after(Some(step))).sum()
}
