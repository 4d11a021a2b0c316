//! The finished games that someone may see.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::finish::Finish;
use crate::host::base::{Caller, Host, Result};
use crate::ids::UserId;
use crate::rules::Kind;
use crate::store::{HostedGame, Search};

const PAGE: usize = 8;

/// Only the games of these two, and of this kind, as far as any is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter(pub Option<UserId>, pub Option<UserId>, pub Option<Kind>);

#[derive(Clone, Debug)]
pub struct FinishedGame {
    pub game: HostedGame,
    pub at: Timestamp,
    pub is_void: bool,
}

#[derive(Clone, Debug)]
pub struct ArchivePage {
    /// The latest first.
    pub games: Vec<FinishedGame>,
    pub has_more: bool,
    /// With two players, how the first did against the second in each game of every page, but for void ones.
    pub score: Vec<Finish>,
}

/// A `page`, counted from 0.
pub async fn archive(
    host: &Host,
    caller: &Caller,
    Filter(player, opponent, kind): Filter,
    page: u32,
) -> Result<ArchivePage> {
    let search = Search {
        server: caller.server,
        viewer: Some(caller.user()),
        seen_from: (!caller.is_admin).then_some(caller.place.location),
        players: [player, opponent],
        kind,
        since: Timestamp::UNIX_EPOCH,
    };
    let found =
        host.store.finished_games(search, i64::from(page) * PAGE as i64, PAGE as i64 + 1).await?;
    let mut games = vec![];
    for &(id, at) in found.iter().take(PAGE) {
        let is_void =
            host.store.result_of(caller.server, id).await?.is_some_and(|entry| entry.played.void);
        let readable = host.store.games(&[id]).await?.pop();
        games.extend(readable.map(|game| FinishedGame { game, at, is_void }));
    }
    let mut score = vec![];
    if let (Some(one), Some(other)) = (player, opponent) {
        let all = host.store.finished_games(search, 0, i64::MAX).await?;
        let all = Vec::from_iter(all.into_iter().map(|(id, _)| id));
        let results = host.store.results_of_games(&all).await?.into_iter();
        let standing = results.map(|entry| entry.played).filter(|played| !played.void);
        score.extend(standing.filter_map(|played| played.finish_against(one, other)));
    }
    Ok(ArchivePage { games, has_more: found.len() > PAGE, score })
}
