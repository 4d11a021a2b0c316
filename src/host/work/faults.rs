//! Work that cannot be read, worded or drawn. It is set aside, so that it blocks nothing for long.

use jiff::SignedDuration;

use super::Work;
use crate::host::change::{Change, Sender};
use crate::host::{Host, Result};
use crate::ids::NoticeId;
use crate::session::Event;
use crate::store::{Claim, Transaction, WorkId};

/// How many times work is tried, in case a fault is a passing one.
const TRIES: u32 = 3;
const BETWEEN_TRIES: SignedDuration = SignedDuration::from_secs(1);

impl Host {
    /// Counts a fault of our own. `work` is what the claim is for, if it could be read.
    pub(super) async fn record_fault(&self, claim: Claim, work: Option<&Work>) -> Result<()> {
        let mut tx = self.store.begin().await?;
        if claim.faults + 1 < TRIES {
            tx.postpone(claim.id, self.now() + BETWEEN_TRIES, true).await?;
            return self.commit(tx).await;
        }
        if let Some(game) = claim.game
            && let Some(mut change) = self.lock_if_readable(&mut tx, game, None).await?
        {
            match claim.id {
                WorkId::Message(lost) if !work.is_some_and(is_restatement) => {
                    self.announce_afresh(&mut tx, change, lost).await?;
                }
                WorkId::Job(_) => {
                    self.stop_awaiting_thread(&mut change, None).await?;
                    self.conclude(&mut tx, change, Sender::Queue).await?;
                }
                WorkId::Message(_) | WorkId::Update(_) => {}
            }
        }
        if tx.set_aside(claim.id, self.now()).await? {
            self.commit(tx).await?;
            tracing::error!(work = ?claim.id, "set aside work that kept failing");
        }
        Ok(())
    }

    /// Owes a message that shows how the game stands, unless one other than the `lost` one will.
    async fn announce_afresh(
        &self,
        tx: &mut Transaction,
        mut change: Change,
        lost: NoticeId,
    ) -> Result<()> {
        let game = &change.game;
        if change.events.is_empty() && !tx.owes_board(game.id, game.location.channel, lost).await? {
            let effect = self.past_effect(game).await?;
            change.events = game.session.restatement();
            self.save_and_announce(tx, change, effect, Sender::Queue).await?;
        } else {
            self.conclude(tx, change, Sender::Queue).await?;
        }
        Ok(())
    }
}

/// If even that cannot be said, saying it again would not help.
fn is_restatement(work: &Work) -> bool {
    let Work::Message(message) = work else { return false };
    message.notice.announcement().is_some_and(|said| said.events.contains(&Event::Restated))
}
