//! Keeping the engine away from games between people. It stops only the casual cheat, who has no other engine.

use crate::host::base::{Caller, Error, Host, Result};
use crate::ids::{GameId, UserId};
use crate::rules::{Game, Move};
use crate::store::{HostedGame, Source};
use crate::study::{self, Reach};

/// How many games are held in memory.
const AT_ONCE: usize = 50;

/// Refuses a game that has met one which `user` is playing against a person, or has voted in, in any server.
pub(in crate::host) async fn check_fair_play(
    host: &Host,
    user: UserId,
    game: &Game,
    reach: Reach,
) -> Result<()> {
    check_against_others(host, user, game, reach, None).await
}

/// The same for a hint. One that a game's players have agreed to is fair in that game, and in no other.
pub(super) async fn check_fair_hint(host: &Host, user: UserId, game: &HostedGame) -> Result<()> {
    check_against_others(host, user, game.session.game(), Reach::Latest, Some(game.id)).await
}

async fn check_against_others(
    host: &Host,
    user: UserId,
    game: &Game,
    reach: Reach,
    except: Option<GameId>,
) -> Result<()> {
    if !study::has_left_the_opening(game) {
        return Ok(());
    }
    let mut live = host.store.games_with_people(user).await?;
    live.retain(|live| Some(live.id) != except);
    if live.is_empty() {
        return Ok(());
    }
    let game = game.clone();
    let meets = move || study::meets_any(&game, reach, live.iter().map(|live| live.session.game()));
    if tokio::task::spawn_blocking(meets).await? { Err(Error::FromLiveGame) } else { Ok(()) }
}

/// Refuses an unfinished upload that ends in a position of any live game between people in the caller's server,
/// since an onlooker can export that, and pass advice on. A share may go on past such a position, so all of its count.
pub(in crate::host) async fn check_not_live(
    host: &Host,
    caller: &Caller,
    source: Source,
    upload: &Game,
) -> Result<()> {
    let reach = if source.share().is_some() { Reach::All } else { Reach::Latest };
    if upload.is_over() && reach == Reach::Latest || !study::has_left_the_opening(upload) {
        return Ok(());
    }
    let _only_one = host.begin_long_request(caller)?;
    for ids in host.store.live_game_ids_on(caller.server).await?.chunks(AT_ONCE) {
        let (upload, live) = (upload.clone(), host.store.games(ids).await?);
        let meets = move || {
            let between_people = live.iter().filter(|live| !live.session.is_solo());
            study::meets_any(&upload, reach, between_people.map(|live| live.session.game()))
        };
        if tokio::task::spawn_blocking(meets).await? {
            return Err(Error::StillLive);
        }
    }
    Ok(())
}

/// Like [`check_fair_play`], for a move or a vote that would set a computer such a position to answer.
pub(super) async fn check_fair_move(
    host: &Host,
    user: UserId,
    game: &HostedGame,
    play: Move,
) -> Result<()> {
    let session = &game.session;
    let seat = session.seat_of(user).or(session.crowd());
    let Some(seat) = seat.filter(|_| session.is_against_computers()) else { return Ok(()) };
    let mut after = session.game().clone();
    if after.play(seat, play).is_err() || after.is_over() {
        return Ok(());
    }
    check_against_others(host, user, &after, Reach::Latest, Some(game.id)).await
}
