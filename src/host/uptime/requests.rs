//! What a request shows of its server and its channel.

use jiff::SignedDuration;

use super::{channels, servers};
use crate::host::base::{Caller, Host, Obstacle, PlaceKind, Result};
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
            channels::note_channel(host, caller.channel(), true).await?;
            // Nothing in a request shows whether the bot has been let in, so that is the likely cause.
            Ok((caller.place.kind == PlaceKind::PrivateThread).then_some(Obstacle::NotInThread))
        }
        Err(obstacle) => Ok(Some(obstacle)),
    }
}
