//! What admins do. Each action is announced where it was taken, and returns that announcement if it is
//! the caller's to send.

use super::base::{Admin, Error, Host, PlaceKind, Result};
use super::learning;
use super::saving::Sender;
use crate::rating::Season;
use crate::session::Venue;
use crate::store::{AdminAction, HostedGame, OwedMessage, Server, Setting, Topic, Transaction};

pub async fn configure(
    host: &Host,
    admin: Admin<'_>,
    setting: Setting,
) -> Result<Option<OwedMessage>> {
    let (tx, server) = change(host, admin, setting).await?;
    host.finish_admin_action(tx, admin, server, AdminAction::Set(setting)).await
}

/// The same with no announcement, for a panel in which several choices are made in a row.
pub async fn configure_quietly(host: &Host, admin: Admin<'_>, setting: Setting) -> Result<()> {
    let (mut tx, server) = change(host, admin, setting).await?;
    tx.save_server(admin.0.server, server).await?;
    host.commit(tx).await
}

/// Gives the server as it is to be saved.
async fn change(
    host: &Host,
    Admin(caller): Admin<'_>,
    setting: Setting,
) -> Result<(Transaction, Server)> {
    let id = caller.server;
    let mut tx = host.begin_for(caller).await?;
    let mut server = tx.lock_server(id).await?;
    match setting {
        Setting::Language(language) => {
            server.language = language;
            tx.mark_dirty(id, None).await?;
        }
        Setting::KeepBoards(keeps) => server.keeps_boards = keeps,
        Setting::Digest(is_wanted) => server.has_digest = is_wanted,
        Setting::Threads(always) => server.threads = always,
        Setting::Clock(clock) => server.clock = clock,
        Setting::Default(option) => server.defaults.set(option),
        Setting::Cap(cap) => server.cap = cap,
        Setting::Organisers(role) => server.organisers = role,
        Setting::Standings(kind, true) => {
            caller.place.check(Venue::Here)?;
            let topic = Topic::Standings(kind);
            tx.start_updating(id, topic, caller.channel(), caller.language, host.now()).await?;
        }
        Setting::Standings(kind, false) => {
            if !tx.stop_updating(id, Topic::Standings(kind)).await? {
                return Err(Error::AlreadySet);
            }
        }
        Setting::Puzzles(is_wanted) => {
            learning::set_daily_puzzle(host, &mut tx, caller, is_wanted).await?
        }
        Setting::Results(_) | Setting::Lobby(true) if caller.place.kind != PlaceKind::Channel => {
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
        // The card that is pinned stays the card. If it is gone, the edit finds that out.
        Setting::Lobby(true) if host.store.lobby(id).await? == Some(caller.channel()) => {
            tx.mark_dirty(id, Some(Topic::Lobby)).await?;
        }
        Setting::Lobby(true) => {
            caller.place.check(Venue::Thread)?;
            tx.start_updating(id, Topic::Lobby, caller.channel(), caller.language, host.now())
                .await?;
        }
        Setting::Lobby(false) => {
            if host.store.lobby(id).await? != Some(caller.channel()) {
                return Err(Error::AlreadySet);
            }
            tx.stop_updating(id, Topic::Lobby).await?;
        }
    }
    Ok((tx, server))
}

/// Closes `season`, if it is still the one in progress, and opens the next.
pub async fn close_season(
    host: &Host,
    admin: Admin<'_>,
    season: Season,
) -> Result<Option<OwedMessage>> {
    let Admin(caller) = admin;
    let mut tx = host.begin_for(caller).await?;
    let mut server = tx.lock_server(caller.server).await?;
    if server.season != season {
        return Err(Error::SeasonClosed(season));
    }
    tx.close_ratings(server.ratings(caller.server, season), season).await?;
    server.season.0 += 1;
    // A rebuild that is under way has the season among its open ones.
    server.claimed.0 += 1;
    tx.mark_dirty(caller.server, None).await?;
    host.finish_admin_action(tx, admin, server, AdminAction::ClosedSeason(season)).await
}

/// Aborts a game. That is announced in the game's channel alone.
pub async fn end_game(
    host: &Host,
    admin: Admin<'_>,
    game: &HostedGame,
) -> Result<Option<OwedMessage>> {
    let Admin(caller) = admin;
    if game.session.is_private() {
        return Err(Error::NoSuchGame(game.id));
    }
    let mut tx = host.begin_for(caller).await?;
    let mut change = host.relock(&mut tx, game).await?;
    change.events.extend(change.game.session.abort_by_admin(caller.user())?);
    host.finish(tx, change, Sender::Caller).await
}
