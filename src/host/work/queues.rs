//! The queues of owed work, and when work that failed is tried again.

use std::time::Duration;

use jiff::SignedDuration;

use super::faults;
use crate::host::base::{Host, Result};
use crate::host::{games, uptime};
use crate::ids::{ChannelId, MessageId};
use crate::store::{
    Claim, Claimed, OwedJob, OwedMessage, OwedUpdate, Pool, PostponeReason, Topic, WorkId,
};

/// The least time between two edits of a message that keeps itself current. Changes in between wait,
/// and share one edit.
const BETWEEN_UPDATES: SignedDuration = SignedDuration::from_secs(5);
/// The same for the lobby's card, which stays for ever. Discord rations edits of old messages.
const BETWEEN_LOBBY_UPDATES: SignedDuration = SignedDuration::from_mins(1);
/// The same for a crowd's board, each edit of which uploads a picture.
const BETWEEN_COUNTS: SignedDuration = SignedDuration::from_secs(15);
/// From wording an edit to its arrival, when Discord is well.
const LONGEST_EDIT: SignedDuration = SignedDuration::from_secs(8);

/// Each has workers of its own, so that none holds up another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Queue {
    /// The messages of channels that are owed a turn.
    Turns,
    /// All other messages, the most urgent first.
    Messages,
    Updates,
    QuickJobs,
    LongJobs,
    BulkJobs,
    Reviews,
}

impl Queue {
    pub const ALL: [Self; 7] = [
        Self::Turns,
        Self::Messages,
        Self::Updates,
        Self::QuickJobs,
        Self::LongJobs,
        Self::BulkJobs,
        Self::Reviews,
    ];
}

/// A piece of work, leased to whoever holds this value.
#[derive(Clone, Debug)]
pub enum Work {
    Message(OwedMessage),
    Update(OwedUpdate),
    Job(OwedJob),
}

impl Work {
    pub fn claim(&self) -> Claim {
        match self {
            Self::Message(message) => message.claim,
            Self::Update(update) => update.claim,
            Self::Job(job) => job.claim,
        }
    }

    /// The channel that it needs.
    pub fn channel(&self) -> Option<ChannelId> {
        match self {
            Self::Message(message) => Some(message.to.channel),
            Self::Update(update) => Some(update.channel),
            Self::Job(job) => job.channel,
        }
    }
}

/// When work that failed is to be tried again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retry {
    After(Duration),
    /// After this long, or sooner if the front end recovers.
    AfterBackOff(Duration),
    /// Its channel cannot be posted in, so it waits until something shows that it can.
    WhenUsable,
    /// Its channel has been deleted, so it waits for its game or tournament to be moved.
    Elsewhere,
    /// It failed through a fault of our own, such as a panic.
    AfterFault,
}

/// Leases up to `limit` pieces of a queue's work, other than those to `skip`.
pub async fn claim_work(
    host: &Host,
    queue: Queue,
    limit: usize,
    skip: impl Fn(WorkId) -> bool,
) -> Result<Vec<Work>> {
    let store = &host.store;
    let now = host.now();
    let until = host.lease_end();
    let jobs = async |pool, skip| {
        store.claim_jobs(pool, limit, skip, now, until).await.map(|jobs| wrap(jobs, Work::Job))
    };
    let claimed = match queue {
        Queue::Turns | Queue::Messages => wrap(
            store.claim_messages(queue == Queue::Turns, limit, skip, now, until).await?,
            Work::Message,
        ),
        Queue::Updates => wrap(store.claim_updates(limit, skip, now, until).await?, Work::Update),
        Queue::QuickJobs => jobs(Pool::Quick, skip).await?,
        Queue::LongJobs => jobs(Pool::Long, skip).await?,
        Queue::BulkJobs => jobs(Pool::Bulk, skip).await?,
        Queue::Reviews => jobs(Pool::Reviews, skip).await?,
    };
    let mut readable = vec![];
    for claimed in claimed {
        match claimed {
            Ok(work) => readable.push(work),
            Err((claim, error)) => {
                tracing::error!(work = ?claim.id, %error, "cannot read owed work");
                // If this fails, its lease runs out and it comes again.
                if let Err(error) = faults::record_fault(host, claim, false).await {
                    tracing::warn!(%error, "could not record a fault");
                }
            }
        }
    }
    Ok(readable)
}

/// Waits until a queue may have more work.
pub async fn work_may_be_due(host: &Host, queue: Queue) {
    let waker = match queue {
        Queue::Turns => &host.wakers.turns,
        Queue::Messages => &host.wakers.messages,
        Queue::Updates => &host.wakers.updates,
        Queue::QuickJobs => &host.wakers.quick_jobs,
        Queue::LongJobs => &host.wakers.long_jobs,
        Queue::BulkJobs => &host.wakers.bulk_jobs,
        Queue::Reviews => &host.wakers.reviews,
    };
    waker.notified().await;
}

/// Ends the lease on work that is still owed.
pub async fn schedule_retry(host: &Host, work: &Work, retry: Retry) -> Result<()> {
    if let Some(game) = work.claim().game {
        host.release_sounds(game);
    }
    match (retry, work.channel()) {
        (Retry::After(wait), _) => postpone(host, work, wait, PostponeReason::Asked).await,
        (Retry::AfterBackOff(wait), _) => postpone(host, work, wait, PostponeReason::BackOff).await,
        (Retry::WhenUsable | Retry::Elsewhere, Some(channel)) => {
            // Whichever work found it out, no game there can be played.
            if retry == Retry::Elsewhere {
                uptime::note_deleted(host, work.claim().server, channel).await?;
            } else {
                uptime::note_channel(host, channel, false).await?;
            }
            let mut tx = host.store.begin().await?;
            tx.pause(channel).await?;
            host.commit(tx).await
        }
        (Retry::WhenUsable | Retry::Elsewhere, None) | (Retry::AfterFault, _) => {
            let is_vital = matches!(work, Work::Job(owed) if owed.job.is_vital());
            faults::record_fault(host, work.claim(), is_vital).await
        }
    }
}

async fn postpone(host: &Host, work: &Work, wait: Duration, why: PostponeReason) -> Result<()> {
    host.postpone(work.claim(), host.now() + wait, why).await
}

/// A crowd's board is left alone as its vote closes, or the edit could land after the board has shrunk.
pub async fn is_update_wanted(host: &Host, update: &OwedUpdate) -> Result<bool> {
    let Topic::Vote(game) = update.topic else { return Ok(true) };
    let session = games::game_in_vote(host, game).await?.session;
    let closes = session.crowd_to_move().and_then(|seat| session.deadline(seat));
    Ok(closes.is_some_and(|closes| closes > host.now() + LONGEST_EDIT))
}

/// Notes that a message that keeps itself current is so, and is now this `message`.
pub async fn record_update(
    host: &Host,
    update: &OwedUpdate,
    message: Option<MessageId>,
) -> Result<()> {
    let mut tx = host.store.begin().await?;
    let wait = match update.topic {
        Topic::Lobby => BETWEEN_LOBBY_UPDATES,
        Topic::Vote(_) => BETWEEN_COUNTS,
        Topic::Standings(_) | Topic::Card(_) | Topic::Puzzle { .. } => BETWEEN_UPDATES,
    };
    tx.finish_update(update, message, host.now() + wait).await?;
    host.commit(tx).await
}

fn wrap<T>(claimed: Vec<Claimed<T>>, as_work: fn(T) -> Work) -> Vec<Claimed<Work>> {
    claimed.into_iter().map(|claimed| claimed.map(as_work)).collect()
}
