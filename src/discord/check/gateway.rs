//! The gateway.

use std::time::{Duration, Instant};

use serenity::all::Event;

use super::finding::{Finding, Problem};
use crate::discord::connection::Connection;
use crate::discord::gateway::{check_allowance, find_gateway};
use crate::discord::rest::Rest;
use crate::discord::{Error, Shards};

const PATIENCE: Duration = Duration::from_secs(15);
/// The check connects as the last of this many times the bot's shards, which is none of the bot's own,
/// and has almost none of its servers.
const SPLIT: u32 = 256;
/// Whatever comes after this much quiet is the answer to a ping.
const QUIET: Duration = Duration::from_secs(2);

pub async fn check(rest: &Rest, shards: Shards) -> Finding {
    if let Some(wait) = check_allowance(rest, shards).await? {
        let remedy = format!("Find what keeps restarting it. It will connect again in {wait:.0?}");
        return Err(Problem::new("the bot has connected almost 1,000 times today", &remedy));
    }
    let url = find_gateway(rest).await?;
    let total = shards.total * SPLIT;
    let started = Instant::now();
    let mut connection = Connection::open(rest, url.clone(), total - 1..=total - 1, total).await?;
    let Ok(ready) = tokio::time::timeout(PATIENCE, ready(&mut connection)).await else {
        return Err(Problem::new(
            format!("{url} did not let the bot in within {PATIENCE:?}"),
            "Check that this machine's firewall or proxy allows WebSockets",
        ));
    };
    ready?;
    let taken = started.elapsed();
    let answered = tokio::time::timeout(PATIENCE, ping_answered(&mut connection)).await;
    connection.close().await;
    match answered {
        Ok(()) => Ok(format!("it connects in {} ms, and answers a ping", taken.as_millis())),
        Err(_) => Err(Problem::new(
            "it connects, but does not answer a ping, so clocks would stand still",
            "Try again. If it goes on, please report it",
        )),
    }
}

async fn ready(connection: &mut Connection) -> Result<(), Error> {
    while !matches!(connection.next_event().await?, (_, Event::Ready(_))) {}
    Ok(())
}

/// No event is taken from the connection meanwhile, so only an answer counts as hearing from it.
async fn ping_answered(connection: &mut Connection) {
    let since = Instant::now() + QUIET;
    while connection.look().await.iter().all(|status| status.heard < since) {
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
}
