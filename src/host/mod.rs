//! Runs sessions against the store: lock one, apply one change, and save it with all that follows
//! from it, in one transaction. The database is the only state.

mod admin;
mod erasure;
mod games;
mod lobby;
mod notices;
mod results;
mod thinking;
mod timers;
mod upkeep;
mod voiding;

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::{Notify, Semaphore};

pub use admin::Order;
pub use lobby::{Limit, Limits, Proposal, Seating, Start};
pub use notices::{Fate, Route};
pub use thinking::Thinking;

use crate::ids::{Member, RequestId, ServerId, Shard};
use crate::session;
use crate::store::{self, Store, Transaction};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] session::Refusal),
    #[error("a limit was reached: {0:?}")]
    Limit(Limit),
    #[error("there is no such game")]
    NoGame,
    #[error("the channel already has a game")]
    ChannelBusy,
    #[error("there is nothing to change")]
    NothingToChange,
    #[error("the server's ratings were changed by something else meanwhile")]
    Overtaken,
    #[error(transparent)]
    Task(#[from] tokio::task::JoinError),
    #[error("the request has already been carried out")]
    Repeated,
    #[error(transparent)]
    Store(#[from] store::Error),
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Who is asking, and by which request.
#[derive(Clone, Debug)]
pub struct Caller {
    pub request: RequestId,
    pub server: ServerId,
    pub member: Member,
}

/// Tells the time. Tests bring their own.
pub type TimeSource = Arc<dyn Fn() -> Timestamp + Send + Sync>;

/// What the operator decides.
#[derive(Clone, Debug)]
pub struct Settings {
    /// How long a claim on a notice or a computer's turn holds before another may take it over.
    pub lease: Duration,
    /// How long a shard may go without a heartbeat before the time counts as an outage.
    pub longest_silence: Duration,
    pub limits: Limits,
    pub thinking: Thinking,
}

pub struct Host {
    store: Store,
    settings: Settings,
    time: TimeSource,
    /// The shards of this process that are connected.
    shards: Mutex<HashSet<Shard>>,
    /// A permit for each thread that may think.
    thinkers: Semaphore,
    /// Only hints, to save waiting for the next poll.
    notices_due: Notify,
    thinking_due: Notify,
}

impl Host {
    pub fn new(store: Store, settings: Settings, time: TimeSource) -> Self {
        Self {
            thinkers: Semaphore::new(settings.thinking.threads),
            store,
            settings,
            time,
            shards: Mutex::default(),
            notices_due: Notify::new(),
            thinking_due: Notify::new(),
        }
    }

    /// For reading. Every change goes through the host.
    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn now(&self) -> Timestamp {
        (self.time)()
    }

    /// Begins the transaction that carries out a request, at most once.
    async fn begin_once(&self, request: RequestId) -> Result<Transaction> {
        let mut tx = self.store.begin().await?;
        if !tx.first_sight(request, self.now()).await? {
            return Err(Error::Repeated);
        }
        Ok(tx)
    }

    /// Like [`begin_once`](Self::begin_once), and keeps the caller's names for their server.
    async fn begin_for(&self, caller: &Caller) -> Result<Transaction> {
        let mut tx = self.begin_once(caller.request).await?;
        tx.remember(caller.server, &caller.member).await?;
        Ok(tx)
    }

    async fn commit(&self, tx: Transaction) -> Result<()> {
        tx.commit().await?;
        self.notices_due.notify_one();
        self.thinking_due.notify_one();
        Ok(())
    }
}
