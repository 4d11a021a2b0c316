//! The command table, from which every front end learns what can be typed.
//!
//! Names and choice values here are the public interface. Their translations are in `commands.ftl`.

use super::{games, help};
use crate::ids::Language;
use crate::level::Level;
use crate::session::VACATION_DAYS;

#[derive(Clone, Copy, Debug)]
pub struct Command {
    /// The command and any subcommand: `play hive`.
    pub path: &'static str,
    pub options: &'static [Opt],
}

#[derive(Clone, Copy, Debug)]
pub struct Opt {
    pub name: &'static str,
    pub takes: Takes,
    pub required: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    /// Any text, with suggestions while it is typed.
    Text,
    OneOf(&'static [&'static str]),
    Integer {
        min: u32,
        max: u32,
    },
    Flag,
    Person,
    File,
}

/// The longest text that an option takes.
pub const LONGEST_TEXT: u16 = 100;

pub(super) const fn optional(name: &'static str, takes: Takes) -> Opt {
    Opt { name, takes, required: false }
}

const fn required(name: &'static str, takes: Takes) -> Opt {
    Opt { name, takes, required: true }
}

const fn command(path: &'static str, options: &'static [Opt]) -> Command {
    Command { path, options }
}

pub(super) const LEVEL: Takes = Takes::OneOf(&Level::KEYS);
pub(super) const CLOCK: Opt = optional("clock", Takes::Text);
pub(super) const THREAD: Opt = optional("thread", Takes::Flag);
const HOUR: Takes = Takes::Integer { min: 0, max: 23 };
pub(super) const RATED: Opt = optional("rated", Takes::Flag);
const GAME: Takes = Takes::OneOf(games::KEYS);
const NUMBER: Opt = optional("number", Takes::Integer { min: 1, max: u32::MAX });
const PLAYER: Opt = optional("player", Takes::Person);

pub const COMMANDS: &[Command] = &[
    command("play hive", games::hive::OPTIONS),
    command("play nightwatch", games::nightwatch::OPTIONS),
    command("join", &[]),
    command(
        "move",
        &[
            required("what", Takes::Text),
            optional("where", Takes::Text),
            optional("take", Takes::Text),
        ],
    ),
    command("board", &[]),
    command("resign", &[]),
    command("draw", &[]),
    command("undo", &[]),
    command("export", &[]),
    command("games", &[]),
    command("leaderboard", &[optional("game", GAME), optional("season", Takes::Text)]),
    command("profile", &[PLAYER]),
    command("help", &[optional("topic", Takes::OneOf(help::TOPICS))]),
    command("settings show", &[]),
    command("settings timezone", &[required("zone", Takes::Text)]),
    command("settings quiet", &[required("from", HOUR), required("until", HOUR)]),
    command("settings reminders", &[required("by", Takes::OneOf(&["channel", "dm", "off"]))]),
    command(
        "settings vacation",
        &[required("days", Takes::Integer { min: 0, max: VACATION_DAYS as u32 })],
    ),
    command("settings challenges", &[required("allow", Takes::Flag)]),
    command("settings forget", &[]),
    command("admin standings", &[required("game", GAME), optional("show", Takes::Flag)]),
    command("admin season", &[]),
    command("admin end", &[NUMBER]),
    command("admin void", &[NUMBER, PLAYER]),
    command("admin restore", &[NUMBER, PLAYER]),
    command("admin cap", &[required("games", Takes::Integer { min: 0, max: 1000 })]),
    command("admin expansions", &[required("expansions", games::hive::EXPANSIONS)]),
    command("admin threads", &[required("always", Takes::Flag)]),
    command("admin clock", &[required("clock", Takes::Text)]),
    command("admin language", &[required("language", Takes::OneOf(&["en", "ja", "auto"]))]),
];

/// The command that only admins should be offered.
pub const ADMIN: &str = "admin";

/// A name and a description, in one language.
#[derive(Clone, Debug)]
pub struct Wording {
    pub name: String,
    pub description: String,
}

/// The wording of a command or subcommand, given its whole `path`.
pub fn wording(language: Language, path: &str) -> Wording {
    let key = format!("command-{}", path.replace(' ', "-"));
    Wording { name: say!(language, format!("{key}.name")), description: say!(language, key) }
}

impl Command {
    pub fn option_wording(&self, language: Language, option: &Opt) -> Wording {
        Wording {
            name: say!(language, format!("option-{}", option.name)),
            description: say!(
                language,
                format!("command-{}.{}", self.path.replace(' ', "-"), option.name)
            ),
        }
    }
}

/// What one of an option's fixed choices is shown as.
pub fn choice_label(language: Language, value: &str) -> String {
    say!(language, format!("choice-{value}"))
}
