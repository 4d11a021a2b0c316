//! Outages: every stretch in which a player could not have moved, whatever failed.
//!
//! A shard's heartbeat is stored only while its players can be heard, answered and saved. So any gap in
//! it is an outage, and so is any stretch between two beats in which something was interrupted.

use jiff::{SignedDuration, Timestamp};

use crate::host::base::{Caller, Host, Result, ShardLink, SignOfLife};
use crate::host::saving::CLOCK_TOLERANCE;
use crate::ids::{ServerId, Shard};
use crate::store::Transaction;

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

/// Notes that a shard has connected. The time since its last heartbeat is charged to nobody.
pub async fn connected(host: &Host, shard: Shard, sign_of_life: SignOfLife) -> Result<()> {
    host.link().shards.insert(shard, ShardLink { sign_of_life, accounted_for: None });
    heartbeat(host).await
}

/// Stops a shard's heartbeat.
pub fn disconnected(host: &Host, shard: Shard) {
    host.link().shards.remove(&shard);
}

/// Notes newer evidence for a shard, if it is connected.
pub fn note_sign_of_life(host: &Host, shard: Shard, at: Timestamp) {
    if let Some(link) = host.link().shards.get_mut(&shard) {
        link.sign_of_life = SignOfLife::At(at);
    }
}

pub fn shards_up(host: &Host) -> usize {
    host.live_shards().len()
}

/// Notes that the front end can send nothing, or that it can again, which ends every back-off.
pub async fn set_reachable(host: &Host, reachable: bool) -> Result<()> {
    let was_unreachable = {
        let mut link = host.link();
        link.interruptions += u64::from(!reachable);
        std::mem::replace(&mut link.unreachable, !reachable)
    };
    if reachable && was_unreachable {
        end_back_offs(host).await?;
    }
    Ok(())
}

/// Makes all work due that waits only because the front end was failing.
pub async fn end_back_offs(host: &Host) -> Result<()> {
    let mut tx = host.store.begin().await?;
    tx.end_back_offs(host.now()).await?;
    host.commit(tx).await
}

/// Notes that an answer has failed in a way that others will, until one is [sent](note_sent).
pub fn note_answers_failing(host: &Host) {
    let until = host.now() + UNANSWERING;
    let mut link = host.link();
    link.interruptions += 1;
    link.unanswering_until = Some(until);
}

/// Notes that a request was left without an answer. The wait for it is an outage of its server.
pub async fn note_unanswered(host: &Host, arrival: &Arrival<'_>) -> Result<()> {
    let mut tx = host.store.begin().await?;
    tx.add_server_outage(arrival.server, arrival.at..host.now().max(arrival.at)).await?;
    host.commit(tx).await
}

/// Notes that an answer or a message has arrived.
pub fn note_sent(host: &Host) {
    host.link().unanswering_until = None;
}

/// Notes that a request has arrived. A move counts from then, however long it waits for the store.
pub fn arrive<'a>(host: &'a Host, caller: &Caller) -> Arrival<'a> {
    let now = host.now();
    let mut link = host.link();
    link.requests_so_far += 1;
    let number = link.requests_so_far;
    link.requests.insert(number, (caller.channel(), now));
    Arrival { host, number, server: caller.server, at: now }
}

/// Records how far each connected shard is known to have been up, and any outage that has ended.
pub async fn heartbeat(host: &Host) -> Result<()> {
    let mut tx = host.store.begin().await?;
    let now = host.now();
    let interruptions = host.interruptions();
    let can_send = host.link().can_send(now);
    let shards = if can_send { host.live_shards() } else { vec![] };
    for &(shard, link) in &shards {
        let was_interrupted = link.accounted_for != Some(interruptions);
        beat(host, &mut tx, shard, link.sign_of_life, was_interrupted, now).await?;
    }
    host.commit(tx).await?;
    let mut link = host.link();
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
    host: &Host,
    tx: &mut Transaction,
    shard: Shard,
    sign_of_life: SignOfLife,
    was_interrupted: bool,
    now: Timestamp,
) -> Result<()> {
    let at = match tx.last_heartbeat(shard).await? {
        None => now,
        Some(last) if last > now + CLOCK_TOLERANCE => {
            tracing::warn!("the system's clock has gone back by {:#}", last.duration_since(now));
            tx.rewind(now).await?;
            now
        }
        Some(last) if was_interrupted || host.is_stale(last, now) => {
            tx.add_outage(shard, last..now.max(last)).await?;
            now.max(last)
        }
        Some(last) => sign_of_life.until(now).max(last),
    };
    Ok(tx.set_heartbeat(shard, at).await?)
}
