//! What a game that was made from standing requests does to them.

use super::change::Change;
use crate::host::base::{Host, Result};
use crate::session::{Abort, Ending, Event, Phase};
use crate::store::{Pause, Transaction};

impl Host {
    /// Pauses the request of whoever has dropped out. Anyone else who is done with the game begins to wait again.
    pub(in crate::host) async fn follow_requests(
        &self,
        tx: &mut Transaction,
        change: &Change,
    ) -> Result<()> {
        let Change { game, events, .. } = change;
        let session = &game.session;
        let (dropouts, has_ended) = (session.dropouts(events), events.contains(&Event::Ended));
        let has_left =
            |seat| events.iter().any(|it| matches!(*it, Event::Departed(left, _) if left == seat));
        if !session.terms().is_found || !has_ended && !session.game().seats().any(has_left) {
            return Ok(());
        }
        let had_no_room = matches!(
            session.phase(),
            Phase::Over(Ending::Aborted(Abort::NoRoom | Abort::ChannelUnusable))
        );
        tx.lock_server(game.server).await?;
        let requests =
            self.store.requests_of(game.server, &Vec::from_iter(session.users())).await?;
        for mut request in
            requests.into_iter().filter(|request| request.kind == session.game().kind())
        {
            let terms = &mut request.terms;
            let seat = session.seat_of(request.user);
            if seat.is_some_and(|seat| dropouts.contains(&seat)) {
                terms.pause = Some(Pause::DroppedOut(game.id));
            } else if had_no_room {
                terms.pause = Some(Pause::NoRoom(game.id));
            } else {
                terms.is_first |= !dropouts.is_empty();
            }
            if has_ended || seat.is_some_and(has_left) {
                terms.since = self.now();
            }
            tx.save_request(game.server, &request).await?;
        }
        Ok(())
    }
}
