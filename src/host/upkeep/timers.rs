//! Attending to deadlines, reminders, expiries and tournaments' starts as they fall due.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use jiff::SignedDuration;

use crate::host::base::{Host, Result};
use crate::host::saving::Sender;
use crate::host::{events, uptime};
use crate::ids::{GameId, TournamentId};

/// How many of a shard's games one [`tick`] looks at.
const BATCH: usize = 32;
/// How long a game is left alone when its timer has to wait for a request that is in hand.
const SOON: SignedDuration = SignedDuration::from_secs(1);
/// The same, when its server is in an outage or its timer has failed.
const LATER: SignedDuration = SignedDuration::from_secs(10);

/// Attends to some of the games that are due on this process's own shards, since only it knows of
/// the moves that are on their way in. True if there may be more.
pub async fn tick(host: &Host) -> Result<bool> {
    let mut may_be_more = false;
    for (shard, link) in host.live_shards() {
        let now = link.sign_of_life.until(host.now());
        let due = host.store.due_games(shard, now, BATCH as i64).await?;
        if !due.is_empty() {
            // This stores any outage that has just ended.
            uptime::heartbeat(host).await?;
        }
        for &game in &due {
            attend_or_put_off(host, game).await?;
        }
        for tournament in host.store.due_tournaments(shard, now).await? {
            start_or_put_off(host, tournament).await?;
        }
        may_be_more |= due.len() == BATCH;
    }
    Ok(may_be_more)
}

/// A game with a fault of its own is put off, so that it holds up no other.
async fn attend_or_put_off(host: &Host, game: GameId) -> Result<()> {
    match AssertUnwindSafe(attend_to(host, game)).catch_unwind().await {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => tracing::error!(%game, %error, "could not attend to a game's timer"),
        Err(_) => tracing::error!(%game, "a game's timer panicked"),
    }
    let mut tx = host.store.begin().await?;
    tx.put_off(game, host.now() + LATER).await?;
    host.commit(tx).await
}

async fn start_or_put_off(host: &Host, tournament: TournamentId) -> Result<()> {
    match AssertUnwindSafe(events::start_on_time(host, tournament)).catch_unwind().await {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => tracing::error!(%tournament, %error, "could not start a tournament"),
        Err(_) => tracing::error!(%tournament, "a tournament's start panicked"),
    }
    let mut tx = host.store.begin().await?;
    tx.put_off_start(tournament, host.now() + LATER).await?;
    host.commit(tx).await
}

async fn attend_to(host: &Host, id: GameId) -> Result<()> {
    let mut tx = host.store.begin().await?;
    let Some(mut change) = host.lock(&mut tx, id, None).await? else { return Ok(()) };
    let session = &mut change.game.session;
    if change.events.is_empty() && !change.in_outage {
        change.events = session.take_timed_events(&change.circumstances);
    }
    // If nothing could be done yet, the game would otherwise be due again at once.
    let now = host.now();
    let wait = match session.due(&change.circumstances).filter(|_| change.events.is_empty()) {
        Some(due) if change.in_outage && due < now + LATER => Some(LATER),
        Some(due) if due <= now => Some(SOON),
        _ => None,
    };
    host.conclude(&mut tx, change, Sender::Queue).await?;
    if let Some(wait) = wait {
        tx.put_off(id, now + wait).await?;
    }
    host.commit(tx).await
}
