//! The command line.

mod bot;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use crate::config::{self, Config};
use crate::{discord, store};

/// `EX_CONFIG`: starting again will not help until the operator has changed something.
const NEEDS_THE_OPERATOR: u8 = 78;

/// A Discord bot for slow games of Hive and Night Watch of Hydrangea.
///
/// With no command, it runs the bot. That needs DISCORD_TOKEN.
#[derive(Debug, Parser)]
#[command(version)]
struct Arguments {
    /// The settings file [default: config.toml, if there is one]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
}

/// Runs the program.
pub fn main() -> ExitCode {
    run(&Arguments::parse()).unwrap_or_else(|error| {
        eprintln!("hivewatch: {error}");
        let needs_the_operator = error.is::<config::Error>()
            || matches!(error.downcast_ref(), Some(discord::Error::BadToken))
            || matches!(
                error.downcast_ref(),
                Some(store::Error::TooNew { .. } | store::Error::UnknownScheme)
            );
        if needs_the_operator { NEEDS_THE_OPERATOR.into() } else { ExitCode::FAILURE }
    })
}

fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let config = || Config::load(arguments.config.as_deref(), |name| std::env::var(name).ok());
    bot::run(&config()?)?;
    Ok(ExitCode::SUCCESS)
}
