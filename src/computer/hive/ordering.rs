//! Which moves to try first. A position has up to 250, and most are never looked at closely.

use crate::rules::hive::board::{Board, Step};
use crate::rules::hive::cell::Cell;
use crate::rules::hive::{Bug, Piece};

const MOST_HISTORY: i32 = 8_192;
/// What a move is worth on sight, by the kind of move that it is.
const FROM_TABLE: i32 = 1 << 20;
const KILLER: i32 = 12_000;
const CLOSES_IN: i32 = 3_000;
const PINS: i32 = 1_500;

/// What has refuted other lines in this search.
pub struct Ordering {
    /// By a step's code: how often it has lately been best, less how often it has disappointed.
    history: Vec<i16>,
    /// By ply.
    killers: Vec<[u16; 2]>,
}

impl Ordering {
    pub fn new(plies: usize) -> Self {
        Self { history: vec![0; Step::CODES], killers: vec![[0; 2]; plies] }
    }

    /// Fills `list` with every move and its promise, in no order.
    pub fn list(&self, board: &Board, ply: usize, from_table: u16, list: &mut Vec<(i32, Step)>) {
        let mover = board.to_move();
        let (target, home, killers) = (board.queen(!mover), board.queen(mover), self.killers[ply]);
        let beside = |cell, queen: Option<Cell>| {
            i32::from(queen.is_some_and(|queen| !queen.side_towards(cell).is_empty()))
        };
        list.clear();
        board.for_each_step(|step| {
            let (code, from) = (step.code(), board.locate(step.piece));
            let gain = |queen| beside(step.to, queen) - from.map_or(0, |from| beside(from, queen));
            let mut promise = i32::from(self.history[usize::from(code)]) + CLOSES_IN * gain(target)
                - CLOSES_IN / 2 * gain(home);
            if from.is_some() {
                promise += PINS * pins(board, step);
            }
            promise += if code == from_table {
                FROM_TABLE
            } else {
                KILLER * i32::from(killers.contains(&code))
            };
            list.push((promise, step));
        });
    }

    /// Notes that `best` refuted a line after the moves `tried` had not.
    pub fn learn(&mut self, best: Step, tried: &[(i32, Step)], ply: usize, depth: u8) {
        let killers = &mut self.killers[ply];
        if killers[0] != best.code() {
            *killers = [best.code(), killers[0]];
        }
        let bonus = (200 * i32::from(depth).pow(2)).min(MOST_HISTORY / 3);
        for (step, change) in
            tried.iter().map(|&(_, step)| (step, -bonus / 2)).chain([(best, bonus)])
        {
            let history = &mut self.history[usize::from(step.code())];
            *history += (change - i32::from(*history) * change.abs() / MOST_HISTORY) as i16;
        }
    }
}

/// How much it is worth to hang a piece on the one enemy piece that it would touch, if that was free.
fn pins(board: &Board, Step { piece, to }: Step) -> i32 {
    let mut around = board.around(to) & !to.side_towards(board.cell(piece));
    let alone = around.next().filter(|_| around.is_empty()).and_then(|side| board.top(to + side));
    let was_free = |victim: &Piece| {
        victim.colour() != board.to_move()
            && !board.around(board.cell(*victim)).run_starts().has_several()
    };
    alone.filter(was_free).map_or(0, |victim| {
        if matches!(victim.bug(), Bug::Ant | Bug::Mosquito | Bug::Queen) { 2 } else { 1 }
    })
}

/// Brings the most promising of `list[from..]` to its front. Sorting would mostly be wasted.
pub fn bring_forward(list: &mut [(i32, Step)], from: usize) -> Step {
    let best = (from..list.len())
        .fold(from, |best, index| if list[index].0 > list[best].0 { index } else { best });
    list.swap(from, best);
    list[from].1
}
