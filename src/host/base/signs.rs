//! What the shards' signs of life show just now.

use std::sync::{MutexGuard, PoisonError};

use jiff::Timestamp;

use super::link::{Link, ShardLink};
use super::state::Host;
use crate::ids::Shard;

impl Host {
    pub(in crate::host) fn connected_shards(&self) -> Vec<(Shard, ShardLink)> {
        self.link().shards.clone().into_iter().collect()
    }

    /// Whether something has failed since the shard's last stored heartbeat, or that was too long ago.
    pub(in crate::host) fn is_interrupted(&self, shard: ShardLink, now: Timestamp) -> bool {
        shard.accounted_for != Some(self.interruptions()) || self.is_stale(shard.last_beat, now)
    }

    pub(in crate::host) fn interruptions(&self) -> u64 {
        self.link().interruptions + self.store.failures()
    }

    pub(in crate::host) fn is_stale(&self, evidence: Timestamp, now: Timestamp) -> bool {
        evidence + self.settings.longest_silence < now
    }

    pub(in crate::host) fn link(&self) -> MutexGuard<'_, Link> {
        self.link.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
