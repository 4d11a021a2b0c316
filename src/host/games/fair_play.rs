//! Keeping the engine away from games between people. It stops only the casual cheat, who has no other engine.

use crate::host::base::{Error, Host, Result};
use crate::ids::UserId;
use crate::rules::{Game, Move};
use crate::session::Session;
use crate::study::{self, Reach};

/// Refuses a game that has met one which `user` is playing against a person, in any server.
pub(in crate::host) async fn check_fair_play(
    host: &Host,
    user: UserId,
    game: &Game,
    reach: Reach,
) -> Result<()> {
    if !study::has_left_the_opening(game) {
        return Ok(());
    }
    let live = host.store.games_against_people(user).await?;
    if live.is_empty() {
        return Ok(());
    }
    let game = game.clone();
    let meets = move || study::meets_any(&game, reach, live.iter().map(|live| live.session.game()));
    if tokio::task::spawn_blocking(meets).await? { Err(Error::FromLiveGame) } else { Ok(()) }
}

/// The same for a move that would set a computer such a position to answer.
pub(super) async fn check_fair_move(
    host: &Host,
    user: UserId,
    session: &Session,
    play: Move,
) -> Result<()> {
    let Some(seat) = session.seat_of(user).filter(|_| session.is_solo()) else { return Ok(()) };
    let mut after = session.game().clone();
    if after.play(seat, play).is_err() || after.is_over() {
        return Ok(());
    }
    check_fair_play(host, user, &after, Reach::Latest).await
}
