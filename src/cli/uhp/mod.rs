//! `hivewatch uhp`: the Universal Hive Protocol, on the same rules as the bot.

mod commands;
mod interrupt;
mod options;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;

use self::commands::{Error, Reply, Server};
use self::interrupt::Interrupt;
use crate::rules::record;

/// This is far more than the longest game string that is accepted.
const LONGEST_LINE: u64 = 1 << 20;

pub fn run() -> io::Result<()> {
    serve(io::stdin().lock(), io::stdout().lock(), Interrupt::on_ctrl_c()?)
}

/// Answers commands until `exit` or the end of the input.
pub fn serve(
    mut input: impl BufRead,
    mut output: impl Write,
    interrupt: Arc<Interrupt>,
) -> io::Result<()> {
    let mut server = Server::new(interrupt);
    write_reply(&mut output, server.execute("info", ""))?;
    while let Some(line) = read_line(&mut input)? {
        let reply = match line {
            Line::TooLong => Err(Error::other("the line is longer than 1 MB")),
            Line::Text(text) => {
                let text = text.trim();
                let (command, argument) =
                    text.split_once(char::is_whitespace).unwrap_or((text, ""));
                if command.eq_ignore_ascii_case("exit") {
                    break;
                }
                server.execute(&command.to_ascii_lowercase(), argument.trim())
            }
        };
        write_reply(&mut output, reply)?;
    }
    Ok(())
}

enum Line {
    Text(String),
    /// The line was skipped, so that it could not fill the memory.
    TooLong,
}

/// The next line that is not blank, or `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = vec![];
    while bytes.trim_ascii().is_empty() {
        bytes.clear();
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
    }
    if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Line::TooLong));
    }
    Ok(Some(Line::Text(record::decode(&bytes).into_owned())))
}

/// Every reply ends with a line that says `ok`, even an error.
fn write_reply(output: &mut impl Write, reply: Reply) -> io::Result<()> {
    let text = reply.unwrap_or_else(|error| error.to_string());
    if !text.is_empty() {
        writeln!(output, "{text}")?;
    }
    writeln!(output, "ok")?;
    output.flush()
}
