//! What Discord's refusals mean. The codes are those of its page "Opcodes and Status Codes".

use std::fmt;
use std::time::Duration;

use reqwest::StatusCode;
use serde_json::Value;

use crate::delivery::Failure;

const UNKNOWN_CHANNEL: u64 = 10_003;
const UNKNOWN_GUILD: u64 = 10_004;
const UNKNOWN_MESSAGE: u64 = 10_008;
const UNKNOWN_WEBHOOK: u64 = 10_015;
const UNKNOWN_INTERACTION: u64 = 10_062;
const SLOW_MODE: u64 = 20_016;
const CHANNEL_WRITE_LIMIT: u64 = 20_028;
const GUILD_WRITE_LIMIT: u64 = 20_029;
const WORDS_NOT_ALLOWED: u64 = 20_031;
const TOO_MANY_OLD_EDITS: u64 = 30_046;
const SENDING_DISABLED: u64 = 40_004;
const REQUEST_TOO_LARGE: u64 = 40_005;
const NO_MESSAGES_IN_FORUM: u64 = 40_058;
const SERVICE_RATE_LIMITED: u64 = 40_062;
const BLOCKED_BY_CLOUDFLARE: u64 = 40_333;
const MISSING_ACCESS: u64 = 50_001;
const MISSING_PERMISSIONS: u64 = 50_013;
const INVALID_WEBHOOK_TOKEN: u64 = 50_027;
const FILE_TOO_LARGE: u64 = 50_045;
pub const THREAD_ARCHIVED: u64 = 50_083;
const OVERLOADED: u64 = 130_000;
const THREAD_LOCKED: u64 = 160_005;
const TOO_MANY_THREADS: u64 = 160_006;
const TOO_MANY_ANNOUNCEMENT_THREADS: u64 = 160_007;
const MESSAGE_BLOCKED: u64 = 200_000;
const TITLE_BLOCKED: u64 = 200_001;
const HARMFUL_LINK_BLOCKED: u64 = 240_000;
const UPLOADS_LIMITED: u64 = 400_001;

/// How long to send nothing, when Discord shuts the bot out and does not say for how long.
const SHUT_OUT_FOR: Duration = Duration::from_secs(10);

/// The least wait after Discord has had enough edits of messages over an hour old.
const OLD_EDITS_WAIT: Duration = Duration::from_mins(1);

/// A failed request.
#[derive(Debug)]
pub struct Refused {
    pub failure: Failure,
    /// Discord's JSON error code, if it gave one.
    pub code: Option<u64>,
    /// All that is known of why, in Discord's own words where it gave any.
    pub explanation: String,
}

impl Refused {
    /// Whether it is by a limit that a channel's own members can use up.
    pub fn is_by_channels_limit(&self) -> bool {
        matches!(self.code, Some(SLOW_MODE | CHANNEL_WRITE_LIMIT | GUILD_WRITE_LIMIT))
    }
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
        Some(SENDING_DISABLED | BLOCKED_BY_CLOUDFLARE) => Some(SHUT_OUT_FOR),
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
        (_, _, Some(wait)) => Failure::ShutOut(wait),
        (_, TOO_MANY_OLD_EDITS, _) => Failure::SlowDown(asked.max(OLD_EDITS_WAIT)),
        (429, _, _) | (_, SLOW_MODE | CHANNEL_WRITE_LIMIT | GUILD_WRITE_LIMIT, _) => {
            Failure::SlowDown(asked)
        }
        (_, UNKNOWN_MESSAGE | UNKNOWN_WEBHOOK | INVALID_WEBHOOK_TOKEN, _) => Failure::Gone,
        (_, UNKNOWN_CHANNEL, _) => Failure::NoChannel,
        (_, UNKNOWN_INTERACTION, _) => Failure::TooLate,
        (_, TOO_MANY_THREADS | TOO_MANY_ANNOUNCEMENT_THREADS, _) => Failure::TooManyThreads,
        (_, MESSAGE_BLOCKED | TITLE_BLOCKED | HARMFUL_LINK_BLOCKED | WORDS_NOT_ALLOWED, _) => {
            Failure::Filtered
        }
        (413, _, _) | (_, REQUEST_TOO_LARGE | FILE_TOO_LARGE | UPLOADS_LIMITED, _) => {
            Failure::FileRefused
        }
        (401 | 408 | 500.., _, _) | (_, SERVICE_RATE_LIMITED | OVERLOADED, _) => {
            Failure::Transient(explanation.clone())
        }
        // It is not from Discord itself, which answers in JSON, and so says nothing of the channel.
        (403 | 404, _, _) if body.is_null() => Failure::Transient(explanation.clone()),
        (403 | 404, _, _)
        | (
            _,
            UNKNOWN_GUILD | NO_MESSAGES_IN_FORUM | MISSING_ACCESS | MISSING_PERMISSIONS
            | THREAD_ARCHIVED | THREAD_LOCKED,
            _,
        ) => Failure::Unusable,
        _ => Failure::Rejected(explanation.clone()),
    };
    Refused { failure, code, explanation }
}
