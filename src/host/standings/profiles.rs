//! What is shown of one player in one server.

use super::leaderboards::{self, Ranked};
use crate::host::base::{Caller, Host, Result};
use crate::ids::UserId;
use crate::level::Level;
use crate::puzzles::Progress;
use crate::rating::{Played, RatingList, Season};
use crate::rules::Kind;
use crate::store::{Entry, HostedGame, TitleWon};

const RECENT_SHOWN: usize = 8;
/// How many are looked through for those.
const RECENT_READ: i64 = 24;

#[derive(Clone, Debug)]
pub struct Profile {
    /// One for each kind of game.
    pub games: Vec<GameProfile>,
    /// Those that the caller may open, newest first.
    pub recent: Vec<PastGame>,
    /// Newest first.
    pub titles: Vec<TitleWon>,
    /// In days. For anyone but them, only this server's daily puzzles count.
    pub streak: usize,
}

#[derive(Clone, Debug)]
pub struct GameProfile {
    pub kind: Kind,
    /// The results that the ratings include.
    pub rated: Vec<Played>,
    /// How many others there are that are not void.
    pub unrated: usize,
    /// For all time, and then for the season in progress, where they have a rating.
    pub ratings: Vec<(Season, Ranked)>,
    /// None until they have tried one of its puzzles. For anyone but them, only this server's tries count.
    pub puzzle_level: Option<i32>,
    /// The highest level of computer that they have beaten.
    pub beaten: Option<Level>,
}

/// A game that the player is done with.
#[derive(Clone, Debug)]
pub struct PastGame {
    pub game: HostedGame,
    pub is_void: bool,
}

pub async fn profile(host: &Host, caller: &Caller, user: UserId) -> Result<Profile> {
    let id = caller.server;
    let server = host.store.server(id).await?;
    let entries = host.store.results_of(id, user).await?;
    let mut seasons = vec![Season::ALL_TIME];
    // In the first season the two rating lists are the same.
    if server.season != Season::FIRST {
        seasons.push(server.season);
    }
    let mut tries = host.store.puzzle_tries(user).await?;
    tries.retain(|&(server, _)| server == id || user == caller.user());
    let progress = Progress(tries.iter().map(|&(_, made)| made).collect());
    let mut games = vec![];
    for &kind in Kind::ALL {
        let mut ratings = vec![];
        for &season in &seasons {
            let listing = leaderboards::listing(host, id, server, RatingList { kind, season });
            ratings.extend(
                leaderboards::ranked(host, listing, user).await?.map(|ranked| (season, ranked)),
            );
        }
        let standing = |entry: &&Entry| entry.played.rating_list.kind == kind && !entry.played.void;
        let (rated, unrated): (Vec<_>, Vec<_>) =
            entries.iter().filter(standing).partition(|entry| entry.counted);
        let rated = rated.into_iter().map(|entry| entry.played.clone()).collect();
        let puzzle_level = progress.has_tried(kind).then(|| progress.level(kind));
        let beaten = host.store.climb(id, user, kind).await?.beaten;
        games.push(GameProfile {
            kind,
            rated,
            unrated: unrated.len(),
            ratings,
            puzzle_level,
            beaten,
        });
    }
    let marked = |game: HostedGame| {
        let is_void = entries.iter().any(|entry| entry.played.game == game.id && entry.played.void);
        PastGame { game, is_void }
    };
    let mut recent = host.store.past_games_of(id, user, user == caller.user(), RECENT_READ).await?;
    recent.retain(|game| caller.may_see(game));
    recent.truncate(RECENT_SHOWN);
    let titles = host.store.titles_of(id, user).await?;
    Ok(Profile {
        games,
        recent: recent.into_iter().map(marked).collect(),
        titles,
        streak: progress.streak(host.today()),
    })
}
