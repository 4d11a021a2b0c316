//! Doing owed work as it falls due, each queue with a bounded number of workers.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::join_all;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::error::{AttemptError, record};
use super::messages::count_attempt;
use super::{Courier, Failure, Transport};
use crate::host::work::{self, Queue, Retry, Work};
use crate::host::{self, OwedMessage, uptime};

/// How often to look for ended leases and back-offs, and for other processes' work.
pub(super) const POLL: Duration = Duration::from_millis(250);

/// How long a queue may fail to look for work before the bot counts as unhealthy.
pub(super) const LONGEST_PASS: Duration = Duration::from_secs(15);

/// How much of a queue's work is done at once. Each message holds a picture in memory. At two seconds
/// an upload, it takes about 80 at once to post as fast as Discord allows.
pub(super) fn workers(queue: Queue) -> usize {
    match queue {
        Queue::Turns | Queue::Messages => 80,
        Queue::Updates => 2,
        Queue::QuickJobs => 8,
        Queue::LongJobs | Queue::Reviews => 1,
        Queue::BulkJobs => 4,
    }
}

fn purpose(queue: Queue) -> &'static str {
    match queue {
        Queue::Turns => "announce turns",
        Queue::Messages => "send messages",
        Queue::Updates => "keep messages current",
        Queue::QuickJobs => "run quick jobs",
        Queue::LongJobs => "run long jobs",
        Queue::BulkJobs => "run bulk jobs",
        Queue::Reviews => "review games",
    }
}

impl<T: Transport> Courier<T> {
    /// Makes one attempt at all the work that is due, until none is. Tests that turn the clock
    /// themselves use it in place of [`run`](Self::run).
    pub async fn flush(self: &Arc<Self>) -> host::Result<()> {
        let mut found_some = true;
        while found_some {
            found_some = false;
            for queue in Queue::ALL {
                while let Some(work) = self.claim(queue, 1).await?.pop() {
                    found_some = true;
                    self.attempt(work).await;
                }
            }
        }
        Ok(())
    }

    /// Does work as it falls due. At `stop` it finishes what is in hand.
    pub async fn run(self: &Arc<Self>, stop: &CancellationToken) {
        let queues = join_all(Queue::ALL.map(|queue| self.serve(queue, stop)));
        tokio::join!(queues, self.serve_probes(stop));
    }

    async fn serve(self: &Arc<Self>, queue: Queue, stop: &CancellationToken) {
        let mut running = JoinSet::new();
        while !stop.is_cancelled() {
            while running.try_join_next().is_some() {}
            match self.claim(queue, workers(queue) - running.len()).await {
                Ok(claimed) => {
                    uptime::note_pass(&self.host, purpose(queue), LONGEST_PASS);
                    for work in claimed {
                        let courier = Arc::clone(self);
                        running.spawn(async move { courier.attempt(work).await });
                    }
                }
                Err(error) => tracing::warn!(%error, "could not {}", purpose(queue)),
            }
            tokio::select! {
                Some(_) = running.join_next() => {}
                _ = tokio::time::timeout(POLL, work::work_may_be_due(&self.host, queue)) => {}
                () = stop.cancelled() => {}
            }
        }
        while running.join_next().await.is_some() {}
    }

    async fn claim(&self, queue: Queue, limit: usize) -> host::Result<Vec<Work>> {
        work::claim_work(&self.host, queue, limit, |id| self.in_hand.borrow().contains_key(&id))
            .await
    }

    /// Makes the attempt at a message that a request has just owed, or leaves it to its queue if there are
    /// already as many in hand as that has workers.
    pub(super) async fn attempt_or_queue(self: &Arc<Self>, owed: OwedMessage) {
        let work = Work::Message(owed);
        match self.requests_posting.try_acquire() {
            Ok(_posting) => self.attempt(work).await,
            Err(_) => self.schedule_retry(&work, Retry::After(Duration::ZERO)).await,
        }
    }

    /// Makes one attempt at leased work, and records how it went.
    async fn attempt(self: &Arc<Self>, work: Work) {
        let _holding = self.hold(&work);
        let doing = async {
            match &work {
                Work::Message(message) => self.send_message(message).await,
                Work::Update(update) => self.update_message(update).await,
                Work::Job(job) => self.run_job(job).await,
            }
        };
        let done = AssertUnwindSafe(doing).catch_unwind().await.unwrap_or(Err(AttemptError::Panic));
        if let Err(error) = done {
            let claim = work.claim();
            let channel = work.channel().map(|channel| channel.0);
            // A limit holds up hundreds at once, and the front end warns of it once.
            if let AttemptError::FrontEnd(Failure::SlowDown(_) | Failure::ShutOut(_)) = error {
                tracing::debug!(work = ?claim.id, channel, %error, "put off owed work");
            } else {
                tracing::warn!(work = ?claim.id, channel, %error, "could not do owed work");
            }
            self.schedule_retry(&work, error.retry(claim.attempts)).await;
        }
    }

    pub(super) async fn schedule_retry(&self, work: &Work, retry: Retry) {
        if let Work::Message(_) = work {
            let is_blocked = matches!(retry, Retry::WhenUsable | Retry::Elsewhere);
            count_attempt(if is_blocked { "blocked" } else { "postponed" });
        }
        if let Err(error) = record(|| work::schedule_retry(&self.host, work, retry)).await {
            tracing::error!(work = ?work.claim().id, %error, "could not record a setback");
        }
    }
}
