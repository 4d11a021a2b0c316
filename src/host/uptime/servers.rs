//! The servers that the bot is in, and those that it has left.

use jiff::{SignedDuration, Timestamp};

use super::channels;
use crate::host::base::{Host, Result};
use crate::host::saving::Sender;
use crate::ids::{ChannelId, ServerId, Shard};
use crate::session::{Event, Phase};
use crate::store::Notice;

/// Discord tells of every server at every connection. Only one that was joined this lately is new.
const JUST_JOINED: SignedDuration = SignedDuration::from_mins(10);

/// How long a server's data outlasts the bot's removal, in case that was a mistake.
const KEPT_AFTER_REMOVAL: SignedDuration = SignedDuration::from_hours(30 * 24);

/// Notes that the bot has been removed from a server. Its games stand still, each with an
/// announcement held back that will start it again.
pub async fn removed_from(host: &Host, server: ServerId) -> Result<()> {
    note_membership(host, server, false).await?;
    for game in host.store.live_game_ids_on(server).await? {
        let mut tx = host.store.begin().await?;
        let Some(mut change) = host.lock_if_readable(&mut tx, game, None).await? else {
            continue;
        };
        let channel = change.game.location.channel;
        change.game.session.pause();
        if change.game.session.phase() == &Phase::Playing {
            change.events.push(Event::Resumed);
        }
        host.conclude(&mut tx, change, Sender::Queue).await?;
        tx.pause(channel).await?;
        host.commit(tx).await?;
    }
    Ok(())
}

/// Notes that Discord cannot reach a server. Its clocks stand until it is [present](present_in) again.
pub async fn unavailable(host: &Host, server: ServerId) -> Result<()> {
    let mut tx = host.store.begin().await?;
    tx.begin_server_outage(server, host.now()).await?;
    host.commit(tx).await
}

/// Notes that the bot is in a server. Each of its games goes on once its channel proves usable.
pub async fn present_in(host: &Host, server: ServerId) -> Result<()> {
    note_membership(host, server, true).await?;
    channels::retry_server(host, server).await
}

/// Owes a server its welcome in `channel`, if the bot has only just `joined` it, and only once for that.
pub async fn welcome(
    host: &Host,
    id: ServerId,
    joined: Timestamp,
    channel: ChannelId,
) -> Result<()> {
    if joined + JUST_JOINED < host.now() {
        return Ok(());
    }
    let mut tx = host.store.begin().await?;
    let mut server = tx.lock_server(id).await?;
    if server.welcomed.is_some_and(|welcomed| joined < welcomed + JUST_JOINED) {
        return Ok(());
    }
    server.welcomed = Some(joined);
    tx.save_server(id, server).await?;
    tx.owe_message(id, channel.into(), Notice::Welcome, host.now(), None).await?;
    host.commit(tx).await
}

/// Takes in the list of all a shard's servers, which is the only sign of a removal while the bot was down.
pub async fn note_servers(host: &Host, shard: Shard, present: &[ServerId]) -> Result<()> {
    for (server, was_removed) in host.store.servers_on(shard).await? {
        match (was_removed, present.contains(&server)) {
            (false, false) => removed_from(host, server).await?,
            (true, true) => present_in(host, server).await?,
            (false, true) | (true, false) => {}
        }
    }
    Ok(())
}

/// Deletes the data of one server that the bot left long enough ago. False if there is none.
pub(in crate::host) async fn delete_a_departed_server(host: &Host) -> Result<bool> {
    let departed = host.store.server_removed_before(host.now() - KEPT_AFTER_REMOVAL).await?;
    if let Some(server) = departed {
        host.store.delete_server(server).await?;
    }
    Ok(departed.is_some())
}

async fn note_membership(host: &Host, server: ServerId, is_member: bool) -> Result<()> {
    let mut tx = host.store.begin().await?;
    if is_member {
        tx.set_present(server).await?;
        if tx.end_server_outage(server, host.now()).await? {
            tx.end_back_offs(host.now()).await?;
        }
    } else {
        // It may have no row yet.
        tx.lock_server(server).await?;
        tx.begin_server_outage(server, host.now()).await?;
        tx.set_removed(server, host.now()).await?;
    }
    host.commit(tx).await
}
