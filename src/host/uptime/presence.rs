//! Outages: every stretch in which a player could not have moved, whatever failed.
//!
//! A shard's heartbeat is stored only while its players can be heard, answered and saved. So any gap in
//! it is an outage, and so is any stretch between two beats in which something was interrupted.

use jiff::Timestamp;

use super::writing;
use crate::host::base::{Host, Result, ShardLink, SignOfLife, Verdict};
use crate::host::saving::CLOCK_TOLERANCE;
use crate::ids::{ServerId, Shard};
use crate::store::Transaction;

/// Notes that a shard has connected. The time from its last heartbeat to its next is charged to nobody.
pub fn connected(host: &Host, shard: Shard, sign_of_life: SignOfLife) {
    let never = Timestamp::default();
    let link =
        ShardLink { sign_of_life, accounted_for: None, last_beat: never, sign_wanted: never };
    host.link().shards.insert(shard, link);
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

/// Whether a timer is waiting for a newer sign of life than the shard's last.
pub fn wants_sign_of_life(host: &Host, shard: Shard) -> bool {
    let now = host.now();
    let is_wanting = |link: &ShardLink| link.sign_of_life.until(now) < link.sign_wanted.min(now);
    host.link().shards.get(&shard).is_some_and(is_wanting)
}

/// Asks a server's shard to show that it could still be heard at `time`.
pub(in crate::host) fn ask_for_sign_of_life(host: &Host, server: ServerId, time: Timestamp) {
    for (_, link) in host.link().shards.iter_mut().filter(|(shard, _)| shard.has(server)) {
        link.sign_wanted = link.sign_wanted.max(time);
    }
}

pub fn shards_up(host: &Host) -> usize {
    host.link().shards.len()
}

/// Records how far each connected shard is known to have been up, and any outage that has ended.
pub async fn heartbeat(host: &Host) -> Result<()> {
    writing::adopt_holds(host).await?;
    let mut tx = host.store.begin().await?;
    let now = host.now();
    let interruptions = host.interruptions();
    let is_down = host.link().writes.verdict() == Verdict::Down;
    let shards = if is_down { vec![] } else { host.connected_shards() };
    for &(shard, link) in &shards {
        beat(host, &mut tx, shard, link, now).await?;
    }
    host.commit(tx).await?;
    let mut link = host.link();
    for (shard, before) in shards {
        // One that has reconnected meanwhile has another outage to store.
        if let Some(after) = link.shards.get_mut(&shard)
            && after.accounted_for == before.accounted_for
        {
            after.accounted_for = Some(interruptions);
            after.last_beat = now;
        }
    }
    Ok(())
}

async fn beat(
    host: &Host,
    tx: &mut Transaction,
    shard: Shard,
    link: ShardLink,
    now: Timestamp,
) -> Result<()> {
    let at = match tx.last_heartbeat(shard).await? {
        None => now,
        Some(last) if last > now + CLOCK_TOLERANCE => {
            tracing::warn!("the system's clock has gone back by {:#}", last.duration_since(now));
            tx.rewind(now).await?;
            now
        }
        Some(last) if host.is_interrupted(link, now) => {
            tx.add_outage(shard, last..now.max(last)).await?;
            now.max(last)
        }
        Some(last) => {
            // A kill would lose the requests in hand, so the outage would run from their arrival.
            let answered_until = host.link().first_arrival(|_| true).unwrap_or(now);
            link.sign_of_life.until(now).min(answered_until).max(last)
        }
    };
    Ok(tx.set_heartbeat(shard, at).await?)
}
