//! The engine's `options` command.

#[derive(Debug, Default)]
pub struct Settings {
    free_opening: bool,
}

impl Settings {
    /// Whether games started from now on let the queen come first. UHP itself has no way to say.
    pub fn free_opening(&self) -> bool {
        self.free_opening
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

    fn lines(&self) -> Vec<String> {
        vec![format!("FreeOpening;bool;{};False", if self.free_opening { "True" } else { "False" })]
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        match name {
            "FreeOpening" => {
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
