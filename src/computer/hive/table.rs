//! The transposition table, which threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::rules::hive::board::Step;
use crate::rules::hive::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Lower = 1,
    Upper,
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// The [`Step::code`] of the best move, or 0. It is only ever compared with those of legal moves.
    pub best: u16,
    pub score: i16,
    pub depth: u8,
    pub bound: Bound,
}

/// Each entry is one word, so it is never seen half written: from the top, 22 bits of the key, 2 of
/// the search's age, 2 of bound, 6 of depth, 16 of score and 16 of move.
pub struct Table {
    words: Box<[AtomicU64]>,
    age: u64,
}

const KEY_SHIFT: u32 = 42;
const AGE_SHIFT: u32 = 40;

impl Table {
    pub fn new(megabytes: usize) -> Self {
        Self {
            words: (0..1 << (megabytes.max(1) << 17).ilog2()).map(|_| AtomicU64::new(0)).collect(),
            age: 0,
        }
    }

    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % 4;
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let word = self.word(key).load(Relaxed);
        let bound = [None, Some(Bound::Lower), Some(Bound::Upper), Some(Bound::Exact)]
            [(word >> 38 & 3) as usize]?;
        (word >> KEY_SHIFT == key >> KEY_SHIFT).then_some(Entry {
            best: word as u16,
            score: (word >> 16) as i16,
            depth: depth_of(word),
            bound,
        })
    }

    /// Keeps what was there instead if this search put it there after looking much deeper.
    pub fn put(&self, key: u64, Entry { best, score, depth, bound }: Entry) {
        let old = self.word(key).load(Relaxed);
        if old >> AGE_SHIFT & 3 != self.age || depth_of(old) <= depth + 2 {
            let head = key >> KEY_SHIFT << KEY_SHIFT | self.age << AGE_SHIFT | (bound as u64) << 38;
            self.word(key).store(
                head | u64::from(depth) << 32
                    | u64::from(score.cast_unsigned()) << 16
                    | u64::from(best),
                Relaxed,
            );
        }
    }

    fn word(&self, key: u64) -> &AtomicU64 {
        &self.words[key as usize & (self.words.len() - 1)]
    }
}

fn depth_of(word: u64) -> u8 {
    (word >> 32 & 63) as u8
}

impl Step {
    /// A number below [`CODES`](Self::CODES), and never 0.
    pub(super) fn code(self) -> u16 {
        (1 + self.piece.index() * Cell::COUNT + self.to.index()) as u16
    }

    pub(super) const CODES: usize = 1 << 15;
}
