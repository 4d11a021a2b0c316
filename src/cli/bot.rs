//! Wiring the bot together.

use std::sync::Arc;
use std::time::Duration;

use anyhow::bail;
use tokio::runtime::Runtime;
use tokio_util::sync::CancellationToken;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::config::Config;
use crate::discord::{self, Shards};
use crate::host::{Host, upkeep};
use crate::store::{self, ShardLock, Store};
use crate::{monitor, playground};

/// How long to go on finishing work after being told to stop.
const LONGEST_STOP: Duration = Duration::from_secs(30);

/// How often to try for shards that another process has, and to see that our own are still held.
const LOCK_POLL: Duration = Duration::from_secs(1);
/// A lock that was lost with its connection may be held for half a minute more, until the server notices.
const MOST_LOCK_REFUSALS: u32 = 40;

/// Runs the bot on Discord until it is told to stop.
pub fn run(config: &Config) -> anyhow::Result<()> {
    runtime(config)?.block_on(run_on_discord(config))
}

/// Without a bound, a burst of requests would start hundreds of threads, each with its own memory.
fn runtime(config: &Config) -> std::io::Result<Runtime> {
    // There is one for each thought that may be under way, one each for a review and an analysis, and three
    // for all else. Pictures have their own.
    let blocking_threads = config.computer.threads + 2 + 3;
    tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(blocking_threads)
        .enable_all()
        .build()
}

async fn run_on_discord(config: &Config) -> anyhow::Result<()> {
    let settings = config.discord_settings()?;
    let shards = settings.shards;
    start_logging(config.log);
    let stop = stop_on_signal()?;
    let store = Store::connect(&config.database_url).await?;
    let Some(lock) = stop.run_until_cancelled(wait_for_shards(&store, shards)).await.transpose()?
    else {
        return Ok(());
    };
    let host = start(config, store.clone()).await?;
    if let Some(address) = config.monitor_address {
        monitor::start(address, Arc::clone(&host), shards.own().count()).await?;
    }
    let work = async {
        let ended = discord::run(settings, host, &stop).await;
        store.close().await;
        ended
    };
    let out_of_patience = async {
        stop.cancelled().await;
        tokio::time::sleep(LONGEST_STOP).await;
    };
    tokio::select! {
        ended = work => Ok(ended?),
        () = keep_shards(&store, shards, lock) => bail!("another hivewatch has taken over these shards"),
        () = out_of_patience => {
            tracing::warn!("stopping with work in hand; the next run will finish it");
            // Returning would wait for any thread that is still thinking.
            std::process::exit(0)
        }
    }
}

/// Runs the bot for a page in the browser, on a database that goes when it stops.
#[tokio::main]
pub async fn playground(mut config: Config, port: u16) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    config.database_url = format!("sqlite://{}", folder.path().join("playground.db").display());
    start_logging(config.log);
    let stop = stop_on_signal()?;
    let host = start(&config, Store::connect(&config.database_url).await?).await?;
    let ended = playground::run(port, Arc::clone(&host), &stop).await;
    host.store().close().await;
    Ok(ended?)
}

async fn start(config: &Config, store: Store) -> anyhow::Result<Arc<Host>> {
    store.upgrade().await?;
    let host = Host::new(store, config.host_settings(), Arc::new(jiff::Timestamp::now));
    upkeep::recover(&host).await?;
    Ok(Arc::new(host))
}

/// Two processes on one shard would both be sent every move, and one would answer it wrongly.
async fn wait_for_shards(store: &Store, shards: Shards) -> store::Result<ShardLock> {
    let mut has_said = false;
    loop {
        if let Some(lock) = store.lock_shards(shards.own(), shards.total).await? {
            return Ok(lock);
        }
        if !has_said {
            tracing::error!(
                "another hivewatch is running on this database, with one of these shards or another total. \
                 Waiting for it to stop"
            );
            has_said = true;
        }
        tokio::time::sleep(LOCK_POLL).await;
    }
}

/// Takes the shards again whenever the connection that held them is lost. It returns if another process
/// has taken them instead.
async fn keep_shards(store: &Store, shards: Shards, mut lock: ShardLock) {
    loop {
        tokio::time::sleep(LOCK_POLL).await;
        if lock.is_held().await {
            continue;
        }
        tracing::warn!("lost the lock on this process's shards; taking it again");
        drop(lock);
        let mut refusals = 0;
        lock = loop {
            match store.lock_shards(shards.own(), shards.total).await {
                Ok(Some(lock)) => break lock,
                Ok(None) if refusals == MOST_LOCK_REFUSALS => return,
                Ok(None) => refusals += 1,
                Err(error) => tracing::debug!(%error, "could not lock the shards"),
            }
            tokio::time::sleep(LOCK_POLL).await;
        };
    }
}

fn start_logging(level: Level) {
    // Libraries stay quiet at every level, since what they log may hold tokens.
    let targets = Targets::new().with_target("hivewatch", level);
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_ansi(false);
    tracing_subscriber::registry().with(lines).with(targets).init();
}

fn stop_on_signal() -> std::io::Result<CancellationToken> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    let stop = CancellationToken::new();
    let trigger = stop.clone();
    tokio::spawn(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            Ok(()) = tokio::signal::ctrl_c() => {}
        }
        tracing::info!("stopping, once the work in hand is done");
        trigger.cancel();
    });
    Ok(stop)
}
