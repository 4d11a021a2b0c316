//! Posting each day's puzzle. A channel's latest post keeps its count of solvers current.

use super::{Caller, Error, Host, Result};
use crate::ids::{Day, ServerId};
use crate::session::Venue;
use crate::store::{PuzzleChannel, Topic, Transaction};

impl Host {
    /// Owes today's puzzle to one channel that has not had it. False if there was none.
    pub async fn post_a_puzzle(&self) -> Result<bool> {
        let today = self.today();
        let Some(owed) = self.store.channel_owed_puzzle(today).await? else { return Ok(false) };
        let mut tx = self.store.begin().await?;
        tx.lock_server(owed.server).await?;
        if tx.advance_puzzle_channel(owed, today).await? {
            tx.stop_updating(owed.server, topic(owed)).await?;
            self.post_puzzle(&mut tx, PuzzleChannel { day: today, ..owed }).await?;
        }
        self.commit(tx).await?;
        Ok(true)
    }

    pub async fn count_solvers(&self, server: ServerId, day: Day) -> Result<i64> {
        Ok(self.store.count_solvers(server, day).await?)
    }

    /// Starts or stops the daily puzzle in an admin's channel. The server must be locked.
    pub(super) async fn set_daily_puzzle(
        &self,
        tx: &mut Transaction,
        caller: &Caller,
        is_wanted: bool,
    ) -> Result<()> {
        let here = PuzzleChannel {
            server: caller.server,
            channel: caller.channel(),
            language: caller.language,
            day: self.today(),
        };
        if !is_wanted {
            let day = tx.remove_puzzle_channel(here.channel).await?.ok_or(Error::AlreadySet)?;
            tx.stop_updating(here.server, topic(PuzzleChannel { day, ..here })).await?;
            return Ok(());
        }
        caller.place.check(Venue::Here)?;
        if !tx.add_puzzle_channel(here).await? {
            return Err(Error::AlreadySet);
        }
        self.post_puzzle(tx, here).await
    }

    async fn post_puzzle(&self, tx: &mut Transaction, to: PuzzleChannel) -> Result<()> {
        Ok(tx.start_updating(to.server, topic(to), to.channel, to.language, self.now()).await?)
    }
}

fn topic(PuzzleChannel { channel, day, .. }: PuzzleChannel) -> Topic {
    Topic::Puzzle { channel, day }
}
