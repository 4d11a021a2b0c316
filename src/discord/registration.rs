//! Registering the commands.

use std::time::Duration;

use serde_json::Value;
use serenity::all::ApplicationId;
use serenity::http::{LightMethod, Request, Route};

use super::rest::{Refused, Rest};
use super::{commands, payload};

const ENTRY_POINT: u64 = 4;
const ENTRY_POINT_LEFT_OUT: u64 = 50_240;
const FIRST_WAIT: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_mins(10);

/// Registers the commands, trying for as long as it takes, and then says that the bot is running.
pub async fn register_until_done(rest: &Rest, application: ApplicationId) {
    let mut wait = FIRST_WAIT;
    while let Err(refused) = register(rest, application).await {
        tracing::error!(
            "could not register the commands ({refused}). Any registered earlier still work; trying again in {wait:?}"
        );
        tokio::time::sleep(wait).await;
        wait = LONGEST_WAIT.min(2 * wait);
    }
    println!(
        "hivewatch is running. Invite it to a server with:\n{}",
        commands::invite_link(application)
    );
}

/// Replaces all the application's commands with the bot's, but for an Entry Point, which Discord
/// insists on keeping.
pub async fn register(rest: &Rest, application: ApplicationId) -> Result<(), Refused> {
    let mut all = commands::all();
    match put(rest, application, &all).await {
        Err(Refused { code: Some(ENTRY_POINT_LEFT_OUT), .. }) => {
            all.extend(registered(rest, application).await?.into_iter().filter(is_entry_point));
            put(rest, application, &all).await
        }
        done => done,
    }
}

/// The commands that Discord has now.
pub async fn registered(rest: &Rest, application_id: ApplicationId) -> Result<Vec<Value>, Refused> {
    let listed = rest
        .with_retries(|| Request::new(Route::Commands { application_id }, LightMethod::Get))
        .await?;
    Ok(listed.as_array().cloned().unwrap_or_default())
}

pub fn is_entry_point(command: &Value) -> bool {
    command["type"] == ENTRY_POINT
}

async fn put(
    rest: &Rest,
    application_id: ApplicationId,
    commands: &[Value],
) -> Result<(), Refused> {
    let body = Value::from(commands);
    let request = || payload::request(LightMethod::Put, Route::Commands { application_id }, &body);
    rest.with_retries(request).await.map(drop)
}
