//! What admins do. Each action is announced where it was taken.

use super::games::Sender;
use super::{Caller, Error, Host, Result};
use crate::ids::{ChannelId, GameId, Language};
use crate::rating::Season;
use crate::store::{Decree, Notice, Owed, Server, Setting, Transaction};

/// An admin's request.
#[derive(Clone, Copy, Debug)]
pub struct Order<'a> {
    pub caller: &'a Caller,
    pub channel: ChannelId,
    /// For the announcement, if the server has no language of its own.
    pub language: Language,
}

impl Host {
    pub async fn configure(&self, order: Order<'_>, setting: Setting) -> Result<Option<Owed>> {
        let mut tx = self.begin_for(order.caller).await?;
        let mut server = tx.lock_server(order.caller.server).await?;
        server.apply(setting.clone(), order.channel, order.language);
        self.proclaim(tx, order, &server, Decree::Set(setting)).await
    }

    /// Closes `season`, if it is still the one in progress, and opens the next.
    pub async fn close_season(&self, order: Order<'_>, season: Season) -> Result<Option<Owed>> {
        let mut tx = self.begin_for(order.caller).await?;
        let mut server = tx.lock_server(order.caller.server).await?;
        if server.season != season {
            return Err(Error::NothingToChange);
        }
        server.season.0 += 1;
        self.proclaim(tx, order, &server, Decree::ClosedSeason(season)).await
    }

    /// Aborts a game.
    pub async fn end_game(&self, order: Order<'_>, game: GameId) -> Result<Option<Owed>> {
        let mut tx = self.begin_for(order.caller).await?;
        let mut change = self.lock_for(&mut tx, order.caller, game).await?;
        change.events.extend(change.game.session.call_off()?);
        self.conclude(&mut tx, change, Sender::Queue).await?;
        let server = tx.lock_server(order.caller.server).await?;
        self.proclaim(tx, order, &server, Decree::Ended(game)).await
    }

    /// Saves a locked server, owes the announcement of what was done to it, and commits.
    pub(super) async fn proclaim(
        &self,
        mut tx: Transaction,
        order: Order<'_>,
        server: &Server,
        decree: Decree,
    ) -> Result<Option<Owed>> {
        let (id, now) = (order.caller.server, self.now());
        tx.save_server(id, server).await?;
        let notice = Notice::Admin {
            by: order.caller.member.id,
            language: server.language.unwrap_or(order.language),
            decree,
        };
        let owed = tx.owe(id, order.channel, notice, now, Some(self.lease(now))).await?;
        self.refresh_standings(&mut tx, id, server).await?;
        self.commit(tx).await?;
        Ok(owed)
    }
}
