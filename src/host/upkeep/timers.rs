//! Attending to deadlines, votes, reminders, expiries and tournaments' starts as they fall due.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use jiff::{SignedDuration, Timestamp};

use crate::host::base::{Host, Result, Target};
use crate::host::saving::Sender;
use crate::host::{events, uptime};
use crate::ids::{GameId, TournamentId};
use crate::session::Session;

/// How many of a shard's games one [`tick`] looks at.
const BATCH: usize = 32;
/// How long a game is left alone when its timer has to wait for a request that is in hand, or a sign of life.
const SOON: SignedDuration = SignedDuration::from_secs(1);
/// The same, when it is in an outage, its timer has failed, or a probe will wake it.
const LATER: SignedDuration = SignedDuration::from_secs(10);

/// Attends to some of the games that are due on this process's own shards, since only it knows of
/// the moves that are on their way in. True if there may be more.
pub async fn tick(host: &Host) -> Result<bool> {
    let mut may_be_more = false;
    for (shard, _) in host.connected_shards() {
        let now = host.now();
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
    let in_outage = change.circumstances.in_outage;
    if change.events.is_empty() && session.is_vote_due(&change.circumstances) {
        change.events = session.close_vote(&host.store.tally(id, session.revision()).await?)?;
    }
    if change.events.is_empty() && !in_outage {
        change.events = session.take_timed_events(&change.circumstances);
    }
    // If nothing could be done yet, the game would otherwise be due again at once.
    let now = host.now();
    let target = Target { server: change.game.server, channel: change.game.location.channel };
    let due = session.due(&change.circumstances).filter(|_| change.events.is_empty());
    let overdue = due.filter(|&due| !in_outage && due <= now);
    let needs_probe = overdue.is_some_and(|due| lacks_proof(host, session, target, due));
    let wait = if needs_probe || (in_outage && due.is_some_and(|due| due < now + LATER)) {
        Some(LATER)
    } else {
        overdue.map(|_| SOON)
    };
    host.conclude(&mut tx, change, Sender::Queue).await?;
    if let Some(wait) = wait {
        tx.put_off(id, now + wait).await?;
    }
    host.commit(tx).await?;
    // Only now, since the probe's success brings forward what was just put off.
    if needs_probe {
        host.link().writes.ask(target, now);
    }
    if let Some(due) = overdue {
        uptime::ask_for_sign_of_life(host, target.server, due);
    }
    Ok(())
}

/// Whether a clock that was `due` waits for a write to work in its channel.
fn lacks_proof(host: &Host, session: &Session, target: Target, due: Timestamp) -> bool {
    // A request in hand can keep a game from its reminder until its deadline has passed too.
    let passed_deadline = session.next_deadline().filter(|&deadline| deadline <= host.now());
    let to_prove = passed_deadline.map_or(due, |deadline| deadline.max(due));
    session.has_running_clock() && host.link().writes.last_worked_in(target.channel) < to_prove
}
