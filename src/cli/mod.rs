//! The command line.

mod bot;
mod check;
mod database;
mod records;
mod replay;
mod review;
mod uhp;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use crate::config::{self, Config};
use crate::ids::{ChannelId, UserId};
use crate::{discord, store};

/// For `tests/fuzz`.
pub use uhp::serve as serve_uhp;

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
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Try the bot in a browser, with pretend players and no Discord account
    Playground {
        /// The port on 127.0.0.1, or 0 for any free one
        #[arg(long, default_value_t = 8742)]
        port: u16,
    },
    /// Try the token, the application's settings, the gateway and the database. Safe beside a running bot
    Check {
        /// Also try posting, editing and opening a thread in this channel, and then clean up. Give its
        /// id, or the link from Discord's Copy Link
        #[arg(long, value_name = "ID", value_parser = check::read_channel)]
        channel: Option<ChannelId>,
    },
    /// Check a game record, and print its outcome
    Replay(replay::Arguments),
    /// Have the engine review each game in a record
    Review(review::Arguments),
    /// Be a Universal Hive Protocol engine on standard input and output
    Uhp,
    /// Write a consistent copy of the SQLite database, even while the bot is running
    Backup {
        /// A file that does not exist yet
        file: PathBuf,
    },
    /// Copy the SQLite database into an empty PostgreSQL database
    CopyDatabase {
        /// postgres://user:password@host/name
        url: String,
    },
    /// Erase a person from every server, as their own /settings forget does. Safe beside a running bot
    Forget {
        /// Their Discord user id, which is a number
        #[arg(value_parser = clap::value_parser!(i64).range(1..))]
        id: i64,
    },
}

/// Runs the program.
pub fn main() -> ExitCode {
    run(&Arguments::parse()).unwrap_or_else(|error| {
        // Whoever was reading has had enough, as `head` does.
        if error
            .downcast_ref()
            .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::FAILURE;
        }
        eprintln!("hivewatch: {error}");
        let needs_the_operator = error.is::<config::Error>()
            || matches!(
                error.downcast_ref(),
                Some(discord::Error::BadToken | discord::Error::TooFewShards(_))
            )
            || matches!(
                error.downcast_ref(),
                Some(
                    store::Error::TooNew { .. }
                        | store::Error::UnknownScheme
                        | store::Error::Damaged(_)
                        | store::Error::Unverified(_)
                )
            );
        if needs_the_operator { NEEDS_THE_OPERATOR.into() } else { ExitCode::FAILURE }
    })
}

fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let config = || Config::load(arguments.config.as_deref(), |name| std::env::var(name).ok());
    match &arguments.command {
        None => bot::run(&config()?)?,
        Some(Command::Playground { port }) => bot::playground(config()?, *port)?,
        Some(Command::Check { channel }) => {
            return Ok(check::run(&config()?, *channel));
        }
        Some(Command::Replay(arguments)) => return replay::run(arguments),
        Some(Command::Review(arguments)) => return review::run(arguments),
        Some(Command::Backup { file }) => database::back_up(&config()?, file)?,
        Some(Command::CopyDatabase { url }) => database::copy(&config()?, url)?,
        Some(Command::Forget { id }) => database::forget(&config()?, UserId(*id))?,
        Some(Command::Uhp) => uhp::run()?,
    }
    Ok(ExitCode::SUCCESS)
}
