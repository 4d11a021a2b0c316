//! Computer turns.

use super::games::Sender;
use super::{Error, Host, Result};
use crate::computer;

impl Host {
    /// Plays the computer turn that has waited longest. False if none was waiting.
    pub async fn think_once(&self) -> Result<bool> {
        let now = self.now();
        let Some(id) = self.store.games_to_think(now, 1).await?.pop() else { return Ok(false) };
        let mut tx = self.store.begin().await?;
        if !tx.claim_thinking(id, now, self.lease(now)).await? {
            return Ok(true);
        }
        tx.commit().await?;

        let session = self.store.game(id).await?.ok_or(Error::NoGame)?.session;
        let (Some(seat), prompt) = (session.computer_to_act(), session.prompt()) else {
            return Ok(true);
        };
        let choice =
            tokio::task::spawn_blocking(move || computer::choose(session.game().view(), seat));
        let Ok(Some(play)) = choice.await else { return Ok(true) };

        let mut tx = self.store.begin().await?;
        let mut change = self.lock(&mut tx, id).await?.ok_or(Error::NoGame)?;
        // If the game has moved on meanwhile, the move is simply not wanted.
        change.events.extend(change.game.session.play_for(seat, play, prompt).unwrap_or_default());
        tx.release_thinking(id).await?;
        self.finish(tx, change, Sender::Queue).await?;
        Ok(true)
    }
}
