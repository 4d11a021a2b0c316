//! Turning a finished game into ratings.

use super::{Host, Result};
use crate::rating;
use crate::session::Stakes;
use crate::store::{Hosted, RatingChange, Transaction};

impl Host {
    /// Rates a game that has just ended, if it counts.
    pub(super) async fn record_result(
        &self,
        tx: &mut Transaction,
        game: &Hosted,
    ) -> Result<Vec<RatingChange>> {
        let session = &game.session;
        let Some(standings) = session.result().filter(|_| session.terms().stakes == Stakes::Rated)
        else {
            return Ok(vec![]);
        };
        let kind = session.game().kind();
        let mut before = vec![];
        for (user, standing) in session.users().zip(standings) {
            before.push((tx.rating(game.server, kind, user).await?, standing.place));
        }
        let mut changes = vec![];
        for ((user, after), (before, _)) in session.users().zip(rating::after(&before)).zip(before)
        {
            tx.set_rating(game.server, kind, user, after).await?;
            changes.push(RatingChange { before: before.shown(), after: after.shown() });
        }
        Ok(changes)
    }
}
