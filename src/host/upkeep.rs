//! The work that nobody asks for.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use super::{Host, Result};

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
        let thinker = |_| {
            repeat(
                "play a computer's turn",
                Duration::from_secs(1),
                &self.thinking_due,
                stop,
                || self.think_once(),
            )
        };
        tokio::join!(
            repeat(
                "keep the heartbeat",
                self.settings.longest_silence / 3,
                &never,
                stop,
                || async { self.heartbeat().await.map(|()| false) }
            ),
            repeat("attend to timers", Duration::from_millis(500), &never, stop, || self.tick()),
            join_all((0..self.settings.thinking.threads).map(thinker)),
            repeat("clear out old data", Duration::from_mins(10), &never, stop, || self
                .clear_out()),
        );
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
