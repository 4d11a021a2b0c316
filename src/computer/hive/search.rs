//! Iterative-deepening principal-variation search, for one thread.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use super::network::Evaluator;
use super::ordering::{MoveOrdering, pick_next};
use super::table::{Bound, Entry, NO_MOVE, Table};
use super::{Limits, Network};
use crate::rules::hive::board::{Board, Step};
use crate::rules::hive::piece::Pieces;
use crate::rules::hive::{Bug, Colour, Game};

pub const MAX_DEPTH: u8 = 60;
/// The score of a win on the spot. One that is further off scores a point less for each ply.
pub const WIN: i32 = 30_000;
/// A score beyond this, either way, is a forced win or loss and not an evaluation.
pub const WIN_THRESHOLD: i32 = WIN - 1_000;
/// How much worse than an even position a draw is held to be.
const CONTEMPT: i32 = 60;
/// The most that one ply is expected to change the evaluation.
const FUTILITY_MARGIN: i32 = 140;
/// Reverse futility pruning applies up to this depth.
const REVERSE_FUTILITY_DEPTH: u8 = 3;
/// The limits are looked at once in this many nodes.
const NODES_PER_CHECK: u64 = 128;

pub struct Search<'a> {
    board: Board,
    /// Moves that are not to be tried at the root.
    left_out: &'a [Step],
    evaluator: Evaluator<'a>,
    table: &'a Table,
    limits: Limits,
    start: Instant,
    stop: &'a AtomicBool,
    ordering: MoveOrdering<'a>,
    /// Each ply reuses its own list, so that a node allocates nothing.
    move_lists: Vec<Vec<(i32, Step)>>,
    /// The hash of every earlier position that could come again.
    earlier_hashes: Vec<u64>,
    root_plies: u32,
    nodes: u64,
    work: u64,
    /// The best move at the root so far, with its score.
    best: Option<(Option<Step>, i32)>,
    completed_depth: u8,
    stopped: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        game: &Game,
        left_out: &'a [Step],
        network: &'a Network,
        table: &'a Table,
        limits: Limits,
        start: Instant,
        stop: &'a AtomicBool,
    ) -> Self {
        let plies = 2 * usize::from(MAX_DEPTH) + 2;
        Self {
            board: game.board().clone(),
            left_out,
            evaluator: Evaluator::new(network),
            table,
            limits,
            start,
            stop,
            ordering: MoveOrdering::new(network, plies, limits.k),
            move_lists: vec![vec![]; plies],
            earlier_hashes: game.earlier_hashes(),
            root_plies: game.board().plies(),
            nodes: 0,
            work: 0,
            best: None,
            completed_depth: 0,
            stopped: false,
        }
    }

    /// Returns the best move (`None` is a pass), its score, and the last depth that was completed.
    pub fn run(mut self, first_depth: u8) -> (Option<Step>, i32, u8, u64) {
        for depth in first_depth..=self.limits.depth.clamp(1, MAX_DEPTH) {
            let k = self.limits.k;
            let (mut alpha, mut beta) = match self.best {
                Some((_, score)) if k[9] > 0 && depth > 3 && score.abs() < WIN_THRESHOLD => {
                    (score - k[9], score + k[9])
                }
                _ => (-WIN, WIN),
            };
            let mut score;
            let mut width = k[9];
            loop {
                score = self.negamax(depth, alpha, beta, false);
                width *= 3;
                if self.stopped {
                    break;
                }
                if score <= alpha && alpha > -WIN {
                    alpha = (score - width).max(-WIN)
                } else if score >= beta && beta < WIN {
                    beta = (score + width).min(WIN)
                } else {
                    break;
                }
            }

            if self.stopped {
                break;
            }
            self.completed_depth = depth;
            // A win is real however it was found, but a loss may have a defence that was pruned.
            let found_win = score > WIN_THRESHOLD && WIN - score <= i32::from(depth);
            let is_forced = self.limits.time.is_some() && self.board.count_steps() <= 1;
            if found_win || is_forced {
                break;
            }
        }
        let (step, score) = self.best.unwrap_or_default();
        (step, score, self.completed_depth, self.nodes)
    }

    fn negamax(&mut self, mut depth: u8, mut alpha: i32, beta: i32, allow_null_move: bool) -> i32 {
        let ply = self.ply();
        let k = self.limits.k;
        if self.should_stop() {
            return 0;
        }
        if ply > 0
            && let Some(score) = self.terminal_score(depth)
        {
            return score;
        }
        if depth == 0 {
            if k[16] > 0 && ply < 100 && self.is_threatened() {
                depth = 1
            } else {
                return self.evaluate();
            }
        }
        let is_pv_node = beta - alpha > 1;
        let key = self.table_key();
        let entry = self.table.get(key);
        if !is_pv_node
            && let Some(entry) = entry
            && let Some(score) = table_cutoff(entry, depth, ply, beta)
        {
            return score;
        }

        let may_prune = self.limits.selective && !is_pv_node && beta.abs() < WIN_THRESHOLD;
        let mut move_limit = usize::MAX;
        let mut deficit_limit = i32::MAX;
        let d = i32::from(depth);
        let is_threatened = may_prune
            && if k[8] == 0 {
                self.is_nearly_surrounded(self.board.to_move())
            } else {
                self.is_threatened()
            };
        if may_prune && !is_threatened {
            let static_eval = self.evaluate();
            if d <= k[7] && static_eval - k[15] - k[6] * (d - 1) >= beta {
                return static_eval;
            }
            if allow_null_move
                && static_eval >= beta
                && k[13] > 0
                && let Some(score) = self.null_move_cutoff(depth, beta)
            {
                return score;
            }
            move_limit = (k[2] + k[3] * d * d) as usize;
            if static_eval + k[14] * d < alpha {
                move_limit /= 2
            }
            if k[17] > 0 && static_eval + k[17] * d * d < alpha {
                return static_eval;
            }
            if k[12] > 0 {
                deficit_limit = k[12] * (d + 1)
            }
        } else if k[18] > 0 && self.limits.selective && ply > 0 && beta.abs() < WIN_THRESHOLD {
            move_limit = (k[18] * (k[2] + k[3] * d * d)) as usize;
        }

        let table_move = entry.map_or(NO_MOVE, |entry| entry.best);
        if k[10] > 0 && d >= k[10] && table_move == NO_MOVE && ply > 0 && self.limits.selective {
            depth -= 1
        }
        let first_move = match self.best {
            Some((Some(step), _)) if ply == 0 => step.code(),
            _ => table_move,
        };
        let mut moves = std::mem::take(&mut self.move_lists[ply]);
        moves.clear();
        self.board.for_each_step(|step| moves.push((0, step)));
        if ply == 0 {
            moves.retain(|(_, step)| !self.left_out.contains(step))
        }
        let known = moves.iter().position(|(_, step)| step.code() == first_move);
        if let Some(index) = known {
            moves.swap(0, index)
        }
        let unknown_from = usize::from(known.is_some());

        let mut best_score = -WIN;
        let mut best_step = None;
        let mut bound = Bound::Upper;
        // With no moves, the loop runs once, for the pass.
        for index in 0..moves.len().max(1) {
            if index >= move_limit && best_score > -WIN_THRESHOLD {
                break;
            }
            if index == unknown_from {
                self.work += 2;
                self.ordering.score(&self.board, ply, &mut moves[index..])
            }
            let mut deficit = 0;
            if index >= unknown_from && index < moves.len() {
                pick_next(&mut moves, index);
                deficit = moves[unknown_from].0 - moves[index].0
            }
            if deficit > deficit_limit && best_score > -WIN_THRESHOLD {
                break;
            }
            let step = moves.get(index).map(|&(_, step)| step);
            let score = self.search_move(step, index, deficit, depth, alpha, beta);
            if self.stopped {
                break;
            }
            best_score = best_score.max(score);
            if score > alpha {
                alpha = score;
                best_step = step;
                bound = Bound::Exact;
                if ply == 0 {
                    self.best = Some((step, score));
                }
            }
            if score >= beta {
                bound = Bound::Lower;
                if let Some(step) = step {
                    self.ordering.record_cutoff(step, &moves[..index], ply, depth);
                }
                break;
            }
        }
        self.move_lists[ply] = moves;
        if !self.stopped {
            let best = best_step.map_or(table_move, Step::code);
            self.table.put(key, Entry { best, score: to_table(best_score, ply), depth, bound });
        }
        best_score
    }

    /// The score of the move tried `index`th. Only the first gets the full window at once. The others
    /// get a null window, perhaps at a reduced depth, and are searched again if they beat `alpha`.
    fn search_move(
        &mut self,
        step: Option<Step>,
        index: usize,
        deficit: i32,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        self.earlier_hashes.push(self.board.hash());
        let undo = self.board.make(step);
        let mut score;
        if index == 0 {
            score = -self.negamax(depth - 1, -beta, -alpha, true);
        } else {
            let is_pv_node = beta - alpha > 1;
            let reduction = if self.limits.selective {
                late_move_reduction(depth, index, deficit, is_pv_node, &self.limits.k)
            } else {
                0
            };
            score = -self.negamax(depth - 1 - reduction, -alpha - 1, -alpha, true);
            if score > alpha && reduction > 0 {
                score = -self.negamax(depth - 1, -alpha - 1, -alpha, true);
            }
            if score > alpha && score < beta && depth > 1 {
                score = -self.negamax(depth - 1, -beta, -alpha, true);
            }
        }
        self.board.unmake(undo);
        self.earlier_hashes.pop();
        score
    }

    /// Null-move pruning: returns a score of at least `beta` if even a pass would reach one.
    fn null_move_cutoff(&mut self, depth: u8, beta: i32) -> Option<i32> {
        // The position is left out of the history, because a null move cannot cause a repetition.
        self.earlier_hashes.push(0);
        let undo = self.board.make(None);
        let reduction = self.limits.k[13] as u8 + depth / 4;
        let score = -self.negamax(depth.saturating_sub(reduction), -beta, 1 - beta, false);
        self.board.unmake(undo);
        self.earlier_hashes.pop();
        // A win that follows an illegal pass is not proved.
        (score >= beta).then_some(score.min(WIN_THRESHOLD - 1))
    }

    /// The score, if the game is over here or can be won in one move. A position that has stood before
    /// counts as drawn: whoever wanted it again could bring it back a third time.
    fn terminal_score(&self, depth: u8) -> Option<i32> {
        let mover = self.board.to_move();
        let ply = self.ply() as i32;
        let draw = if ply % 2 == 0 { -CONTEMPT } else { CONTEMPT };
        let looks_for_win = depth > 0 || self.limits.mate_check_at_leaves;
        match (self.board.is_surrounded(mover), self.board.is_surrounded(!mover)) {
            (true, true) => Some(draw),
            (true, false) => Some(ply - WIN),
            (false, true) => Some(WIN - ply),
            _ if self.earlier_hashes.contains(&self.board.hash()) => Some(draw),
            _ if looks_for_win && self.has_win_in_one() => Some(WIN - ply - 1),
            _ => None,
        }
    }

    /// Whether the side to move can surround the other queen, and not its own with her.
    fn has_win_in_one(&self) -> bool {
        let board = &self.board;
        let mover = board.to_move();
        if !self.is_nearly_surrounded(!mover) {
            return false;
        }
        let Some(enemy_queen) = board.queen(!mover) else { return false };
        let Some(gap) = enemy_queen.across(!board.around(enemy_queen)).next() else { return false };
        let own_queen_at_risk =
            board.queen(mover).filter(|&own| self.is_nearly_surrounded(mover) && own.touches(gap));
        let mut wins = false;
        board.for_each_step(|Step { piece, to }| {
            if to == gap {
                // A piece that leaves a stack leaves no empty cell behind.
                let vacated =
                    if board.beneath(piece).is_none() { board.locate(piece) } else { None };
                let frees = |queen| vacated.is_some_and(|from| from.distance(queen) <= 1);
                wins |= !frees(enemy_queen) && own_queen_at_risk.is_none_or(frees);
            }
        });
        wins
    }

    /// Whether the other side could win at once if it were to move.
    fn is_threatened(&mut self) -> bool {
        if !self.is_nearly_surrounded(self.board.to_move()) {
            return false;
        }
        let undo = self.board.make(None);
        let is_threatened = self.has_win_in_one();
        self.board.unmake(undo);
        is_threatened
    }

    /// Whether the queen of `colour` has at most one empty cell beside her.
    fn is_nearly_surrounded(&self, colour: Colour) -> bool {
        let Some(queen) = self.board.queen(colour) else { return false };
        let empty = !self.board.around(queen);
        !empty.has_several()
    }

    /// The static evaluation, plus noise that is always the same for one position and seed.
    fn evaluate(&mut self) -> i32 {
        let noise = i32::from(self.limits.noise);
        let mixed = (self.board.hash() ^ self.limits.seed).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let random_16_bits = (mixed >> 48) as i32;
        self.evaluator.evaluate(&self.board, self.table_key()) + ((random_16_bits * noise) >> 15)
            - noise
    }

    /// The position's hash, with the piece that must rest mixed in wherever a pillbug could care.
    fn table_key(&self) -> u64 {
        let hash = self.board.hash();
        let Some(resting) = self.board.last_moved() else { return hash };
        let cell = self.board.cell(resting);
        let throwers = Pieces::of_bug(Bug::Pillbug) | Pieces::of_bug(Bug::Mosquito);
        if (self.board.neighbours(cell) & throwers).is_empty() {
            return hash;
        }
        hash ^ (cell.index() as u64 + 1).wrapping_mul(0xD6E8_FEB8_6659_FD93)
    }

    fn ply(&self) -> usize {
        (self.board.plies() - self.root_plies) as usize
    }

    /// Counts a node, and says whether a limit is reached. The first depth is never cut short.
    fn should_stop(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_CHECK) && self.completed_depth > 0 {
            let out_of_time = self.limits.time.is_some_and(|time| self.start.elapsed() >= time);
            self.stopped |= out_of_time
                || self.nodes + self.work >= self.limits.nodes
                || self.stop.load(Relaxed);
        }
        self.stopped
    }
}

/// The score in `entry`, if it settles a null-window search to `depth`.
fn table_cutoff(entry: Entry, depth: u8, ply: usize, beta: i32) -> Option<i32> {
    if entry.depth < depth {
        return None;
    }
    let score = from_table(entry.score, ply);
    let is_usable = match entry.bound {
        Bound::Exact => true,
        Bound::Lower => score >= beta,
        Bound::Upper => score < beta,
    };
    is_usable.then_some(score)
}

/// How many plies less to give the move tried `index`th.
fn late_move_reduction(
    depth: u8,
    index: usize,
    deficit: i32,
    is_pv_node: bool,
    k: &[i32; 32],
) -> u8 {
    if depth < 2 || index < 3 - k[19] as usize {
        return 0;
    }
    let divisor = k[5] as f32 / 100.0 * if is_pv_node { 1.36 } else { 1.0 };
    let plies = k[4] as f32 / 100.0
        + f32::from(depth).ln() * (index as f32).ln() / divisor
        + (deficit * k[11]) as f32 / 30_000.0;
    (plies as u8).min(depth - 1)
}

/// The table holds a win's distance from its own position, not from the root.
fn to_table(score: i32, ply: usize) -> i16 {
    let adjustment = if score.abs() > WIN_THRESHOLD { score.signum() * ply as i32 } else { 0 };
    (score + adjustment) as i16
}

fn from_table(score: i16, ply: usize) -> i32 {
    let score = i32::from(score);
    let adjustment = if score.abs() > WIN_THRESHOLD { score.signum() * ply as i32 } else { 0 };
    score - adjustment
}
