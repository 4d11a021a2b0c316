//! The engine's `options` command.

use crate::computer::hive::Engine;

/// A whole-number option: its name, default and greatest value. The least is 1.
struct Count(&'static str, usize, usize);

const THREADS: Count = Count("NumThreads", 1, 64);
const TABLE_SIZE: Count = Count("TableSizeMiB", 32, 4096);
const FREE_OPENING: &str = "FreeOpening";

impl Count {
    fn line(&self, value: usize) -> String {
        let Self(name, default, most) = self;
        format!("{name};int;{value};{default};1;{most}")
    }

    fn read(&self, text: &str) -> Result<usize, String> {
        let Self(name, _, most) = *self;
        text.parse()
            .ok()
            .filter(|value| (1..=most).contains(value))
            .ok_or_else(|| format!("{name} must be from 1 to {most}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    threads: usize,
    table_megabytes: usize,
    free_opening: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { threads: THREADS.1, table_megabytes: TABLE_SIZE.1, free_opening: false }
    }
}

impl Settings {
    /// Whether games started from now on let the queen come first. UHP itself has no way to say.
    pub fn free_opening(&self) -> bool {
        self.free_opening
    }

    pub fn engine(&self) -> Engine {
        Engine::new(self.table_megabytes, self.threads)
    }

    pub fn execute(&mut self, argument: &str) -> Result<String, String> {
        let name = match argument.split_whitespace().collect::<Vec<_>>()[..] {
            [] => return Ok(self.lines().join("\n")),
            ["get", name] => name,
            ["set", name, value] => self.set(name, value).map(|()| name)?,
            _ => return Err("use `options`, `options get NAME` or `options set NAME VALUE`".into()),
        };
        self.lines()
            .into_iter()
            .find(|line| line.split(';').next() == Some(name))
            .ok_or_else(unknown)
    }

    fn lines(&self) -> [String; 3] {
        let free_opening = format!(
            "{FREE_OPENING};bool;{};False",
            if self.free_opening { "True" } else { "False" }
        );
        [THREADS.line(self.threads), TABLE_SIZE.line(self.table_megabytes), free_opening]
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        match name {
            _ if name == THREADS.0 => self.threads = THREADS.read(value)?,
            _ if name == TABLE_SIZE.0 => self.table_megabytes = TABLE_SIZE.read(value)?,
            FREE_OPENING => {
                self.free_opening =
                    value.to_ascii_lowercase().parse().map_err(|_| "it must be True or False")?
            }
            _ => return Err(unknown()),
        }
        Ok(())
    }
}

fn unknown() -> String {
    "there is no such option: `options` lists them".into()
}
