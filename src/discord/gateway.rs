//! The connection to Discord, from start-up to shutdown.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, Once, PoisonError};
use std::time::Duration;

use serde_json::Value;
use serenity::all::{
    ApplicationId, ClientBuilder, Context, Event, GatewayError, GatewayIntents, Interaction,
    InteractionId, RawEventHandler,
};
use serenity::http::{LightMethod, Request, Route};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::channels::Channels;
use super::interaction::{self, Incoming};
use super::rest::Rest;
use super::{Error, Settings, payload, register};
use crate::delivery::{Courier, Failure};
use crate::host::Host;

/// How many interactions are remembered, so that one sent twice in a row is answered once.
const RECENT: usize = 512;
/// How many times a request at start-up is tried.
const TRIES: u32 = 5;

/// Runs the bot on Discord until `stop`, and then finishes what is in hand.
pub async fn run(
    settings: Settings,
    host: Arc<Host>,
    stop: &CancellationToken,
) -> Result<(), Error> {
    let rest = Arc::new(Rest::new(settings)?);
    let Some(url) = stop.run_until_cancelled(find_gateway(&rest)).await.transpose()? else {
        return Ok(());
    };
    let courier = Courier::new(Arc::clone(&host), Channels(Arc::clone(&rest)));
    let tasks = TaskTracker::new();
    let events = Events {
        rest: Arc::clone(&rest),
        courier: Arc::clone(&courier),
        tasks: tasks.clone(),
        registering: Once::new(),
        recent: Mutex::default(),
    };
    let builder = ClientBuilder::new_with_http(rest.for_serenity(), GatewayIntents::GUILDS);
    let mut client = builder.raw_event_handler(events).await.map_err(gateway_error)?;
    // serenity falls back to the real gateway if its own request for the address fails.
    *client.ws_url.lock().await = url;

    let shards = Arc::clone(&client.shard_manager);
    let idle = CancellationToken::new();
    let connection = async {
        let ended = tokio::select! {
            ended = client.start() => ended.map_err(gateway_error),
            () = rest.token_rejected().cancelled() => Err(Error::BadToken),
            () = stop.cancelled() => Ok(()),
        };
        // It waits for ever on a shard that is down, so it gets a moment and no more.
        let _ = tokio::time::timeout(Duration::from_secs(1), shards.shutdown_all()).await;
        tasks.close();
        tasks.wait().await;
        idle.cancel();
        ended
    };
    tokio::join!(connection, host.run(&idle), courier.run(&idle)).0
}

/// Checks the token, and asks where the gateway is.
async fn find_gateway(rest: &Rest) -> Result<String, Error> {
    let unreachable =
        |reason: String| Error::Unreachable { url: rest.base_url().to_owned(), reason };
    let get = async |route| {
        persist(rest, || Request::new(route, LightMethod::Get)).await.map_err(|failure| {
            if rest.token_rejected().is_cancelled() {
                Error::BadToken
            } else {
                unreachable(failure.to_string())
            }
        })
    };
    get(Route::UserMe).await?;
    let gateway = get(Route::Gateway).await?;
    gateway["url"]
        .as_str()
        .map(str::to_owned)
        .ok_or_else(|| unreachable("it named no gateway".into()))
}

/// Sends a request that start-up needs, trying again while that could help.
async fn persist<'a>(rest: &Rest, request: impl Fn() -> Request<'a>) -> Result<Value, Failure> {
    let mut tries = 1;
    loop {
        let wait = match rest.paced(("start", None), request()).await.map_err(Failure::from) {
            Err(Failure::SlowDown(wait)) if tries < TRIES && wait < Duration::from_mins(1) => wait,
            Err(Failure::Transient(_))
                if tries < TRIES && !rest.token_rejected().is_cancelled() =>
            {
                Duration::from_millis(100 << tries)
            }
            answer => return answer,
        };
        tries += 1;
        tokio::time::sleep(wait).await;
    }
}

fn gateway_error(error: serenity::Error) -> Error {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => Error::BadToken,
        error => Error::Gateway(error.to_string()),
    }
}

struct Events {
    rest: Arc<Rest>,
    courier: Arc<Courier<Channels>>,
    tasks: TaskTracker,
    registering: Once,
    recent: Mutex<VecDeque<InteractionId>>,
}

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, _: Context, event: Event) {
        let _in_hand = self.tasks.token();
        match event {
            Event::Ready(event) => self.ready(event.ready.application.id).await,
            Event::InteractionCreate(event) => self.interaction(event.interaction).await,
            // The event itself is not logged: it holds a token.
            Event::Unknown(event)
                if matches!(event.kind.as_str(), "READY" | "INTERACTION_CREATE") =>
            {
                tracing::error!(kind = event.kind, "serenity could not read an event");
            }
            _ => {}
        }
    }
}

impl Events {
    /// `READY` follows every new connection, but the commands are registered only once.
    async fn ready(&self, application_id: ApplicationId) {
        let mut first = false;
        self.registering.call_once(|| first = true);
        if first {
            let commands = register::commands();
            let request = || {
                payload::request(
                    LightMethod::Put,
                    Route::Commands { application_id },
                    &commands,
                    None,
                )
            };
            if let Err(failure) = persist(&self.rest, request).await {
                tracing::error!(%failure, "could not register the commands; any registered earlier still work");
            }
            println!(
                "hivewatch is running. Invite it to a server with:\n{}",
                register::invite_link(application_id)
            );
        }
    }

    async fn interaction(&self, interaction: Interaction) {
        if !self.is_new(interaction.id()) {
            return;
        }
        if let Some(Incoming { request, responder }) = interaction::read(&self.rest, &interaction) {
            drop(interaction);
            self.courier.answer(request, responder).await;
        }
    }

    fn is_new(&self, id: InteractionId) -> bool {
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        let new = !recent.contains(&id);
        if new {
            recent.truncate(RECENT - 1);
            recent.push_front(id);
        }
        new
    }
}
