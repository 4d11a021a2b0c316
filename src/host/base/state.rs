//! The host itself, and how its transactions begin and end.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use jiff::{SignedDuration, Timestamp};
use tokio::sync::Notify;

use super::caller::Caller;
use super::error::{Error, Result};
use super::link::{Link, Passes};
use super::long_requests::{Busy, LongRequest};
use super::recent::Recent;
use super::settings::Settings;
use super::thinkers::Thinkers;
use super::writes::Writes;
use crate::ids::{ChannelId, Day, Member, RequestId, ServerId, UserId};
use crate::puzzles;
use crate::store::{Claim, PostponeReason, Server, Store, Transaction};

/// By how much the clocks of the machines that share a database may differ.
const CLOCKS_DIFFER: SignedDuration = SignedDuration::from_secs(5);

/// Tells the time. Tests bring their own.
pub type TimeSource = Arc<dyn Fn() -> Timestamp + Send + Sync>;

/// Wakes each kind of worker. They are only hints, to save waiting for the next poll.
#[derive(Default)]
pub(in crate::host) struct Wakers {
    pub turns: Notify,
    pub messages: Notify,
    pub updates: Notify,
    pub quick_jobs: Notify,
    pub long_jobs: Notify,
    pub bulk_jobs: Notify,
    pub reviews: Notify,
    pub computer_turns: Notify,
}

/// Its methods are what all rooms share. A room is made of functions, so that what it uses shows in its imports.
pub struct Host {
    pub(in crate::host) store: Store,
    pub(in crate::host) settings: Settings,
    time: TimeSource,
    pub(in crate::host) link: Mutex<Link>,
    pub(in crate::host) passes: Passes,
    pub(in crate::host) busy: Busy,
    pub(super) recent: Mutex<Recent>,
    /// When scrubbing the database will have taken no more than its share of the time. Whoever scrubs holds it.
    pub(in crate::host) scrubs_paid_off: tokio::sync::Mutex<Instant>,
    /// People share these by their ids.
    desks: [tokio::sync::Mutex<()>; 32],
    pub(in crate::host) thinkers: Thinkers,
    pub(in crate::host) wakers: Wakers,
}

impl Host {
    pub fn new(store: Store, settings: Settings, time: TimeSource) -> Self {
        Self {
            thinkers: Thinkers::new(settings.thinking.threads),
            link: Mutex::new(Link { writes: Writes::new(time()), ..Link::default() }),
            store,
            settings,
            time,
            passes: Passes::default(),
            busy: Busy::default(),
            recent: Mutex::default(),
            scrubs_paid_off: Instant::now().into(),
            desks: Default::default(),
            wakers: Wakers::default(),
        }
    }

    /// For wiring, monitoring and tests.
    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn now(&self) -> Timestamp {
        (self.time)()
    }

    pub fn today(&self) -> Day {
        puzzles::day_of(self.now())
    }

    /// What a server has chosen.
    pub async fn server(&self, id: ServerId) -> Result<Server> {
        Ok(self.store.server(id).await?)
    }

    /// The channel that a server has made its lobby.
    pub async fn lobby(&self, id: ServerId) -> Result<Option<ChannelId>> {
        Ok(self.store.lobby(id).await?)
    }

    /// Those of `users` whose names `server` knows.
    pub async fn members(&self, server: ServerId, users: &[UserId]) -> Result<Vec<Member>> {
        Ok(self.store.members(server, users).await?)
    }

    /// Settles a job that leaves nothing else to record.
    pub async fn settle_job(&self, claim: Claim) -> Result<()> {
        let mut tx = self.store.begin().await?;
        tx.settle(claim.id).await?;
        self.commit(tx).await
    }

    /// Leaves work for later, with nothing else to record.
    pub(in crate::host) async fn postpone(
        &self,
        claim: Claim,
        until: Timestamp,
        why: PostponeReason,
    ) -> Result<()> {
        let mut tx = self.store.begin().await?;
        tx.postpone(claim.id, until, why).await?;
        self.commit(tx).await
    }

    /// For a request that thinks, reads a file, or works through a server's history.
    pub fn begin_long_request(&self, caller: &Caller) -> Result<LongRequest<'_>> {
        self.busy.begin(caller.user()).ok_or(Error::Busy)
    }

    /// Checks that the caller's control can have been made for something `created` then. After a restore, new games
    /// and events may take the numbers of lost ones, whose buttons are still there.
    pub(in crate::host) fn check_meant(&self, caller: &Caller, created: Timestamp) -> Result<()> {
        let leeway = if self.store.is_shared() { CLOCKS_DIFFER } else { SignedDuration::ZERO };
        let is_older = caller.control_made.is_some_and(|made| made + leeway < created);
        if is_older { Err(Error::NumberReused) } else { Ok(()) }
    }

    /// Keeps the caller's other requests from changing their lines or plans, so that a change can be worked out
    /// with no lock on the database. All of a server's requests come to one process.
    pub(in crate::host) async fn take_desk(&self, caller: &Caller) -> impl Drop + Send + use<'_> {
        self.desks[caller.user().0.unsigned_abs() as usize % self.desks.len()].lock().await
    }

    /// Runs a short search that the caller is waiting for, off the async threads.
    pub(in crate::host) async fn analyse<T: Send + 'static>(
        &self,
        caller: &Caller,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let _only_one = self.begin_long_request(caller)?;
        let _turn = self.thinkers.analyses.acquire().await;
        Ok(tokio::task::spawn_blocking(search).await?)
    }

    /// When a lease that is taken now runs out.
    pub(in crate::host) fn lease_end(&self) -> Timestamp {
        self.now() + self.settings.lease
    }

    /// Begins the transaction that carries out a request, at most once.
    pub(in crate::host) async fn begin_once(&self, request: RequestId) -> Result<Transaction> {
        let mut tx = self.store.begin().await?;
        if !tx.note_request(request, self.now()).await? {
            return Err(Error::Repeated);
        }
        Ok(tx)
    }

    /// Like [`begin_once`](Self::begin_once), and keeps the caller's names for their server.
    pub(in crate::host) async fn begin_for(&self, caller: &Caller) -> Result<Transaction> {
        let mut tx = self.begin_once(caller.request).await?;
        tx.remember(caller.server, vec![&caller.member]).await?;
        Ok(tx)
    }

    /// Commits, and wakes the workers that now have something to do.
    pub(in crate::host) async fn commit(&self, tx: Transaction) -> Result<()> {
        let new_work = tx.commit().await?;
        for (is_new, waker) in [
            (new_work.messages, &self.wakers.turns),
            (new_work.messages, &self.wakers.messages),
            (new_work.updates, &self.wakers.updates),
            (new_work.jobs, &self.wakers.quick_jobs),
            (new_work.jobs, &self.wakers.long_jobs),
            (new_work.jobs, &self.wakers.bulk_jobs),
            (new_work.jobs, &self.wakers.reviews),
            (new_work.computer_turns, &self.wakers.computer_turns),
        ] {
            if is_new {
                waker.notify_one();
            }
        }
        Ok(())
    }
}

/// Nothing new may be stored of someone who is being erased. Their name must be locked.
pub(in crate::host) async fn check_not_being_forgotten(
    tx: &mut Transaction,
    caller: &Caller,
) -> Result<()> {
    if tx.being_forgotten(caller.server).await?.contains(&caller.user()) {
        return Err(Error::BeingForgotten);
    }
    Ok(())
}
