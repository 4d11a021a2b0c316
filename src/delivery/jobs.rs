//! Running one job.

use super::error::{AttemptError, record};
use super::{Courier, Transport};
use crate::host::{Job, OwedJob, events, learning, people, standings, work};
use crate::ids::Location;

impl<T: Transport> Courier<T> {
    pub(super) async fn run_job(
        &self,
        &OwedJob { claim, job, .. }: &OwedJob,
    ) -> Result<(), AttemptError> {
        let host = &self.host;
        match job {
            Job::OpenThread { game, from } => {
                let thread = self.open_thread(game, from).await?;
                record(|| work::record_thread(host, claim, thread)).await?;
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
                Ok(thread) => {
                    record(|| events::start_fixture(host, claim, fixture, thread)).await?
                }
                Err(stall) => record(|| events::record_stall(host, claim, fixture, stall)).await?,
            },
            Job::Forget { user, alias } => people::run_forget_job(host, claim, user, alias).await?,
            Job::ReportResult { game } => events::report_result(host, claim, game).await?,
            Job::Withdraw { game, seat } => {
                events::withdraw_from_game(host, claim, game, seat).await?
            }
            Job::CallOff { game } => events::call_off(host, claim, game).await?,
            Job::Extend { game, time, .. } => events::extend_game(host, claim, game, time).await?,
            Job::Follow { game } => match events::game_to_follow(host, game).await? {
                Some((hosted, number)) => {
                    let thread = self.open_thread_for(&hosted, number).await?.ok();
                    let thread = thread
                        .map(|channel| Location { channel, parent: Some(hosted.info.channel) });
                    record(|| events::follow(host, claim, game, thread)).await?;
                }
                None => host.settle_job(claim).await?,
            },
            Job::Rerate => standings::rerate(host, claim).await?,
            Job::Review { user, source } => {
                learning::review_further(host, claim, user, source).await?
            }
        }
        Ok(())
    }
}
