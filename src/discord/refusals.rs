//! What Discord's refusals mean. The codes are those of its page "Opcodes and Status Codes".

use std::fmt;
use std::time::Duration;

use reqwest::StatusCode;
use serde_json::Value;

use crate::delivery::Failure;

/// How long to send nothing, when Discord shuts the bot out and does not say for how long.
const SHUT_OUT_FOR: Duration = Duration::from_secs(10);

/// A failed request.
#[derive(Debug)]
pub struct Refused {
    pub failure: Failure,
    /// Discord's JSON error code, if it gave one.
    pub code: Option<u64>,
    /// All that is known of why, in Discord's own words where it gave any.
    pub explanation: String,
}

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explanation)
    }
}

impl From<Refused> for Failure {
    fn from(refused: Refused) -> Self {
        refused.failure
    }
}

impl From<Failure> for Refused {
    fn from(failure: Failure) -> Self {
        Self { explanation: failure.to_string(), failure, code: None }
    }
}

/// For how long the whole bot is refused, if that is what this answer means. `body` is null unless it
/// is JSON, and `asked` is the wait that the answer asks for.
pub fn shut_out_for(status: StatusCode, body: &Value, asked: Duration) -> Option<Duration> {
    match body["code"].as_u64() {
        // It is not from Discord itself, but from the guard in front of it, which bans an address.
        None if status == StatusCode::TOO_MANY_REQUESTS && body.is_null() => Some(asked),
        _ if body["global"] == true && asked >= SHUT_OUT_FOR => Some(asked),
        Some(40_004 | 40_333) => Some(SHUT_OUT_FOR),
        _ => None,
    }
}

pub fn refused(status: StatusCode, body: &Value, asked: Duration) -> Refused {
    let code = body["code"].as_u64();
    let mut explanation = format!("HTTP {}", status.as_u16());
    if let Some(code) = code {
        explanation += &format!(", code {code}");
    }
    if let Some(message) = body["message"].as_str() {
        explanation += &format!(": {message}");
    }
    if let Some(errors) = body.get("errors") {
        explanation += &format!(" {errors}");
    }
    let failure = match (status.as_u16(), code.unwrap_or(0), shut_out_for(status, body, asked)) {
        (_, _, Some(wait)) => Failure::SlowDown(wait),
        (429, _, _) => Failure::SlowDown(asked),
        (_, 10_008 | 10_015 | 50_027, _) => Failure::Gone,
        (_, 10_062, _) => Failure::TooLate,
        (_, 160_006 | 160_007, _) => Failure::TooManyThreads,
        (_, 200_000 | 200_001 | 240_000 | 20_031, _) => Failure::Filtered,
        (413, _, _) | (_, 40_005 | 50_045 | 400_001, _) => Failure::FileRefused,
        (401 | 408 | 500.., _, _) | (_, 20_016 | 20_028 | 20_029 | 40_062 | 130_000, _) => {
            Failure::Transient(explanation.clone())
        }
        // It is not from Discord itself, which answers in JSON, and so says nothing of the channel.
        (403 | 404, _, _) if body.is_null() => Failure::Transient(explanation.clone()),
        (403 | 404, _, _)
        | (_, 10_003 | 10_004 | 40_058 | 50_001 | 50_013 | 50_083 | 160_005, _) => {
            Failure::Unusable
        }
        _ => Failure::Rejected(explanation.clone()),
    };
    Refused { failure, code, explanation }
}
