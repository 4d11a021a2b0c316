//! When a request arrived, and what it shows of its server, its channel and its sender.

use jiff::{SignedDuration, Timestamp};

use super::{channels, servers};
use crate::host::base::{Caller, Host, InHand, Obstacle, PlaceKind, Result};
use crate::session::Venue;

/// A request shows that its server is back, unless it was on its way when the server went. This is by
/// how much the news of that may overtake it.
const OVERTAKING: SignedDuration = SignedDuration::from_secs(2);

/// A request that is in hand. Until it is dropped, its sender's turn is judged as of its arrival.
pub struct Arrival<'a> {
    host: &'a Host,
    number: u64,
    pub at: Timestamp,
}

impl Drop for Arrival<'_> {
    fn drop(&mut self) {
        self.host.link().requests.remove(&self.number);
    }
}

/// Notes that a request has arrived. A move counts from then, however long it waits for the store.
pub fn arrive<'a>(host: &'a Host, caller: &Caller) -> Arrival<'a> {
    let in_hand = InHand {
        request: caller.request,
        user: caller.user(),
        channel: caller.channel(),
        arrived: host.now(),
    };
    let mut link = host.link();
    link.requests_so_far += 1;
    let number = link.requests_so_far;
    link.requests.insert(number, in_hand);
    Arrival { host, number, at: in_hand.arrived }
}

/// Takes in what a request shows of its channel. If work is waiting for the channel, this lets
/// it go, or gives what is still in its way.
pub async fn note_place(host: &Host, caller: &Caller) -> Result<Option<Obstacle>> {
    let arrived = host.link().first_arrival(|in_hand| in_hand.request == caller.request);
    let arrived = arrived.unwrap_or_else(|| host.now());
    if host.store.is_unavailable_since(caller.server, arrived - OVERTAKING).await? {
        servers::present_in(host, caller.server).await?;
    }
    note_sender(host, caller).await?;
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

/// It stores nothing of someone whom the server does not know.
async fn note_sender(host: &Host, Caller { server, member, .. }: &Caller) -> Result<()> {
    let Some((known, seen)) = host.store.last_seen(*server, member.id).await? else {
        return Ok(());
    };
    if known == *member && seen.is_none_or(|seen| seen == host.today()) {
        return Ok(());
    }
    let mut tx = host.store.begin().await?;
    tx.note_seen(*server, member, host.today()).await?;
    if known != *member {
        tx.lock_server(*server).await?;
        tx.mark_dirty(*server, None).await?;
    }
    host.commit(tx).await
}
