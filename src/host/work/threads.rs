//! The jobs of opening, renaming and archiving a game's thread.

use crate::host::change::{Change, Sender};
use crate::host::{Host, Result};
use crate::ids::{ChannelId, GameId, Location};
use crate::session::Phase;
use crate::store::{Claim, HostedGame};

impl Host {
    /// The game, if it still needs a thread.
    pub async fn game_awaiting_thread(&self, id: GameId) -> Result<Option<HostedGame>> {
        let game = self.store.game(id).await?;
        Ok(game.filter(|game| game.session.phase() == &Phase::AwaitingThread))
    }

    /// The game whose thread is to be renamed, if it is still kept.
    pub async fn game_to_rename(&self, id: GameId) -> Result<Option<HostedGame>> {
        Ok(self.store.game(id).await?)
    }

    /// Whether a game is being played in a thread, which is then not to be archived.
    pub async fn is_in_use(&self, thread: ChannelId) -> Result<bool> {
        Ok(self.store.is_occupied(thread).await?)
    }

    /// Settles a job that renames or archives a thread, whether or not that could be done.
    pub async fn settle_job(&self, claim: Claim) -> Result<()> {
        let mut tx = self.store.begin().await?;
        tx.settle(claim.id).await?;
        self.commit(tx).await
    }

    /// Settles the job, and starts its game: in `thread` or, with none, in its channel if that is free.
    pub async fn record_thread(&self, claim: Claim, thread: Option<ChannelId>) -> Result<()> {
        let mut tx = self.store.begin().await?;
        if let Some(game) = claim.game
            && let Some(mut change) = self.lock_if_readable(&mut tx, game, None).await?
        {
            self.stop_awaiting_thread(&mut change, thread).await?;
            self.conclude(&mut tx, change, Sender::Queue).await?;
        }
        tx.settle(claim.id).await?;
        self.commit(tx).await
    }

    pub(super) async fn stop_awaiting_thread(
        &self,
        change: &mut Change,
        thread: Option<ChannelId>,
    ) -> Result<()> {
        let game = &mut change.game;
        if game.session.phase() != &Phase::AwaitingThread {
            return Ok(());
        }
        if let Some(thread) = thread {
            game.location = Location { channel: thread, parent: Some(game.location.channel) };
        }
        let has_room = !self.store.is_occupied(game.location.channel).await?;
        change.events.extend(game.session.stop_awaiting_thread(has_room));
        Ok(())
    }
}
