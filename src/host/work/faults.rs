//! Work that cannot be read, worded or drawn. It is set aside, so that it blocks nothing for long.

use jiff::SignedDuration;

use super::threads;
use crate::host::base::{Host, Result};
use crate::host::saving::{Change, Sender};
use crate::ids::NoticeId;
use crate::session::{Event, Phase};
use crate::store::{Claim, PostponeReason, Transaction, WorkId};

/// How many times work is tried, in case a fault is a passing one.
const TRIES: u32 = 3;
const BETWEEN_TRIES: SignedDuration = SignedDuration::from_secs(1);

/// A vital job is never given up, so it waits for a release that mends the fault.
const BETWEEN_LATER_TRIES: SignedDuration = SignedDuration::from_mins(10);

/// Counts a fault of our own. Vital work is never given up.
pub(super) async fn record_fault(host: &Host, claim: Claim, is_vital: bool) -> Result<()> {
    let mut tx = host.store.begin().await?;
    let has_tries_left = claim.faults + 1 < TRIES;
    if has_tries_left || is_vital {
        let wait = if has_tries_left { BETWEEN_TRIES } else { BETWEEN_LATER_TRIES };
        tx.postpone(claim.id, host.now() + wait, PostponeReason::Fault).await?;
        return host.commit(tx).await;
    }
    if let Some(game) = claim.game
        && let Some(change) = host.lock_if_readable(&mut tx, game, None).await?
    {
        match claim.id {
            WorkId::Message(lost) if !tx.is_restatement(lost).await? => {
                announce_afresh(host, &mut tx, change, lost).await?;
            }
            // If even that could not be said, saying it again would not help.
            _ => carry_on_without(host, &mut tx, change).await?,
        }
    }
    if tx.set_aside(claim.id, host.now()).await? {
        host.commit(tx).await?;
        tracing::error!(work = ?claim.id, "set aside work that kept failing");
    }
    Ok(())
}

/// Owes a message that shows how the game stands, unless one other than the `lost` one will.
async fn announce_afresh(
    host: &Host,
    tx: &mut Transaction,
    mut change: Change,
    lost: NoticeId,
) -> Result<()> {
    let game = &change.game;
    if change.events.is_empty()
        && !tx.owes_board(game.id, game.location.channel, Some(lost)).await?
    {
        let effect = host.past_effect(game).await?;
        change.events = game.session.restatement(Event::Restated);
        host.save_and_announce(tx, change, effect, Sender::Queue).await?;
    } else {
        host.conclude(tx, change, Sender::Queue).await?;
    }
    Ok(())
}

/// Stops a game from waiting for a thread or an announcement that will never come, so that it can end.
async fn carry_on_without(host: &Host, tx: &mut Transaction, mut change: Change) -> Result<()> {
    let session = &mut change.game.session;
    if session.phase() == &Phase::AwaitingThread {
        threads::stop_awaiting_thread(host, &mut change, None).await?;
    } else {
        session.note_announced(&session.clone(), host.now());
    }
    host.conclude(tx, change, Sender::Queue).await?;
    Ok(())
}
