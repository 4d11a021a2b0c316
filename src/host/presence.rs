//! Outages: every stretch in which a player could not have moved, whatever failed.
//!
//! A shard's heartbeat is stored only while its players can be heard, answered and saved. So any gap in
//! it is an outage, and so is any stretch between two beats in which something was interrupted.

use std::sync::{MutexGuard, PoisonError};

use jiff::{SignedDuration, Timestamp};

use super::link::{Link, ShardLink, SignOfLife};
use super::{Caller, Host, HostedGame, Result};
use crate::ids::{ServerId, Shard};
use crate::session::Circumstances;
use crate::store::Transaction;

/// A stored time that is further ahead than this shows that the system's clock has been set back.
pub(super) const CLOCK_TOLERANCE: SignedDuration = SignedDuration::from_secs(30);
/// How long one failed answer stands for all, if nothing is sent meanwhile.
const UNANSWERING: SignedDuration = SignedDuration::from_secs(60);

/// A request that is in hand. Until it is dropped, its channel's game is judged as of its arrival.
pub struct Arrival<'a> {
    host: &'a Host,
    number: u64,
    server: ServerId,
    at: Timestamp,
}

impl Drop for Arrival<'_> {
    fn drop(&mut self) {
        self.host.link().requests.remove(&self.number);
    }
}

impl Host {
    /// Notes that a shard has connected. The time since its last heartbeat is charged to nobody.
    pub async fn connected(&self, shard: Shard, sign_of_life: SignOfLife) -> Result<()> {
        self.link().shards.insert(shard, ShardLink { sign_of_life, accounted_for: None });
        self.heartbeat().await
    }

    /// Stops a shard's heartbeat.
    pub fn disconnected(&self, shard: Shard) {
        self.link().shards.remove(&shard);
    }

    /// Notes newer evidence for a shard, if it is connected.
    pub fn note_sign_of_life(&self, shard: Shard, at: Timestamp) {
        if let Some(link) = self.link().shards.get_mut(&shard) {
            link.sign_of_life = SignOfLife::At(at);
        }
    }

    pub fn shards_up(&self) -> usize {
        self.live_shards().len()
    }

    /// Notes that the front end can send nothing, or that it can again, which ends every back-off.
    pub async fn set_reachable(&self, reachable: bool) -> Result<()> {
        let was_unreachable = {
            let mut link = self.link();
            link.interruptions += u64::from(!reachable);
            std::mem::replace(&mut link.unreachable, !reachable)
        };
        if reachable && was_unreachable {
            self.end_back_offs().await?;
        }
        Ok(())
    }

    /// Notes that an answer has failed in a way that others will, until one is [sent](Self::note_sent).
    pub fn note_answers_failing(&self) {
        let until = self.now() + UNANSWERING;
        let mut link = self.link();
        link.interruptions += 1;
        link.unanswering_until = Some(until);
    }

    /// Notes that a request was left without an answer. The wait for it is an outage of its server.
    pub async fn note_unanswered(&self, arrival: &Arrival<'_>) -> Result<()> {
        let mut tx = self.store.begin().await?;
        tx.add_server_outage(arrival.server, arrival.at..self.now().max(arrival.at)).await?;
        self.commit(tx).await
    }

    /// Notes that an answer or a message has arrived.
    pub fn note_sent(&self) {
        self.link().unanswering_until = None;
    }

    /// Notes that a request has arrived. A move counts from then, however long it waits for the store.
    pub fn arrive(&self, caller: &Caller) -> Arrival<'_> {
        let now = self.now();
        let mut link = self.link();
        link.requests_so_far += 1;
        let number = link.requests_so_far;
        link.requests.insert(number, (caller.channel(), now));
        Arrival { host: self, number, server: caller.server, at: now }
    }

    /// Records how far each connected shard is known to have been up, and any outage that has ended.
    pub async fn heartbeat(&self) -> Result<()> {
        let mut tx = self.store.begin().await?;
        let now = self.now();
        let interruptions = self.interruptions();
        let can_send = self.link().can_send(now);
        let shards = if can_send { self.live_shards() } else { vec![] };
        for &(shard, link) in &shards {
            let was_interrupted = link.accounted_for != Some(interruptions);
            self.beat(&mut tx, shard, link.sign_of_life, was_interrupted, now).await?;
        }
        self.commit(tx).await?;
        let mut link = self.link();
        for (shard, before) in shards {
            // One that has reconnected meanwhile has another outage to store.
            if let Some(after) = link.shards.get_mut(&shard)
                && after.accounted_for == before.accounted_for
            {
                after.accounted_for = Some(interruptions);
            }
        }
        Ok(())
    }

    async fn beat(
        &self,
        tx: &mut Transaction,
        shard: Shard,
        sign_of_life: SignOfLife,
        was_interrupted: bool,
        now: Timestamp,
    ) -> Result<()> {
        let at = match tx.last_heartbeat(shard).await? {
            None => now,
            Some(last) if last > now + CLOCK_TOLERANCE => {
                tracing::warn!(
                    "the system's clock has gone back by {:#}",
                    last.duration_since(now)
                );
                tx.rewind(now).await?;
                now
            }
            Some(last) if was_interrupted || self.is_stale(last, now) => {
                tx.add_outage(shard, last..now.max(last)).await?;
                now.max(last)
            }
            Some(last) => sign_of_life.until(now).max(last),
        };
        Ok(tx.set_heartbeat(shard, at).await?)
    }

    /// What a game needs to know to be brought up to date, and whether an outage is going on.
    ///
    /// A game is judged only as far as its players are known to have been able to move, and no further
    /// than the arrival of a request that may be a move.
    pub(super) async fn circumstances(&self, game: &HostedGame) -> Result<(Circumstances, bool)> {
        // Read before the stored outages, so that one that is stored meanwhile is not missed by both.
        let shard = self.link().shard_of(game.server);
        let is_interrupted = shard.is_some_and(|shard| self.is_interrupted(shard));
        let since = game.session.as_of();
        let presence = self.store.presence(game.server, since).await?;
        let users: Vec<_> = game.session.users().collect();
        let people = self.store.people(&users).await?;

        let now = self.now();
        let heard = presence.heard.unwrap_or(since);
        let mut outages = presence.outages;
        let ended_outages = outages.len();
        if is_interrupted || presence.heard.is_none() || self.is_stale(heard, now) {
            outages.push(heard..now);
        }
        outages.extend(presence.unavailable.map(|unavailable| unavailable..now));
        let is_out = outages.len() > ended_outages;

        let arrival = self.link().first_arrival(game.location.channel);
        let judged_until = match (arrival, shard) {
            (Some(arrival), _) => arrival.min(now),
            (None, _) if is_out => now,
            (None, Some(shard)) => shard.sign_of_life.until(now),
            (None, None) => heard.min(now),
        };
        Ok((Circumstances { now: judged_until, outages, people }, is_out))
    }

    /// The connected shards whose evidence is recent.
    pub(super) fn live_shards(&self) -> Vec<(Shard, ShardLink)> {
        let now = self.now();
        let mut shards: Vec<_> = self.link().shards.clone().into_iter().collect();
        shards.retain(|(_, link)| !self.is_stale(link.sign_of_life.until(now), now));
        shards
    }

    /// Whether something has failed since the shard's last stored heartbeat.
    pub(super) fn is_interrupted(&self, shard: ShardLink) -> bool {
        shard.accounted_for != Some(self.interruptions())
    }

    fn interruptions(&self) -> u64 {
        self.link().interruptions + self.store.failures()
    }

    fn is_stale(&self, evidence: Timestamp, now: Timestamp) -> bool {
        evidence + self.settings.longest_silence < now
    }

    pub(super) fn link(&self) -> MutexGuard<'_, Link> {
        self.link.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
