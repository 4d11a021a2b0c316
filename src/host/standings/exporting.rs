//! Reading all of a server's finished games and ratings, a stretch at a time.

use std::collections::HashMap;

use crate::host::base::{Admin, Host, Result};
use crate::ids::{GameId, UserId};
use crate::rating::{RatingList, Record, Season};
use crate::store::{Entry, HostedGame};

/// Each is replayed, and held in memory.
const GAMES_AT_ONCE: i64 = 100;

/// The next few games that have results, and the number to go on after. None once there are no more.
pub async fn finished_games(
    host: &Host,
    Admin(caller): Admin<'_>,
    after: GameId,
) -> Result<Option<(Vec<(HostedGame, Entry)>, GameId)>> {
    let Some((games, last)) =
        host.store.ended_games_after(caller.server, after, GAMES_AT_ONCE).await?
    else {
        return Ok(None);
    };
    let results = host.store.results_within(caller.server, after..=last).await?;
    let mut results: HashMap<_, _> =
        results.into_iter().map(|entry| (entry.played.game, entry)).collect();
    let with_result = |game: HostedGame| results.remove(&game.id).map(|entry| (game, entry));
    Ok(Some((games.into_iter().filter_map(with_result).collect(), last)))
}

/// A stretch of every board, by game and season, the best first.
pub async fn all_ratings(
    host: &Host,
    Admin(caller): Admin<'_>,
    skip: u32,
    limit: u32,
) -> Result<Vec<(RatingList, UserId, Record)>> {
    let ratings = host.store.server(caller.server).await?.ratings(caller.server, Season::ALL_TIME);
    Ok(host.store.all_ratings(ratings, skip, limit).await?)
}
