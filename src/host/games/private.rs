//! Private games. What a person does and what the computers answer are worked out first and saved
//! together, so that none ever waits for a computer.

use super::proposals::Draft;
use super::{fair_play, lists, thinking};
use crate::host::base::{Caller, Error, Host, Result, check_not_being_forgotten};
use crate::host::saving::{Change, Sender};
use crate::session::{Action, Event, Refusal, Session};
use crate::store::{HostedGame, Transaction};

/// A private game as it now stands, and what has just happened in it.
#[derive(Clone, Debug)]
pub struct Played {
    pub game: HostedGame,
    pub events: Vec<Event>,
}

/// If the caller has a private game of that kind, it gives that one, in which nothing has happened.
pub async fn begin_privately(host: &Host, caller: &Caller, draft: Draft) -> Result<Played> {
    let Draft { terms, game, occupants, .. } = draft;
    // This also keeps two taps from beginning two games.
    let _only_one = host.begin_long_request(caller)?;
    let own = lists::private_games(host, caller).await?;
    if let Some(game) = own.into_iter().find(|own| own.session.game().kind() == game.kind()) {
        return Ok(Played { game, events: vec![] });
    }
    let (mut session, mut events) =
        Session::open(terms, game, &occupants, host.now(), Default::default())?;
    if !session.is_solo() {
        return Err(Error::PrivateIsSolo);
    }
    events.extend(thinking::reply_at_once(host, &mut session).await?);
    let mut tx = host.begin_for(caller).await?;
    check_not_being_forgotten(&mut tx, caller).await?;
    let change = host.add_session(&mut tx, caller.server, caller.place.location, session).await?;
    finish(host, tx, Change { events, ..change }).await
}

pub async fn act_privately(
    host: &Host,
    caller: &Caller,
    game: &HostedGame,
    action: Action,
) -> Result<Played> {
    let _only_one = host.begin_long_request(caller)?;
    if let Action::Play(play, _) = action {
        fair_play::check_fair_move(host, caller.user(), game, play).await?;
    }
    let mut session = game.session.clone();
    let mut events = session.act(caller.user(), action)?;
    events.extend(thinking::reply_at_once(host, &mut session).await?);

    let mut tx = host.begin_for(caller).await?;
    let mut change = host.relock(&mut tx, game).await?;
    if change.game.version != game.version {
        return Err(Refusal::Stale.into());
    }
    session.charge(&change.circumstances);
    change.game = HostedGame { session, location: caller.place.location, ..change.game };
    finish(host, tx, Change { events, ..change }).await
}

async fn finish(host: &Host, tx: Transaction, change: Change) -> Result<Played> {
    let played = Played { game: change.game.clone(), events: change.events.clone() };
    host.finish(tx, change, Sender::Queue).await?;
    Ok(played)
}
