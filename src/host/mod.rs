//! Runs sessions against the store: lock one, apply one change, and save it with all that follows
//! from it, in one transaction. The database is the only state.

mod admin;
mod games;
mod notices;
mod results;
mod thinking;
mod upkeep;

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::Notify;

pub use games::{Proposal, Start};
pub use notices::Fate;

use crate::ids::{Member, RequestId, ServerId};
use crate::session;
use crate::store::{self, Store, Transaction};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] session::Refusal),
    #[error("there is no such game")]
    NoGame,
    #[error("the channel already has a game")]
    ChannelBusy,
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
}

pub struct Host {
    store: Store,
    settings: Settings,
    time: TimeSource,
    /// Only hints, to save waiting for the next poll.
    notices_due: Notify,
    thinking_due: Notify,
}

impl Host {
    pub fn new(store: Store, settings: Settings, time: TimeSource) -> Self {
        Self { store, settings, time, notices_due: Notify::new(), thinking_due: Notify::new() }
    }

    /// For reading. Every change goes through the host.
    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn now(&self) -> Timestamp {
        (self.time)()
    }

    /// Begins the transaction that carries out a request, at most once.
    async fn begin_for(&self, caller: &Caller) -> Result<Transaction> {
        let mut tx = self.store.begin().await?;
        if !tx.first_sight(caller.request, self.now()).await? {
            return Err(Error::Repeated);
        }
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
