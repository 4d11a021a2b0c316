//! UHP game strings, one a line: `Base+M;InProgress;White[2];wS1;bG1 -wS1`.

use super::importer::Importer;
use super::text::{lines, strip_prefix_any_case};
use super::{Error, Game};
use crate::rules::hive::{Expansions, NotationError};

const STATES: [&str; 5] = ["NotStarted", "InProgress", "Draw", "WhiteWins", "BlackWins"];

pub fn recognises(line: &str) -> bool {
    split(line).is_ok() || strip_prefix_any_case(line, "base+").is_some()
}

pub fn read(text: &str) -> impl Iterator<Item = Result<Game, Error>> {
    lines(text).map(|(number, line)| {
        let (expansions, moves) =
            split(line).map_err(|error| Error::at_line(number, line, error))?;
        Importer::import(Some(expansions), moves).map(Game::from)
    })
}

/// A game string's type and its moves. Its state and turn are skipped, because they are often wrong.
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
    fields.next_if(|field| is_state(field));
    fields.next_if(|field| is_turn(field));
    Ok((expansions, fields))
}

fn is_state(field: &str) -> bool {
    STATES.iter().any(|state| state.eq_ignore_ascii_case(field))
}

/// Whether `field` is like `White[2]`.
fn is_turn(field: &str) -> bool {
    ["white", "black"].iter().any(|colour| strip_prefix_any_case(field, colour).is_some())
}
