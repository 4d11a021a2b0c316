//! Whether a move could be saved and announced just now.

use std::time::{Duration, Instant};

use crate::host::base::{Host, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unhealthy {
    #[error("a shard is not connected")]
    ShardDown,
    #[error("Discord is not taking messages")]
    CannotSend,
    #[error("the database or Discord has just failed")]
    Interrupted,
    #[error("the loop that is to {0} has not finished a pass in time")]
    Stalled(&'static str),
}

/// Notes that the loop that is to do `what` has turned, and must again `within` this time.
pub fn note_pass(host: &Host, what: &'static str, within: Duration) {
    host.passes.deadlines().insert(what, Instant::now() + within);
}

/// It reads nothing but memory, so it answers at once even while the database does not. The heartbeat's
/// loop is what shows that the database can be written. `shards` is how many should be connected.
pub fn health(host: &Host, shards: usize) -> Result<(), Unhealthy> {
    let now = host.now();
    if !host.link().writes.takes_messages() {
        return Err(Unhealthy::CannotSend);
    }
    let connected = host.connected_shards();
    if connected.len() < shards {
        return Err(Unhealthy::ShardDown);
    }
    if connected.iter().any(|&(_, shard)| host.is_interrupted(shard, now)) {
        return Err(Unhealthy::Interrupted);
    }
    match host.passes.deadlines().iter().find(|&(_, &deadline)| deadline < Instant::now()) {
        Some((what, _)) => Err(Unhealthy::Stalled(what)),
        None => Ok(()),
    }
}
