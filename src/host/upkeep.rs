//! The work that nobody asks for.

use std::time::Duration;

use jiff::SignedDuration;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use super::{Host, Result};

impl Host {
    /// Takes over what an earlier run of the bot had in hand.
    pub async fn recover(&self) -> Result<()> {
        let mut tx = self.store.begin().await?;
        tx.release_leases(self.now()).await?;
        self.commit(tx).await
    }

    /// Plays computer turns and clears out what is no longer needed, until `stop`.
    pub async fn run(&self, stop: &CancellationToken) {
        let never = Notify::new();
        tokio::join!(
            repeat(
                "play a computer's turn",
                Duration::from_secs(1),
                &self.thinking_due,
                stop,
                || self.think_once()
            ),
            repeat("clear out old data", Duration::from_mins(10), &never, stop, || self
                .clear_out()),
        );
    }

    async fn clear_out(&self) -> Result<bool> {
        let mut tx = self.store.begin().await?;
        // Discord lets an interaction be answered for 15 minutes, and replays none as old as this.
        tx.forget_requests(self.now() - SignedDuration::from_hours(1)).await?;
        tx.commit().await?;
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
