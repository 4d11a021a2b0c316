//! Handing out owed notices, and recording what became of them.

use std::time::Duration;

use super::{Host, Result};
use crate::ids::{ChannelId, MessageId, NoticeId};
use crate::store::{Notice, Owed};

/// What became of an attempt to send a notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It arrived, as this message if the front end could tell.
    Posted(Option<MessageId>),
    /// It can never arrive.
    Dropped,
    /// It is to be tried again after this long.
    Postponed(Duration),
    /// The channel cannot be posted in, so it waits until something shows that it can.
    Blocked,
}

impl Host {
    /// Leases up to `limit` notices, each the oldest of its channel, other than those to `skip`.
    pub async fn claim_notices(
        &self,
        limit: usize,
        skip: impl Fn(NoticeId) -> bool,
    ) -> Result<Vec<Owed>> {
        let mut due = self.store.due_notices(self.now(), limit as i64).await?;
        due.retain(|&id| !skip(id));
        let mut claimed = vec![];
        if !due.is_empty() {
            // In one order, so that two processes cannot each hold a row that the other wants.
            due.sort_unstable();
            let mut tx = self.store.begin().await?;
            let now = self.now();
            for id in due {
                claimed.extend(tx.claim(id, now, now + self.settings.lease).await?);
            }
            tx.commit().await?;
        }
        Ok(claimed)
    }

    /// Waits until there may be more notices to claim.
    pub async fn notices_may_be_due(&self) {
        self.notices_due.notified().await;
    }

    /// Ends the lease on a notice. Returns the messages whose buttons it has made useless.
    pub async fn record_fate(&self, owed: &Owed, fate: Fate) -> Result<Vec<MessageId>> {
        let mut tx = self.store.begin().await?;
        let game =
            if let Some(game) = owed.notice.game() { tx.lock_game(game).await? } else { None };
        let mut outdated = vec![];
        match fate {
            Fate::Posted(_) | Fate::Dropped => drop(tx.settle(owed.id).await?),
            Fate::Postponed(wait) => tx.postpone(owed.id, Some(self.now() + wait)).await?,
            Fate::Blocked => tx.postpone(owed.id, None).await?,
        }
        if let (Some(mut game), Fate::Posted(message), Notice::Game(announcement)) =
            (game, fate, &owed.notice)
        {
            outdated = std::mem::take(&mut game.posted);
            game.posted.extend(message.filter(|_| announcement.session.is_live()));
            tx.save(&game, self.now()).await?;
        }
        self.commit(tx).await?;
        Ok(outdated)
    }

    /// Notes a sign that `channel` can be posted in.
    pub async fn channel_usable(&self, channel: ChannelId) -> Result<()> {
        let mut tx = self.store.begin().await?;
        if tx.resume(channel, self.now()).await? { self.commit(tx).await } else { Ok(()) }
    }
}
