//! What players do in a game. Each returns its announcement if that is the caller's to send.

use super::{fair_play, limits};
use crate::host::base::{Caller, Error, Host, Result, check_not_being_forgotten};
use crate::host::saving::Sender;
use crate::session::{Action, Event, Refusal, Venue};
use crate::store::{HostedGame, OwedMessage};

/// Does what the caller asks, in the game as it stands once it is locked.
pub async fn act(
    host: &Host,
    caller: &Caller,
    game: &HostedGame,
    action: Action,
) -> Result<Option<OwedMessage>> {
    if let Action::Play(play, _) = action {
        fair_play::check_fair_move(host, caller.user(), game, play).await?;
    }
    let mut tx = host.begin_for(caller).await?;
    let mut change = host.relock_for(&mut tx, game, caller).await?;
    match change.game.session.act(caller.user(), action) {
        Ok(events) => change.events.extend(events),
        Err(refusal) => {
            // If time ran out first, that stands.
            if !change.events.is_empty() {
                host.finish(tx, change, Sender::Queue).await?;
            }
            return Err(refusal.into());
        }
    }
    match action {
        Action::Join => {
            let is_return = matches!(change.events.last(), Some(Event::Returned(_)));
            let venue = if is_return { Venue::Here } else { change.game.session.terms().venue };
            if caller.channel() == change.game.location.channel {
                caller.place.check(venue)?;
            }
            if change.game.session.is_fixture() {
                check_not_being_forgotten(&mut tx, caller).await?;
            } else {
                limits::check_room_to_join(host, &mut tx, caller).await?;
            }
        }
        Action::Decline => host.hold_off(&mut tx, &change.game, caller.user()).await?,
        _ => {}
    }
    host.finish(tx, change, Sender::Caller).await
}

/// Brings a game whose channel is unusable to the caller's.
pub async fn relocate(
    host: &Host,
    caller: &Caller,
    game: &HostedGame,
) -> Result<Option<OwedMessage>> {
    caller.place.check(Venue::Here)?;
    let mut tx = host.begin_for(caller).await?;
    let mut change = host.relock(&mut tx, game).await?;
    let game = &mut change.game;
    if game.location.channel == caller.channel() && !game.session.is_paused() {
        return Err(Refusal::NotPaused.into());
    }
    change.events.extend(game.session.relocate(caller.user())?);
    let old_channel = game.location.channel;
    if old_channel != caller.channel() && host.store.is_occupied(caller.channel()).await? {
        return Err(Error::ChannelBusy);
    }
    change.move_to(&mut tx, caller.place.location).await?;
    host.finish(tx, change, Sender::Caller).await
}
