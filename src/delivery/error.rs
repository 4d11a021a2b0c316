//! What can go wrong with owed work, and what is done about each.

use std::time::Duration;

use super::Failure;
use crate::host;
use crate::host::work::Retry;

const FIRST_BACK_OFF: Duration = Duration::from_millis(250);
const LONGEST_BACK_OFF: Duration = Duration::from_mins(5);
/// How many times, a second apart, to try to record an outcome while the database is away.
const RECORDING_TRIES: u32 = 3_600;

/// Why an attempt did not finish its work.
#[derive(Debug, thiserror::Error)]
pub enum AttemptError {
    #[error(transparent)]
    FrontEnd(#[from] Failure),
    #[error(transparent)]
    Host(#[from] host::Error),
    #[error("it panicked")]
    Panic,
}

impl AttemptError {
    /// When to try again, after this many earlier `attempts`.
    pub fn retry(&self, attempts: u32) -> Retry {
        let back_off = FIRST_BACK_OFF.saturating_mul(2_u32.saturating_pow(attempts));
        let try_again = Retry::AfterBackOff(back_off.min(LONGEST_BACK_OFF));
        match self {
            Self::FrontEnd(Failure::SlowDown(wait) | Failure::ShutOut(wait)) => Retry::After(*wait),
            Self::FrontEnd(Failure::Transient(_) | Failure::TooLate) => try_again,
            Self::FrontEnd(Failure::Unusable | Failure::Gone) => Retry::WhenUsable,
            Self::FrontEnd(Failure::NoChannel) => Retry::Elsewhere,
            // The database's return is not announced, so it is looked for often.
            Self::Host(error) if error.is_transient() => Retry::After(Duration::from_secs(1)),
            Self::FrontEnd(
                Failure::Filtered
                | Failure::FileRefused
                | Failure::TooManyThreads
                | Failure::Rejected(_),
            )
            | Self::Host(_)
            | Self::Panic => Retry::AfterFault,
        }
    }
}

/// Records an outcome, waiting out a database that is away. Work that was done but not recorded would
/// be done again.
pub async fn record<T, F>(attempt: impl Fn() -> F) -> host::Result<T>
where
    F: Future<Output = host::Result<T>>,
{
    for _ in 1..RECORDING_TRIES {
        match attempt().await {
            Err(error) if error.is_transient() => {
                tracing::warn!(%error, "could not record a delivery")
            }
            recorded => return recorded,
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    attempt().await
}
