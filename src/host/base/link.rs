//! What this process knows, in memory, of whether its players can move just now.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use jiff::Timestamp;

use crate::ids::{ChannelId, ServerId, Shard};

/// The evidence that a shard's players can be heard and answered.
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
}

#[derive(Debug, Default)]
pub(in crate::host) struct Link {
    /// The shards that are connected.
    pub shards: BTreeMap<Shard, ShardLink>,
    /// How many times the front end has failed in a way that keeps players from moving.
    pub interruptions: u64,
    /// The front end can send nothing at all.
    pub unreachable: bool,
    /// An answer has failed, and until this time, or until something is sent, the next would too.
    pub unanswering_until: Option<Timestamp>,
    /// The channels in which a post has failed since any last worked.
    pub failing_channels: BTreeSet<ChannelId>,
    /// When each request in hand arrived, and where, in the order of their arrival.
    pub requests: BTreeMap<u64, (ChannelId, Timestamp)>,
    pub requests_so_far: u64,
}

impl Link {
    pub fn shard_of(&self, server: ServerId) -> Option<ShardLink> {
        self.shards.iter().find(|(shard, _)| shard.has(server)).map(|(_, &link)| link)
    }

    pub fn can_send(&self, now: Timestamp) -> bool {
        !self.unreachable && self.unanswering_until.is_none_or(|until| until <= now)
    }

    /// When the oldest request in hand from `channel` arrived.
    pub fn first_arrival(&self, channel: ChannelId) -> Option<Timestamp> {
        self.requests.values().find(|(from, _)| *from == channel).map(|&(_, arrived)| arrived)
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
