//! The order that a tournament's entrants start in: last season's table, then the organiser's list, and
//! then ratings.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::host::base::{Host, Result};
use crate::host::saving;
use crate::ids::UserId;
use crate::rating::{RatingList, Season, Start};
use crate::session::Stakes;
use crate::store::{HostedTournament, Topic, Transaction};
use crate::tournament::{Division, Entrant};

/// Who an organiser's list, and last season, have a place for.
#[derive(Clone, Debug, Default)]
pub struct Placed {
    /// Those who go on from last season, and the divisions that they are due in.
    pub(super) due: Vec<(UserId, Division)>,
    /// Those who were in last season.
    pub(super) played: Vec<UserId>,
    /// The entrants on the list, in its order.
    listed: Vec<UserId>,
    /// How many names on the list are no entrant's.
    pub unused: usize,
    /// If there is a list, the entrants who have no place from it or from last season.
    pub unlisted: Vec<UserId>,
}

impl Placed {
    pub(super) fn users(&self) -> impl Iterator<Item = UserId> {
        self.due.iter().map(|&(user, _)| user).chain(self.listed.iter().copied())
    }
}

/// Once a tournament has started, it is empty.
pub async fn placed(
    host: &Host,
    HostedTournament { info, state }: &HostedTournament,
) -> Result<Placed> {
    let mut placed = Placed::default();
    if state.tournament.has_started() {
        return Ok(placed);
    }
    if let Some(previous) = info.previous
        && let Some(last) = host.store.tournament(previous).await?
    {
        placed.due = last.state.tournament.next_season();
        placed.played = last.state.tournament.entered();
    }
    let list = host.store.seeds(info.id).await?;
    let users = state.tournament.entered();
    if list.is_empty() || users.is_empty() {
        return Ok(Placed { unused: list.len(), ..placed });
    }
    let members = host.store.members(info.server, &users).await?;
    let by_username: HashMap<_, _> =
        members.iter().map(|member| (member.username.to_lowercase(), member.id)).collect();
    placed.listed = list.iter().filter_map(|username| by_username.get(username).copied()).collect();
    placed.unused = list.len() - placed.listed.len();
    placed.unlisted =
        users.into_iter().filter(|&user| placed.users().all(|other| other != user)).collect();
    Ok(placed)
}

/// Its entrants as they are seeded, or as they would be if it started now.
pub async fn seeds(
    host: &Host,
    HostedTournament { info, state }: &HostedTournament,
    placed: &Placed,
) -> Result<Vec<UserId>> {
    let mut users = state.tournament.entered();
    if state.tournament.has_started() {
        return Ok(users);
    }
    let ratings = host.store.server(info.server).await?.ratings(info.server, Season::ALL_TIME);
    let all_time = RatingList { kind: state.terms.kind, season: Season::ALL_TIME };
    let mut rating = HashMap::new();
    for &user in &users {
        rating.insert(
            user,
            host.store.record(ratings, all_time, user).await?.unwrap_or_default().rating.shown(),
        );
    }
    let place = |user| placed.users().position(|other| other == user).unwrap_or(usize::MAX);
    users.sort_by_cached_key(|&user| (place(user), Reverse(rating[&user])));
    Ok(users)
}

/// In a rated league that is seeded and has several divisions, gives each of those who are new to it a
/// start that follows from theirs.
pub(super) async fn give_starts(
    host: &Host,
    tx: &mut Transaction,
    HostedTournament { info, state }: &HostedTournament,
    is_new: impl Fn(UserId) -> bool,
) -> Result<()> {
    let of = state.tournament.divisions();
    if !state.is_seeded || of == 1 || state.terms.stakes != Stakes::Rated {
        return Ok(());
    }
    let start =
        |entrant: &Entrant| (entrant.user, Start::Division { number: entrant.division.0, of });
    let starts = state
        .tournament
        .entrants()
        .iter()
        .filter(|entrant| is_new(entrant.user))
        .map(start)
        .collect();
    saving::give_starts(tx, info.server, info.id, state.terms.kind, starts, host.now()).await?;
    Ok(tx.mark_dirty(info.server, Some(Topic::Standings(state.terms.kind))).await?)
}
