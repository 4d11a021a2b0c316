//! Whether channels can be posted in. While one cannot, its games and its owed work stand still.

use jiff::SignedDuration;

use super::servers;
use crate::host::base::{Caller, Host, Obstacle, PlaceKind, Result};
use crate::host::saving::Sender;
use crate::ids::{ChannelId, ServerId};
use crate::session::Venue;

/// A request shows that its server is back, unless it was on its way when the server went. This is by
/// how much the news of that may overtake it.
const OVERTAKING: SignedDuration = SignedDuration::from_secs(2);

/// Takes in what a request shows of its channel. If work is waiting for the channel, this lets
/// it go, or gives what is still in its way.
pub async fn note_place(host: &Host, caller: &Caller) -> Result<Option<Obstacle>> {
    let arrived = host.link().first_arrival(caller.channel()).unwrap_or_else(|| host.now());
    if host.store.is_unavailable_since(caller.server, arrived - OVERTAKING).await? {
        servers::present_in(host, caller.server).await?;
    }
    if !host.store.is_paused(caller.channel()).await? {
        return Ok(None);
    }
    match caller.place.check(Venue::Here) {
        Ok(()) => {
            note_channel(host, caller.channel(), true).await?;
            // Nothing in a request shows whether the bot has been let in, so that is the likely cause.
            Ok((caller.place.kind == PlaceKind::PrivateThread).then_some(Obstacle::NotInThread))
        }
        Err(obstacle) => Ok(Some(obstacle)),
    }
}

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
