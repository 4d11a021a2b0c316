//! The bot's time on Discord, from start-up to shutdown.

use std::sync::Arc;

use futures_util::future::try_join_all;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::admission::Admission;
use super::channels::Channels;
use super::events::Events;
use super::rest::Rest;
use super::shard::{self, Shared};
use super::{Error, Settings, registration};
use crate::delivery::Courier;
use crate::host::{Host, upkeep, uptime};
use crate::ids::Shard;

/// Runs the bot on Discord until `stop`, and then finishes what is in hand.
pub async fn run(
    settings: Settings,
    host: Arc<Host>,
    stop: &CancellationToken,
) -> Result<(), Error> {
    let shards = settings.shards;
    let own = || shards.own().map(|id| Shard { id, total: shards.total });
    let rest = Arc::new(Rest::new(settings)?);
    let found = stop.run_until_cancelled(Admission::find(&rest, shards)).await;
    let Some(admission) = found.transpose()? else { return Ok(()) };
    let courier = Courier::new(Arc::clone(&host), Channels::new(Arc::clone(&rest)));
    let events = Arc::new(Events::new(Arc::clone(&rest), Arc::clone(&courier)));
    let shared = Shared { rest: &rest, host: &host, admission, events, tasks: TaskTracker::new() };
    let register = async {
        registration::register_until_done(&rest, shared.events.application().await).await;
        std::future::pending().await
    };

    let idle = CancellationToken::new();
    let connections = async {
        let ended = tokio::select! {
            ended = try_join_all(own().map(|shard| shard::run(&shared, shard, stop))) => ended.map(drop),
            () = rest.token_rejected().cancelled() => Err(Error::BadToken),
            never = register => never,
        };
        own().for_each(|shard| uptime::disconnected(&host, shard));
        shared.tasks.close();
        shared.tasks.wait().await;
        idle.cancel();
        ended
    };
    tokio::join!(connections, upkeep::run(&host, &idle), courier.run(&idle)).0
}
