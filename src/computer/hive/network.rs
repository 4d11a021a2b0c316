//! The weights, and the arithmetic of the evaluation and the policy.
//!
//! It is all in whole numbers, so every machine gets the same result, with whatever vectors it has.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x16, i32x8, u16x32};

use super::features::{self, FEATURES, SLOTS, Slots};
use super::group::{Feature, NO_FEATURE};
use super::policy::MOVE_FEATURES;
use crate::rules::hive::board::Board;

/// What `examples/tune` made.
pub static WEIGHTS: &[u8] = include_bytes!("weights.bin");

/// The width of the hidden layer. Half is how a side sees the position, and half how the other does.
pub const LANES: usize = 128;
/// The length of the policy's vectors.
pub const MOVE_LANES: usize = 16;
/// A score of this much is one unit of the log-odds of winning.
pub const SCALE: i32 = 300;
/// What 1 is, in a weight.
pub const ONE: i16 = 512;

const KNOWN: usize = 1 << 13;

type Row = [i16; LANES];
pub type MoveRow = [i16; MOVE_LANES];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    /// For each feature, what it adds to its own side's half of the hidden layer and then to the other's.
    rows: Box<[Row]>,
    /// The weights of the mover's half, and then of the other's.
    output: Row,
    move_rows: Box<[MoveRow]>,
}

impl Network {
    /// How many weights there are.
    pub const LENGTH: usize = (FEATURES + 1) * LANES + MOVE_FEATURES * MOVE_LANES;

    /// That of the built-in [`WEIGHTS`].
    pub fn tuned() -> &'static Self {
        static TUNED: LazyLock<Network> = LazyLock::new(|| Network::read(WEIGHTS));
        &TUNED
    }

    /// Reads little-endian weights, in the order of the fields. Those that are lacking are zero.
    pub fn read(bytes: &[u8]) -> Self {
        let mut weights = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut next = |_| weights.next().unwrap_or(0);
        Self {
            rows: (0..FEATURES).map(|_| std::array::from_fn(&mut next)).collect(),
            output: std::array::from_fn(&mut next),
            move_rows: (0..MOVE_FEATURES).map(|_| std::array::from_fn(&mut next)).collect(),
        }
    }

    #[inline]
    pub(super) fn add_move_feature(&self, sum: &mut MoveRow, feature: Feature) {
        let row = &self.move_rows[usize::from(feature)];
        *sum = std::array::from_fn(|lane| sum[lane].wrapping_add(row[lane]));
    }
}

/// The logarithm of how likely a move is, but for a constant. One unit of it is [`SCALE`].
#[inline]
pub(super) fn promise(piece: &MoveRow, cell: &MoveRow) -> i32 {
    let product: i32 =
        (0..MOVE_LANES).map(|lane| i32::from(piece[lane]) * i32::from(cell[lane])).sum();
    product / (i32::from(ONE).pow(2) / SCALE)
}

/// Evaluates one position after another, each by how it differs from the last.
pub(super) struct Evaluator<'a> {
    network: &'a Network,
    vectors: Level,
    /// Each colour's features in the last position, and the sum of their rows.
    slots: [Slots; 2],
    sums: [Row; 2],
    /// Recent scores, each under the upper bits of its position's key.
    known: Vec<u64>,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        let (slots, sums) = ([[NO_FEATURE; SLOTS]; 2], [[0; LANES]; 2]);
        Self { network, vectors: Level::new(), slots, sums, known: vec![0; KNOWN] }
    }

    /// The score for the side to move, in a position with this `key`.
    pub fn evaluate(&mut self, board: &Board, key: u64) -> i32 {
        let (place, check) = (key as usize % KNOWN, key >> 16);
        if self.known[place] >> 16 != check {
            self.known[place] = check << 16 | u64::from(self.work_out(board) as u16);
        }
        (self.known[place] as i16).into()
    }

    fn work_out(&mut self, board: &Board) -> i32 {
        let slots = features::by_colour(board);
        let total = dispatch!(self.vectors, simd => {
            self.update(simd, 0, &slots[0]);
            self.update(simd, 1, &slots[1]);
            self.output(simd, board.to_move() as usize)
        });
        self.slots = slots;
        (total / (i32::from(ONE).pow(2) / SCALE)).clamp(-30 * SCALE, 30 * SCALE)
    }

    #[inline(always)]
    fn update<S: Simd>(&mut self, simd: S, colour: usize, new: &Slots) {
        let old = &self.slots[colour];
        let mut changed = 0;
        for start in [0, 32] {
            let [old, new] = [&old[start..start + 32], &new[start..start + 32]];
            let differ = u16x32::from_slice(simd, old).simd_ne(u16x32::from_slice(simd, new));
            changed |= differ.to_bitmask() << start;
        }
        let mut sums = [i16x16::splat(simd, 0); LANES / 16];
        for (index, sum) in sums.iter_mut().enumerate() {
            *sum = vector(simd, &self.sums[colour], index);
        }
        while changed != 0 {
            let slot = changed.trailing_zeros() as usize;
            changed &= changed - 1;
            let gone = &self.network.rows[usize::from(old[slot])];
            let come = &self.network.rows[usize::from(new[slot])];
            for (index, sum) in sums.iter_mut().enumerate() {
                *sum += vector(simd, come, index) - vector(simd, gone, index);
            }
        }
        for (sum, lanes) in sums.iter().zip(self.sums[colour].as_chunks_mut().0) {
            sum.store_array(lanes);
        }
    }

    #[inline(always)]
    fn output<S: Simd>(&self, simd: S, mover: usize) -> i32 {
        const VECTORS: usize = LANES / 16;
        let mut total = i32x8::splat(simd, 0);
        for index in 0..VECTORS {
            let hidden = vector(simd, &self.sums[mover], index)
                + vector(simd, &self.sums[1 - mover], (index + VECTORS / 2) % VECTORS);
            let weights = vector(simd, &self.network.output, index);
            total += simd.pairwise_dot_product_i16x16(hidden.max(0), weights);
        }
        total.reduce_sum()
    }
}

#[inline(always)]
fn vector<S: Simd>(simd: S, row: &Row, index: usize) -> i16x16<S> {
    i16x16::load_array_ref(simd, &row.as_chunks().0[index])
}
