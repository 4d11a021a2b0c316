//! The loops that run for as long as the bot does.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::join_all;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use super::timers;
use crate::host::base::{Host, Result};
use crate::host::{digest, games, learning, matchmaking, people, uptime};
use crate::session::DAY;

/// One of the loops that run for as long as the bot does.
#[derive(Clone, Copy)]
struct Loop<'a> {
    what: &'static str,
    /// How long it rests when there is nothing to do.
    rest: Duration,
    /// How long a pass may take before the bot counts as unhealthy.
    longest_pass: Duration,
    /// Cuts a rest short.
    waker: Option<&'a Notify>,
}

const HEARTBEAT: Loop<'_> = Loop {
    what: "keep the heartbeat",
    rest: Duration::from_secs(2),
    longest_pass: Duration::from_secs(3),
    waker: None,
};
const TIMERS: Loop<'_> = Loop {
    what: "attend to timers",
    rest: Duration::from_millis(500),
    longest_pass: Duration::from_secs(30),
    waker: None,
};
const DAILY_PUZZLES: Loop<'_> = Loop {
    what: "post the daily puzzle",
    rest: Duration::from_mins(1),
    longest_pass: Duration::from_mins(5),
    waker: None,
};
const DIGESTS: Loop<'_> = Loop { what: "post the week's digest", ..DAILY_PUZZLES };
const PAIRING: Loop<'_> = Loop {
    what: "pair standing requests",
    rest: Duration::from_mins(1),
    longest_pass: Duration::from_mins(15),
    waker: None,
};
const SCRUBBING: Loop<'_> = Loop {
    what: "scrub the database's files",
    rest: Duration::from_secs(10),
    longest_pass: Duration::from_hours(1),
    waker: None,
};
const CLEARING_OUT: Loop<'_> = Loop {
    what: "clear out old data",
    rest: Duration::from_mins(10),
    longest_pass: Duration::from_hours(1),
    waker: None,
};

/// Takes over from an earlier run of the bot. In a shared database a claim may be a living
/// process's, so it is left to run out.
pub async fn recover(host: &Host) -> Result<()> {
    let games = host.store.notice_restoration(host.today()).await?;
    if games > 0 {
        tracing::info!(games, "the database is a backup; announcing each live game as it stands");
    }
    if host.store.is_shared() {
        return Ok(());
    }
    let mut tx = host.store.begin().await?;
    tx.release_leases(host.now()).await?;
    host.commit(tx).await
}

/// Keeps the heartbeat, attends to timers, plays computer turns, pairs, posts puzzles and digests, and clears out
/// what is no longer needed, until `stop`.
pub async fn run(host: &Host, stop: &CancellationToken) {
    let thinking = Loop {
        what: "play a computer's turn",
        rest: Duration::from_secs(1),
        longest_pass: Duration::from_secs_f64(host.settings.thinking.think_seconds + 30.0),
        waker: Some(&host.wakers.computer_turns),
    };
    let thinkers = (0..host.settings.thinking.threads)
        .map(|_| repeat(host, thinking, stop, || games::think_once(host)));
    tokio::join!(
        repeat(host, HEARTBEAT, stop, || async { uptime::heartbeat(host).await.map(|()| false) }),
        repeat(host, TIMERS, stop, || timers::tick(host)),
        repeat(host, DAILY_PUZZLES, stop, || learning::post_a_puzzle(host)),
        repeat(host, DIGESTS, stop, || digest::post_a_digest(host)),
        repeat(host, PAIRING, stop, || async { matchmaking::pair_all(host).await.map(|()| false) }),
        repeat(host, CLEARING_OUT, stop, || clear_out(host)),
        repeat(host, SCRUBBING, stop, || async { people::scrub(host).await.map(|_| false) }),
        join_all(thinkers),
    );
}

/// Does some of the daily work, and says whether there may be more.
pub async fn clear_out(host: &Host) -> Result<bool> {
    if uptime::delete_a_departed_server(host).await? {
        return Ok(true);
    }
    host.store.delete_expired(host.now()).await?;
    // Players drop off a board with no result to prompt it.
    let mut tx = host.store.begin().await?;
    tx.mark_stale(host.now() - DAY).await?;
    host.commit(tx).await?;
    Ok(false)
}

/// Makes another `pass` at once while it reports more to do, and otherwise after a rest.
async fn repeat<F>(host: &Host, this: Loop<'_>, stop: &CancellationToken, pass: impl Fn() -> F)
where
    F: Future<Output = Result<bool>>,
{
    let never = Notify::new();
    let note_pass = || uptime::note_pass(host, this.what, this.rest + this.longest_pass);
    note_pass();
    while !stop.is_cancelled() {
        match AssertUnwindSafe(pass()).catch_unwind().await {
            Ok(Ok(more)) => {
                note_pass();
                if more {
                    continue;
                }
            }
            Ok(Err(error)) => tracing::warn!(%error, "could not {}", this.what),
            Err(_) => tracing::error!("could not {}: it panicked", this.what),
        }
        let woken = this.waker.unwrap_or(&never).notified();
        stop.run_until_cancelled(tokio::time::timeout(this.rest, woken)).await;
    }
}
