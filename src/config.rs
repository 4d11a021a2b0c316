//! The operator's settings: the environment, over `config.toml`, over the defaults.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Deserializer};
use tracing::Level;

use crate::computer::review::Budget;
use crate::discord::{self, Shards, Token};
use crate::host::{self, Limits, Thinking};
use crate::level;
use crate::rules::record;
use crate::store::Backend;

const DEFAULT_FILE: &str = "config.toml";
const LARGEST_FILE: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {}: {source}", path.display())]
    Unreadable { path: PathBuf, source: std::io::Error },
    #[error("{}, line {line}: {reason}. config.example.toml explains every setting", path.display())]
    Invalid { path: PathBuf, line: usize, reason: String },
    #[error("{setting} must be {expected}")]
    OutOfRange { setting: &'static str, expected: &'static str },
    #[error(
        "there is no Discord token. Set DISCORD_TOKEN to the token from your application's Bot page \
         at https://discord.com/developers/applications, or try `hivewatch playground`, which needs none"
    )]
    NoToken,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub token: Option<Token>,
    pub database_url: String,
    pub api_url: Option<String>,
    pub request_timeout_seconds: f64,
    #[serde(deserialize_with = "parsed")]
    pub log: Level,
    pub monitor_address: Option<SocketAddr>,
    pub shards: Shards,
    pub limits: Limits,
    pub computer: Thinking,
}

/// Reads a value by its `FromStr`, which for a log level ignores case.
fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    deserializer: D,
) -> Result<T, D::Error> {
    String::deserialize(deserializer)?.trim().parse().map_err(serde::de::Error::custom)
}

/// Corrects what TOML would refuse in a line: a trailing semicolon, and a name or a keyword that is not
/// in lower case. Other values keep their case.
fn normalise_line(line: &str) -> String {
    let line = line.trim().trim_end_matches([';', ' ', '\t']);
    match line.split_once('=') {
        Some((name, value)) if !is_keyword(value) => format!("{}={value}", name.to_lowercase()),
        _ => line.to_lowercase(),
    }
}

/// Whether a value, quoted or not, is a boolean or a computer's level.
fn is_keyword(value: &str) -> bool {
    let word = value.trim().trim_matches(['"', '\'']).to_lowercase();
    word == "true" || word == "false" || level::Level::from_key(&word).is_some()
}

/// Fails, saying what `setting` must be, unless it `is_valid`.
fn require(is_valid: bool, setting: &'static str, expected: &'static str) -> Result<(), Error> {
    if is_valid { Ok(()) } else { Err(Error::OutOfRange { setting, expected }) }
}

impl Default for Config {
    fn default() -> Self {
        Self {
            token: None,
            database_url: "sqlite://hivewatch.db".into(),
            api_url: None,
            request_timeout_seconds: 10.0,
            log: Level::INFO,
            monitor_address: None,
            shards: Shards::default(),
            limits: Limits::default(),
            computer: Thinking::default(),
        }
    }
}

impl Config {
    /// Reads the file at `path`, or else `config.toml` if there is one, and then the environment.
    pub fn load(
        path: Option<&Path>,
        environment: impl Fn(&str) -> Option<String>,
    ) -> Result<Self, Error> {
        let default_path = Path::new(DEFAULT_FILE);
        let mut config = match path {
            Some(path) => Self::read(path)?,
            None if default_path.exists() => Self::read(default_path)?,
            None => Self::default(),
        };
        let variable = |name| {
            environment(name).map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
        };
        config.token = variable("DISCORD_TOKEN").map(Token::from).or(config.token);
        config.database_url = variable("DATABASE_URL").unwrap_or(config.database_url);
        config.api_url = variable("HIVEWATCH_API_URL").or(config.api_url);
        config.check()?;
        Ok(config)
    }

    fn read(path: &Path) -> Result<Self, Error> {
        let unreadable = |source| Error::Unreadable { path: path.into(), source };
        let mut bytes = vec![];
        File::open(path)
            .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes))
            .map_err(unreadable)?;
        if bytes.len() as u64 > LARGEST_FILE {
            return Err(unreadable(std::io::Error::other(
                "it is larger than 1 MB, so it is not a settings file",
            )));
        }
        Self::parse(&record::decode_as_typed(&bytes), path)
    }

    fn parse(text: &str, path: &Path) -> Result<Self, Error> {
        let text = text.lines().map(normalise_line).collect::<Vec<_>>().join("\n");
        toml::from_str(&text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let before = text.get(..offset).unwrap_or_default();
            Error::Invalid {
                path: path.into(),
                line: before.matches('\n').count() + 1,
                // The error's full form is not used, because it quotes a line that may hold the token.
                reason: error.message().trim().into(),
            }
        })
    }

    fn check(&self) -> Result<(), Error> {
        let own_shards = self.shards.own();
        let shards_exist = !own_shards.is_empty() && *own_shards.end() < self.shards.total;
        require(shards_exist, "[shards]", "such that first ≤ last < total")?;

        let is_sqlite = matches!(Backend::of(&self.database_url), Ok(Backend::Sqlite));
        let owns_every_shard = own_shards == (0..=self.shards.total.saturating_sub(1));
        require(
            !is_sqlite || owns_every_shard,
            "database_url",
            "PostgreSQL, for processes to share the shards",
        )?;

        require(
            (0.001..=600.0).contains(&self.computer.think_seconds),
            "think_seconds",
            "from 0.001 to 600",
        )?;
        require((1..=64).contains(&self.computer.threads), "threads", "from 1 to 64")?;
        require(self.limits.challenge_days > 0, "challenge_days", "at least 1")?;

        let was_decoded = !self.database_url.contains(char::REPLACEMENT_CHARACTER);
        require(was_decoded, "database_url", "saved as UTF-8, since it is not all ASCII")?;

        if let Some(url) = &self.api_url {
            let is_http = url.starts_with("http://") || url.starts_with("https://");
            require(is_http, "api_url (HIVEWATCH_API_URL)", "an http:// or https:// address")?;
        }
        require(
            (0.1..=120.0).contains(&self.request_timeout_seconds),
            "request_timeout_seconds",
            "from 0.1 to 120",
        )
    }

    fn request_timeout(&self) -> Duration {
        Duration::from_secs_f64(self.request_timeout_seconds)
    }

    pub fn discord_settings(&self) -> Result<discord::Settings, Error> {
        let token = self.token.clone().filter(|token| !token.is_empty()).ok_or(Error::NoToken)?;
        Ok(discord::Settings {
            token,
            api_url: self.api_url.clone(),
            request_timeout: self.request_timeout(),
            shards: self.shards,
        })
    }

    pub fn host_settings(&self) -> host::Settings {
        host::Settings {
            // Sending one notice takes at most three requests.
            lease: 3 * self.request_timeout() + Duration::from_secs(2),
            longest_silence: Duration::from_secs(8),
            limits: self.limits,
            thinking: self.computer,
            review: Budget::FULL,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXAMPLE: &str = include_str!("../config.example.toml");

    fn parse(text: &str) -> Result<Config, Error> {
        Config::parse(text, Path::new("config.toml"))
    }

    #[test]
    fn the_example_holds_the_defaults() {
        assert_eq!(parse(EXAMPLE).unwrap(), Config::default());
    }

    #[test]
    fn the_example_has_every_setting() {
        let switched_on = EXAMPLE.lines().map(|line| {
            line.strip_prefix('#').filter(|rest| !rest.starts_with(' ')).unwrap_or(line)
        });
        let all_set = format!("{:?}", parse(&switched_on.collect::<Vec<_>>().join("\n")).unwrap());
        assert!(!all_set.contains("None"), "{all_set}");
        let fields = all_set.split([' ', '(']).filter_map(|word| word.strip_suffix(':'));
        for field in fields {
            assert!(
                EXAMPLE.contains(&format!("{field} = ")) || EXAMPLE.contains(&format!("[{field}]")),
                "{field}"
            );
        }
    }

    #[test]
    fn the_environment_beats_the_file() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "token = 'from-file'\ndatabase_url = 'sqlite://file.db'").unwrap();
        let config = Config::load(Some(file.path()), |name| {
            (name == "DISCORD_TOKEN").then(|| "Bot from-env\n".into())
        })
        .unwrap();
        assert_eq!(config.token, Some("from-env".to_owned().into()));
        assert_eq!(config.database_url, "sqlite://file.db");
    }

    #[test]
    fn a_file_saved_by_any_editor_is_read() {
        let text =
            "\u{FEFF}# Réglages\r\n\r\nLOG = 'WARN' ;\r\n  Database_URL = 'sqlite://Jeux.db'  \r\n";
        let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let latin1 = text.chars().skip(1).map(|c| c as u8).collect();
        for bytes in [text.as_bytes().to_vec(), utf16, latin1] {
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, bytes).unwrap();
            let config = Config::load(Some(file.path()), |_| None).unwrap();
            assert_eq!(
                (config.log, config.database_url.as_str()),
                (Level::WARN, "sqlite://Jeux.db")
            );
        }
    }

    #[test]
    fn a_mistake_is_located_without_quoting_the_token() {
        let error = parse("\n\ndatabse_url = 'x'").unwrap_err().to_string();
        assert!(
            error.contains("line 3")
                && error.contains("databse_url")
                && error.contains("database_url"),
            "{error}"
        );
        let error = parse("token = secret.value").unwrap_err().to_string();
        assert!(error.contains("line 1") && !error.contains("secret"), "{error}");
    }

    #[test]
    fn a_level_is_read_by_its_number_or_its_name() {
        let read =
            |typed: &str| Config::parse(&format!("[computer]\nstand_in = {typed}"), Path::new("c"));
        for typed in ["3", "\"3\"", "\"Easy\""] {
            assert_eq!(read(typed).unwrap().computer.stand_in, level::Level::Easy);
        }
        assert!(read("11").unwrap_err().to_string().contains("from 1 to 10"));
    }
}
