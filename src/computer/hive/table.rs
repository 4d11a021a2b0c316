//! The transposition table, which threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::rules::hive::board::Step;
use crate::rules::hive::cell::Cell;

/// The one number that is no move's [`Step::code`].
pub const NO_MOVE: u16 = 0;

/// How a stored score relates to the true one. The number 0 is kept for an empty slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Lower = 1,
    Upper,
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// The [`Step::code`] of the best move, or [`NO_MOVE`]. It is only ever compared with those of
    /// legal moves, so a collision cannot make the search play an illegal one.
    pub best: u16,
    pub score: i16,
    pub depth: u8,
    pub bound: Bound,
}

/// Each entry is one word, so it is never seen half written: from the top, 22 bits of the key, 2 of
/// the search's age, 2 of bound, 6 of depth, 16 of score and 16 of move.
pub struct Table {
    words: Vec<AtomicU64>,
    age: u64,
}

const KEY_SHIFT: u32 = 42;
const AGE_SHIFT: u32 = 40;
const BOUND_SHIFT: u32 = 38;
const DEPTH_SHIFT: u32 = 32;
const SCORE_SHIFT: u32 = 16;

const WORDS_PER_MEGABYTE: usize = 1 << 17;

impl Table {
    pub fn new(megabytes: usize) -> Self {
        let mut table = Self { words: vec![], age: 0 };
        table.reset(megabytes);
        table
    }

    /// Empties it, in the memory that it has if that is enough. The size is rounded down to a power of
    /// two, so that a mask can index it.
    pub fn reset(&mut self, megabytes: usize) {
        let length = 1_usize << (megabytes.max(1) * WORDS_PER_MEGABYTE).ilog2();
        self.words.clear();
        self.words.resize_with(length, AtomicU64::default);
        self.age = 0;
    }

    /// Ages every entry, so that the new search may replace any of them.
    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % 4;
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let word = self.word(key).load(Relaxed);
        if word >> KEY_SHIFT != key >> KEY_SHIFT {
            return None;
        }
        let bound = match word >> BOUND_SHIFT & 3 {
            0 => return None,
            1 => Bound::Lower,
            2 => Bound::Upper,
            _ => Bound::Exact,
        };
        Some(Entry {
            best: word as u16,
            score: (word >> SCORE_SHIFT) as i16,
            depth: depth_of(word),
            bound,
        })
    }

    /// Stores an entry, unless this search has already put a much deeper one in its slot.
    pub fn put(&self, key: u64, Entry { best, score, depth, bound }: Entry) {
        let old = self.word(key).load(Relaxed);
        let is_from_this_search = old >> AGE_SHIFT & 3 == self.age;
        if is_from_this_search && depth_of(old) > depth + 2 {
            return;
        }
        let word = key >> KEY_SHIFT << KEY_SHIFT
            | self.age << AGE_SHIFT
            | (bound as u64) << BOUND_SHIFT
            | u64::from(depth) << DEPTH_SHIFT
            | u64::from(score.cast_unsigned()) << SCORE_SHIFT
            | u64::from(best);
        self.word(key).store(word, Relaxed);
    }

    fn word(&self, key: u64) -> &AtomicU64 {
        &self.words[key as usize & (self.words.len() - 1)]
    }
}

fn depth_of(word: u64) -> u8 {
    (word >> DEPTH_SHIFT & 63) as u8
}

impl Step {
    /// A number below [`CODES`](Self::CODES), and never [`NO_MOVE`].
    pub(super) fn code(self) -> u16 {
        (1 + self.piece.index() * Cell::COUNT + self.to.index()) as u16
    }

    pub(super) const CODES: usize = 1 << 15;
}
