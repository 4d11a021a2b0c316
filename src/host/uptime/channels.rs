//! Whether channels can be posted in. While one cannot, its games and its owed work stand still.

use crate::host::base::{Host, Result};
use crate::host::saving::Sender;
use crate::ids::{ChannelId, ServerId};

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

/// Notes that a channel is gone. So are its threads, which Discord does not say.
pub async fn note_deleted(host: &Host, server: ServerId, channel: ChannelId) -> Result<()> {
    for (_, location) in host.store.live_locations(server, None).await? {
        if location.parent == Some(channel) {
            note_channel(host, location.channel, false).await?;
        }
    }
    note_channel(host, channel, false).await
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
