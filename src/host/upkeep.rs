//! The work that nobody asks for.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use super::{Host, Result};
use crate::session::DAY;

const TIMER_POLL: Duration = Duration::from_millis(500);
const THINKING_POLL: Duration = Duration::from_secs(1);
const CLEAR_OUT_POLL: Duration = Duration::from_mins(10);

impl Host {
    /// Takes over what an earlier run of the bot had in hand. In a shared database a claim may be a
    /// living process's, so it is left to run out.
    pub async fn recover(&self) -> Result<()> {
        if self.store.is_shared() {
            return Ok(());
        }
        let mut tx = self.store.begin().await?;
        tx.release_leases(self.now()).await?;
        self.commit(tx).await
    }

    /// Keeps the heartbeat, attends to timers, plays computer turns and clears out what is no
    /// longer needed, until `stop`.
    pub async fn run(&self, stop: &CancellationToken) {
        let never = Notify::new();
        let beat = || async { self.heartbeat().await.map(|()| false) };
        let beat_period = self.settings.longest_silence / 3;
        let thinkers = (0..self.settings.thinking.threads).map(|_| {
            let waker = &self.wakers.computer_turns;
            repeat("play a computer's turn", THINKING_POLL, waker, stop, || self.think_once())
        });
        tokio::join!(
            repeat("keep the heartbeat", beat_period, &never, stop, beat),
            repeat("attend to timers", TIMER_POLL, &never, stop, || self.tick()),
            repeat("clear out old data", CLEAR_OUT_POLL, &never, stop, || self.clear_out()),
            join_all(thinkers),
        );
    }

    /// Does some of the daily work, and says whether there may be more.
    pub async fn clear_out(&self) -> Result<bool> {
        if self.delete_a_departed_server().await? {
            return Ok(true);
        }
        self.store.delete_expired(self.now()).await?;
        // Players drop off a board with no result to prompt it.
        let mut tx = self.store.begin().await?;
        tx.mark_stale(self.now() - DAY).await?;
        self.commit(tx).await?;
        Ok(false)
    }
}

/// Does `job` again at once while it reports more to do, and otherwise at a hint or after `period`.
async fn repeat<F>(
    what: &str,
    period: Duration,
    hint: &Notify,
    stop: &CancellationToken,
    job: impl Fn() -> F,
) where
    F: Future<Output = Result<bool>>,
{
    while !stop.is_cancelled() {
        let more = job().await.inspect_err(|error| tracing::warn!(%error, "could not {what}"));
        if !more.unwrap_or(false) {
            stop.run_until_cancelled(tokio::time::timeout(period, hint.notified())).await;
        }
    }
}
