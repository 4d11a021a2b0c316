//! The connection to Discord, from start-up to shutdown.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    ClientBuilder, ConnectionStage, GatewayError, GatewayIntents, ShardId, ShardManager,
};
use serenity::http::{LightMethod, Request, Route};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::channels::Channels;
use super::events::Events;
use super::rest::Rest;
use super::{Error, Settings};
use crate::delivery::Courier;
use crate::host::Host;

/// Runs the bot on Discord until `stop`, and then finishes what is in hand.
pub async fn run(
    settings: Settings,
    host: Arc<Host>,
    stop: &CancellationToken,
) -> Result<(), Error> {
    let total = settings.shards.total;
    let own = settings.shards.own();
    let rest = Arc::new(Rest::new(settings)?);
    let Some(url) = stop.run_until_cancelled(find_gateway(&rest, total)).await.transpose()? else {
        return Ok(());
    };
    let courier = Courier::new(Arc::clone(&host), Channels(Arc::clone(&rest)));
    let tasks = TaskTracker::new();
    let events = Events::new(Arc::clone(&rest), Arc::clone(&courier), total, tasks.clone());
    let builder = ClientBuilder::new_with_http(rest.for_serenity(), GatewayIntents::GUILDS);
    let mut client = builder.raw_event_handler(events).await.map_err(gateway_error)?;
    // serenity falls back to the real gateway if its own request for the address fails.
    *client.ws_url.lock().await = url;

    let shards = Arc::clone(&client.shard_manager);
    let idle = CancellationToken::new();
    let connection = async {
        let ended = tokio::select! {
            // serenity takes the end of this range as the last shard, not as one past it.
            ended = client.start_shard_range(*own.start()..*own.end(), total) => ended.map_err(gateway_error),
            () = rest.token_rejected().cancelled() => Err(Error::BadToken),
            () = stop.cancelled() => Ok(()),
            never = watch_shards(&shards, &host) => never,
        };
        host.retain_shards(|_| false);
        // It waits for ever on a shard that is down, so it gets a moment and no more.
        let _ = tokio::time::timeout(Duration::from_secs(1), shards.shutdown_all()).await;
        tasks.close();
        tasks.wait().await;
        idle.cancel();
        ended
    };
    tokio::join!(connection, host.run(&idle), courier.run(&idle)).0
}

/// Checks the token and the number of shards, and asks where the gateway is.
async fn find_gateway(rest: &Rest, shards: u32) -> Result<String, Error> {
    let unreachable =
        |reason: String| Error::Unreachable { url: rest.base_url().to_owned(), reason };
    let get = async |route| {
        rest.with_retries(|| Request::new(route, LightMethod::Get)).await.map_err(|failure| {
            if rest.token_rejected().is_cancelled() {
                Error::BadToken
            } else {
                unreachable(failure.to_string())
            }
        })
    };
    get(Route::UserMe).await?;
    // With too few shards serenity would be turned away and try again for ever, until Discord reset the
    // token. A shard may have 2,500 servers, and Discord recommends one for each 1,000.
    let advice =
        rest.paced(("advice", None), Request::new(Route::GatewayBot, LightMethod::Get)).await;
    if let Some(recommended) = advice
        .ok()
        .and_then(|advice| advice["shards"].as_u64())
        .filter(|&recommended| recommended > 5 * u64::from(shards) / 2)
    {
        return Err(Error::TooFewShards(recommended));
    }
    let gateway = get(Route::Gateway).await?;
    gateway["url"]
        .as_str()
        .map(str::to_owned)
        .ok_or_else(|| unreachable("it named no gateway".into()))
}

fn gateway_error(error: serenity::Error) -> Error {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => Error::BadToken,
        error => Error::Gateway(error.to_string()),
    }
}

/// Stops the heartbeat of each shard as soon as it is down. serenity has no event for every way of that.
async fn watch_shards(shards: &ShardManager, host: &Host) -> ! {
    loop {
        tokio::time::sleep(Duration::from_millis(250)).await;
        let runners = shards.runners.lock().await;
        host.retain_shards(|shard| {
            runners
                .get(&ShardId(shard.id))
                .is_some_and(|runner| runner.stage == ConnectionStage::Connected)
        });
    }
}
