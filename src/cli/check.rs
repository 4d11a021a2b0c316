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

/// Reads a channel's id, its mention or its link.
pub fn read_channel(text: &str) -> Result<ChannelId, &'static str> {
    let id = match text.split_once("/channels/") {
        Some((_, server_and_channel)) => server_and_channel.split('/').nth(1).unwrap_or_default(),
        None => text.trim_start_matches("<#").trim_end_matches('>'),
    };
    id.parse().ok().filter(|&id| id > 0).map(ChannelId).ok_or(
        "that is no channel's id. In Discord, open the channel's menu, choose Copy Link, and give that",
    )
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_channel_is_its_id_its_mention_or_its_link() {
        for text in ["700", "<#700>", "https://discord.com/channels/1/700", "/channels/1/700/9"] {
            assert_eq!(read_channel(text), Ok(ChannelId(700)), "{text}");
        }
        for text in ["#games", "0", "https://discord.com/channels/1"] {
            assert!(read_channel(text).unwrap_err().contains("Copy Link"), "{text}");
        }
    }
}
