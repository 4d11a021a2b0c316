//! Joining a tournament, and the ways of leaving one.

use super::change::{self, Change, Stage};
use super::organiser::Organiser;
use crate::host::base::{Caller, Host, Result, check_not_being_forgotten};
use crate::host::saving::{self, Sender};
use crate::ids::{TournamentId, UserId};
use crate::store::{self, HostedTournament, OwedMessage, Transaction};
use crate::tournament::Withdrawal;

/// Enters the caller or checks them in, and gives the tournament as it then is.
pub async fn enter(host: &Host, caller: &Caller, id: TournamentId) -> Result<HostedTournament> {
    let user = caller.user();
    let (mut tx, mut change) = change::begin_changing(host, caller, id).await?;
    check_not_being_forgotten(&mut tx, caller).await?;
    change.hosted.state.tournament.join(user)?;
    saving::claim_starts(&mut tx, caller.server, &[user]).await?;
    let hosted = change.hosted.clone();
    change::finish_changing(host, tx, change).await?;
    Ok(hosted)
}

/// Takes the caller out of a season that has not started, and keeps their division for the next.
pub async fn sit_out(host: &Host, caller: &Caller, id: TournamentId) -> Result<HostedTournament> {
    let (tx, mut change) = change::begin_changing(host, caller, id).await?;
    change.hosted.state.tournament.sit_out(caller.user())?;
    let hosted = change.hosted.clone();
    change::finish_changing(host, tx, change).await?;
    Ok(hosted)
}

/// Takes the caller out, if it is still at the stage `confirmed`.
pub async fn leave_tournament(
    host: &Host,
    caller: &Caller,
    id: TournamentId,
    confirmed: Stage,
) -> Result<Option<OwedMessage>> {
    take_out(host, caller, id, confirmed, caller.user(), Withdrawal::Left).await
}

/// Takes `user` out for good, if it is still at the stage `confirmed`.
pub async fn remove_entrant(
    host: &Host,
    Organiser(caller): Organiser<'_>,
    id: TournamentId,
    confirmed: Stage,
    user: UserId,
) -> Result<Option<OwedMessage>> {
    take_out(host, caller, id, confirmed, user, Withdrawal::Removed).await
}

async fn take_out(
    host: &Host,
    caller: &Caller,
    id: TournamentId,
    confirmed: Stage,
    user: UserId,
    why: Withdrawal,
) -> Result<Option<OwedMessage>> {
    let (tx, change) = change::begin_changing(host, caller, id).await?;
    let change = change.apply(move |tournament| tournament.withdraw(user, why)).await?;
    change.check_stage(confirmed)?;
    change::finish_changing(host, tx, change).await
}

/// Withdraws someone who is being forgotten, and leaves their results to `alias`.
pub(in crate::host) async fn erase_from_tournament(
    host: &Host,
    tx: &mut Transaction,
    id: TournamentId,
    user: UserId,
    alias: UserId,
) -> Result<()> {
    match tx.lock_tournament(id).await {
        Ok(Some(hosted)) => {
            let forgetting =
                Change::new(hosted).apply(move |tournament| Ok(tournament.forget(user, alias)));
            change::conclude_tournament(host, tx, forgetting.await?, Sender::Queue).await?;
        }
        Ok(None) | Err(store::Error::Corrupt(_)) => {
            tx.erase_from_unreadable_tournament(id, user, alias).await?;
        }
        Err(error) => return Err(error.into()),
    }
    Ok(())
}
