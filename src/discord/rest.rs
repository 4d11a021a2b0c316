//! The one function through which every request to Discord goes.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use reqwest::StatusCode;
use reqwest::header::{AUTHORIZATION, HeaderMap};
use serde_json::Value;
use serenity::http::{LightMethod, Request, Route};
use tokio_util::sync::CancellationToken;

use super::pacer::{Bucket, Pacer};
use super::payload::Call;
pub use super::refusals::Refused;
use super::refusals::{refused, shut_out_for};
use super::{Error, Settings};
use crate::delivery::Failure;
use crate::host::Urgency;

/// No wait that Discord asks for is longer, so a larger figure is not to be believed.
const LONGEST_WAIT: Duration = Duration::from_hours(24);
/// How long a request waits behind more urgent ones before it is put off.
const LONGEST_WAIT_FOR_ROOM: Duration = Duration::from_secs(4);
/// How many times a request at start-up is tried.
const TRIES: u32 = 5;
/// A connection holds buffers, so after a burst most are closed.
const IDLE_CONNECTIONS: usize = 16;

pub struct Rest {
    client: reqwest::Client,
    settings: Settings,
    state: Mutex<State>,
    /// Requests that wait for room take their turns here: those for results and asides, and the rest.
    lines: [tokio::sync::Mutex<()>; 2],
    token_rejected: CancellationToken,
}

struct State {
    pacer: Pacer,
    shut_out_until: Instant,
}

fn client(settings: &Settings) -> Result<reqwest::Client, Error> {
    let mut client = reqwest::Client::builder()
        .user_agent(serenity::constants::USER_AGENT)
        .timeout(settings.request_timeout)
        .pool_max_idle_per_host(IDLE_CONNECTIONS);
    if settings.api_url.is_some() {
        // A stand-in for Discord is reached directly, whatever proxy the environment names.
        client = client.no_proxy();
    }
    client.build().map_err(|error| Error::Gateway(error.to_string()))
}

impl Rest {
    pub fn new(settings: Settings) -> Result<Self, Error> {
        if !settings.token.0.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(Error::BadToken);
        }
        let now = Instant::now();
        let pacer = Pacer::new(now, settings.shards.share());
        Ok(Self {
            client: client(&settings)?,
            settings,
            state: Mutex::new(State { pacer, shut_out_until: now }),
            lines: Default::default(),
            token_rejected: CancellationToken::new(),
        })
    }

    /// For the gateway's handshake.
    pub fn token(&self) -> &str {
        &self.settings.token.0
    }

    /// Cancelled once Discord has answered 401.
    pub fn token_rejected(&self) -> &CancellationToken {
        &self.token_rejected
    }

    /// Sends a request that counts towards the bot's limits, as soon as they allow.
    pub async fn paced<'a>(
        &self,
        bucket: Bucket,
        request: impl Into<Call<'a>>,
    ) -> Result<Value, Refused> {
        self.paced_as(Urgency::Turn, bucket, request).await
    }

    /// The same, once it would hardly delay any that is more urgent.
    pub async fn paced_as<'a>(
        &self,
        urgency: Urgency,
        bucket: Bucket,
        request: impl Into<Call<'a>>,
    ) -> Result<Value, Refused> {
        let booking = tokio::time::timeout(LONGEST_WAIT_FOR_ROOM, self.book(urgency, bucket)).await;
        let wait = booking.unwrap_or(Err(Duration::from_secs(1))).map_err(|wait| {
            let is_shut_out = self.state().shut_out_until > Instant::now();
            if is_shut_out { Failure::ShutOut(wait) } else { Failure::SlowDown(wait) }
        })?;
        if !wait.is_zero() {
            tokio::time::sleep(wait).await;
        }
        self.send(Some(bucket), request.into()).await
    }

    /// Sends a request that start-up needs, trying again while that could help.
    pub async fn with_retries<'a>(
        &self,
        request: impl Fn() -> Request<'a>,
    ) -> Result<Value, Refused> {
        for tries in 1..TRIES {
            let wait = match self.paced(("start", None), request()).await {
                Err(Refused {
                    failure: Failure::SlowDown(wait) | Failure::ShutOut(wait), ..
                }) if wait < Duration::from_mins(1) => wait,
                Err(Refused { failure: Failure::Transient(_), .. })
                    if !self.token_rejected.is_cancelled() =>
                {
                    Duration::from_millis(100 << tries)
                }
                answer => return answer,
            };
            tokio::time::sleep(wait).await;
        }
        self.paced(("start", None), request()).await
    }

    /// Gets something that the bot cannot start without.
    pub async fn get_at_start(&self, route: Route<'_>) -> Result<Value, Error> {
        match self.with_retries(|| Request::new(route, LightMethod::Get)).await {
            Ok(answer) => Ok(answer),
            Err(_) if self.token_rejected.is_cancelled() => Err(Error::BadToken),
            Err(refused) => Err(self.unreachable(refused.explanation)),
        }
    }

    /// The bot's application with its settings, for which serenity has no route.
    pub async fn application(&self) -> Result<Value, Refused> {
        let request = self
            .client
            .get(format!("{}/api/v10/applications/@me", self.base_url().trim_end_matches('/')));
        self.exchange(None, request.header(AUTHORIZATION, self.authorization())).await
    }

    pub fn unreachable(&self, reason: String) -> Error {
        Error::Unreachable { url: self.base_url().to_owned(), reason }
    }

    /// Sends a request for an interaction, which is exempt from the bot's limits.
    pub async fn exempt<'a>(&self, request: impl Into<Call<'a>>) -> Result<Value, Refused> {
        self.send(None, request.into()).await.map_err(|refused| {
            // An answer cannot wait for that, and it is no sign that others would fail.
            if refused.is_by_channels_limit() {
                Failure::Rejected(refused.explanation).into()
            } else {
                refused
            }
        })
    }

    /// Fetches an attachment, without our token, and stops as soon as it has more than `limit` bytes.
    pub async fn download(&self, url: &str, limit: usize) -> Result<Vec<u8>, Failure> {
        let response = self.client.get(url).send().await;
        let mut response =
            response.and_then(reqwest::Response::error_for_status).map_err(transient)?;
        let mut bytes = vec![];
        while let Some(chunk) = response.chunk().await.map_err(transient)? {
            bytes.extend(chunk);
            if bytes.len() > limit {
                return Err(Failure::FileRefused);
            }
        }
        Ok(bytes)
    }

    /// Waits for room, and then books the request as [`Pacer::book`] does.
    async fn book(&self, urgency: Urgency, bucket: Bucket) -> Result<Duration, Duration> {
        let _first_in_line = match urgency {
            Urgency::Turn => None,
            Urgency::Result | Urgency::Aside => Some(self.lines[0].lock().await),
            Urgency::Bulk => Some(self.lines[1].lock().await),
        };
        loop {
            let room_from = self.state().pacer.room_from(urgency);
            match room_from.filter(|&from| from > Instant::now()) {
                Some(from) => tokio::time::sleep_until(from.into()).await,
                None => return self.state().pacer.book(bucket, Instant::now()),
            }
        }
    }

    async fn send(&self, bucket: Option<Bucket>, call: Call<'_>) -> Result<Value, Refused> {
        let request = call.build(&self.client, &self.authorization(), self.base_url());
        let request =
            request.ok_or_else(|| Failure::Rejected("the request could not be built".into()))?;
        self.exchange(bucket, request).await
    }

    async fn exchange(
        &self,
        bucket: Option<Bucket>,
        request: reqwest::RequestBuilder,
    ) -> Result<Value, Refused> {
        let response = request.send().await.map_err(transient)?;
        let status = response.status();
        let headers = response.headers().clone();
        let bytes = response.bytes().await.map_err(transient)?;
        let body: Value = serde_json::from_slice(&bytes).unwrap_or_default();

        let asked = seconds(body["retry_after"].as_f64().or(number(&headers, "retry-after")));
        let now = Instant::now();
        let mut state = self.state();
        if let Some(wait) = shut_out_for(status, &body, asked) {
            state.pacer.close(None, now, wait);
            state.shut_out_until = now + wait;
            tracing::warn!(%status, "Discord is refusing the whole bot for {wait:.0?}");
        } else if let Some(bucket) = bucket {
            if status == StatusCode::TOO_MANY_REQUESTS {
                if asked >= Failure::NOTABLE_WAIT && !state.pacer.is_closed(bucket, now) {
                    tracing::warn!(?bucket, "Discord takes no more such requests for {asked:.0?}");
                }
                state.pacer.close((body["global"] != true).then_some(bucket), now, asked);
            } else if number(&headers, "x-ratelimit-remaining") == Some(0.0) {
                state.pacer.close(
                    Some(bucket),
                    now,
                    seconds(number(&headers, "x-ratelimit-reset-after")),
                );
            }
            // An interaction's 401 is about its own token, not ours.
            if status == StatusCode::UNAUTHORIZED {
                self.token_rejected.cancel();
            }
        }
        if status.is_success() { Ok(body) } else { Err(refused(status, &body, asked)) }
    }

    fn authorization(&self) -> String {
        format!("Bot {}", self.settings.token.0)
    }

    fn base_url(&self) -> &str {
        self.settings.api_url.as_deref().unwrap_or("https://discord.com")
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The error with its causes, but not its URL, which may hold an interaction's token.
fn transient(error: reqwest::Error) -> Failure {
    Failure::Transient(format!("{:#}", anyhow::Error::new(error.without_url())))
}

fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn seconds(seconds: Option<f64>) -> Duration {
    let given = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    given.unwrap_or(Duration::from_secs(1)).min(LONGEST_WAIT)
}
