//! One run of serenity's gateway client.
//!
//! serenity can wait for ever on a handshake, and cannot be stopped while it does. So each client has a
//! runtime of its own, and dropping that ends every task that it began.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::all::{
    ClientBuilder, ConnectionStage, Context, Event, GatewayError, GatewayIntents, RawEventHandler,
    ShardId, ShardManager,
};
use tokio::runtime::Runtime;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::task::JoinHandle;

use super::Error;
use super::rest::Rest;
use crate::ids::Shard;

/// After this much quiet, a shard is sent a heartbeat ahead of time. A connection can die in silence, and
/// the usual one would show that only after 80 seconds. Discord allows 120 frames a minute.
const PING_AFTER: Duration = Duration::from_secs(3);
const PING: &str = r#"{"op":1,"d":null}"#;

pub struct Connection {
    _runtime: Background,
    manager: Arc<ShardManager>,
    running: JoinHandle<serenity::Result<()>>,
    events: UnboundedReceiver<(u32, Event)>,
    total: u32,
    shards: BTreeMap<u32, Signs>,
}

/// A shard's signs of life.
struct Signs {
    heard: Instant,
    pinged: Instant,
    /// serenity works it out again at each answer to a heartbeat, which is the only trace of one.
    latency: Option<Duration>,
}

/// How a shard stands.
#[derive(Clone, Copy, Debug)]
pub struct Status {
    pub shard: Shard,
    pub is_connected: bool,
    /// When anything last came from it while it was, or else when the client started.
    pub heard: Instant,
}

struct Forward(UnboundedSender<(u32, Event)>);

#[serenity::async_trait]
impl RawEventHandler for Forward {
    async fn raw_event(&self, context: Context, event: Event) {
        // Nobody is listening only once the connection is being dropped.
        let _ = self.0.send((context.shard_id.0, event));
    }
}

impl Connection {
    /// Starts connecting the `own` shards of `total` to the gateway at `url`.
    pub async fn open(
        rest: &Rest,
        url: String,
        own: RangeInclusive<u32>,
        total: u32,
    ) -> Result<Self, Error> {
        let (sender, events) = mpsc::unbounded_channel();
        let builder = ClientBuilder::new_with_http(rest.for_serenity()?, GatewayIntents::GUILDS);
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
        let runtime = runtime.map_err(|error| Error::Gateway(error.to_string()))?;
        let handle = runtime.handle().clone();
        let runtime = Background(Some(runtime));
        let built = handle.spawn(builder.raw_event_handler(Forward(sender)).into_future()).await;
        let mut client =
            built.map_err(|error| Error::Gateway(error.to_string()))?.map_err(explain)?;
        // serenity falls back to the real gateway if its own request for the address fails.
        *client.ws_url.lock().await = url;
        let manager = Arc::clone(&client.shard_manager);
        // serenity takes the end of this range as the last shard, not as one past it.
        let range = *own.start()..*own.end();
        let running = handle.spawn(async move { client.start_shard_range(range, total).await });
        let now = Instant::now();
        let shards = own.map(|id| (id, Signs { heard: now, pinged: now, latency: None })).collect();
        Ok(Self { _runtime: runtime, manager, running, events, total, shards })
    }

    /// The next event, or why there will be no more.
    pub async fn next_event(&mut self) -> Result<(Shard, Event), Error> {
        tokio::select! {
            Some((id, event)) = self.events.recv() => {
                if let Some(signs) = self.shards.get_mut(&id) {
                    signs.heard = Instant::now();
                }
                Ok((Shard { id, total: self.total }, event))
            }
            ended = &mut self.running => Err(match ended {
                Ok(Err(error)) => explain(error),
                _ => Error::Gateway("the client stopped".into()),
            }),
        }
    }

    /// How each shard stands. One that has been quiet is pinged, so that next time there is news of it.
    pub async fn look(&mut self) -> Vec<Status> {
        let runners = self.manager.runners.lock().await;
        let now = Instant::now();
        let mut statuses = vec![];
        for (&id, signs) in &mut self.shards {
            let runner = runners
                .get(&ShardId(id))
                .filter(|runner| runner.stage == ConnectionStage::Connected);
            if let Some(runner) = runner {
                if runner.latency.is_some() && runner.latency != signs.latency {
                    signs.heard = now;
                }
                signs.latency = runner.latency;
                if signs.heard.max(signs.pinged) + PING_AFTER <= now {
                    runner.runner_tx.websocket_message(PING.into());
                    signs.pinged = now;
                }
            }
            let shard = Shard { id, total: self.total };
            statuses.push(Status { shard, is_connected: runner.is_some(), heard: signs.heard });
        }
        statuses
    }

    pub async fn close(self) {
        // It waits for ever on a shard that is down, so it gets a moment and no more.
        let _ = tokio::time::timeout(Duration::from_secs(1), self.manager.shutdown_all()).await;
    }
}

/// A runtime that can be dropped from within another.
struct Background(Option<Runtime>);

impl Drop for Background {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

fn explain(error: serenity::Error) -> Error {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => Error::BadToken,
        error => Error::Gateway(error.to_string()),
    }
}
