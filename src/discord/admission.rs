//! The one way to a new session: in turn, and within the day's allowance.

use std::time::Duration;

use serenity::http::{LightMethod, Request, Route};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

use super::connection::{Connection, Ending};
use super::rest::Rest;
use super::{Error, Shards};
use crate::ids::Shard;

/// Discord takes one identify in five seconds.
const BETWEEN_IDENTIFIES: Duration = Duration::from_millis(5_250);
/// Discord resets the token of a bot that uses up its day's identifies. This many are always left.
const SPARE_IDENTIFIES: u64 = 50;

pub struct Admission<'a> {
    rest: &'a Rest,
    url: String,
    shards: Shards,
    /// When the next identify may be sent. Whoever holds it has the turn.
    next_identify: Mutex<Instant>,
}

/// Why there is no new session.
#[derive(Debug, thiserror::Error)]
pub enum NotAdmitted {
    #[error("the bot has connected almost 1,000 times today, and must wait {0:.0?} for more")]
    AllowanceSpent(Duration),
    #[error(transparent)]
    Failed(#[from] Ending),
    #[error(transparent)]
    Fatal(#[from] Error),
}

impl<'a> Admission<'a> {
    /// Checks the token, and asks where the gateway is.
    pub async fn find(rest: &'a Rest, shards: Shards) -> Result<Self, Error> {
        rest.get_at_start(Route::UserMe).await?;
        let gateway = rest.get_at_start(Route::Gateway).await?;
        let url = gateway["url"]
            .as_str()
            .ok_or_else(|| rest.unreachable("it named no gateway".into()))?;
        Ok(Self { rest, url: url.to_owned(), shards, next_identify: Mutex::new(Instant::now()) })
    }

    /// Connects, and sends an identify for `shard`.
    pub async fn identify(&self, shard: Shard) -> Result<Connection, NotAdmitted> {
        let mut next_identify = self.next_identify.lock().await;
        sleep_until(*next_identify).await;
        self.check_allowance().await?;
        let mut connection = Connection::open(&self.url).await?;
        let sent = connection.identify(self.rest.token(), shard).await;
        *next_identify = Instant::now() + BETWEEN_IDENTIFIES;
        sent?;
        Ok(connection)
    }

    /// Only Discord knows what other processes and earlier runs have used, so with no word from it
    /// there is no identify.
    async fn check_allowance(&self) -> Result<(), NotAdmitted> {
        let asked = self
            .rest
            .paced(("advice", None), Request::new(Route::GatewayBot, LightMethod::Get))
            .await;
        let advice = asked.map_err(|refused| {
            Ending::Lost(format!("Discord did not say whether the bot may connect ({refused})"))
        })?;
        // A shard may have 2,500 servers, and Discord recommends one for each 1,000.
        if let Some(recommended) = advice["shards"].as_u64()
            && 1_000 * recommended.saturating_sub(1) >= 2_500 * u64::from(self.shards.total)
        {
            return Err(Error::TooFewShards(recommended).into());
        }
        let limit = &advice["session_start_limit"];
        if limit["remaining"].as_u64().is_some_and(|remaining| remaining <= SPARE_IDENTIFIES) {
            let wait = Duration::from_millis(limit["reset_after"].as_u64().unwrap_or(0));
            return Err(NotAdmitted::AllowanceSpent(wait.min(Duration::from_hours(24))));
        }
        Ok(())
    }
}

/// The error that an ending is, if connecting again would only bring the same.
pub fn fatal(ending: &Ending, shard: Shard) -> Option<Error> {
    match ending {
        Ending::Closed(4004) => Some(Error::BadToken),
        Ending::Closed(4011) => Some(Error::TooFewShards(u64::from(shard.total) + 1)),
        Ending::Closed(4010 | 4012..=4014) => Some(Error::Gateway(ending.to_string())),
        _ => None,
    }
}
