//! The job by which a paused game follows its tournament to another channel.

use super::games::AFTER_STALL;
use crate::host::base::{Host, Result};
use crate::host::saving::Sender;
use crate::ids::{FixtureNumber, GameId, Location};
use crate::store::{Claim, HostedTournament, Job, PostponeReason};

/// The game's tournament and fixture, if it is still paused.
pub async fn game_to_follow(
    host: &Host,
    id: GameId,
) -> Result<Option<(HostedTournament, FixtureNumber)>> {
    let paused = host.store.live_game(id).await?.filter(|game| game.session.is_paused());
    let Some(fixture) = paused.and_then(|game| game.session.terms().fixture) else {
        return Ok(None);
    };
    Ok(host.store.tournament(fixture.tournament).await?.map(|hosted| (hosted, fixture.number)))
}

/// Settles a [`Job::Follow`] by going on in a new `thread`. With none, it is tried again later.
pub async fn follow(host: &Host, claim: Claim, id: GameId, thread: Option<Location>) -> Result<()> {
    let Some(thread) = thread else {
        return host.postpone(claim, host.now() + AFTER_STALL, PostponeReason::Asked).await;
    };
    let mut tx = host.store.begin().await?;
    if let Some(mut change) = host.lock_if_readable(&mut tx, id, None).await?
        && let Some(followed) = change.game.session.follow_tournament()
    {
        change.events.push(followed);
        change.move_to(&mut tx, thread).await?;
        host.conclude(&mut tx, change, Sender::Queue).await?;
    } else {
        tx.owe_job(claim.server, None, Job::ArchiveThread { thread: thread.channel }, host.now())
            .await?;
    }
    tx.settle(claim.id).await?;
    host.commit(tx).await
}
