//! Telling people of an open seat.

use crate::host::base::{Host, Result};
use crate::host::saving::Change;
use crate::session::{DAY, Event};
use crate::store::{HostedGame, Transaction};

/// How many people one open seat mentions at most, and how many are looked through for them.
const MOST_CALLED: usize = 20;
const MOST_READ: i64 = 200;

/// Has a new game's announcement mention those who asked for that, each at most once a day. Its server must be locked.
pub(super) async fn call_people(
    host: &Host,
    tx: &mut Transaction,
    change: &mut Change,
) -> Result<()> {
    let HostedGame { server, location, ref session, .. } = change.game;
    if session.open_seats() == 0 {
        return Ok(());
    }
    let now = host.now();
    let mut wanted = host
        .store
        .to_call(location.parent.unwrap_or(location.channel), now - DAY, MOST_READ)
        .await?;
    let people = host.store.people(&wanted).await?;
    let resting = people.iter().filter(|(_, person)| person.is_resting(now)).map(|&(user, _)| user);
    let avoids = host.store.avoids(server, &wanted).await?.into_iter();
    let avoiding =
        avoids.filter(|&(_, other)| session.seat_of(other).is_some()).map(|(user, _)| user);
    let left_out: Vec<_> = resting.chain(avoiding).chain(session.users()).collect();
    wanted.retain(|user| !left_out.contains(user));
    for user in wanted.into_iter().take(MOST_CALLED) {
        tx.note_called(server, user, now).await?;
        change.events.push(Event::Wanted(user));
    }
    Ok(())
}
