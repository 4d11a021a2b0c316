//! Makes every decision, and runs sessions against the store: lock one, apply one change, and save it
//! with all that follows from it, in one transaction. The database is the only state.

mod access;
mod actions;
mod admin;
mod caller;
mod change;
mod channels;
mod creating;
mod daily_puzzle;
mod ending;
mod erasure;
mod error;
mod exploring;
mod fair_play;
mod finding;
mod health;
mod leaderboards;
mod limits;
mod link;
mod lists;
mod long_requests;
mod people;
mod plans;
mod practice;
mod presence;
mod profiles;
mod proposals;
mod reviews;
mod servers;
mod solving;
mod thinking;
mod timers;
mod tournaments;
mod upkeep;
mod voiding;
mod work;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::Notify;

pub use access::{Admin, gives_hints};
pub use caller::{Caller, Obstacle, Permission, Place, PlaceKind};
pub use erasure::Erasure;
pub use error::{Error, Result};
pub use exploring::{Exploration, MOST_UPLOADS};
pub use health::Unhealthy;
pub use leaderboards::{BestScores, Leaderboard, Podium, Ranked};
pub use limits::{Limit, Limits};
pub use link::SignOfLife;
pub use lists::GameList;
pub use long_requests::LongRequest;
pub use plans::planner;
pub use presence::Arrival;
pub use profiles::{GameProfile, PastGame, Profile};
pub use proposals::{Proposal, SeatChoice, Start};
pub use reviews::{LONGEST_TO_REVIEW, Reviewed};
pub use solving::{Posed, PuzzleRecord};
pub use thinking::Thinking;
pub use tournaments::{
    HoldUp, Organiser, Overview, RulingProposal, Stage, TournamentError, TournamentProposal,
};
pub use voiding::Rebuild;
pub use work::{Queue, Retry, Sent, Work};

// What the floors above are handed. They never reach the store itself.
pub use crate::store::{
    AdminAction, Announcement, Claim, FixtureGame, HostedGame, HostedTournament, Job, Notice,
    OwedJob, OwedMessage, OwedUpdate, RatingEffect, Server, Setting, Solver, Source, Stall,
    Subject, TitleWon, Topic, TournamentInfo, TournamentTerms, Urgency, WorkId,
};

use crate::ids::RequestId;
use crate::store::{Store, Transaction};

/// Tells the time. Tests bring their own.
pub type TimeSource = Arc<dyn Fn() -> Timestamp + Send + Sync>;

/// What the operator decides.
#[derive(Clone, Debug)]
pub struct Settings {
    /// How long a claim on owed work or a computer's turn holds before another may take it over.
    pub lease: Duration,
    /// How long a shard may go without a heartbeat before the time counts as an outage.
    pub longest_silence: Duration,
    pub limits: Limits,
    pub thinking: Thinking,
}

/// Wakes each kind of worker. They are only hints, to save waiting for the next poll.
#[derive(Default)]
struct Wakers {
    turns: Notify,
    messages: Notify,
    updates: Notify,
    quick_jobs: Notify,
    long_jobs: Notify,
    bulk_jobs: Notify,
    reviews: Notify,
    computer_turns: Notify,
}

pub struct Host {
    store: Store,
    settings: Settings,
    time: TimeSource,
    link: Mutex<link::Link>,
    passes: health::Passes,
    busy: long_requests::Busy,
    thinkers: thinking::Thinkers,
    wakers: Wakers,
}

impl Host {
    pub fn new(store: Store, settings: Settings, time: TimeSource) -> Self {
        Self {
            thinkers: thinking::Thinkers::new(settings.thinking.threads),
            store,
            settings,
            time,
            link: Mutex::default(),
            passes: health::Passes::default(),
            busy: long_requests::Busy::default(),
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

    /// When a lease that is taken now runs out.
    fn lease_end(&self) -> Timestamp {
        self.now() + self.settings.lease
    }

    /// Begins the transaction that carries out a request, at most once.
    async fn begin_once(&self, request: RequestId) -> Result<Transaction> {
        let mut tx = self.store.begin().await?;
        if !tx.note_request(request, self.now()).await? {
            return Err(Error::Repeated);
        }
        Ok(tx)
    }

    /// Like [`begin_once`](Self::begin_once), and keeps the caller's names for their server.
    async fn begin_for(&self, caller: &Caller) -> Result<Transaction> {
        let mut tx = self.begin_once(caller.request).await?;
        tx.remember(caller.server, vec![&caller.member]).await?;
        Ok(tx)
    }

    /// Commits, and wakes the workers that now have something to do.
    async fn commit(&self, tx: Transaction) -> Result<()> {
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
