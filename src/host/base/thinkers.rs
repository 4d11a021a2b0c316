//! The threads that may think.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::Semaphore;

use crate::computer::Thinker;

/// Each idle one keeps the memory that it thinks in.
pub(in crate::host) struct Thinkers {
    pub turns: Semaphore,
    idle: Mutex<Vec<Thinker>>,
    /// Hints queue here first, so that however many are wanted, a computer's turn waits for only one.
    pub hints: Semaphore,
    /// What a tap in a review or a puzzle asks takes no computer's turn, and is done one at a time.
    pub analyses: Semaphore,
}

impl Thinkers {
    pub fn new(threads: usize) -> Self {
        Self {
            turns: Semaphore::new(threads),
            idle: Mutex::default(),
            hints: Semaphore::new(1),
            analyses: Semaphore::new(1),
        }
    }

    pub fn idle(&self) -> MutexGuard<'_, Vec<Thinker>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
