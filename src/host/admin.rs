//! What admins do. Each action is announced where it was taken, and returns that announcement if it is
//! the caller's to send.

use super::change::Sender;
use super::{Admin, Error, Host, PlaceKind, Result};
use crate::rating::Season;
use crate::session::Venue;
use crate::store::{
    AdminAction, HostedGame, Notice, OwedMessage, Server, Setting, Topic, Transaction,
};

impl Host {
    pub async fn configure(
        &self,
        admin: Admin<'_>,
        setting: Setting,
    ) -> Result<Option<OwedMessage>> {
        let Admin(caller) = admin;
        let id = caller.server;
        let mut tx = self.begin_for(caller).await?;
        let mut server = tx.lock_server(id).await?;
        match setting {
            Setting::Language(language) => {
                server.language = language;
                tx.mark_dirty(id, None).await?;
            }
            Setting::Threads(always) => server.threads = always,
            Setting::Clock(clock) => server.clock = clock,
            Setting::Default(option) => server.defaults.set(option),
            Setting::Cap(cap) => server.cap = cap,
            Setting::Organisers(role) => server.organisers = role,
            Setting::Standings(kind, true) => {
                caller.place.check(Venue::Here)?;
                let topic = Topic::Standings(kind);
                tx.start_updating(id, topic, caller.channel(), caller.language, self.now()).await?;
            }
            Setting::Standings(kind, false) => {
                if !tx.stop_updating(id, Topic::Standings(kind)).await? {
                    return Err(Error::AlreadySet);
                }
            }
            Setting::Puzzles(is_wanted) => {
                self.set_daily_puzzle(&mut tx, caller, is_wanted).await?
            }
            Setting::Results(_) if caller.place.kind != PlaceKind::Channel => {
                return Err(Error::HasNoThreads);
            }
            Setting::Results(is_told) => {
                if is_told {
                    caller.place.check(Venue::Here)?;
                }
                if !tx.set_told_results(id, caller.channel(), is_told).await? {
                    return Err(Error::AlreadySet);
                }
            }
        }
        self.finish_admin_action(tx, admin, server, AdminAction::Set(setting)).await
    }

    /// Closes `season`, if it is still the one in progress, and opens the next.
    pub async fn close_season(
        &self,
        admin: Admin<'_>,
        season: Season,
    ) -> Result<Option<OwedMessage>> {
        let Admin(caller) = admin;
        let mut tx = self.begin_for(caller).await?;
        let mut server = tx.lock_server(caller.server).await?;
        if server.season != season {
            return Err(Error::SeasonClosed(season));
        }
        server.season.0 += 1;
        tx.mark_dirty(caller.server, None).await?;
        self.finish_admin_action(tx, admin, server, AdminAction::ClosedSeason(season)).await
    }

    /// Aborts a game. That is announced in the game's channel alone.
    pub async fn end_game(
        &self,
        admin: Admin<'_>,
        game: &HostedGame,
    ) -> Result<Option<OwedMessage>> {
        let Admin(caller) = admin;
        let mut tx = self.begin_for(caller).await?;
        let mut change = self.relock(&mut tx, game).await?;
        change.events.extend(change.game.session.abort_by_admin(caller.user())?);
        self.finish(tx, change, Sender::Caller).await
    }

    /// Saves a locked server, owes the announcement of what was done to it, and commits.
    pub(super) async fn finish_admin_action(
        &self,
        mut tx: Transaction,
        Admin(caller): Admin<'_>,
        server: Server,
        action: AdminAction,
    ) -> Result<Option<OwedMessage>> {
        tx.save_server(caller.server, server).await?;
        let language = server.language.unwrap_or(caller.language);
        let notice = Notice::Admin { by: caller.user(), language, action };
        let to = caller.channel().into();
        let owed =
            tx.owe_message(caller.server, to, notice, self.now(), Some(self.lease_end())).await?;
        self.commit(tx).await?;
        Ok(owed)
    }
}
