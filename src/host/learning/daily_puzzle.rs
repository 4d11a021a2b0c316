//! Posting each day's puzzle. A channel's latest post keeps its count of solvers current.

use crate::host::base::{Caller, Error, Host, Result};
use crate::ids::{Day, ServerId};
use crate::session::Venue;
use crate::store::{PuzzleChannel, Topic, Transaction};

/// Owes today's puzzle to one channel that has not had it. False if there was none.
pub async fn post_a_puzzle(host: &Host) -> Result<bool> {
    let today = host.today();
    let Some(owed) = host.store.channel_owed_puzzle(today).await? else { return Ok(false) };
    let mut tx = host.store.begin().await?;
    tx.lock_server(owed.server).await?;
    if tx.advance_puzzle_channel(owed, today).await? {
        tx.stop_updating(owed.server, topic(owed)).await?;
        post_puzzle(host, &mut tx, PuzzleChannel { day: today, ..owed }).await?;
    }
    host.commit(tx).await?;
    Ok(true)
}

pub async fn count_solvers(host: &Host, server: ServerId, day: Day) -> Result<i64> {
    Ok(host.store.count_solvers(server, day).await?)
}

/// Starts or stops the daily puzzle in an admin's channel. The server must be locked.
pub(in crate::host) async fn set_daily_puzzle(
    host: &Host,
    tx: &mut Transaction,
    caller: &Caller,
    is_wanted: bool,
) -> Result<()> {
    let here = PuzzleChannel {
        server: caller.server,
        channel: caller.channel(),
        language: caller.language,
        day: host.today(),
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
    post_puzzle(host, tx, here).await
}

async fn post_puzzle(host: &Host, tx: &mut Transaction, to: PuzzleChannel) -> Result<()> {
    Ok(tx.start_updating(to.server, topic(to), to.channel, to.language, host.now()).await?)
}

fn topic(PuzzleChannel { channel, day, .. }: PuzzleChannel) -> Topic {
    Topic::Puzzle { channel, day }
}
