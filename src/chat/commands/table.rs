//! Every command, with its options and what reads them.
//!
//! Names and choice values here are the public interface. Their translations are in `commands.ftl`.

use std::ops::RangeInclusive;

use super::invocation::Invocation;
use super::parse::{self, Command};
use super::parse_event;
use crate::chat::base::{HelpTopic, Showing};
use crate::chat::handlers::admin::AdminCommand;
use crate::chat::handlers::events::{EventCommand, Verb};
use crate::chat::handlers::export::Format;
use crate::chat::handlers::settings::SettingsCommand;
use crate::level::Level;
use crate::rules::Kind;
use crate::rules::record::MOST_TURNS;
use crate::session::{Offer, VACATION_DAYS};
use crate::setup::{OPENINGS, opening_value};
use crate::tournament::{FormatKind, Structure};

type Parse = fn(&Invocation) -> parse::Result<Command>;

#[derive(Clone, Copy, Debug)]
pub struct CommandSpec {
    /// The command and any subcommand: `play hive`.
    pub path: &'static str,
    pub options: &'static [OptionSpec],
    pub(super) parse: Parse,
}

#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub takes: Takes,
    pub required: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Takes {
    Text,
    OneOf(fn() -> Vec<&'static str>),
    Integer { min: u32, max: u32 },
    Flag,
    Person,
    Role,
    File,
}

impl OptionSpec {
    /// The most characters that it takes, if it is text.
    pub fn longest(&self) -> u16 {
        if self.name == "moves" { 1_000 } else { 100 }
    }

    /// Whether the bot makes suggestions while it is typed.
    pub fn has_suggestions(&self) -> bool {
        parse::completion(&Invocation::default(), self.name).is_some()
    }
}

impl CommandSpec {
    /// The path without its subcommand.
    pub fn family(&self) -> &'static str {
        self.path.split_once(' ').map_or(self.path, |(family, _)| family)
    }
}

/// The command that only admins should be offered.
pub const ADMIN: &str = "admin";
/// The command that is also offered in a direct message.
pub const DIRECT: &str = "games";

const fn optional(name: &'static str, takes: Takes) -> OptionSpec {
    OptionSpec { name, takes, required: false }
}

const fn required(name: &'static str, takes: Takes) -> OptionSpec {
    OptionSpec { name, takes, required: true }
}

const fn command(path: &'static str, options: &'static [OptionSpec], parse: Parse) -> CommandSpec {
    CommandSpec { path, options, parse }
}

const fn within(range: RangeInclusive<usize>) -> Takes {
    Takes::Integer { min: *range.start() as u32, max: *range.end() as u32 }
}

const fn within_bytes(range: RangeInclusive<u8>) -> Takes {
    Takes::Integer { min: *range.start() as u32, max: *range.end() as u32 }
}

const GAME: Takes = Takes::OneOf(|| Kind::ALL.iter().map(|kind| kind.key()).collect());
const LEADERBOARD: Takes =
    Takes::OneOf(|| Kind::ALL.iter().map(|kind| kind.key()).chain([parse::PUZZLES]).collect());
const LEVEL: Takes = Takes::OneOf(|| Level::ALL.map(Level::key).into());
const TOPIC: Takes = Takes::OneOf(|| HelpTopic::all().map(HelpTopic::key).collect());
const EXPANSIONS: Takes = Takes::OneOf(|| vec!["none", "M", "L", "P", "ML", "MP", "LP", "MLP"]);
const OPENING: Takes = Takes::OneOf(|| OPENINGS.map(opening_value).into());
const SHOWING: Takes = Takes::OneOf(|| Showing::ALL.map(Showing::key).into());
const FORMAT: Takes = Takes::OneOf(|| Format::ALL.map(Format::key).into());
const HOUR: Takes = Takes::Integer { min: 0, max: 23 };

const CLOCK: OptionSpec = optional("clock", Takes::Text);
const RATED: OptionSpec = optional("rated", Takes::Flag);
const THREAD: OptionSpec = optional("thread", Takes::Flag);
const TAKEBACKS: OptionSpec = optional("takebacks", Takes::Flag);
const VACATION: OptionSpec = optional("vacation", Takes::Flag);
const NUMBER: OptionSpec = optional("number", Takes::Integer { min: 1, max: u32::MAX });
const PLAYER: OptionSpec = optional("player", Takes::Person);

const PLAY_HIVE: &[OptionSpec] = &[
    optional("opponent", Takes::Person),
    optional("computer", LEVEL),
    optional("expansions", EXPANSIONS),
    optional("opening", OPENING),
    optional("colour", Takes::OneOf(|| vec!["white", "black", "random"])),
    optional("record", Takes::File),
    CLOCK,
    RATED,
    THREAD,
    TAKEBACKS,
    VACATION,
];

const PLAY_NIGHTWATCH: &[OptionSpec] = &[
    optional("players", Takes::Integer { min: 2, max: 4 }),
    optional("opponent", Takes::Person),
    optional("opponent2", Takes::Person),
    optional("opponent3", Takes::Person),
    optional("computers", Takes::Integer { min: 0, max: 3 }),
    optional("level", LEVEL),
    optional("scores", Takes::OneOf(|| vec!["hidden", "open"])),
    CLOCK,
    RATED,
    THREAD,
    TAKEBACKS,
    VACATION,
];

const EVENT: OptionSpec = optional("event", Takes::Text);

const EVENT_CREATE: &[OptionSpec] = &[
    required("name", Takes::Text),
    required("game", GAME),
    required("format", Takes::OneOf(|| FormatKind::ALL.map(FormatKind::key).into())),
    CLOCK,
    RATED,
    optional("expansions", EXPANSIONS),
    optional("opening", OPENING),
    optional("players", within(Structure::TABLE_SIZES)),
    optional("games", within_bytes(Structure::GAMES)),
    optional("rounds", within_bytes(Structure::ROUNDS)),
    optional("division", within(Structure::DIVISION_SIZES)),
    optional("seats", within(Structure::SEATS)),
    optional("starts", Takes::Integer { min: 1, max: 60 }),
    optional("repeat", Takes::Flag),
    TAKEBACKS,
    VACATION,
    optional("seeds", Takes::File),
];

const EVENT_RESULT: &[OptionSpec] = &[
    required("outcome", Takes::OneOf(|| vec!["win", "draw", "forfeit", "played"])),
    NUMBER,
    PLAYER,
];

const MOVE: &[OptionSpec] =
    &[required("what", Takes::Text), optional("where", Takes::Text), optional("take", Takes::Text)];

pub const COMMANDS: &[CommandSpec] = &[
    command("play hive", PLAY_HIVE, parse::play_hive),
    command("play nightwatch", PLAY_NIGHTWATCH, parse::play_nightwatch),
    command("join", &[], |_| Ok(Command::Join)),
    command("move", MOVE, |given| Ok(Command::Move(parse::move_text(given)))),
    command("board", &[], |_| Ok(Command::Board)),
    command("resign", &[], |_| Ok(Command::Resign)),
    command("draw", &[], |_| Ok(Command::Offer(Offer::Draw))),
    command("undo", &[], |_| Ok(Command::Offer(Offer::Undo))),
    command("export", &[NUMBER, optional("format", FORMAT)], parse::export),
    command(
        "explore",
        &[
            NUMBER,
            optional("record", Takes::File),
            optional("after", within(0..=MOST_TURNS)),
            optional("moves", Takes::Text),
        ],
        parse::explore,
    ),
    command("review", &[NUMBER, optional("record", Takes::File)], parse::review),
    command("puzzle", &[optional("which", Takes::OneOf(|| vec!["daily", "next"]))], parse::puzzle),
    command("learn", &[optional("game", GAME)], parse::learn),
    command("games", &[optional("show", SHOWING), PLAYER], parse::games),
    command(
        "leaderboard",
        &[optional("game", LEADERBOARD), optional("season", Takes::Text)],
        parse::leaderboard,
    ),
    command("profile", &[PLAYER], parse::profile),
    command("help", &[optional("topic", TOPIC)], parse::help),
    command("event create", EVENT_CREATE, parse_event::create),
    command("event join", &[EVENT], |given| parse_event::about(given, Verb::Join)),
    command("event leave", &[EVENT], |given| parse_event::about(given, Verb::Leave)),
    command("event show", &[EVENT], |given| parse_event::about(given, Verb::Show)),
    command("event list", &[], |_| Ok(Command::Event(EventCommand::List))),
    command("event export", &[EVENT], |given| parse_event::about(given, Verb::Export)),
    command("event start", &[EVENT], |given| parse_event::about(given, Verb::Start)),
    command("event cancel", &[EVENT], |given| parse_event::about(given, Verb::Cancel)),
    command("event remove", &[required("player", Takes::Person), EVENT], parse_event::remove),
    command("event result", EVENT_RESULT, parse_event::result),
    command("settings show", &[], |_| Ok(Command::Settings(SettingsCommand::Show))),
    command("settings timezone", &[required("zone", Takes::Text)], parse::settings_timezone),
    command(
        "settings quiet",
        &[required("from", HOUR), required("until", HOUR)],
        parse::settings_quiet,
    ),
    command(
        "settings reminders",
        &[required("by", Takes::OneOf(|| vec!["channel", "dm", "off"]))],
        parse::settings_reminders,
    ),
    command(
        "settings pings",
        &[required("when", Takes::OneOf(|| vec!["always", "awake"]))],
        parse::settings_pings,
    ),
    command("settings confirm", &[required("ask", Takes::Flag)], parse::settings_confirm),
    command(
        "settings vacation",
        &[required("days", Takes::Integer { min: 0, max: VACATION_DAYS as u32 })],
        parse::settings_vacation,
    ),
    command("settings challenges", &[required("allow", Takes::Flag)], parse::settings_challenges),
    command("settings forget", &[], |_| Ok(Command::Settings(SettingsCommand::Forget))),
    command(
        "admin standings",
        &[required("game", GAME), optional("show", Takes::Flag)],
        parse::admin_standings,
    ),
    command("admin results", &[optional("show", Takes::Flag)], parse::admin_results),
    command("admin puzzles", &[optional("show", Takes::Flag)], parse::admin_puzzles),
    command("admin organisers", &[optional("role", Takes::Role)], parse::admin_organisers),
    command("admin season", &[], |_| Ok(Command::Admin(AdminCommand::CloseSeason))),
    command("admin end", &[NUMBER], parse::admin_end),
    command("admin void", &[NUMBER, PLAYER], |given| parse::admin_void(given, true)),
    command("admin restore", &[NUMBER, PLAYER], |given| parse::admin_void(given, false)),
    command(
        "admin cap",
        &[required("games", Takes::Integer { min: 0, max: 1000 })],
        parse::admin_cap,
    ),
    command("admin expansions", &[required("expansions", EXPANSIONS)], parse::admin_expansions),
    command("admin opening", &[required("opening", OPENING)], parse::admin_opening),
    command("admin threads", &[required("always", Takes::Flag)], parse::admin_threads),
    command("admin clock", &[required("clock", Takes::Text)], parse::admin_clock),
    command(
        "admin language",
        &[required("language", Takes::OneOf(|| vec!["en", "ja", "auto"]))],
        parse::admin_language,
    ),
];
