//! Running one job.

use super::trouble::{Trouble, record};
use super::{Courier, Failure, Transport};
use crate::chat::{self, Style};
use crate::host::{Job, OwedJob};
use crate::ids::{ChannelId, GameId, MessageId};

impl<T: Transport> Courier<T> {
    pub(super) async fn run_job(&self, owed: &OwedJob) -> Result<(), Trouble> {
        match owed.job {
            Job::OpenThread { game, from } => {
                let thread = self.open_thread(game, from).await?;
                record(|| self.host.record_thread(owed.claim, thread)).await?;
            }
            Job::RenameThread { game } => {
                self.rename_thread(game).await?;
                record(|| self.host.record_renaming(owed.claim)).await?;
            }
            Job::Forget { user, alias } => {
                self.host.run_forget_job(owed.claim, user, alias).await?
            }
        }
        Ok(())
    }

    /// A thread that may not be renamed keeps its name.
    async fn rename_thread(&self, game: GameId) -> Result<(), Trouble> {
        let Some(game) = self.host.game_to_rename(game).await? else { return Ok(()) };
        for style in [Style::FULL, Style { names: false, ..Style::FULL }] {
            let name = chat::thread_name(&self.host, &game, style).await?;
            match self.transport.rename_thread(game.location.channel, &name).await {
                Err(Failure::Filtered) => {}
                Err(failure @ (Failure::SlowDown(_) | Failure::Transient(_))) => {
                    return Err(failure.into());
                }
                _ => break,
            }
        }
        Ok(())
    }

    /// None if the game needs no thread any more, or can have none.
    async fn open_thread(
        &self,
        game: GameId,
        from: Option<MessageId>,
    ) -> Result<Option<ChannelId>, Trouble> {
        let Some(game) = self.host.game_awaiting_thread(game).await? else { return Ok(None) };
        // The second try is for a name that a filter blocks, or a message that has been deleted.
        for (style, from) in [(Style::FULL, from), (Style { names: false, ..Style::FULL }, None)] {
            let name = chat::thread_name(&self.host, &game, style).await?;
            match self.transport.open_thread(game.location.channel, from, &name).await {
                Ok(thread) => return Ok(Some(thread)),
                Err(Failure::Filtered | Failure::Gone | Failure::TooLate) => {}
                Err(failure @ (Failure::SlowDown(_) | Failure::Transient(_))) => {
                    return Err(failure.into());
                }
                Err(Failure::Unusable | Failure::FileRefused | Failure::Rejected(_)) => break,
            }
        }
        Ok(None)
    }
}
