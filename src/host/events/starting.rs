//! Calling a tournament's entrants, and starting it.

use jiff::SignedDuration;

use super::change::{self, Change};
use super::organiser::Organiser;
use super::seeding;
use crate::host::base::{Host, Result, TournamentError};
use crate::host::saving::Sender;
use crate::ids::TournamentId;
use crate::store::{HostedTournament, OwedMessage, TournamentInfo, TournamentState, Transaction};
use crate::tournament::{News, Phase};

/// How much of its time a club night can lose to an outage, and still go ahead.
const LATE: SignedDuration = SignedDuration::from_mins(2);

/// Starts a tournament before its time, if as many would still play as were `confirmed`.
pub async fn start_tournament(
    host: &Host,
    Organiser(caller): Organiser<'_>,
    id: TournamentId,
    confirmed: usize,
) -> Result<Option<OwedMessage>> {
    let (mut tx, change) = change::begin_changing(host, caller, id).await?;
    change.tournament().check_start()?;
    if change.tournament().starters().count() != confirmed {
        return Err(TournamentError::Unconfirmed.into());
    }
    let change = seed_and_start(host, &mut tx, change).await?;
    change::finish_changing(host, tx, change).await
}

/// Does what is due: calls a tournament's entrants, starts it, or cancels it if too few would play.
pub(in crate::host) async fn start_on_time(host: &Host, id: TournamentId) -> Result<()> {
    let mut tx = host.store.begin().await?;
    let Some(mut change) = tx.lock_tournament(id).await?.map(Change::new) else { return Ok(()) };
    let (HostedTournament { info, state }, now) = (&mut change.hosted, host.now());
    if state.tournament.phase() != Phase::Entering || now < state.due() {
        return Ok(());
    }
    // Nobody could check in meanwhile, and those who had may have gone.
    if state.tournament.structure().is_club_night && was_held_up(host, info, state).await? {
        state.starts = now + TournamentState::CHECK_IN;
    }
    if now < state.starts {
        change.news = state.tournament.call();
    } else if state.tournament.check_start().is_ok() {
        change = seed_and_start(host, &mut tx, change).await?;
    } else {
        change.news = state.tournament.cancel(None)?;
    }
    change::conclude_tournament(host, &mut tx, change, Sender::Queue).await?;
    host.commit(tx).await
}

/// Whether an outage has delayed a club night's call or its start, or has cut into its check-in.
async fn was_held_up(host: &Host, info: &TournamentInfo, state: &TournamentState) -> Result<bool> {
    let called = state.call_time();
    let outages = host.store.presence(info.server, info.channel, called).await?.outages;
    let lost = outages.iter().map(|outage| outage.end.duration_since(outage.start.max(called)));
    Ok(host.now() > state.due() + LATE || lost.sum::<SignedDuration>() > LATE)
}

async fn seed_and_start(host: &Host, tx: &mut Transaction, change: Change) -> Result<Change> {
    let placed = seeding::placed(host, &change.hosted).await?;
    let seeds = seeding::seeds(host, &change.hosted, &placed).await?;
    let due = placed.due.clone();
    let mut change = change.apply(move |tournament| tournament.start(&seeds, &due)).await?;
    if placed.unused > 0 {
        change.news.insert(1, News::UnusedSeeds(placed.unused));
    }
    let entrants = change.tournament().entrants();
    let with_place =
        entrants.iter().filter(|entrant| placed.users().any(|user| user == entrant.user));
    change.hosted.state.is_seeded = 2 * with_place.count() >= entrants.len();
    seeding::give_starts(host, tx, &change.hosted, |user| !placed.played.contains(&user)).await?;
    Ok(change)
}
