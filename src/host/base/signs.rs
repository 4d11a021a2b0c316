//! What the shards' signs of life show just now.

use std::sync::{MutexGuard, PoisonError};

use jiff::Timestamp;

use super::link::{Link, ShardLink};
use super::state::Host;
use crate::ids::Shard;

impl Host {
    /// The connected shards whose evidence is recent.
    pub(in crate::host) fn live_shards(&self) -> Vec<(Shard, ShardLink)> {
        let now = self.now();
        let mut shards: Vec<_> = self.link().shards.clone().into_iter().collect();
        shards.retain(|(_, link)| !self.is_stale(link.sign_of_life.until(now), now));
        shards
    }

    /// Whether something has failed since the shard's last stored heartbeat.
    pub(in crate::host) fn is_interrupted(&self, shard: ShardLink) -> bool {
        shard.accounted_for != Some(self.interruptions())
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
