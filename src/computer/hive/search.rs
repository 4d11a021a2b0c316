//! Iterative-deepening principal-variation search, for one thread.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use super::network::Evaluator;
use super::ordering::{MoveOrdering, pick_next};
use super::pruning;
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
/// How far from the last depth's score the next is first looked for.
const ASPIRATION: i32 = 70;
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
    /// The hash of each earlier position that it would be a draw to come back to.
    earlier_hashes: Vec<u64>,
    root_plies: u32,
    nodes: u64,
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
        let plies = usize::from(MAX_DEPTH) + 2;
        let all = game.earlier_hashes();
        let stood_twice = |hash: &u64| all.iter().filter(|&other| other == hash).count() > 1;
        let earlier_hashes =
            all.iter().copied().filter(|hash| limits.shuns_repeats || stood_twice(hash)).collect();
        Self {
            board: game.board().clone(),
            left_out,
            evaluator: Evaluator::new(network),
            table,
            limits,
            start,
            stop,
            ordering: MoveOrdering::new(network, plies),
            move_lists: vec![vec![]; plies],
            earlier_hashes,
            root_plies: game.board().plies(),
            nodes: 0,
            best: None,
            completed_depth: 0,
            stopped: false,
        }
    }

    /// Returns the best move (`None` is a pass), its score, and the last depth that was completed.
    pub fn run(mut self, first_depth: u8) -> (Option<Step>, i32, u8) {
        for depth in first_depth..=self.limits.depth.clamp(1, MAX_DEPTH) {
            let settled = self.best;
            let score = self.aspire(depth);
            if self.stopped {
                // That the moves tried so far lose says nothing of the rest.
                if self.best.is_some_and(|(_, score)| score < -WIN_THRESHOLD) {
                    self.best = settled;
                }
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
        (step, score, self.completed_depth)
    }

    /// Searches the root in a window around the last score, which widens until the new one is inside it.
    fn aspire(&mut self, depth: u8) -> i32 {
        let mut width = ASPIRATION;
        let (mut alpha, mut beta) = match self.best {
            Some((_, last)) if depth > 3 && last.abs() < WIN_THRESHOLD => {
                (last - width, last + width)
            }
            _ => (-WIN, WIN),
        };
        loop {
            let score = self.negamax(depth, alpha, beta, false);
            width = (3 * width).min(2 * WIN);
            match score {
                _ if self.stopped => return score,
                _ if score <= alpha && alpha > -WIN => alpha = (score - width).max(-WIN),
                _ if score >= beta && beta < WIN => beta = (score + width).min(WIN),
                _ => return score,
            }
        }
    }

    fn negamax(&mut self, depth: u8, alpha: i32, beta: i32, allow_null_move: bool) -> i32 {
        let ply = self.ply();
        if self.should_stop() {
            return 0;
        }
        if ply > 0
            && let Some(score) = self.terminal_score(depth)
        {
            return score;
        }
        if depth == 0 {
            return self.evaluate();
        }
        let is_pv_node = beta - alpha > 1;
        let entry = self.table.get(self.table_key());
        if !is_pv_node
            && let Some(entry) = entry
            && let Some(score) = table_cutoff(entry, depth, ply, beta)
        {
            return score;
        }

        let may_prune = self.limits.selective && ply > 0 && beta.abs() < WIN_THRESHOLD;
        let mut move_limit = if may_prune { pruning::move_limit(depth) } else { usize::MAX };
        if may_prune && !is_pv_node && !self.is_nearly_surrounded(self.board.to_move()) {
            let static_eval = self.evaluate();
            if pruning::stays_above(depth, static_eval, beta) {
                return static_eval;
            }
            if allow_null_move
                && static_eval >= beta
                && let Some(score) = self.null_move_cutoff(depth, beta)
            {
                return score;
            }
            if pruning::looks_futile(depth, static_eval, alpha) {
                move_limit /= 2;
            }
        }
        let first_move = match self.best {
            Some((Some(step), _)) if ply == 0 => step.code(),
            _ => entry.map_or(NO_MOVE, |entry| entry.best),
        };
        self.search_moves(first_move, move_limit, depth, alpha, beta)
    }

    /// Tries the move whose code is `first_move`, and then the likeliest. It goes past `limit` only while
    /// they all lose.
    fn search_moves(
        &mut self,
        first_move: u16,
        limit: usize,
        depth: u8,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        let ply = self.ply();
        let mut moves = std::mem::take(&mut self.move_lists[ply]);
        moves.clear();
        self.board.for_each_step(|step| moves.push((0, step)));
        if ply == 0 {
            moves.retain(|(_, step)| !self.left_out.contains(step));
        }
        // The others are scored only if that one does not settle it.
        let first = moves.iter().position(|(_, step)| step.code() == first_move);
        let others = first.map_or(0, |first| {
            moves.swap(0, first);
            1
        });

        let mut best_score = -WIN;
        let mut best_move = first_move;
        let mut bound = Bound::Upper;
        // With no moves, the loop runs once, for the pass.
        for index in 0..moves.len().max(1) {
            if index >= limit && best_score > -WIN_THRESHOLD {
                break;
            }
            if index == others {
                self.ordering.score(&self.board, ply, &mut moves[others..]);
            }
            let mut reduction = 0;
            if (others..moves.len()).contains(&index) {
                pick_next(&mut moves, index);
                if self.limits.selective {
                    let behind = moves[others].0 - moves[index].0;
                    reduction = pruning::reduction(depth, index, behind, beta - alpha > 1);
                }
            }
            let step = moves.get(index).map(|&(_, step)| step);
            let score = self.search_move(step, index == 0, depth, reduction, alpha, beta);
            if self.stopped {
                break;
            }
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, bound) = (score, Bound::Exact);
                best_move = step.map_or(NO_MOVE, Step::code);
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
            let entry = Entry { best: best_move, score: to_table(best_score, ply), depth, bound };
            self.table.put(self.table_key(), entry);
        }
        best_score
    }

    /// The score of one move. Only the first gets the full window at once. The others get a null window,
    /// at a depth less any `reduction`, and are searched again if they beat `alpha`.
    fn search_move(
        &mut self,
        step: Option<Step>,
        is_first: bool,
        depth: u8,
        reduction: u8,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        self.earlier_hashes.push(self.board.hash());
        let undo = self.board.make(step);
        let mut score;
        if is_first {
            score = -self.negamax(depth - 1, -beta, -alpha, true);
        } else {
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
        let reduction = 3 + depth / 4;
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
            self.stopped |=
                out_of_time || self.nodes >= self.limits.nodes || self.stop.load(Relaxed);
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
