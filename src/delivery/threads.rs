//! Opening, renaming and archiving threads.

use super::error::AttemptError;
use super::{Courier, Failure, Transport};
use crate::chat::{self, Style};
use crate::host::{HostedTournament, Stall, Urgency, events, work};
use crate::ids::{ChannelId, FixtureId, FixtureNumber, GameId, MessageId};

/// Takes out a failure that is worth another try later, and leaves any other to the caller.
fn retry_if_transient<T>(outcome: Result<T, Failure>) -> Result<Result<T, Failure>, AttemptError> {
    match outcome {
        Err(failure @ (Failure::SlowDown(_) | Failure::ShutOut(_) | Failure::Transient(_))) => {
            Err(failure.into())
        }
        outcome => Ok(outcome),
    }
}

impl<T: Transport> Courier<T> {
    /// None if the game needs no thread any more, or can have none.
    pub(super) async fn open_thread(
        &self,
        game: GameId,
        from: Option<MessageId>,
    ) -> Result<Option<ChannelId>, AttemptError> {
        let Some(game) = work::game_awaiting_thread(&self.host, game).await? else {
            return Ok(None);
        };
        let channel = game.location.channel;
        // The second try is for a name that a filter blocks, or a message that has been deleted.
        for (style, from) in [(Style::FULL, from), (Style::NAMELESS, None)] {
            let name = chat::thread_name(&self.host, &game, style).await?;
            let opened = self.transport.open_thread(channel, from, &name, Urgency::Result).await;
            if let Err(Failure::SlowDown(wait)) = opened
                && wait >= Failure::NOTABLE_WAIT
            {
                work::note_thread_delayed(&self.host, &game, wait).await?;
            }
            match retry_if_transient(opened)? {
                Ok(thread) => return Ok(Some(thread)),
                Err(Failure::Filtered | Failure::Gone | Failure::TooLate) => {}
                Err(_) => break,
            }
        }
        Ok(None)
    }

    /// The thread, or none if the fixture needs none, or else why it can have none just now.
    pub(super) async fn open_fixture_thread(
        &self,
        fixture: FixtureId,
    ) -> Result<Result<Option<ChannelId>, Stall>, AttemptError> {
        let Some(hosted) = events::tournament_awaiting_thread(&self.host, fixture).await? else {
            return Ok(Ok(None));
        };
        Ok(self.open_thread_for(&hosted, fixture.number).await?.map(Some))
    }

    /// A thread in a tournament's channel, or why there can be none just now.
    pub(super) async fn open_thread_for(
        &self,
        hosted: &HostedTournament,
        number: FixtureNumber,
    ) -> Result<Result<ChannelId, Stall>, AttemptError> {
        let channel = hosted.info.channel;
        for style in [Style::FULL, Style::NAMELESS] {
            let name = chat::fixture_thread_name(&self.host, hosted, number, style).await?;
            let opened = self.transport.open_thread(channel, None, &name, Urgency::Bulk).await;
            if let Err(Failure::SlowDown(wait)) = opened
                && wait >= Failure::NOTABLE_WAIT
            {
                return Ok(Err(Stall::LimitedUntil(self.host.now() + wait)));
            }
            match retry_if_transient(opened)? {
                Ok(thread) => return Ok(Ok(thread)),
                Err(Failure::Filtered) => {}
                Err(Failure::TooManyThreads) => return Ok(Err(Stall::TooManyThreads)),
                Err(failure) => {
                    tracing::warn!(%channel, %failure, "could not open a thread for a tournament's game");
                    break;
                }
            }
        }
        Ok(Err(Stall::Forbidden))
    }

    /// A thread that may not be renamed keeps its name.
    pub(super) async fn rename_thread(&self, game: GameId) -> Result<(), AttemptError> {
        let Some(game) = work::game_to_rename(&self.host, game).await? else { return Ok(()) };
        for style in [Style::FULL, Style::NAMELESS] {
            let name = chat::thread_name(&self.host, &game, style).await?;
            let renamed = self.transport.rename_thread(game.location.channel, &name).await;
            if retry_if_transient(renamed)? != Err(Failure::Filtered) {
                break;
            }
        }
        Ok(())
    }

    /// One that may not be archived is left to Discord, which does that after a quiet week.
    pub(super) async fn archive_thread(&self, thread: ChannelId) -> Result<(), AttemptError> {
        if !work::is_in_use(&self.host, thread).await?
            && let Err(failure) = retry_if_transient(self.transport.archive_thread(thread).await)?
        {
            tracing::debug!(%thread, %failure, "left a thread open");
        }
        Ok(())
    }
}
