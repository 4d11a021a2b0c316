//! What this process knows, in memory, of whether its players can move just now.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use jiff::Timestamp;

use super::writes::Writes;
use crate::ids::{ChannelId, RequestId, ServerId, Shard, UserId};

/// The evidence that a shard's players can be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignOfLife {
    /// Its front end cannot fail without saying so.
    Constant,
    /// They could be at this moment. After it, the connection may have died in silence.
    At(Timestamp),
}

impl SignOfLife {
    /// The latest moment that is known to have been no outage.
    pub(in crate::host) fn until(self, now: Timestamp) -> Timestamp {
        match self {
            Self::Constant => now,
            Self::At(time) => time.min(now),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::host) struct ShardLink {
    pub sign_of_life: SignOfLife,
    /// How many interruptions there had been at its last stored heartbeat. Any since then are an outage
    /// that is yet to be stored. None until its first heartbeat after connecting.
    pub accounted_for: Option<u64>,
    /// When that heartbeat was stored.
    pub last_beat: Timestamp,
    /// A timer is waiting for a sign of life from this moment or later.
    pub sign_wanted: Timestamp,
}

/// A request that is being handled.
#[derive(Clone, Copy, Debug)]
pub(in crate::host) struct InHand {
    pub request: RequestId,
    pub user: UserId,
    pub channel: ChannelId,
    pub arrived: Timestamp,
}

#[derive(Debug, Default)]
pub(in crate::host) struct Link {
    /// The shards that are connected.
    pub shards: BTreeMap<Shard, ShardLink>,
    /// How many times all writes have been found to fail.
    pub interruptions: u64,
    pub writes: Writes,
    /// In the order of their arrival.
    pub requests: BTreeMap<u64, InHand>,
    pub requests_so_far: u64,
}

impl Link {
    pub fn shard_of(&self, server: ServerId) -> Option<ShardLink> {
        self.shards.iter().find(|(shard, _)| shard.has(server)).map(|(_, &link)| link)
    }

    /// When the oldest request in hand that `counts` arrived.
    pub fn first_arrival(&self, counts: impl Fn(&InHand) -> bool) -> Option<Timestamp> {
        self.requests.values().find(|in_hand| counts(in_hand)).map(|in_hand| in_hand.arrived)
    }
}

/// By when each of the bot's loops must next finish a pass without failing.
#[derive(Debug, Default)]
pub(in crate::host) struct Passes(Mutex<BTreeMap<&'static str, Instant>>);

impl Passes {
    pub fn deadlines(&self) -> MutexGuard<'_, BTreeMap<&'static str, Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
