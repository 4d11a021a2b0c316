//! `hivewatch check`: a line for each thing that the bot needs.

use std::process::ExitCode;

use crate::config::Config;
use crate::discord::check::{self, Finding, Problem};
use crate::ids::ChannelId;
use crate::store::{self, Inspection, Store};

/// Fails if any check does.
#[tokio::main]
pub async fn run(config: &Config, channel: Option<ChannelId>) -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    let mut report = |name, finding: Finding| match finding {
        Ok(found) => println!("ok    {name}: {found}"),
        Err(problem) => {
            println!("FAIL  {name}: {problem}");
            status = ExitCode::FAILURE;
        }
    };
    report("database", database(&config.database_url).await);
    match config.discord_settings() {
        Ok(settings) => check::run(settings, channel, &mut report).await,
        Err(error) => report("token", Err(Problem(error.to_string()))),
    }
    status
}

/// It upgrades nothing, since an older bot may be running.
async fn database(url: &str) -> Finding {
    match Store::inspect(url).await {
        Ok(Inspection::NoFile) => {
            Ok(format!("there is none yet at {url}; the bot makes it when it starts"))
        }
        Ok(Inspection::Empty) => {
            Ok("it can be written, and is empty; the bot sets it up when it starts".into())
        }
        Ok(Inspection::Older(format)) => Ok(format!(
            "it can be written; the bot upgrades it from format {format} when it starts"
        )),
        Ok(Inspection::Current) => Ok("it can be written, and is up to date".into()),
        Err(error @ store::Error::Database(_)) => Err(Problem::new(
            error,
            "Check that the disk has room, and that this user may write to the database and, for SQLite, its folder",
        )),
        Err(error) => Err(Problem(error.to_string())),
    }
}
