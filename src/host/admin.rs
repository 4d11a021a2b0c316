//! What admins do. Each action is announced where it was taken, and returns that announcement if it is
//! the caller's to send.

use super::base::{Admin, Error, Host, PlaceKind, Result};
use super::learning;
use super::saving::Sender;
use crate::rating::Season;
use crate::session::Venue;
use crate::store::{AdminAction, HostedGame, OwedMessage, Setting, Topic};

pub async fn configure(
    host: &Host,
    admin: Admin<'_>,
    setting: Setting,
) -> Result<Option<OwedMessage>> {
    let Admin(caller) = admin;
    let id = caller.server;
    let mut tx = host.begin_for(caller).await?;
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
    host.finish_admin_action(tx, admin, server, AdminAction::Set(setting)).await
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
    let mut tx = host.begin_for(caller).await?;
    let mut change = host.relock(&mut tx, game).await?;
    change.events.extend(change.game.session.abort_by_admin(caller.user())?);
    host.finish(tx, change, Sender::Caller).await
}
