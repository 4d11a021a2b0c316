//! The gateway.

use std::time::{Duration, Instant};

use super::finding::{Finding, Problem};
use crate::discord::Shards;
use crate::discord::admission::{Admission, NotAdmitted, fatal};
use crate::discord::connection::{Connection, Ending};
use crate::discord::rest::Rest;
use crate::ids::Shard;

const PATIENCE: Duration = Duration::from_secs(15);
/// The check connects as the last of this many times the bot's shards, which is none of the bot's own,
/// and has almost none of its servers.
const SPLIT: u32 = 256;

pub async fn check(rest: &Rest, shards: Shards) -> Finding {
    let admission = Admission::find(rest, shards).await?;
    let total = shards.total * SPLIT;
    let shard = Shard { id: total - 1, total };
    let failed = |ending: Ending| match fatal(&ending, shard) {
        Some(error) => error.into(),
        None => Problem::new(
            format!("the gateway did not let the bot in: {ending}"),
            "Try again. If it goes on, check that this machine's firewall or proxy allows WebSockets",
        ),
    };
    let started = Instant::now();
    let mut connection = admission.identify(shard).await.map_err(|refusal| match refusal {
        NotAdmitted::AllowanceSpent(_) => {
            Problem::new(refusal.to_string(), "Find what keeps restarting it")
        }
        NotAdmitted::Failed(ending) => failed(ending),
        NotAdmitted::Fatal(error) => error.into(),
    })?;
    let tried = tokio::time::timeout(PATIENCE, ready_and_ping(&mut connection)).await;
    connection.close().await;
    tried
        .unwrap_or_else(|_| Err(Ending::Lost("it never began a session".into())))
        .map_err(failed)?;
    Ok(format!("it connects and answers a ping, in {} ms", started.elapsed().as_millis()))
}

async fn ready_and_ping(connection: &mut Connection) -> Result<(), Ending> {
    while connection.next().await?.is_none_or(|event| event.kind != "READY") {}
    connection.ping();
    while connection.next().await?.is_some() {}
    Ok(())
}
