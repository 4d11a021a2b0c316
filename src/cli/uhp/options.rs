//! The engine's `options` command.

use crate::computer::hive::Engine;
use crate::level::Level;

/// An option whose value is a whole number, at least 1.
struct IntOption {
    name: &'static str,
    default: usize,
    max: usize,
}

const THREADS: IntOption = IntOption { name: "NumThreads", default: 1, max: 64 };
const TABLE_SIZE: IntOption = IntOption { name: "TableSizeMiB", default: 32, max: 4096 };
const LEVEL: IntOption =
    IntOption { name: "Level", default: Level::ALL.len(), max: Level::ALL.len() };
const FREE_OPENING: &str = "FreeOpening";

impl IntOption {
    /// The protocol's description of the option, when it is set to `value`.
    fn line(&self, value: usize) -> String {
        let Self { name, default, max } = self;
        format!("{name};int;{value};{default};1;{max}")
    }

    fn parse(&self, text: &str) -> Result<usize, String> {
        match text.parse() {
            Ok(value) if (1..=self.max).contains(&value) => Ok(value),
            _ => Err(format!("{} must be from 1 to {}", self.name, self.max)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    threads: usize,
    table_megabytes: usize,
    free_opening: bool,
    level: Level,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            threads: THREADS.default,
            table_megabytes: TABLE_SIZE.default,
            free_opening: false,
            level: Level::Best,
        }
    }
}

impl Settings {
    /// Whether games started from now on let the queen come first. UHP itself has no way to say.
    pub fn free_opening(&self) -> bool {
        self.free_opening
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn engine(&self) -> Engine {
        Engine::new(self.table_megabytes, self.threads)
    }

    /// Lists, gets or sets options, and returns the lines that describe them.
    pub fn execute(&mut self, argument: &str) -> Result<String, String> {
        let name = match argument.split_whitespace().collect::<Vec<_>>()[..] {
            [] => return Ok(self.lines().join("\n")),
            ["get", name] => name,
            ["set", name, value] => {
                self.set(name, value)?;
                name
            }
            _ => return Err("use `options`, `options get NAME` or `options set NAME VALUE`".into()),
        };
        self.lines()
            .into_iter()
            .find(|line| line.split(';').next() == Some(name))
            .ok_or_else(unknown)
    }

    fn lines(&self) -> [String; 4] {
        let free_opening = format!(
            "{FREE_OPENING};bool;{};False",
            if self.free_opening { "True" } else { "False" }
        );
        [
            THREADS.line(self.threads),
            TABLE_SIZE.line(self.table_megabytes),
            free_opening,
            LEVEL.line(self.level.number()),
        ]
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        if name == THREADS.name {
            self.threads = THREADS.parse(value)?;
        } else if name == TABLE_SIZE.name {
            self.table_megabytes = TABLE_SIZE.parse(value)?;
        } else if name == LEVEL.name {
            self.level = Level::from_number(LEVEL.parse(value)?).unwrap_or(self.level);
        } else if name == FREE_OPENING {
            self.free_opening =
                value.to_ascii_lowercase().parse().map_err(|_| "it must be True or False")?;
        } else {
            return Err(unknown());
        }
        Ok(())
    }
}

fn unknown() -> String {
    "there is no such option: `options` lists them".into()
}
