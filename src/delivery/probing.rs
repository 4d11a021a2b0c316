//! Telling the host how each write went, and making those that it needs only in order to know.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::workers::{LONGEST_PASS, POLL};
use super::{Courier, Failure, Transport};
use crate::host::{self, Target, Write, uptime};

/// Enough to go as fast as Discord allows, with some hanging.
const AT_ONCE: usize = 40;
const AFTER_FAULT: Duration = Duration::from_secs(5);

impl<T: Transport> Courier<T> {
    /// A failure counts only if no player can bring it about. One can delete an answer, trip a filter or
    /// use up a channel's rate limit, and must not stop their clock by it.
    pub(super) async fn note_write(
        &self,
        target: Target,
        write: Write,
        began: Timestamp,
        outcome: Result<(), &Failure>,
    ) {
        let noted = match outcome {
            Ok(()) => uptime::note_worked(&self.host, target, write).await,
            Err(Failure::ShutOut(_)) => {
                uptime::note_shut_out(&self.host, target, write, began).await
            }
            Err(Failure::Transient(_) | Failure::TooLate) => {
                uptime::note_failed(&self.host, target, write, began).await
            }
            // An answer has a limit of its own, which nothing else uses up.
            Err(Failure::SlowDown(_)) if write == Write::Answer => {
                uptime::note_failed(&self.host, target, write, began).await
            }
            Err(_) => Ok(()),
        };
        // The judgement in memory stands, and a database that fails is an outage in any case.
        if let Err(error) = noted {
            tracing::warn!(%error, "could not record how a write went");
        }
    }

    /// Makes the probes that are due, one after another, and says whether there were any.
    pub async fn flush_probes(&self) -> host::Result<bool> {
        let due = uptime::take_probes(&self.host, usize::MAX).await?;
        for &target in &due {
            self.probe(target).await;
        }
        Ok(!due.is_empty())
    }

    pub(super) async fn serve_probes(self: &Arc<Self>, stop: &CancellationToken) {
        let mut running = JoinSet::new();
        while !stop.is_cancelled() {
            while running.try_join_next().is_some() {}
            match uptime::take_probes(&self.host, AT_ONCE - running.len()).await {
                Ok(due) => {
                    uptime::note_pass(&self.host, "probe channels", LONGEST_PASS);
                    for target in due {
                        let courier = Arc::clone(self);
                        running.spawn(async move { courier.probe(target).await });
                    }
                }
                Err(error) => tracing::warn!(%error, "could not probe channels"),
            }
            stop.run_until_cancelled(tokio::time::sleep(POLL)).await;
        }
    }

    async fn probe(&self, target: Target) {
        let (host, began) = (&self.host, self.host.now());
        let noted = match self.transport.probe(target.channel).await {
            Err(failure @ (Failure::Transient(_) | Failure::ShutOut(_))) => {
                return self.note_write(target, Write::Probe, began, Err(&failure)).await;
            }
            Err(Failure::SlowDown(wait)) => {
                return uptime::put_off_probe(host, target, wait.min(Duration::from_mins(1)));
            }
            Err(Failure::Unusable) => uptime::note_probe_refused(host, target).await,
            Err(Failure::NoChannel) => {
                uptime::note_deleted(host, target.server, target.channel).await
            }
            // Any other refusal is of the probe alone, and shows that Discord is dealing with writes.
            _ => uptime::note_probed(host, target).await,
        };
        if let Err(error) = noted {
            tracing::warn!(%error, "could not record how a probe went");
            uptime::put_off_probe(host, target, AFTER_FAULT);
        }
    }
}
