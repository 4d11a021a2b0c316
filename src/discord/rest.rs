//! The one function through which every request to Discord goes.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde_json::Value;
use serenity::http::{Http, HttpBuilder, Request};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::pacer::{Bucket, Pacer};
use super::{Error, Settings};
use crate::delivery::Failure;

/// No wait that Discord asks for is longer, so a larger figure is not to be believed.
const LONGEST_WAIT: Duration = Duration::from_hours(24);

const LONGEST_WAIT_FOR_ROOM: Duration = Duration::from_secs(2);

/// How many times a request at start-up is tried.
const TRIES: u32 = 5;

pub struct Rest {
    client: reqwest::Client,
    settings: Settings,
    pacer: Mutex<Pacer>,
    token_rejected: CancellationToken,
}

/// A failed request, with Discord's JSON error code if it gave one.
#[derive(Debug)]
pub struct Refused {
    pub failure: Failure,
    pub code: Option<u64>,
}

impl From<Refused> for Failure {
    fn from(refused: Refused) -> Self {
        refused.failure
    }
}

impl From<Failure> for Refused {
    fn from(failure: Failure) -> Self {
        Self { failure, code: None }
    }
}

impl Rest {
    pub fn new(settings: Settings) -> Result<Self, Error> {
        let client = reqwest::Client::builder().timeout(settings.request_timeout);
        // A stand-in for Discord is reached directly, whatever proxy the environment names.
        let client = if settings.api_url.is_some() { client.no_proxy() } else { client };
        let client = client.build().map_err(|error| Error::Gateway(error.to_string()))?;
        if !settings.token.0.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(Error::BadToken);
        }
        let pacer = Mutex::new(Pacer::new(Instant::now(), settings.shards.share()));
        Ok(Self { client, settings, pacer, token_rejected: CancellationToken::new() })
    }

    pub fn base_url(&self) -> &str {
        self.settings.api_url.as_deref().unwrap_or("https://discord.com")
    }

    /// What serenity makes its own few requests with. It ignores the proxy unless its limiter is off.
    pub fn for_serenity(&self) -> Http {
        let builder = HttpBuilder::new(&self.settings.token.0).client(self.client.clone());
        builder.ratelimiter_disabled(true).proxy(self.base_url()).build()
    }

    /// Cancelled once Discord has answered 401.
    pub fn token_rejected(&self) -> &CancellationToken {
        &self.token_rejected
    }

    /// Waits until a request that does not matter much could be sent without delaying any that does.
    /// False if the bot stays busy.
    pub async fn wait_for_spare_room(&self) -> bool {
        let give_up = Instant::now() + LONGEST_WAIT_FOR_ROOM;
        loop {
            let spare_from = self.pacer().spare_from();
            if spare_from <= Instant::now() {
                return true;
            }
            if spare_from > give_up {
                return false;
            }
            tokio::time::sleep_until(spare_from).await;
        }
    }

    /// Sends a request that counts towards the bot's limits.
    pub async fn paced(&self, bucket: Bucket, request: Request<'_>) -> Result<Value, Refused> {
        let wait = self.pacer().book(bucket, Instant::now()).map_err(Failure::SlowDown)?;
        if !wait.is_zero() {
            tokio::time::sleep(wait).await;
        }
        self.send(Some(bucket), request).await
    }

    /// Sends a request that start-up needs, trying again while that could help.
    pub async fn with_retries<'a>(
        &self,
        request: impl Fn() -> Request<'a>,
    ) -> Result<Value, Failure> {
        let mut tries = 1;
        loop {
            let wait = match self.paced(("start", None), request()).await.map_err(Failure::from) {
                Err(Failure::SlowDown(wait)) if tries < TRIES && wait < Duration::from_mins(1) => {
                    wait
                }
                Err(Failure::Transient(_))
                    if tries < TRIES && !self.token_rejected.is_cancelled() =>
                {
                    Duration::from_millis(100 << tries)
                }
                answer => return answer,
            };
            tries += 1;
            tokio::time::sleep(wait).await;
        }
    }

    /// Sends a request for an interaction, which is exempt from the bot's limits.
    pub async fn exempt(&self, request: Request<'_>) -> Result<Value, Refused> {
        self.send(None, request).await
    }

    /// Fetches an attachment, without our token, and stops as soon as it has more than `limit` bytes.
    pub async fn download(&self, url: &str, limit: usize) -> Result<Vec<u8>, Failure> {
        let mut response = self
            .client
            .get(url)
            .send()
            .await
            .and_then(reqwest::Response::error_for_status)
            .map_err(transient)?;
        let mut bytes = vec![];
        while let Some(chunk) = response.chunk().await.map_err(transient)? {
            bytes.extend(chunk);
            if bytes.len() > limit {
                return Err(Failure::FileRefused);
            }
        }
        Ok(bytes)
    }

    async fn send(&self, bucket: Option<Bucket>, request: Request<'_>) -> Result<Value, Refused> {
        let authorization = format!("Bot {}", self.settings.token.0);
        let request = request.build(&self.client, &authorization, Some(self.base_url()));
        let response = request
            .map_err(|_| Failure::Rejected("the request could not be built".into()))?
            .send()
            .await;
        let response = response.map_err(transient)?;
        let status = response.status();
        let headers = response.headers().clone();
        let body = match response.bytes().await {
            Ok(bytes) => serde_json::from_slice(&bytes).unwrap_or(Value::Null),
            Err(error) => return Err(transient(error).into()),
        };

        let asked = seconds(body["retry_after"].as_f64().or(number(&headers, "retry-after")));
        if let Some(bucket) = bucket {
            if status == StatusCode::TOO_MANY_REQUESTS {
                let only = (body["global"] != true).then_some(bucket);
                self.pacer().close(only, Instant::now(), asked);
            } else if number(&headers, "x-ratelimit-remaining") == Some(0.0) {
                self.pacer().close(
                    Some(bucket),
                    Instant::now(),
                    seconds(number(&headers, "x-ratelimit-reset-after")),
                );
            }
            // An interaction's 401 is about its own token, not ours.
            if status == StatusCode::UNAUTHORIZED {
                self.token_rejected.cancel();
            }
        }
        if status.is_success() {
            return Ok(body);
        }
        Err(Refused { failure: classify(status, &body, asked), code: body["code"].as_u64() })
    }

    fn pacer(&self) -> MutexGuard<'_, Pacer> {
        self.pacer.lock().unwrap_or_else(PoisonError::into_inner)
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
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .unwrap_or(Duration::from_secs(1))
        .min(LONGEST_WAIT)
}

/// The codes are those of Discord's page "Opcodes and Status Codes".
fn classify(status: StatusCode, body: &Value, asked: Duration) -> Failure {
    let code = body["code"].as_u64().unwrap_or(0);
    let summary = || format!("HTTP {}, code {code}", status.as_u16());
    match (status.as_u16(), code) {
        (429, _) => Failure::SlowDown(asked),
        (_, 10_008 | 10_015 | 10_062 | 50_027) => Failure::Gone,
        (_, 200_000 | 200_001 | 240_000 | 20_031) => Failure::Filtered,
        (413, _) | (_, 40_005 | 50_045 | 400_001) => Failure::FileRefused,
        (401 | 408 | 500.., _) | (_, 20_016 | 20_028 | 20_029 | 40_062 | 130_000) => {
            Failure::Transient(summary())
        }
        // Not from Discord itself, which answers in JSON, and so no word on the channel.
        (403 | 404, _) if body.is_null() => Failure::Transient(summary()),
        (403 | 404, _) | (_, 10_003 | 10_004 | 40_058 | 50_001 | 50_013 | 50_083 | 160_005) => {
            Failure::Unusable
        }
        _ => Failure::Rejected(format!("{} {}", summary(), body["errors"])),
    }
}
