//! Running one job.

use super::error::{AttemptError, record};
use super::{Courier, Transport};
use crate::host::{Job, OwedJob};

impl<T: Transport> Courier<T> {
    pub(super) async fn run_job(
        &self,
        &OwedJob { claim, job, .. }: &OwedJob,
    ) -> Result<(), AttemptError> {
        let host = &self.host;
        match job {
            Job::OpenThread { game, from } => {
                let thread = self.open_thread(game, from).await?;
                record(|| host.record_thread(claim, thread)).await?;
            }
            Job::RenameThread { game } => {
                self.rename_thread(game).await?;
                record(|| host.settle_job(claim)).await?;
            }
            Job::ArchiveThread { thread } => {
                self.archive_thread(thread).await?;
                record(|| host.settle_job(claim)).await?;
            }
            Job::StartGame { fixture } => match self.open_fixture_thread(fixture).await? {
                Ok(thread) => record(|| host.start_fixture(claim, fixture, thread)).await?,
                Err(stall) => record(|| host.record_stall(claim, fixture, stall)).await?,
            },
            Job::Forget { user, alias } => host.run_forget_job(claim, user, alias).await?,
            Job::ReportResult { game } => host.report_result(claim, game).await?,
            Job::Withdraw { game, seat } => host.withdraw_from_game(claim, game, seat).await?,
            Job::CallOff { game } => host.call_off(claim, game).await?,
            Job::Review { user, source } => host.review_further(claim, user, source).await?,
        }
        Ok(())
    }
}
