//! How much of the tree a selective search leaves out. Each number here was chosen by matches.

use super::SCALE;

/// The most that one ply is expected to change the evaluation.
const MARGIN_A_PLY: i32 = 140;

/// Reverse futility pruning: whether the evaluation is too far above `beta` to fall below it in time.
pub fn stays_above(depth: u8, static_eval: i32, beta: i32) -> bool {
    depth <= 3 && static_eval - 40 - MARGIN_A_PLY * (i32::from(depth) - 1) >= beta
}

/// Whether it is so far below `alpha` that few moves are worth trying.
pub fn looks_futile(depth: u8, static_eval: i32, alpha: i32) -> bool {
    static_eval + MARGIN_A_PLY * i32::from(depth) < alpha
}

/// Late-move pruning: how many moves to try.
pub fn move_limit(depth: u8) -> usize {
    3 + usize::from(depth).pow(2)
}

/// How many plies less to give the move tried `index`th, whose score is so far `behind` the likeliest's.
pub fn reduction(depth: u8, index: usize, behind: i32, is_pv_node: bool) -> u8 {
    if depth < 2 || index < 3 {
        return 0;
    }
    let divisor = if is_pv_node { 2.45 } else { 1.8 };
    let for_lateness = f32::from(depth).ln() * (index as f32).ln() / divisor;
    let plies = 0.8 + for_lateness + 0.4 * behind as f32 / SCALE as f32;
    (plies as u8).min(depth - 1)
}
