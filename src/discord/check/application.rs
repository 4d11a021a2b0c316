//! The application's settings and its commands.

use std::collections::BTreeSet;

use serde_json::Value;
use serenity::all::ApplicationId;

use super::finding::{Finding, Problem, Report};
use crate::discord::payload::{id_of, snowflake};
use crate::discord::rest::Rest;
use crate::discord::{commands, registration};

const TRY_AGAIN: &str = "Try again, and see https://discordstatus.com if it goes on";

pub async fn check(rest: &Rest, report: &mut Report<'_>) {
    let application = match rest.application().await {
        Ok(application) => application,
        Err(refused) => {
            let what = format!("the application's settings cannot be read ({refused})");
            return report("endpoint", Err(Problem::new(what, TRY_AGAIN)));
        }
    };
    report("endpoint", endpoint(&application));
    let id = snowflake(id_of(&application).unwrap_or_default());
    match registration::registered(rest, id).await {
        Ok(registered) => {
            let (entry_points, others): (Vec<_>, Vec<_>) =
                registered.into_iter().partition(registration::is_entry_point);
            report("entry point", entry_point(&entry_points));
            report("commands", register(rest, id, &others).await);
        }
        Err(refused) => report(
            "commands",
            Err(Problem::new(format!("they cannot be listed ({refused})"), TRY_AGAIN)),
        ),
    }
}

fn endpoint(application: &Value) -> Finding {
    match application["interactions_endpoint_url"].as_str() {
        None | Some("") => {
            Ok("there is no Interactions Endpoint URL, so commands come to the bot".into())
        }
        Some(url) => Err(Problem::new(
            format!("every command goes to {url}, and none to the bot"),
            "In the Developer Portal, under General Information, empty Interactions Endpoint URL and save",
        )),
    }
}

fn entry_point(entry_points: &[Value]) -> Finding {
    match entry_points.first().and_then(|command| command["name"].as_str()) {
        None => Ok("there is no Entry Point command".into()),
        Some(name) => Err(Problem::new(
            format!(
                "the Entry Point command “{name}” offers players an Activity, which hivewatch does not have"
            ),
            "In the Developer Portal, under Activities, turn Enable Activities off",
        )),
    }
}

/// Registers the commands only if there are none, since a bot of another version may be running.
async fn register(rest: &Rest, application: ApplicationId, registered: &[Value]) -> Finding {
    let own = commands::all();
    if paths(registered, "") == paths(&own, "") {
        return Ok(format!("all {} are registered", own.len()));
    } else if !registered.is_empty() {
        return Ok(
            "another version's are registered, and were left; the bot replaces them when it starts"
                .into(),
        );
    }
    match registration::register(rest, application).await {
        Ok(()) => Ok(format!(
            "Discord accepts all {}. To invite the bot: {}",
            own.len(),
            commands::invite_link(application)
        )),
        Err(refused) => Err(Problem::new(
            format!("Discord refuses them ({refused})"),
            "If that names a limit, try again tomorrow. Otherwise please report it, with this line",
        )),
    }
}

/// The whole name of every command and option.
fn paths(entries: &[Value], prefix: &str) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for entry in entries {
        let path = format!("{prefix} {}", entry["name"]);
        found.extend(paths(entry["options"].as_array().map_or(&[], Vec::as_slice), &path));
        found.insert(path);
    }
    found
}
