//! UHP game strings, one a line: `Base+M;InProgress;White[2];wS1;bG1 -wS1`.

use super::scribe::Scribe;
use super::text::{after, lines};
use super::{Error, Game};
use crate::rules::hive::{Expansions, NotationError};

const STATES: [&str; 5] = ["NotStarted", "InProgress", "Draw", "WhiteWins", "BlackWins"];

pub fn recognises(line: &str) -> bool {
    split(line).is_ok() || after(line, "base+").is_some()
}

pub fn read(text: &str) -> impl Iterator<Item = Result<Game, Error>> {
    lines(text).map(|(number, line)| {
        let (expansions, moves) =
            split(line).map_err(|error| Error::at_line(number, line, error))?;
        Scribe::copy(Some(expansions), moves).map(Game::from)
    })
}

/// A game string's type and its moves. Its state and turn are passed over, being often wrong.
pub fn split(
    text: &str,
) -> Result<(Expansions, impl Iterator<Item = &str> + Clone), NotationError> {
    // A spreadsheet may have changed the separators, and quoted the fields.
    let separators: &[char] = if text.contains(';') { &[';'] } else { &[',', '\t'] };
    let mut fields = text
        .split(separators)
        .map(|field| field.trim().trim_matches('"'))
        .filter(|field| !field.is_empty())
        .peekable();
    let expansions = fields.next().unwrap_or_default().parse()?;
    fields.next_if(|field| STATES.iter().any(|state| state.eq_ignore_ascii_case(field)));
    fields.next_if(|field| after(field, "white").or(after(field, "black")).is_some());
    Ok((expansions, fields))
}
