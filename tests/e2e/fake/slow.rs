//! The slow mode: how long a request takes, and each channel's own rate limits.

use std::time::{Duration, Instant};

use axum::response::Response;
use rand::prelude::*;

use super::World;

const REQUESTS_A_WINDOW: u32 = 5;
const WINDOW: Duration = Duration::from_secs(5);

/// The requests of one kind that a channel has had in its current window.
#[derive(Clone, Copy)]
pub struct Bucket {
    name: &'static str,
    requests: u32,
    resets: Instant,
}

impl Bucket {
    pub fn is_exceeded(&self) -> bool {
        self.requests > REQUESTS_A_WINDOW
    }

    /// Seconds until the next window, rounded up to a millisecond.
    pub fn reset_after(&self) -> f64 {
        let left = self.resets.saturating_duration_since(Instant::now());
        (left.as_secs_f64() * 1e3).ceil() / 1e3
    }

    pub fn add_headers(&self, response: &mut Response) {
        let headers = [
            ("x-ratelimit-limit", REQUESTS_A_WINDOW.to_string()),
            ("x-ratelimit-remaining", REQUESTS_A_WINDOW.saturating_sub(self.requests).to_string()),
            ("x-ratelimit-reset-after", format!("{:.3}", self.reset_after())),
            ("x-ratelimit-bucket", self.name.to_owned()),
        ];
        for (name, value) in headers {
            response.headers_mut().insert(name, value.parse().unwrap());
        }
    }
}

impl World {
    pub(super) fn latency(&mut self, is_upload: bool) -> Duration {
        let milliseconds = if is_upload { 1_000..=2_000 } else { 150..=400 };
        Duration::from_millis(self.rng.random_range(milliseconds))
    }

    /// Counts a request in its bucket, if it has one, and returns the bucket as it then stands.
    pub(super) fn count_in_bucket(&mut self, route: &[&str]) -> Option<Bucket> {
        let (channel, name) = match route {
            ["POST", "channels", channel, "messages"] => (channel, "posts"),
            ["PATCH", "channels", channel, "messages", _] => (channel, "edits"),
            _ => return None,
        };
        let now = Instant::now();
        let empty = Bucket { name, requests: 0, resets: now + WINDOW };
        let bucket = self.buckets.entry((channel.parse().ok()?, name)).or_insert(empty);
        if bucket.resets <= now {
            *bucket = empty;
        }
        bucket.requests += 1;
        Some(*bucket)
    }
}
