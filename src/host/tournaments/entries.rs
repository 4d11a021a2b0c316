//! Joining a tournament, and the ways of leaving one.

use super::change::Change;
use super::{Organiser, Stage};
use crate::host::change::Sender;
use crate::host::erasure::check_not_being_forgotten;
use crate::host::{Caller, Host, Result};
use crate::ids::{TournamentId, UserId};
use crate::store::{self, HostedTournament, OwedMessage, Transaction};
use crate::tournament::Withdrawal;

impl Host {
    /// Enters the caller, and gives the tournament as it then is.
    pub async fn enter(&self, caller: &Caller, id: TournamentId) -> Result<HostedTournament> {
        let user = caller.user();
        let (mut tx, mut change) = self.begin_changing(caller, id).await?;
        check_not_being_forgotten(&mut tx, caller).await?;
        change.hosted.state.tournament.join(user)?;
        let hosted = change.hosted.clone();
        self.finish_changing(tx, change).await?;
        Ok(hosted)
    }

    /// Takes the caller out, if it is still at the stage `confirmed`.
    pub async fn leave_tournament(
        &self,
        caller: &Caller,
        id: TournamentId,
        confirmed: Stage,
    ) -> Result<Option<OwedMessage>> {
        self.take_out(caller, id, confirmed, caller.user(), Withdrawal::Left).await
    }

    /// Takes `user` out for good, if it is still at the stage `confirmed`.
    pub async fn remove_entrant(
        &self,
        Organiser(caller): Organiser<'_>,
        id: TournamentId,
        confirmed: Stage,
        user: UserId,
    ) -> Result<Option<OwedMessage>> {
        self.take_out(caller, id, confirmed, user, Withdrawal::Removed).await
    }

    async fn take_out(
        &self,
        caller: &Caller,
        id: TournamentId,
        confirmed: Stage,
        user: UserId,
        why: Withdrawal,
    ) -> Result<Option<OwedMessage>> {
        let (tx, change) = self.begin_changing(caller, id).await?;
        let change = change.apply(move |tournament| tournament.withdraw(user, why)).await?;
        change.check_stage(confirmed)?;
        self.finish_changing(tx, change).await
    }

    /// Withdraws someone who is being forgotten, and leaves their results to `alias`.
    pub(in crate::host) async fn erase_from_tournament(
        &self,
        tx: &mut Transaction,
        id: TournamentId,
        user: UserId,
        alias: UserId,
    ) -> Result<()> {
        match tx.lock_tournament(id).await {
            Ok(Some(hosted)) => {
                let forgetting =
                    Change::new(hosted).apply(move |tournament| Ok(tournament.forget(user, alias)));
                self.conclude_tournament(tx, forgetting.await?, Sender::Queue).await?;
            }
            Ok(None) | Err(store::Error::Corrupt(_)) => {
                tx.erase_from_unreadable_tournament(id, user, alias).await?;
            }
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }
}
