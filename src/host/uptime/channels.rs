//! Whether channels can be posted in. While one cannot, its games and its owed work stand still.

use crate::host::base::{Host, Result};
use crate::host::saving::Sender;
use crate::ids::{ChannelId, ServerId};
use crate::session::Event;

/// Notes a sign that `channel` can be posted in, or that it cannot.
pub async fn note_channel(host: &Host, channel: ChannelId, usable: bool) -> Result<()> {
    if usable && !host.store.is_paused(channel).await? {
        return Ok(());
    }
    for game in host.store.live_game_ids_in(channel, usable).await? {
        let mut tx = host.store.begin().await?;
        let Some(mut change) = host.lock_if_readable(&mut tx, game, None).await? else {
            continue;
        };
        if change.game.location.channel != channel {
            continue;
        }
        if usable {
            change.game.session.resume();
        } else {
            change.game.session.pause();
        }
        host.finish(tx, change, Sender::Queue).await?;
    }
    if usable {
        resume_work(host, channel).await?;
    }
    Ok(())
}

/// Owes a channel its game as it stands, unless it is owed that already. If the post is refused, the game is
/// paused, and the message waits to start it again.
pub(super) async fn try_posting(host: &Host, channel: ChannelId) -> Result<()> {
    let Some(game) = host.store.game_in(channel).await? else { return Ok(()) };
    let mut tx = host.store.begin().await?;
    let mut change = host.relock(&mut tx, &game).await?;
    if change.events.is_empty() && !tx.owes_board(game.id, channel, None).await? {
        change.events = change.game.session.restatement(Event::Restated);
    }
    host.finish(tx, change, Sender::Queue).await?;
    Ok(())
}

/// Gives up on a deleted channel, and all that it was to be sent. Its threads are gone too, which Discord does not say.
pub(super) async fn give_up(host: &Host, server: ServerId, channel: ChannelId) -> Result<()> {
    for (_, location) in host.store.live_locations(server, None).await? {
        if location.parent == Some(channel) {
            note_channel(host, location.channel, false).await?;
        }
    }
    note_channel(host, channel, false).await?;
    if host.store.is_subscribed(channel).await? {
        let mut tx = host.store.begin().await?;
        tx.lock_server(server).await?;
        tx.unsubscribe(channel).await?;
        host.commit(tx).await?;
    }
    Ok(())
}

/// Tries each of a server's paused channels once more, since the bot's permissions may have changed.
pub async fn retry_server(host: &Host, server: ServerId) -> Result<()> {
    for channel in host.store.paused_channels(server).await? {
        resume_work(host, channel).await?;
    }
    Ok(())
}

async fn resume_work(host: &Host, channel: ChannelId) -> Result<()> {
    let mut tx = host.store.begin().await?;
    tx.resume(channel, host.now()).await?;
    host.commit(tx).await
}
