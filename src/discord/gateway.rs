//! The connection to Discord, from start-up to shutdown.

use std::sync::Arc;
use std::time::Duration;

use serenity::http::{LightMethod, Request, Route};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::channels::Channels;
use super::connection::{Connection, Status};
use super::events::Events;
use super::rest::Rest;
use super::{Error, Settings, Shards, overload, probe, registration};
use crate::delivery::Courier;
use crate::host::{Host, upkeep, uptime};
use crate::ids::Shard;

const LOOK_EVERY: Duration = Duration::from_millis(250);
/// How long a shard may go unheard before the whole client is replaced.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);
/// Discord lets one shard identify every five seconds, so the last has to wait for the rest.
const TIME_TO_IDENTIFY: Duration = Duration::from_secs(6);
/// Discord resets the token of a bot that uses up its day's identifies. This many are always left.
const SPARE_IDENTIFIES: u64 = 50;

/// Runs the bot on Discord until `stop`, and then finishes what is in hand.
pub async fn run(
    settings: Settings,
    host: Arc<Host>,
    stop: &CancellationToken,
) -> Result<(), Error> {
    let shards = settings.shards;
    let rest = Arc::new(Rest::new(settings)?);
    let Some(url) = stop.run_until_cancelled(find_gateway(&rest)).await.transpose()? else {
        return Ok(());
    };
    let courier = Courier::new(Arc::clone(&host), Channels(Arc::clone(&rest)));
    let events = Arc::new(Events::new(Arc::clone(&rest), Arc::clone(&courier)));
    let gateway = Gateway {
        rest: &rest,
        host: &host,
        events: &events,
        tasks: TaskTracker::new(),
        url,
        shards,
    };
    let register = async {
        registration::register_until_done(&rest, events.application().await).await;
        std::future::pending().await
    };

    let idle = CancellationToken::new();
    let connection = async {
        let ended = tokio::select! {
            ended = gateway.stay_connected(stop) => ended,
            () = rest.token_rejected().cancelled() => Err(Error::BadToken),
            () = overload::overloaded() => Err(Error::TooFewShards(u64::from(shards.total) + 1)),
            never = probe::watch(&rest, &host) => never,
            never = register => never,
        };
        gateway.note_disconnected();
        gateway.tasks.close();
        gateway.tasks.wait().await;
        idle.cancel();
        ended
    };
    tokio::join!(connection, upkeep::run(&host, &idle), courier.run(&idle)).0
}

struct Gateway<'a> {
    rest: &'a Rest,
    host: &'a Host,
    events: &'a Arc<Events>,
    /// The events that are in hand.
    tasks: TaskTracker,
    url: String,
    shards: Shards,
}

impl Gateway<'_> {
    /// Runs one client after another, until `stop` or an error that only the operator can mend.
    async fn stay_connected(&self, stop: &CancellationToken) -> Result<(), Error> {
        while let Some(opened) = stop.run_until_cancelled(self.open()).await {
            let mut connection = opened?;
            match stop.run_until_cancelled(self.serve(&mut connection)).await {
                Some(served) => served?,
                None => connection.close().await,
            }
            self.note_disconnected();
        }
        Ok(())
    }

    async fn open(&self) -> Result<Connection, Error> {
        while let Some(wait) = check_allowance(self.rest, self.shards).await? {
            tracing::error!(
                "the bot has connected almost 1,000 times today; waiting {wait:.0?} for more"
            );
            tokio::time::sleep(wait).await;
        }
        Connection::open(self.rest, self.url.clone(), self.shards.own(), self.shards.total).await
    }

    /// Hands out a connection's events. It returns if a shard stays silent.
    async fn serve(&self, connection: &mut Connection) -> Result<(), Error> {
        let patience = LONGEST_SILENCE + TIME_TO_IDENTIFY * (self.shards.own().count() as u32 - 1);
        let mut looks = tokio::time::interval(LOOK_EVERY);
        loop {
            tokio::select! {
                next = connection.next_event() => {
                    let (shard, event) = next?;
                    let events = Arc::clone(self.events);
                    self.tasks.spawn(async move { events.handle(shard, event).await });
                }
                _ = looks.tick() => {
                    for status in connection.look().await {
                        self.report(status);
                        if status.heard.elapsed() > patience {
                            tracing::warn!(shard = status.shard.id, "the gateway is silent; connecting afresh");
                            return Ok(());
                        }
                    }
                }
            }
        }
    }

    /// A move needs both the gateway and REST, so the older of their signs of life is what counts.
    fn report(&self, Status { shard, is_connected, heard }: Status) {
        if is_connected {
            uptime::note_sign_of_life(
                self.host,
                shard,
                self.host.now() - heard.min(self.rest.heard()).elapsed(),
            );
        } else {
            uptime::disconnected(self.host, shard);
        }
    }

    fn note_disconnected(&self) {
        for id in self.shards.own() {
            uptime::disconnected(self.host, Shard { id, total: self.shards.total });
        }
    }
}

/// Checks the token, and asks where the gateway is.
pub(super) async fn find_gateway(rest: &Rest) -> Result<String, Error> {
    rest.get_at_start(Route::UserMe).await?;
    let gateway = rest.get_at_start(Route::Gateway).await?;
    let url =
        gateway["url"].as_str().ok_or_else(|| rest.unreachable("it named no gateway".into()))?;
    Ok(url.to_owned())
}

/// Checks that there are enough shards, and says how long to wait if the day's identifies are nearly
/// used up. If Discord cannot be asked, nothing is in the way.
pub(super) async fn check_allowance(
    rest: &Rest,
    shards: Shards,
) -> Result<Option<Duration>, Error> {
    let asked =
        rest.paced(("advice", None), Request::new(Route::GatewayBot, LightMethod::Get)).await;
    let Ok(advice) = asked else { return Ok(None) };
    // A shard may have 2,500 servers, and Discord recommends one for each 1,000.
    if let Some(recommended) = advice["shards"].as_u64()
        && recommended > 5 * u64::from(shards.total) / 2
    {
        return Err(Error::TooFewShards(recommended));
    }
    let limit = &advice["session_start_limit"];
    let needed = SPARE_IDENTIFIES + shards.own().count() as u64;
    let is_short = limit["remaining"].as_u64().is_some_and(|remaining| remaining < needed);
    Ok(is_short
        .then(|| Duration::from_millis(limit["reset_after"].as_u64().unwrap_or(0).max(1_000))))
}
