//! Talking to a UHP engine.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

pub struct Engine {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Engine {
    /// Starts the engine at `path`, with `uhp` as its argument.
    pub fn start(path: &str) -> Self {
        let command =
            Command::new(path).arg("uhp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = command.unwrap_or_else(|error| panic!("cannot start {path}: {error}"));
        let (input, output) =
            (process.stdin.take().unwrap(), BufReader::new(process.stdout.take().unwrap()));
        let mut engine = Self { process, input, output };
        engine.reply();
        engine
    }

    /// The last line of the reply to `command`, which must not be an error.
    pub fn ask(&mut self, command: &str) -> String {
        let reply = self.try_ask(command);
        assert!(
            !reply.starts_with("err") && !reply.starts_with("invalidmove"),
            "{command}: {reply}"
        );
        reply
    }

    pub fn try_ask(&mut self, command: &str) -> String {
        writeln!(self.input, "{command}").unwrap();
        self.reply()
    }

    fn reply(&mut self) -> String {
        let lines = (&mut self.output).lines().map(Result::unwrap);
        lines.take_while(|line| line.trim() != "ok").last().unwrap_or_default()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
