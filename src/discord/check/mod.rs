//! `hivewatch check`: trying what the bot asks of Discord, with the code that the bot uses.
//!
//! It is safe beside a running bot: it answers no interaction, and changes no command that another
//! version has registered.

mod application;
mod channel;
mod finding;
mod gateway;

use std::sync::Arc;

pub use finding::{Finding, Problem, Report};
use serenity::http::Route;

use super::channels::Channels;
use super::rest::Rest;
use super::{Error, Settings};
use crate::ids::ChannelId;

/// Reports each check as it is made. With no working token, there are no others.
pub async fn run(settings: Settings, channel: Option<ChannelId>, report: &mut Report<'_>) {
    let shards = settings.shards;
    let rest = match sign_in(settings).await {
        Ok((rest, name)) => {
            report("token", Ok(format!("Discord accepts it, for the bot {name}")));
            Arc::new(rest)
        }
        Err(error) => return report("token", Err(error.into())),
    };
    application::check(&rest, report).await;
    report("gateway", gateway::check(&rest, shards).await);
    if let Some(channel) = channel {
        channel::check(&Channels::new(rest), channel, report).await;
    }
}

async fn sign_in(settings: Settings) -> Result<(Rest, String), Error> {
    let rest = Rest::new(settings)?;
    let bot = rest.get_at_start(Route::UserMe).await?;
    Ok((rest, bot["username"].as_str().unwrap_or("with no name").to_owned()))
}
