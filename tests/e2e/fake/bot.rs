//! The real binary, run against the fake and nothing else.

use std::fs::File;
use std::path::Path;
use std::process::{ExitStatus, Stdio};

use tempfile::TempDir;
use tokio::process::{Child, Command};

use super::{Discord, TOKEN, eventually};

/// A folder and a database, which outlast any one run of the bot.
pub struct Home {
    folder: TempDir,
    pub database_url: String,
}

impl Home {
    pub async fn new(config: &str) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("config.toml"), format!("log = 'debug'\n{config}"))
            .unwrap();
        let database_url = crate::database::fresh(folder.path()).await;
        Self { folder, database_url }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Leaves the folder behind.
    pub fn keep(&mut self) -> &Path {
        self.folder.disable_cleanup(true);
        self.path()
    }

    /// The bot's command, with no environment but what points it at `discord`.
    pub fn command(&self, discord: &Discord) -> Command {
        self.command_for(env!("CARGO_BIN_EXE_hivewatch"), discord)
    }

    pub fn command_for(&self, program: &str, discord: &Discord) -> Command {
        let log =
            || File::options().create(true).append(true).open(self.path().join("log")).unwrap();
        let mut command = Command::new(program);
        command
            .current_dir(self.path())
            .env_clear()
            .kill_on_drop(true)
            .stdin(Stdio::null())
            .stdout(log())
            .stderr(log());
        command
            .env("HIVEWATCH_API_URL", &discord.url)
            .env("DISCORD_TOKEN", TOKEN)
            .env("DATABASE_URL", &self.database_url);
        command
    }

    /// Whether a command of the binary succeeded, and all that it printed.
    pub async fn run(&self, discord: &Discord, arguments: &[&str]) -> (bool, String) {
        let mut command = self.command(discord);
        command.args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped());
        let output = command.output().await.unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.success(), printed)
    }

    /// All that every run has printed.
    pub fn log(&self) -> String {
        std::fs::read_to_string(self.path().join("log")).unwrap_or_default()
    }

    /// Checks that no run has panicked, or logged a secret.
    pub fn check_log(&self) {
        let log = self.log();
        assert!(
            ![TOKEN, "interaction-secret", "panicked"].iter().any(|text| log.contains(text)),
            "{log}"
        );
    }

    /// Waits until `text` is printed once more than it has been by the time of this call.
    pub fn logs_again(&self, text: &str) -> impl Future<Output = ()> {
        let count = move || self.log().matches(text).count();
        let earlier = count();
        eventually(text, async move || (count() > earlier).then_some(()))
    }

    /// Waits until some run has printed `text`.
    pub async fn logs(&self, text: &str) {
        eventually(text, async || self.log().contains(text).then_some(())).await;
    }
}

pub struct Bot(pub Child);

impl Bot {
    /// Starts the bot, and waits until it says that it is running.
    pub async fn start(home: &Home, mut command: Command) -> Self {
        let runs = || home.log().matches("hivewatch is running").count();
        let earlier = runs();
        let mut child = command.spawn().unwrap();
        let is_running = async || {
            assert_eq!(child.try_wait().unwrap(), None, "{}", home.log());
            (runs() > earlier).then_some(())
        };
        eventually("the bot to start", is_running).await;
        Self(child)
    }

    /// Sends SIGTERM, and waits for the end.
    pub async fn terminate(&mut self) -> ExitStatus {
        Command::new("sh")
            .args(["-c", &format!("kill {}", self.0.id().unwrap())])
            .status()
            .await
            .unwrap();
        self.0.wait().await.unwrap()
    }

    /// `kill -9`.
    pub async fn kill(&mut self) {
        self.0.kill().await.unwrap();
    }
}
