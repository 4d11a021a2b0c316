//! Iterative-deepening principal-variation search, for one thread.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use super::ordering::{Ordering, bring_forward};
use super::table::{Bound, Entry, Table};
use super::{Limits, Network};
use crate::rules::hive::board::{Board, Step};
use crate::rules::hive::piece::Pieces;
use crate::rules::hive::{Bug, Colour, Game};

pub const DEEPEST: u8 = 60;
/// The score of a win on the spot. One that is further off scores a point less for each ply.
const WIN: i32 = 30_000;
const DECIDED: i32 = WIN - 1_000;
/// How much worse than an even position a draw is held to be.
const CONTEMPT: i32 = 60;
/// How much one ply is thought able to change the score, for deciding what not to search.
const SWING: i32 = 140;

pub struct Search<'a> {
    board: Board,
    network: &'a Network,
    table: &'a Table,
    limits: Limits,
    start: Instant,
    stop: &'a AtomicBool,
    ordering: Ordering,
    /// A list of moves for each ply, kept for its capacity.
    lists: Vec<Vec<(i32, Step)>>,
    /// The hash of every earlier position that could come again.
    trail: Vec<u64>,
    root_plies: u32,
    nodes: u64,
    /// The best move at the root so far, with its score.
    best: Option<(Option<Step>, i32)>,
    finished_depth: u8,
    stopped: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        game: &Game,
        network: &'a Network,
        table: &'a Table,
        limits: Limits,
        start: Instant,
        stop: &'a AtomicBool,
    ) -> Self {
        let plies = usize::from(DEEPEST) + 2;
        Self {
            board: game.board().clone(),
            network,
            table,
            limits,
            start,
            stop,
            ordering: Ordering::new(plies),
            lists: vec![vec![]; plies],
            trail: game.earlier_hashes(),
            root_plies: game.board().plies(),
            nodes: 0,
            best: None,
            finished_depth: 0,
            stopped: false,
        }
    }

    /// The best move, which with none is a pass; its score; and the last depth that was finished.
    pub fn run(mut self, first_depth: u8) -> (Option<Step>, i32, u8) {
        for depth in first_depth..=self.limits.depth.clamp(1, DEEPEST) {
            let score = self.negamax(depth, -WIN, WIN, false);
            if self.stopped {
                break;
            }
            self.finished_depth = depth;
            // A win is real however it was found. A loss may have a defence that was skimped on.
            if score > DECIDED && WIN - score <= i32::from(depth) || self.board.count_steps() <= 1 {
                break;
            }
        }
        let (step, score) = self.best.unwrap_or_default();
        (step, score, self.finished_depth)
    }

    fn negamax(&mut self, depth: u8, mut alpha: i32, beta: i32, may_pass: bool) -> i32 {
        let ply = self.ply();
        if self.should_stop() {
            return 0;
        }
        if let Some(score) = self.settled(depth).filter(|_| ply > 0) {
            return score;
        }
        if depth == 0 {
            return self.evaluate();
        }
        let (key, is_principal) = (self.key(), beta - alpha > 1);
        let known = self.table.get(key);
        if let Some(Entry { score, bound, .. }) =
            known.filter(|entry| !is_principal && entry.depth >= depth)
        {
            let score = from_table(score, ply);
            if bound != if score >= beta { Bound::Upper } else { Bound::Lower } {
                return score;
            }
        }

        let skimps = self.limits.selective
            && !is_principal
            && beta.abs() < DECIDED
            && !self.is_cornered(self.board.to_move());
        let standing = skimps.then(|| self.evaluate());
        if let Some(score) =
            standing.and_then(|standing| self.cut_off_unseen(depth, standing, beta, may_pass))
        {
            return score;
        }
        let hopeless = standing.is_some_and(|standing| standing + SWING * i32::from(depth) < alpha);
        let worth_trying = if skimps {
            (6 + 6 * usize::from(depth).pow(2)) >> u8::from(hopeless)
        } else {
            usize::MAX
        };

        let mut list = std::mem::take(&mut self.lists[ply]);
        let from_root = self.best.and_then(|(step, _)| step).filter(|_| ply == 0).map(Step::code);
        self.ordering.list(
            &self.board,
            ply,
            from_root.or(known.map(|entry| entry.best)).unwrap_or(0),
            &mut list,
        );
        let (mut best, mut best_step, mut bound) = (-WIN, None, Bound::Upper);
        for index in 0..list.len().max(1) {
            if index >= worth_trying && best > -DECIDED {
                break;
            }
            let step = (!list.is_empty()).then(|| bring_forward(&mut list, index));
            let score = self.try_step(step, index, depth, alpha, beta);
            if self.stopped {
                break;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_step, bound) = (score, step, Bound::Exact);
                if ply == 0 {
                    self.best = Some((step, score));
                }
            }
            if score >= beta {
                bound = Bound::Lower;
                step.inspect(|&step| self.ordering.learn(step, &list[..index], ply, depth));
                break;
            }
        }
        self.lists[ply] = list;
        if !self.stopped {
            let best_code =
                best_step.map(Step::code).or(known.map(|entry| entry.best)).unwrap_or(0);
            self.table
                .put(key, Entry { best: best_code, score: to_table(best, ply), depth, bound });
        }
        best
    }

    /// The score of the move tried `index`th. Later ones must first show, cheaply, that they may be better.
    fn try_step(
        &mut self,
        step: Option<Step>,
        index: usize,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        self.trail.push(self.board.hash());
        let undo = self.board.make(step);
        let reduction =
            if self.limits.selective { reduction(depth, index, beta - alpha > 1) } else { 0 };
        let mut score = if index == 0 {
            WIN
        } else {
            -self.negamax(depth - 1 - reduction, -alpha - 1, -alpha, true)
        };
        if score > alpha && reduction > 0 {
            score = -self.negamax(depth - 1, -alpha - 1, -alpha, true);
        }
        if index == 0 || score > alpha && score < beta && depth > 1 {
            score = -self.negamax(depth - 1, -beta, -alpha, true);
        }
        self.board.unmake(undo);
        self.trail.pop();
        score
    }

    /// A score of at least `beta`, if the position is so good that no move need be found to show it.
    fn cut_off_unseen(
        &mut self,
        depth: u8,
        standing: i32,
        beta: i32,
        may_pass: bool,
    ) -> Option<i32> {
        if depth <= 3 && standing - SWING * (i32::from(depth) - 1) >= beta {
            return Some(standing);
        }
        if !may_pass || standing < beta {
            return None;
        }
        self.trail.push(0);
        let undo = self.board.make(None);
        let score = -self.negamax(depth.saturating_sub(3 + depth / 4), -beta, 1 - beta, false);
        self.board.unmake(undo);
        self.trail.pop();
        (score >= beta).then_some(score.min(DECIDED - 1))
    }

    /// The score, if the game is over here or can be ended at once. A position that has stood before
    /// counts as drawn: whoever wanted it again could bring it back a third time.
    fn settled(&self, depth: u8) -> Option<i32> {
        let (mover, ply) = (self.board.to_move(), self.ply() as i32);
        let draw = if ply % 2 == 0 { -CONTEMPT } else { CONTEMPT };
        match (self.board.is_surrounded(mover), self.board.is_surrounded(!mover)) {
            (true, true) => Some(draw),
            (true, false) => Some(ply - WIN),
            (false, true) => Some(WIN - ply),
            _ if self.trail.contains(&self.board.hash()) => Some(draw),
            _ if (depth > 0 || self.limits.wary) && self.can_win_at_once() => Some(WIN - ply - 1),
            _ => None,
        }
    }

    fn can_win_at_once(&self) -> bool {
        let (board, mover) = (&self.board, self.board.to_move());
        let Some(queen) = board.queen(!mover).filter(|_| self.is_cornered(!mover)) else {
            return false;
        };
        let Some(gap) = queen.across(!board.around(queen)).next() else { return false };
        let own_last_gap = board
            .queen(mover)
            .filter(|&own| self.is_cornered(mover) && !own.side_towards(gap).is_empty());
        let mut wins = false;
        board.for_each_step(|Step { piece, to }| {
            if to == gap {
                let vacated = board.locate(piece).filter(|_| board.beneath(piece).is_none());
                let relieves = |queen| vacated.is_some_and(|from| from.distance(queen) <= 1);
                wins |= !relieves(queen) && own_last_gap.is_none_or(relieves);
            }
        });
        wins
    }

    /// Whether the queen has one empty cell left.
    fn is_cornered(&self, colour: Colour) -> bool {
        self.board.queen(colour).is_some_and(|queen| !(!self.board.around(queen)).has_several())
    }

    fn evaluate(&self) -> i32 {
        let noise = i32::from(self.limits.noise);
        let chance = ((self.board.hash() ^ self.limits.seed).wrapping_mul(0x9E37_79B9_7F4A_7C15)
            >> 48) as i32;
        self.network.evaluate(&self.board) + ((chance * noise) >> 15) - noise
    }

    /// The table's key. The piece that must rest is part of it wherever a pillbug could care.
    fn key(&self) -> u64 {
        let throwers = Pieces::of_bug(Bug::Pillbug) | Pieces::of_bug(Bug::Mosquito);
        let resting = self.board.last_moved().map(|piece| self.board.cell(piece));
        let resting = resting.filter(|&cell| !(self.board.neighbours(cell) & throwers).is_empty());
        self.board.hash()
            ^ resting
                .map_or(0, |cell| (cell.index() as u64 + 1).wrapping_mul(0xD6E8_FEB8_6659_FD93))
    }

    fn ply(&self) -> usize {
        (self.board.plies() - self.root_plies) as usize
    }

    fn should_stop(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(128) && self.finished_depth > 0 {
            let out_of_time = self.limits.time.is_some_and(|time| self.start.elapsed() >= time);
            self.stopped |=
                out_of_time || self.nodes >= self.limits.nodes || self.stop.load(Relaxed);
        }
        self.stopped
    }
}

/// How many plies less to give the move tried `index`th.
fn reduction(depth: u8, index: usize, is_principal: bool) -> u8 {
    if depth < 2 || index < 3 {
        return 0;
    }
    let plies =
        0.6 + f32::from(depth).ln() * (index as f32).ln() / if is_principal { 3.0 } else { 2.2 };
    (plies as u8).min(depth - 1)
}

/// The table holds a win's distance from its own position, not from the root.
fn to_table(score: i32, ply: usize) -> i16 {
    (if score.abs() > DECIDED { score + score.signum() * ply as i32 } else { score }) as i16
}

fn from_table(score: i16, ply: usize) -> i32 {
    let score = i32::from(score);
    if score.abs() > DECIDED { score - score.signum() * ply as i32 } else { score }
}
