//! Finding out whether Discord's REST works, even while the bot has nothing to send.

use std::time::Duration;

use serenity::http::{LightMethod, Request, Route};

use super::rest::{Refused, Rest};
use crate::delivery::Failure;
use crate::host::{Host, uptime};

const LOOK_EVERY: Duration = Duration::from_millis(500);
/// After this long with no answer to any request, one is made for the purpose.
const PROBE_AFTER: Duration = Duration::from_secs(3);
const WHILE_DOWN: Duration = Duration::from_secs(1);

/// Tells the host whenever REST goes down or comes back. One failed request is only a reason to look,
/// since one channel or server can fail alone.
pub async fn watch(rest: &Rest, host: &Host) -> ! {
    let mut was_up = true;
    loop {
        tokio::time::sleep(if was_up { LOOK_EVERY } else { WHILE_DOWN }).await;
        if was_up && !rest.take_doubt() && rest.heard().elapsed() < PROBE_AFTER {
            continue;
        }
        // A single failure is not yet an outage.
        let is_up = answers(rest).await || (was_up && answers(rest).await);
        if is_up == was_up {
            continue;
        }
        if is_up {
            tracing::info!("Discord is answering again");
        } else {
            tracing::warn!("Discord is not answering; clocks stand still until it does");
        }
        was_up = is_up;
        if let Err(error) = uptime::set_reachable(host, is_up).await {
            tracing::warn!(%error, "could not end the back-off");
        }
    }
}

async fn answers(rest: &Rest) -> bool {
    match rest.paced(("probe", None), Request::new(Route::UserMe, LightMethod::Get)).await {
        _ if rest.is_shut_out() => false,
        Err(Refused { failure: Failure::Transient(_), .. }) => false,
        _ => {
            // Being told to slow down is an answer too.
            rest.note_heard();
            true
        }
    }
}
