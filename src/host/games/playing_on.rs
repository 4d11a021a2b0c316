//! Playing on against a computer, from a position.

use super::proposals::{self, Proposal, SeatChoice, Start};
use crate::host::base::{Caller, Error, Host, Result};
use crate::level::Level;
use crate::rules::{Game, Seat};
use crate::session::Session;
use crate::store::OwedMessage;

/// Opens a game between the caller and one computer. A second tap begins no second game.
pub async fn play_on(
    host: &Host,
    caller: &Caller,
    from: Game,
    seat: Seat,
    level: Level,
) -> Result<Option<OwedMessage>> {
    let _only_one = host.begin_long_request(caller)?;
    for (id, location) in host.store.live_locations(caller.server, Some(caller.user())).await? {
        let Some(game) = host.store.game(id).await? else { continue };
        if game.session.seat_of(caller.user()) == Some(seat) && has_just_begun(&game.session, &from)
        {
            return Err(Error::JustBegun(location.channel));
        }
    }
    let proposal = Proposal {
        seat: SeatChoice::Chosen(seat),
        computers: vec![level],
        ..Proposal::new(Start::Continued(from))
    };
    proposals::open(host, caller, proposals::draft(host, caller, &proposal).await?).await
}

/// Whether it is against computers alone, and at most one move on `from` that position.
fn has_just_begun(session: &Session, from: &Game) -> bool {
    let game = session.game();
    session.is_solo()
        && game.turns() <= from.turns() + 1
        && game.rewound(from.turns()).record() == from.record()
}
