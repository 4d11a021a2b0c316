//! Who may see a game, its record or a hint.

use jiff::Timestamp;

use super::{fair_play, finding, thinking};
use crate::host::base::{Caller, Error, Host, Result};
use crate::host::saving::Sender;
use crate::ids::{GameId, Location, ServerId, UserId};
use crate::level::Climb;
use crate::rules::{Kind, Move};
use crate::session::Revision;
use crate::store::HostedGame;

impl Caller {
    /// A game's channel may be private. So others than its players and the admins see it only from
    /// where they could have read it anyway.
    pub fn may_see(&self, game: &HostedGame) -> bool {
        let is_in_sight = !game.session.is_private() && self.may_watch(game.location);
        self.server == game.server
            && (game.session.users().any(|user| user == self.user()) || is_in_sight)
    }

    /// Whether they may see any game at this place in their server.
    pub(super) fn may_watch(&self, location: Location) -> bool {
        self.is_admin || is_visible_from(location, self.place.location)
    }
}

/// Whoever can read a public thread can read its parent, and so the parent's other public threads.
pub(in crate::host) fn is_visible_from(game: Location, viewer: Location) -> bool {
    let is_nearby = |parent| viewer.channel == parent || viewer.parent == Some(parent);
    viewer.channel == game.channel || game.parent.is_some_and(is_nearby)
}

/// A game with its clocks as they stand now, if the caller may see it.
pub async fn view_game(host: &Host, caller: &Caller, id: GameId) -> Result<HostedGame> {
    let game = finding::game(host, caller, id).await?;
    if !caller.may_see(&game) {
        return Err(Error::MayNotSee);
    }
    host.up_to_date(game).await
}

/// A game's record, unless it would give away what is still hidden.
pub fn record_of(caller: &Caller, game: &HostedGame) -> Result<String> {
    let played = game.session.game();
    if !caller.may_see(game) {
        Err(Error::MayNotSee)
    } else if played.has_secrets() && game.session.is_live() {
        Err(Error::RecordIsSecret)
    } else {
        Ok(played.record())
    }
}

/// Whether an admin has voided a game's result.
pub async fn is_void(host: &Host, game: &HostedGame) -> Result<bool> {
    Ok(host.store.result_of(game.server, game.id).await?.is_some_and(|entry| entry.played.void))
}

/// When a game got its result, or else now.
pub async fn date_of(host: &Host, game: &HostedGame) -> Result<Timestamp> {
    let without_result = if game.session.is_live() { host.now() } else { game.session.as_of() };
    let result = host.store.result_of(game.server, game.id).await?;
    Ok(result.map_or(without_result, |entry| entry.played.at))
}

/// The move that the computer would make in the caller's place, for a control made at `revision`.
pub async fn hint(
    host: &Host,
    caller: &Caller,
    game: &HostedGame,
    revision: Revision,
) -> Result<Option<Move>> {
    let seat = game.session.mover(caller.user(), revision)?;
    let changes_game = game.session.clone().take_hint(seat)?;
    let _only_one = host.begin_long_request(caller)?;
    fair_play::check_fair_hint(host, caller.user(), game).await?;
    let play = thinking::quick_best_move(host, &game.session, seat).await?;
    if changes_game {
        let mut tx = host.begin_for(caller).await?;
        let mut change = host.relock_for(&mut tx, game, caller).await?;
        let session = &mut change.game.session;
        session.take_hint(session.mover(caller.user(), revision)?)?;
        host.finish(tx, change, Sender::Queue).await?;
    }
    Ok(play)
}

/// How a person has done against the computer in a server.
pub async fn climb(host: &Host, server: ServerId, user: UserId, kind: Kind) -> Result<Climb> {
    Ok(host.store.climb(server, user, kind).await?)
}
