//! Ctrl-C, which is how a viewer cancels a search.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use futures_util::FutureExt;

/// A cancellation may cross with the reply that it was meant to hurry.
const CROSSING: Duration = Duration::from_secs(1);
/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

#[derive(Default)]
pub struct Interrupt {
    stop: AtomicBool,
    search: Mutex<Search>,
}

#[derive(Clone, Copy, Default)]
enum Search {
    #[default]
    NoneYet,
    Running,
    Ended(Instant),
}

impl Interrupt {
    /// From now on, Ctrl-C cuts a search short. At any other time it ends the program, as usual.
    pub fn on_ctrl_c() -> io::Result<Arc<Self>> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
        let mut signal = tokio::signal::ctrl_c().boxed();
        // It is listened for from its first poll.
        runtime.block_on(async { (&mut signal).now_or_never() }).transpose()?;
        let interrupt = Arc::new(Self::default());
        let listener = Arc::clone(&interrupt);
        std::thread::spawn(move || {
            while runtime.block_on(signal).is_ok() {
                listener.take();
                signal = tokio::signal::ctrl_c().boxed();
            }
        });
        Ok(interrupt)
    }

    /// Runs a search, which is given the flag that tells it to stop.
    pub fn during<T>(&self, search: impl FnOnce(&AtomicBool) -> T) -> T {
        self.stop.store(false, Relaxed);
        self.set(Search::Running);
        let found = search(&self.stop);
        self.set(Search::Ended(Instant::now()));
        found
    }

    fn take(&self) {
        match *self.search.lock().unwrap_or_else(PoisonError::into_inner) {
            Search::Running => self.stop.store(true, Relaxed),
            Search::Ended(at) if at.elapsed() < CROSSING => {}
            Search::Ended(_) | Search::NoneYet => std::process::exit(INTERRUPTED),
        }
    }

    fn set(&self, search: Search) {
        *self.search.lock().unwrap_or_else(PoisonError::into_inner) = search;
    }
}
