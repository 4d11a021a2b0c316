//! Seeding a tournament's entrants, and starting it.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::change::{self, Change};
use super::organiser::Organiser;
use crate::host::base::{Host, Result, TournamentError};
use crate::host::saving::Sender;
use crate::ids::{ServerId, TournamentId, UserId};
use crate::rating::{RatingList, Season};
use crate::rules::Kind;
use crate::store::{HostedTournament, OwedMessage, Ratings};
use crate::tournament::{News, Phase};

/// Starts a tournament before its time, if it still has as many entrants as were `confirmed`.
pub async fn start_tournament(
    host: &Host,
    Organiser(caller): Organiser<'_>,
    id: TournamentId,
    confirmed: usize,
) -> Result<Option<OwedMessage>> {
    let (tx, change) = change::begin_changing(host, caller, id).await?;
    change.tournament().check_start()?;
    if change.tournament().entrants().len() != confirmed {
        return Err(TournamentError::Unconfirmed.into());
    }
    let change = seed_and_start(host, change).await?;
    change::finish_changing(host, tx, change).await
}

/// Starts a tournament whose time has come, or cancels it if too few have entered.
pub(in crate::host) async fn start_on_time(host: &Host, id: TournamentId) -> Result<()> {
    let mut tx = host.store.begin().await?;
    let Some(change) = tx.lock_tournament(id).await?.map(Change::new) else { return Ok(()) };
    let change = match (change.tournament().phase(), change.tournament().check_start()) {
        (Phase::Entering, Ok(())) => seed_and_start(host, change).await?,
        (Phase::Entering, Err(_)) => change.apply(|tournament| tournament.cancel(None)).await?,
        _ => return Ok(()),
    };
    change::conclude_tournament(host, &mut tx, change, Sender::Queue).await?;
    host.commit(tx).await
}

/// Last season's table comes first, then the organiser's list, and then ratings.
async fn seed_and_start(host: &Host, change: Change) -> Result<Change> {
    let HostedTournament { info, state } = &change.hosted;
    let users: Vec<_> = state.tournament.entrants().iter().map(|entrant| entrant.user).collect();
    let last_season = match info.previous {
        Some(previous) => host.store.tournament(previous).await?,
        None => None,
    };
    let mut seeding = last_season.map_or(vec![], |last| last.state.tournament.next_season());

    let list = host.store.seeds(info.id).await?;
    let members = host.store.members(info.server, &users).await?;
    let by_username: HashMap<_, _> =
        members.iter().map(|member| (member.username.to_lowercase(), member.id)).collect();
    let listed: Vec<_> = list.iter().filter_map(|username| by_username.get(username)).collect();
    let unused = list.len() - listed.len();
    seeding.extend(listed);

    seeding.extend(by_rating(host, info.server, state.terms.kind, &users).await?);
    let mut change = change.apply(move |tournament| tournament.start(&seeding)).await?;
    change.news.extend((unused > 0).then_some(News::UnusedSeeds(unused)));
    Ok(change)
}

/// By all-time rating, the highest first. Equals keep their order.
async fn by_rating(
    host: &Host,
    server: ServerId,
    kind: Kind,
    users: &[UserId],
) -> Result<Vec<UserId>> {
    let ratings = Ratings { server, generation: host.store.server(server).await?.generation };
    let rating_list = RatingList { kind, season: Season::ALL_TIME };
    let mut rated = vec![];
    for &user in users {
        let record = host.store.record(ratings, rating_list, user).await?.unwrap_or_default();
        rated.push((record.rating.shown(), user));
    }
    rated.sort_by_key(|&(rating, _)| Reverse(rating));
    Ok(rated.into_iter().map(|(_, user)| user).collect())
}
