//! The heartbeat, and the outages that it reveals, which keep clocks from running while nobody can play.

use std::collections::BTreeSet;
use std::sync::{MutexGuard, PoisonError};

use jiff::Timestamp;

use super::{Host, HostedGame, Result};
use crate::ids::Shard;
use crate::session::Circumstances;

impl Host {
    /// Notes that a shard has connected. The time since its last heartbeat is charged to nobody.
    pub async fn connected(&self, shard: Shard) -> Result<()> {
        let recorded = self.record_reconnection(shard).await;
        // It is up even if that could not be stored.
        self.shards().insert(shard);
        recorded
    }

    /// Stops the heartbeat of the shards that are no longer up.
    pub fn retain_shards(&self, is_up: impl Fn(Shard) -> bool) {
        self.shards().retain(|&shard| is_up(shard));
    }

    pub fn shards_up(&self) -> usize {
        self.shards().len()
    }

    /// Records that the connected shards still are.
    pub async fn heartbeat(&self) -> Result<()> {
        let shards = self.shards().clone();
        let mut tx = self.store.begin().await?;
        let now = self.now();
        for shard in shards {
            tx.heartbeat(shard, now, now - self.settings.longest_silence).await?;
        }
        self.commit(tx).await
    }

    /// What a game needs to know to be brought up to now.
    pub(super) async fn circumstances(&self, game: &HostedGame) -> Result<Circumstances> {
        Ok(self.circumstances_and_heartbeat(game).await?.0)
    }

    /// The same, with its server's last heartbeat unless an outage is going on.
    pub(super) async fn circumstances_and_heartbeat(
        &self,
        game: &HostedGame,
    ) -> Result<(Circumstances, Option<Timestamp>)> {
        let since = game.session.as_of();
        let presence = self.store.presence(game.server, since).await?;
        let users: Vec<_> = game.session.users().collect();
        let people = self.store.people(&users).await?;
        let now = self.now();
        let heartbeat =
            presence.heard.filter(|&heard| now <= heard + self.settings.longest_silence);
        let mut outages = presence.outages;
        if heartbeat.is_none() {
            outages.push(presence.heard.unwrap_or(since)..now);
        }
        Ok((Circumstances { now, outages, people }, heartbeat))
    }

    async fn record_reconnection(&self, shard: Shard) -> Result<()> {
        let mut tx = self.store.begin().await?;
        let now = self.now();
        tx.heartbeat(shard, now, now).await?;
        self.commit(tx).await
    }

    fn shards(&self) -> MutexGuard<'_, BTreeSet<Shard>> {
        self.shards.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
