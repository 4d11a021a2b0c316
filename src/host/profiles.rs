//! What is shown of one player in one server.

use super::{Host, HostedGame, Ranked, Result};
use crate::ids::{ServerId, UserId};
use crate::rating::{Ladder, Played, Season};
use crate::rules::Kind;

const RECENT_GAMES: i64 = 8;

#[derive(Clone, Debug)]
pub struct Profile {
    /// One for each kind of game.
    pub games: Vec<GameProfile>,
    /// Newest first.
    pub recent: Vec<PastGame>,
}

#[derive(Clone, Debug)]
pub struct GameProfile {
    pub kind: Kind,
    /// Every result that is not void, rated or not.
    pub results: Vec<Played>,
    /// For all time, and then for the season in progress, where they have a rating.
    pub ratings: Vec<(Season, Ranked)>,
}

/// A game that the player is done with.
#[derive(Clone, Debug)]
pub struct PastGame {
    pub game: HostedGame,
    pub result: Option<Played>,
}

impl Host {
    pub async fn profile(&self, id: ServerId, user: UserId) -> Result<Profile> {
        let server = self.store.server(id).await?;
        let entries = self.store.results_of(id, user).await?;
        let results = || entries.iter().map(|entry| &entry.played);
        let mut seasons = vec![Season::ALL_TIME];
        // In the first season the two ladders are the same.
        if server.season != Season::FIRST {
            seasons.push(server.season);
        }
        let mut games = vec![];
        for &kind in Kind::ALL {
            let mut ratings = vec![];
            for &season in &seasons {
                let listing = self.listing(id, server, Ladder { kind, season });
                ratings.extend(self.ranked(listing, user).await?.map(|ranked| (season, ranked)));
            }
            let standing = results().filter(|played| played.ladder.kind == kind && !played.void);
            games.push(GameProfile { kind, results: standing.cloned().collect(), ratings });
        }
        let with_result = |game: HostedGame| {
            let result = results().find(|played| played.game == game.id).cloned();
            PastGame { game, result }
        };
        let recent = self.store.past_games_of(id, user, RECENT_GAMES).await?;
        Ok(Profile { games, recent: recent.into_iter().map(with_result).collect() })
    }
}
