//! Finding the game that a request means.

use crate::host::base::{Caller, Error, Host, Result};
use crate::ids::GameId;
use crate::session::{Phase, Refusal};
use crate::store::HostedGame;

/// How far back in a channel to look for a game that was really played.
const LOOK_BACK: i64 = 20;

/// A game of the caller's server, to act in. To show one, use [`view_game`](view_game). Another's
/// private game does not exist for them.
pub async fn game(host: &Host, caller: &Caller, id: GameId) -> Result<HostedGame> {
    let exists = |game: &HostedGame| {
        game.server == caller.server && (!game.session.is_private() || caller.may_see(game))
    };
    let game = host.store.game(id).await?.filter(exists).ok_or(Error::NoSuchGame(id))?;
    host.check_meant(caller, game.created)?;
    host.note_look(caller, &game);
    Ok(game)
}

/// The game that has the caller's channel.
pub async fn game_here(host: &Host, caller: &Caller) -> Result<HostedGame> {
    host.store.game_in(caller.channel()).await?.ok_or(Error::NoGame)
}

/// The same or, with none, the live private game that the caller last played here.
pub async fn game_in_hand(host: &Host, caller: &Caller) -> Result<Option<HostedGame>> {
    let Some(game) = host.store.game_in(caller.channel()).await? else {
        return private_game_here(host, caller).await;
    };
    host.note_look(caller, &game);
    Ok(Some(game))
}

/// The same, for something that only a player or a voter can do.
pub async fn game_to_play(host: &Host, caller: &Caller) -> Result<HostedGame> {
    match game_in_hand(host, caller).await? {
        Some(game) if game.session.crowd().is_some() => Ok(game),
        Some(game) if game.session.users().any(|user| user == caller.user()) => Ok(game),
        Some(_) => Err(elsewhere_or(host, caller, Refusal::NotAPlayer.into()).await?),
        None => Err(elsewhere_or(host, caller, Error::NoGame).await?),
    }
}

async fn private_game_here(host: &Host, caller: &Caller) -> Result<Option<HostedGame>> {
    let games = host.store.private_games_of(caller.server, caller.user()).await?;
    Ok(games.into_iter().find(|game| game.location.channel == caller.channel()))
}

/// The game here that holds a seat for the caller, or else the oldest lobby with an open one, or
/// else whichever game can best say why they cannot join.
pub async fn game_to_join(host: &Host, caller: &Caller) -> Result<HostedGame> {
    let user = caller.user();
    let fitness = |game: &HostedGame| {
        let session = &game.session;
        let holds_seat = session.invited().any(|invited| invited == user)
            || session.seat_to_take_back(user).is_some();
        (holds_seat, session.seat_for(user).is_ok(), session.phase() == &Phase::Lobby)
    };
    fittest_here(host, caller, fitness).await?.ok_or(Error::NoGame)
}

/// The channel's own game, unless the caller is only in the lobby of one that will have a thread.
pub async fn game_to_leave(host: &Host, caller: &Caller) -> Result<HostedGame> {
    let fitness = |game: &HostedGame| {
        (game.session.player(caller.user()).is_ok(), game.session.occupies_channel())
    };
    match fittest_here(host, caller, fitness).await? {
        Some(game) if game.session.seat_of(caller.user()).is_some() => Ok(game),
        _ => game_to_play(host, caller).await,
    }
}

/// All the games and lobbies here in which the caller has a seat.
pub async fn own_games_here(host: &Host, caller: &Caller) -> Result<Vec<HostedGame>> {
    let mut games = host.store.live_games_in(caller.channel()).await?;
    games.retain(|game| game.session.player(caller.user()).is_ok());
    Ok(games)
}

/// The game being played here, with its clocks as they stand now, or else the last that was.
pub async fn game_to_show(host: &Host, caller: &Caller) -> Result<HostedGame> {
    match game_in_hand(host, caller).await? {
        Some(game) if game.session.has_started() => host.up_to_date(game).await,
        Some(_) => Err(Refusal::NotStarted.into()),
        None => match last_started_here(host, caller).await? {
            Some(game) => check_not_awaiting_thread(host, caller).await.map(|()| game),
            None => Err(elsewhere_or(host, caller, Error::NoGame).await?),
        },
    }
}

/// Like [`game_to_show`](game_to_show), but a lobby does not hide the game before it.
pub async fn latest_game_with_moves(host: &Host, caller: &Caller) -> Result<HostedGame> {
    match game_to_show(host, caller).await {
        Err(lobby @ (Error::Refused(_) | Error::AwaitingThread(..))) => {
            last_started_here(host, caller).await?.ok_or(lobby)
        }
        found => found,
    }
}

/// The last game to have ended here, which a rematch does not hide.
pub async fn game_to_review(host: &Host, caller: &Caller) -> Result<HostedGame> {
    match last_started_here(host, caller).await? {
        Some(game) => Ok(game),
        None => game_to_show(host, caller).await,
    }
}

/// The latest of a tournament's games to have been played here.
pub async fn game_to_rule_on(host: &Host, caller: &Caller) -> Result<Option<HostedGame>> {
    Ok(host.store.fixture_game_in(caller.channel()).await?)
}

/// Refuses if a game here is still waiting for its thread.
async fn check_not_awaiting_thread(host: &Host, caller: &Caller) -> Result<()> {
    match host.store.thread_awaited_in(caller.channel()).await? {
        Some((game, next_try)) => Err(Error::AwaitingThread(
            game,
            next_try.filter(|&next_try| next_try > host.lease_end()),
        )),
        None => Ok(()),
    }
}

/// Where the caller's games in this server are, or with none `otherwise`.
async fn elsewhere_or(host: &Host, caller: &Caller, otherwise: Error) -> Result<Error> {
    check_not_awaiting_thread(host, caller).await?;
    let own = host.store.live_locations(caller.server, Some(caller.user())).await?;
    let channels = own.into_iter().map(|(_, location)| location.channel);
    let mut elsewhere: Vec<_> = channels.filter(|&channel| channel != caller.channel()).collect();
    elsewhere.sort_unstable();
    elsewhere.dedup();
    Ok(if elsewhere.is_empty() { otherwise } else { Error::PlaysElsewhere(elsewhere) })
}

/// The live game here with the greatest `fitness`, and of several the oldest.
async fn fittest_here<F: Ord>(
    host: &Host,
    caller: &Caller,
    fitness: impl Fn(&HostedGame) -> F,
) -> Result<Option<HostedGame>> {
    let oldest_first = host.store.live_games_in(caller.channel()).await?;
    Ok(oldest_first.into_iter().rev().max_by_key(fitness))
}

/// Of the channel's games and the caller's private ones, whichever ended last.
async fn last_started_here(host: &Host, caller: &Caller) -> Result<Option<HostedGame>> {
    let private = host.store.ended_private_game_in(caller.server, caller.channel(), caller.user());
    let mut last = Vec::from_iter(private.await?);
    for id in host.store.ended_games_in(caller.channel(), LOOK_BACK).await? {
        if let Some(game) = host.store.game(id).await?
            && game.session.has_started()
        {
            last.push(game);
            break;
        }
    }
    Ok(last.into_iter().max_by_key(|game| (game.session.as_of(), game.id)))
}
