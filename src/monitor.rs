//! The optional endpoint for health checks and Prometheus.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use metrics_exporter_prometheus::PrometheusBuilder;
use tokio::net::TcpListener;

use crate::host::{Host, uptime};
use crate::store::Backlog;

const SECONDS_BUCKETS: [f64; 9] = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0, 10.0];

/// Serves `/health` and `/metrics` in the background. `shards` is how many should be connected.
pub async fn start(address: SocketAddr, host: Arc<Host>, shards: usize) -> anyhow::Result<()> {
    let listener = TcpListener::bind(address)
        .await
        .map_err(|error| anyhow!("cannot listen on {address} for monitor_address: {error}"))?;
    tracing::info!("monitoring at http://{}/metrics", listener.local_addr()?);
    let recorder = PrometheusBuilder::new().set_buckets(&SECONDS_BUCKETS)?.install_recorder()?;
    let upkeep = recorder.clone();
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(Duration::from_secs(5)).await;
            upkeep.run_upkeep();
        }
    });
    let watched = Arc::clone(&host);
    let metrics = async move || {
        metrics::gauge!("hivewatch_shards_connected").set(uptime::shards_up(&watched) as f64);
        if let Ok(backlog) = watched.store().backlog(watched.now()).await {
            report(backlog);
        }
        recorder.render()
    };
    let health = async move || match uptime::health(&host, shards) {
        Ok(()) => (StatusCode::OK, "ok\n".to_owned()),
        Err(why) => (StatusCode::SERVICE_UNAVAILABLE, format!("{why}\n")),
    };
    tokio::spawn(
        axum::serve(
            listener,
            Router::new().route("/health", get(health)).route("/metrics", get(metrics)),
        )
        .into_future(),
    );
    Ok(())
}

fn report(backlog: Backlog) {
    for (name, count) in [
        ("hivewatch_games_live", backlog.games_live),
        ("hivewatch_notices_owed", backlog.notices_owed),
        ("hivewatch_notices_paused", backlog.notices_paused),
        ("hivewatch_updates_owed", backlog.updates_owed),
        ("hivewatch_jobs_owed", backlog.jobs_owed),
        ("hivewatch_set_aside", backlog.set_aside),
        ("hivewatch_timers_late", backlog.timers_late),
        ("hivewatch_computer_turns_owed", backlog.computer_turns_owed),
    ] {
        metrics::gauge!(name).set(count as f64);
    }
}
