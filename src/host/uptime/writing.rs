//! Acting on what [`Writes`] makes of each write: storing holds, so that they outlast the process, and probing.

use std::time::Duration;

use jiff::Timestamp;

use super::channels;
use crate::host::base::{Hold, Host, Result, Target, Verdict, Write, Writes};
use crate::ids::{ChannelId, ServerId};
use crate::store::FailingChannel;

/// How many channels are tried, at most, to tell whether those that fail are alone.
const SECOND_OPINIONS: i64 = 8;

/// The holds that bear on one channel.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Holds {
    own: Option<Hold>,
    also_failed: Option<Timestamp>,
    is_down: bool,
}

/// Notes that Discord has taken a write.
pub async fn note_worked(host: &Host, target: Target, write: Write) -> Result<()> {
    tell(host, target, |writes, now| writes.note_worked(target, write, now)).await
}

/// Notes that a write which `began` then has failed, in a way that no player can bring about.
pub async fn note_failed(
    host: &Host,
    target: Target,
    write: Write,
    began: Timestamp,
) -> Result<()> {
    tell(host, target, |writes, now| writes.note_failed(target, write, began..now)).await
}

/// The same, when Discord says that it refuses the whole bot.
pub async fn note_shut_out(
    host: &Host,
    target: Target,
    write: Write,
    began: Timestamp,
) -> Result<()> {
    tell(host, target, |writes, now| {
        writes.note_failed(target, write, began..now);
        writes.note_shut_out();
    })
    .await
}

/// Notes that a probe was taken, and wakes the timer that was waiting for it.
pub async fn note_probed(host: &Host, target: Target) -> Result<()> {
    note_worked(host, target, Write::Probe).await?;
    let mut tx = host.store.begin().await?;
    tx.bring_forward(target.channel, host.now()).await?;
    host.commit(tx).await
}

/// Notes that a probe found its channel gone or forbidden. A real message settles whether it is.
pub async fn note_probe_refused(host: &Host, target: Target) -> Result<()> {
    forget(host, target).await?;
    channels::try_posting(host, target.channel).await
}

/// Notes that a channel has been deleted.
pub async fn note_deleted(host: &Host, server: ServerId, channel: ChannelId) -> Result<()> {
    channels::give_up(host, server, channel).await?;
    forget(host, Target { server, channel }).await
}

async fn forget(host: &Host, target: Target) -> Result<()> {
    tell(host, target, |writes, _| writes.forget(target)).await
}

/// Notes that a probe has to wait, which shows nothing either way.
pub fn put_off_probe(host: &Host, target: Target, wait: Duration) {
    let until = host.now() + wait;
    host.link().writes.probe_at(target, until);
}

/// Up to `limit` channels to probe now. How each went must be noted.
pub async fn take_probes(host: &Host, limit: usize) -> Result<Vec<Target>> {
    let now = host.now();
    if host.link().writes.take_second_opinion(now) {
        let soonest = host.store.channels_due_soonest(SECOND_OPINIONS).await?;
        let writes = &mut host.link().writes;
        let untried = soonest.into_iter().find(|&(_, channel)| writes.hold(channel).is_none());
        if let Some((server, channel)) = untried {
            writes.ask(Target { server, channel }, now);
        }
    }
    Ok(host.link().writes.take_probes(limit, now))
}

/// Takes over the stored holds of this process's servers, so that each is probed until it ends.
pub(super) async fn adopt_holds(host: &Host) -> Result<()> {
    let stored = host.store.failing_channels().await?;
    let now = host.now();
    let mut link = host.link();
    link.writes.tidy(now);
    for FailingChannel { server, channel, since, write, failed } in stored {
        if link.shard_of(server).is_some() {
            let write =
                Write::ALL.into_iter().find(|&kind| kind as i64 == write).unwrap_or(Write::Probe);
            link.writes.adopt(Target { server, channel }, Hold { since, write, failed }, now);
        }
    }
    Ok(())
}

/// Tells the judgement some `news` of a channel, and stores whatever that changes.
async fn tell(
    host: &Host,
    target: Target,
    news: impl FnOnce(&mut Writes, Timestamp),
) -> Result<()> {
    let now = host.now();
    let holds = |writes: &Writes| Holds {
        own: writes.hold(target.channel),
        also_failed: writes.also_failed(target.channel),
        is_down: writes.verdict() == Verdict::Down,
    };
    let (before, after, in_doubt_since) = {
        let mut link = host.link();
        let before = holds(&link.writes);
        news(&mut link.writes, now);
        let after = holds(&link.writes);
        link.interruptions += u64::from(after.is_down);
        (before, after, link.writes.in_doubt_since(now))
    };
    if before == after {
        return Ok(());
    }
    let Target { server, channel } = target;
    let mut tx = host.store.begin().await?;
    match (before.own, after.own) {
        // Each failure is stored, since another process may have ended the hold meanwhile.
        (_, Some(Hold { since, write, failed })) => {
            if before.own.is_none() {
                tracing::info!(%channel, ?write, "a write failed; the channel's clocks stand until one works");
            }
            tx.hold_channel(FailingChannel { server, channel, since, write: write as i64, failed })
                .await?
        }
        (Some(hold), None) => {
            tracing::info!(%channel, "the channel's clocks go on");
            tx.release_channel(server, channel, hold.since..now).await?
        }
        (None, None) => {}
    }
    if after.is_down && !before.is_down {
        tracing::warn!("Discord is not taking writes; clocks stand still until it does");
        // The gap in the heartbeat covers the rest.
        for (shard, _) in host.connected_shards() {
            tx.add_outage(shard, in_doubt_since..now).await?;
        }
    } else if before.is_down && !after.is_down {
        tracing::info!("Discord is taking writes again");
        tx.end_back_offs(now).await?;
    } else if after.own.is_none() || before.also_failed.is_some() && after.also_failed.is_none() {
        tx.end_back_offs_in(channel, now).await?;
    }
    host.commit(tx).await
}
