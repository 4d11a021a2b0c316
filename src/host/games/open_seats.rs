//! Having two open seats meet.

use super::lists;
use super::proposals::Draft;
use crate::host::base::{Caller, Host, Result};
use crate::rules::Seat;
use crate::session::{Occupant, Stakes, Terms};
use crate::store::HostedGame;

/// The oldest game in the caller's channel that has a seat for them, and is what they are about to open.
/// With a `seat`, it must be that one.
pub async fn waiting_like(
    host: &Host,
    caller: &Caller,
    draft: &Draft,
    seat: Option<Seat>,
) -> Result<Option<HostedGame>> {
    let is_for_anyone = |occupant| matches!(occupant, Occupant::Open | Occupant::Person(_));
    let agreed =
        |terms: &Terms| (terms.stakes, terms.clock, terms.takebacks, terms.vacation, terms.hints);
    let is_plain = draft.terms.hints.is_none() && draft.terms.stakes != Stakes::Continued;
    if !is_plain || !draft.occupants.iter().copied().all(is_for_anyone) {
        return Ok(None);
    }
    let avoids = host.store.avoids(caller.server, &[caller.user()]).await?;
    Ok(lists::with_open_seats(host, caller.channel()).await?.into_iter().find(
        |HostedGame { session, .. }| {
            (session.game().setup(), agreed(session.terms()))
                == (draft.game.setup(), agreed(&draft.terms))
                && avoids.iter().all(|&(_, avoided)| session.seat_of(avoided).is_none())
                && session.seats().all(|(_, state)| is_for_anyone(state.occupant))
                && session
                    .seat_for(caller.user())
                    .is_ok_and(|open| seat.is_none_or(|seat| seat == open))
        },
    ))
}
