//! The post on each week, in a server's lobby. It holds only what could be looked up from there.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use jiff::Timestamp;

use super::base::{Error, Host, Result};
use crate::ids::{ChannelId, Day, GameId, ServerId, UserId};
use crate::puzzles::{self, Progress};
use crate::rating::{Placing, Record};
use crate::rules::Kind;
use crate::session::DAY;
use crate::store::{FindRequest, Notice, RatingChange, Search};

/// A win against someone who is rated less far ahead is no upset.
const LEAST_UPSET: i32 = 100;
const SHORTEST_STREAK: usize = 2;

/// From one Monday to the next, in UTC.
#[derive(Clone, Debug)]
pub struct Week {
    /// How many games finished in the lobby and its threads.
    pub games: usize,
    /// The kinds that had a rated game, the most played first.
    pub kinds: Vec<Kind>,
    /// Whoever's rating rose most in one game, and by how much. Equals share it.
    pub risers: Vec<(UserId, Kind, i32)>,
    pub upset: Option<Upset>,
    /// How many solved a daily puzzle.
    pub solvers: usize,
    /// Those that were alive at its end, in days, the longest first.
    pub streaks: Vec<(UserId, usize)>,
}

/// Each player is with their rating before the game.
#[derive(Clone, Copy, Debug)]
pub struct Upset {
    pub game: GameId,
    pub winner: (UserId, i32),
    pub loser: (UserId, i32),
}

/// A game that counted, and what it did to each player's rating.
struct RatedGame {
    game: GameId,
    kind: Kind,
    changes: Vec<(Placing, RatingChange)>,
}

/// On a Monday, considers one lobby for its post. False if there was none.
pub async fn post_a_digest(host: &Host) -> Result<bool> {
    let monday = host.today();
    if puzzles::date_of(monday).map(|date| date.weekday()) != Some(jiff::civil::Weekday::Monday) {
        return Ok(false);
    }
    let Some((server, lobby, language)) = host.store.lobby_to_digest(monday).await? else {
        return Ok(false);
    };
    let owed = async {
        let (settings, week) =
            (host.store.server(server).await?, week(host, server, lobby, monday).await?);
        let has_news = week.games + week.kinds.len() + week.solvers > 0;
        let language = settings.language.unwrap_or(language);
        Ok::<_, Error>(
            (settings.has_digest && has_news).then_some(Notice::Week { monday, language }),
        )
    };
    let notice = match owed.await {
        Ok(notice) => notice,
        Err(error) if error.is_transient() => return Err(error),
        // It must hold up no other server's.
        Err(error) => {
            tracing::error!(%server, %error, "could not sum up a week");
            None
        }
    };
    let mut tx = host.store.begin().await?;
    if tx.note_digested(server, monday).await?
        && let Some(notice) = notice
    {
        tx.owe_message(server, lobby.into(), notice, host.now(), None).await?;
    }
    host.commit(tx).await?;
    Ok(true)
}

/// The week that ended as `monday` began.
pub async fn week(host: &Host, server: ServerId, lobby: ChannelId, monday: Day) -> Result<Week> {
    let sunday = Day(monday.0 - 1);
    let end = puzzles::end_of(sunday).unwrap_or(host.now());
    let span = end - 7 * DAY..end;
    let search = Search {
        server,
        viewer: None,
        seen_from: Some(lobby.into()),
        players: [None; 2],
        kind: None,
        since: span.start,
    };
    let finished = host.store.finished_games(search, 0, i64::MAX).await?;
    let in_sight: HashSet<_> =
        finished.into_iter().filter(|(_, at)| span.contains(at)).map(|(id, _)| id).collect();
    let rated = rated_games(host, server, span).await?;
    let count = |kind| rated.iter().filter(|game| game.kind == kind).count();
    let mut kinds = Vec::from_iter(Kind::ALL.iter().copied().filter(|&kind| count(kind) > 0));
    kinds.sort_by_key(|&kind| Reverse(count(kind)));

    let solvers = host.store.daily_solvers(server, Day(monday.0 - 7)..=sunday).await?;
    let mut streaks = vec![];
    for &user in &solvers {
        let tries = host.store.puzzle_tries(user).await?.into_iter();
        let here = tries
            .filter(|&(at, made)| at == server && made.day < Some(monday))
            .map(|(_, made)| made);
        streaks.push((user, Progress(here.collect()).streak(monday)));
    }
    streaks.retain(|&(_, days)| days >= SHORTEST_STREAK);
    streaks.sort_by_key(|&(_, days)| Reverse(days));

    let upset =
        biggest_upset(host, rated.iter().filter(|rated| in_sight.contains(&rated.game))).await?;
    Ok(Week {
        games: in_sight.len(),
        kinds,
        risers: risers(&rated),
        upset,
        solvers: solvers.len(),
        streaks,
    })
}

/// The requests for games in the lobby, which `/find` shows there too.
pub async fn looking_in(
    host: &Host,
    server: ServerId,
    lobby: ChannelId,
) -> Result<Vec<FindRequest>> {
    let mut requests = host.store.requests_in(server).await?;
    requests.retain(|request| request.channel == lobby && request.terms.pause.is_none());
    Ok(requests)
}

/// A record has a rating for each counted result, so going back through both finds what each game did.
async fn rated_games(host: &Host, id: ServerId, span: Range<Timestamp>) -> Result<Vec<RatedGame>> {
    let server = host.store.server(id).await?;
    let mut records = HashMap::<_, Record>::new();
    let mut rated = vec![];
    let results = host.store.results_since(id, span.start - DAY).await?;
    for played in results.into_iter().rev().filter(|entry| entry.counted).map(|entry| entry.played)
    {
        let list = played.rating_list;
        let mut changes = vec![];
        for &placing in &played.placings {
            let record = match records.entry((placing.user, list)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(unknown) => {
                    let stored = host
                        .store
                        .record(server.ratings(id, list.season), list, placing.user)
                        .await?;
                    unknown.insert(stored.unwrap_or_default())
                }
            };
            if let Some(after) = record.history.pop() {
                let before = record.history.last().copied().unwrap_or(record.began.shown());
                changes.push((placing, RatingChange { before, after }));
            }
        }
        rated.extend(span.contains(&played.at).then_some(RatedGame {
            game: played.game,
            kind: list.kind,
            changes,
        }));
    }
    Ok(rated)
}

fn risers(rated: &[RatedGame]) -> Vec<(UserId, Kind, i32)> {
    let mut gains = HashMap::new();
    for RatedGame { kind, changes, .. } in rated {
        for (placing, change) in changes.iter().filter(|(placing, _)| !placing.user.is_alias()) {
            *gains.entry((placing.user, *kind)).or_insert(0) += change.after - change.before;
        }
    }
    let most = gains.values().copied().max().filter(|&most| most > 0);
    let best = gains.into_iter().filter(|&(_, gain)| Some(gain) == most);
    let mut risers: Vec<_> = best.map(|((user, kind), gain)| (user, kind, gain)).collect();
    risers.sort_by_key(|&(user, ..)| user);
    risers
}

/// Among games of two. A win on time is none.
async fn biggest_upset(
    host: &Host,
    rated: impl Iterator<Item = &RatedGame>,
) -> Result<Option<Upset>> {
    let as_upset = |rated: &RatedGame| {
        let [one, other] = rated.changes[..] else { return None };
        let [winner, loser] = if one.0.place < other.0.place { [one, other] } else { [other, one] };
        let [winner, loser] =
            [winner, loser].map(|(placing, change)| (placing.user, change.before));
        let is_upset = one.0.place != other.0.place && loser.1 - winner.1 >= LEAST_UPSET;
        is_upset.then_some(Upset { game: rated.game, winner, loser })
    };
    let mut upsets: Vec<_> = rated.filter_map(as_upset).collect();
    upsets.sort_by_key(|upset| upset.winner.1 - upset.loser.1);
    for upset in upsets {
        if host
            .store
            .games(&[upset.game])
            .await?
            .iter()
            .any(|game| !game.session.was_lost_on_time())
        {
            return Ok(Some(upset));
        }
    }
    Ok(None)
}
