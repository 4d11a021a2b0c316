//! Who is listed on a leaderboard, and who takes a podium.

use jiff::Timestamp;

use crate::host::base::{Error, Host, Result};
use crate::ids::{ServerId, UserId};
use crate::rating::{RatingList, Record, Season};
use crate::rules::Kind;
use crate::session::DAY;
use crate::setup;
use crate::store::{Listing, Server, Solver};

const PAGE: u32 = 10;
const HIDDEN_AFTER_DAYS: i32 = 90;
const BEST_SCORES: i64 = 3;
const PODIUM: u32 = 3;

/// One page of one board.
#[derive(Clone, Debug)]
pub struct Leaderboard {
    pub rating_list: RatingList,
    /// Counted from 0.
    pub page: u32,
    pub pages: u32,
    /// The page's players, and the asker wherever they stand.
    pub rows: Vec<Ranked>,
    /// Who holds its medals, ranked among those who may. Only a season has a podium.
    pub podium: Option<Vec<Ranked>>,
    pub best_scores: Vec<BestScores>,
}

/// A person's record on a rating list.
#[derive(Clone, Debug)]
pub struct Ranked {
    /// Equal records share one. None while they are hidden, for not having played lately.
    pub rank: Option<u32>,
    pub user: UserId,
    pub record: Record,
}

/// The best scores in games for this many players, best first. There is at least one.
#[derive(Clone, Debug)]
pub struct BestScores {
    pub players: usize,
    pub scores: Vec<(UserId, u16)>,
}

/// Who came first, second and third in a game's season, as far as anyone did. Places may be shared.
#[derive(Clone, Debug)]
pub struct Podium {
    pub kind: Kind,
    pub places: Vec<Ranked>,
    /// Of those who could have had a place, whoever's rating rose most.
    pub most_improved: Vec<(UserId, Record)>,
}

/// The rating list that is meant: by default the season in progress, and the game most played in it.
pub async fn choose_rating_list(
    host: &Host,
    id: ServerId,
    kind: Option<Kind>,
    season: Option<Season>,
) -> Result<RatingList> {
    let server = host.store.server(id).await?;
    let season = season.unwrap_or(server.season);
    if season > server.season {
        return Err(Error::NoSuchSeason(server.season));
    }
    if let Some(kind) = kind {
        return Ok(RatingList { kind, season });
    }
    let mut fullest = RatingList { kind: Kind::ALL[0], season };
    let mut most = 0;
    for &kind in Kind::ALL {
        let rating_list = RatingList { kind, season };
        let listed = host.store.count_listed(listing(host, id, server, rating_list)).await?;
        if listed > most {
            fullest = rating_list;
            most = listed;
        }
    }
    Ok(fullest)
}

/// This page, or the last if there are fewer.
pub async fn leaderboard(
    host: &Host,
    id: ServerId,
    rating_list: RatingList,
    page: u32,
    asker: Option<UserId>,
) -> Result<Leaderboard> {
    let listing = listing(host, id, host.store.server(id).await?, rating_list);
    let pages = host.store.count_listed(listing).await?.div_ceil(PAGE).max(1);
    let page = page.min(pages - 1);
    let listed = host.store.listed(listing, page * PAGE, PAGE).await?;
    let ahead = match listed.first() {
        Some((_, best)) if page > 0 => host.store.count_ahead(listing, best).await?,
        _ => 0,
    };
    let mut rows = in_ranks(listed, page * PAGE, ahead);
    if let Some(asker) = asker
        && rows.iter().all(|row| row.user != asker)
    {
        rows.extend(ranked(host, listing, asker).await?);
        rows.sort_by_key(|row| row.rank.unwrap_or(u32::MAX));
    }
    let mut best_scores = vec![];
    for &players in setup::scored_player_counts(rating_list.kind) {
        let scores = host.store.best_scores(id, rating_list, players, BEST_SCORES).await?;
        if !scores.is_empty() {
            best_scores.push(BestScores { players, scores });
        }
    }
    let podium = match rating_list.season {
        Season::ALL_TIME => None,
        // Those who are hidden for now would still take their medals at the close.
        _ => {
            let everyone = Listing { since: Timestamp::MIN, ..listing };
            Some(top_places(host.store.listed_for_podium(everyone, PAGE).await?))
        }
    };
    Ok(Leaderboard { rating_list, page, pages, rows, podium, best_scores })
}

/// Everyone who has solved a puzzle in a server, the best first.
pub async fn solvers(host: &Host, server: ServerId) -> Result<Vec<Solver>> {
    Ok(host.store.solvers(server).await?)
}

/// Each game's podium for a closed season.
pub async fn podiums(host: &Host, id: ServerId, season: Season) -> Result<Vec<Podium>> {
    let server = host.store.server(id).await?;
    let mut podiums = vec![];
    for &kind in Kind::ALL {
        let listing = listing(host, id, server, RatingList { kind, season });
        let eligible = host.store.listed_for_podium(listing, u32::MAX).await?;
        let most = eligible.iter().map(|(_, record)| record.gain()).max().filter(|&gain| gain > 0);
        let most_improved =
            eligible.iter().filter(|(_, record)| Some(record.gain()) == most).cloned().collect();
        podiums.push(Podium { kind, places: top_places(eligible), most_improved });
    }
    Ok(podiums)
}

fn top_places(eligible: Vec<(UserId, Record)>) -> Vec<Ranked> {
    in_ranks(eligible, 0, 0).into_iter().take_while(|ranked| ranked.rank <= Some(PODIUM)).collect()
}

/// None if they have no rating on that list.
pub(super) async fn ranked(host: &Host, listing: Listing, user: UserId) -> Result<Option<Ranked>> {
    let Some(record) = host.store.record(listing.ratings, listing.rating_list, user).await? else {
        return Ok(None);
    };
    let rank = if record.last_played >= listing.since {
        Some(host.store.count_ahead(listing, &record).await? + 1)
    } else {
        None
    };
    Ok(Some(Ranked { rank, user, record }))
}

/// A closed season's board stays as it ended, so nobody is hidden from it.
pub(super) fn listing(
    host: &Host,
    id: ServerId,
    server: Server,
    rating_list: RatingList,
) -> Listing {
    let is_open = server.is_open(rating_list.season);
    let since = if is_open { host.now() - DAY * HIDDEN_AFTER_DAYS } else { Timestamp::MIN };
    Listing { ratings: server.ratings(id, rating_list.season), rating_list, since }
}

/// Ranks a stretch of a board, best first. `skipped` players come before it, and `ahead` of those are
/// better than its first.
fn in_ranks(listed: Vec<(UserId, Record)>, skipped: u32, ahead: u32) -> Vec<Ranked> {
    let mut rows: Vec<Ranked> = vec![];
    for (position, (user, record)) in (skipped + 1..).zip(listed) {
        let rank = match rows.last() {
            None => Some(ahead + 1),
            Some(last) if last.record.rating.proven() == record.rating.proven() => last.rank,
            Some(_) => Some(position),
        };
        rows.push(Ranked { rank, user, record });
    }
    rows
}
