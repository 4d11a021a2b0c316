//! Games against a computer that one tap begins.

use super::proposals::{self, Proposal, SeatChoice, Start};
use crate::host::base::{Caller, Error, Host, Result};
use crate::level::Level;
use crate::rules::Seat;
use crate::session::Session;
use crate::store::OwedMessage;

/// Opens a game between the caller and one computer. A second tap begins no second game.
pub async fn practise(
    host: &Host,
    caller: &Caller,
    start: Start,
    seat: Seat,
    level: Level,
) -> Result<Option<OwedMessage>> {
    let _only_one = host.begin_long_request(caller)?;
    for (id, location) in host.store.live_locations(caller.server, Some(caller.user())).await? {
        let Some(game) = host.store.game(id).await? else { continue };
        if game.session.seat_of(caller.user()) == Some(seat)
            && has_just_begun(&game.session, &start)
        {
            return Err(Error::JustBegun(location.channel));
        }
    }
    let proposal = Proposal {
        start,
        seat: SeatChoice::Chosen(seat),
        invited: vec![],
        computers: vec![level],
        wants_rating: false,
        clock: None,
        takebacks: true,
        vacation: true,
        wants_thread: None,
    };
    proposals::propose(host, caller, &proposal).await
}

/// Whether it is against computers alone, and at most one move on from `start`.
fn has_just_begun(session: &Session, start: &Start) -> bool {
    let game = session.game();
    session.is_solo()
        && match start {
            Start::New(choices) => game.kind() == choices.kind() && game.turns() == 0,
            Start::Continued(from) => {
                game.turns() <= from.turns() + 1
                    && game.rewound(from.turns()).record() == from.record()
            }
        }
}
