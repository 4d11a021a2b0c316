//! The jobs of opening, renaming and archiving a game's thread.

use std::time::Duration;

use crate::host::base::{Host, Result};
use crate::host::saving::{Change, Sender};
use crate::ids::{ChannelId, GameId, Location};
use crate::session::{Event, Phase};
use crate::store::{Claim, HostedGame};

/// The game, if it still needs a thread.
pub async fn game_awaiting_thread(host: &Host, id: GameId) -> Result<Option<HostedGame>> {
    let game = host.store.game(id).await?;
    Ok(game.filter(|game| game.session.phase() == &Phase::AwaitingThread))
}

/// Tells a game's channel how long it must `wait` for its thread.
pub async fn note_thread_delayed(host: &Host, game: &HostedGame, wait: Duration) -> Result<()> {
    let mut tx = host.store.begin().await?;
    let mut change = host.relock(&mut tx, game).await?;
    if change.game.session.phase() == &Phase::AwaitingThread {
        change.events.push(Event::ThreadDelayed(host.now() + wait));
    }
    host.finish(tx, change, Sender::Queue).await?;
    Ok(())
}

/// The game whose thread is to be renamed, if it is still kept.
pub async fn game_to_rename(host: &Host, id: GameId) -> Result<Option<HostedGame>> {
    Ok(host.store.game(id).await?)
}

/// Whether a game is being played in a thread, which is then not to be archived.
pub async fn is_in_use(host: &Host, thread: ChannelId) -> Result<bool> {
    Ok(host.store.is_occupied(thread).await?)
}

/// Settles the job, and starts its game: in `thread` or, with none, in its channel if that is free.
pub async fn record_thread(host: &Host, claim: Claim, thread: Option<ChannelId>) -> Result<()> {
    let mut tx = host.store.begin().await?;
    if let Some(game) = claim.game
        && let Some(mut change) = host.lock_if_readable(&mut tx, game, None).await?
    {
        stop_awaiting_thread(host, &mut change, thread).await?;
        host.conclude(&mut tx, change, Sender::Queue).await?;
    }
    tx.settle(claim.id).await?;
    host.commit(tx).await
}

pub(super) async fn stop_awaiting_thread(
    host: &Host,
    change: &mut Change,
    thread: Option<ChannelId>,
) -> Result<()> {
    let game = &mut change.game;
    if game.session.phase() != &Phase::AwaitingThread {
        return Ok(());
    }
    if let Some(thread) = thread {
        game.location = Location { channel: thread, parent: Some(game.location.channel) };
    }
    let has_room = !host.store.is_occupied(game.location.channel).await?;
    change.events.extend(game.session.stop_awaiting_thread(has_room));
    Ok(())
}
