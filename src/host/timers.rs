//! Attending to deadlines, reminders and expiries as they fall due.

use jiff::SignedDuration;

use super::change::{Change, Sender};
use super::{Host, Result};
use crate::ids::GameId;

/// How many games one [`Host::tick`] looks at.
const BATCH: usize = 32;
/// How long a game is left alone when its timer has to wait for the next heartbeat.
const SOON: SignedDuration = SignedDuration::from_secs(2);
/// The same, when its server is in an outage or its timer has failed.
const LATER: SignedDuration = SignedDuration::from_secs(30);

impl Host {
    /// Attends to some of the games that are due. True if there may be more.
    pub async fn tick(&self) -> Result<bool> {
        let due = self.store.due_games(self.now(), BATCH as i64).await?;
        if !due.is_empty() {
            self.heartbeat().await?;
        }
        for &game in &due {
            if let Err(error) = self.attend_to(game).await {
                tracing::error!(%game, %error, "could not attend to a game's timer");
                let mut tx = self.store.begin().await?;
                tx.put_off(game, self.now() + LATER).await?;
                self.commit(tx).await?;
            }
        }
        Ok(due.len() == BATCH)
    }

    async fn attend_to(&self, id: GameId) -> Result<()> {
        let mut tx = self.store.begin().await?;
        let Some(mut game) = tx.lock_game(id, None).await? else { return Ok(()) };
        let (mut circumstances, heartbeat) = self.circumstances_and_heartbeat(&game).await?;
        let now = circumstances.now;
        // Since the last heartbeat the connection may have gone, so a timer judges nothing later.
        if let Some(heartbeat) = heartbeat {
            circumstances.now = heartbeat.min(now);
        }
        let mut events = game.session.advance(&circumstances);
        if events.is_empty() && heartbeat.is_some() {
            events = game.session.take_timed_events(&circumstances);
        }
        // If nothing could be done yet, the game would otherwise be due again at once.
        let wait = match game.session.due(&circumstances) {
            Some(due) if events.is_empty() && heartbeat.is_none() && due < now + LATER => {
                Some(LATER)
            }
            Some(due) if events.is_empty() && due <= now => Some(SOON),
            _ => None,
        };
        self.conclude(&mut tx, Change { game, circumstances, events }, Sender::Queue).await?;
        if let Some(wait) = wait {
            tx.put_off(id, now + wait).await?;
        }
        self.commit(tx).await
    }
}
