//! Wiring the bot together.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::config::Config;
use crate::host::Host;
use crate::store::Store;
use crate::{discord, monitor, playground};

/// How long to go on finishing work after being told to stop.
const LONGEST_STOP: Duration = Duration::from_secs(30);

/// Runs the bot on Discord until it is told to stop.
#[tokio::main]
pub async fn run(config: &Config) -> anyhow::Result<()> {
    let settings = config.discord_settings()?;
    let (host, stop) = start(config).await?;
    if let Some(address) = config.monitor_address {
        monitor::start(address, Arc::clone(&host), settings.shards.own().count()).await?;
    }
    let work = async {
        let ended = discord::run(settings, Arc::clone(&host), &stop).await;
        host.store().close().await;
        ended
    };
    let out_of_patience = async {
        stop.cancelled().await;
        tokio::time::sleep(LONGEST_STOP).await;
    };
    tokio::select! {
        ended = work => Ok(ended?),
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
    let (host, stop) = start(&config).await?;
    let ended = playground::run(port, Arc::clone(&host), &stop).await;
    host.store().close().await;
    Ok(ended?)
}

/// Starts logging and opens the database. The token is cancelled when the process is asked to stop.
async fn start(config: &Config) -> anyhow::Result<(Arc<Host>, CancellationToken)> {
    start_logging(config.log);
    let stop = stop_on_signal()?;
    let host = Host::new(
        Store::open(&config.database_url).await?,
        config.host_settings(),
        Arc::new(jiff::Timestamp::now),
    );
    host.recover().await?;
    Ok((Arc::new(host), stop))
}

fn start_logging(level: Level) {
    // Libraries stay quiet at every level. serenity's spans hold tokens, and when it cannot parse a
    // frame its WebSocket module warns with the whole frame.
    let targets = Targets::new()
        .with_target("hivewatch", level)
        .with_target("serenity::gateway", level.min(Level::WARN))
        .with_target("serenity::gateway::ws", Level::ERROR);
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
