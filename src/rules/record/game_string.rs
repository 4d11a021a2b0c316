//! UHP game strings, one a line: `Base+M;InProgress;White[2];wS1;bG1 -wS1`.

use super::importer::Importer;
use super::text::{lines, strip_prefix_any_case};
use super::{Decision, Details, Error, Recorded, link};
use crate::rules::hive::{Expansions, NotationError};

const STATES: [&str; 5] = ["NotStarted", "InProgress", "Draw", "WhiteWins", "BlackWins"];

pub fn recognises(line: &str) -> bool {
    split(line).is_ok()
        || strip_prefix_any_case(line, "base+").is_some()
        || link::game_string(line).is_some()
}

pub fn read(text: &str) -> impl Iterator<Item = Result<Recorded, Error>> {
    lines(text).map(|(number, line)| {
        let linked = link::game_string(line);
        let line = linked.as_deref().unwrap_or(line);
        let game = match (split(line), &linked) {
            (Ok((expansions, moves)), None) => Importer::import(Some(expansions), moves)?,
            (Err(error), None) => return Err(Error::at_line(number, line, error)),
            // The site lets a link leave out the game type, or call it Base whatever pieces it uses.
            (Ok((named, moves)), Some(_)) => {
                Importer::import(Some(named).filter(|named| named.added().next().is_some()), moves)?
            }
            (Err(_), Some(_)) => Importer::import(None, moves_in(fields(line)))?,
        };
        let result = fields(line).take(2).find_map(Decision::read);
        Ok((game.into(), Details { result, ..Details::default() }))
    })
}

/// A game string's type and its moves. Its state and turn are skipped, because they are often wrong.
pub fn split(
    text: &str,
) -> Result<(Expansions, impl Iterator<Item = &str> + Clone), NotationError> {
    let mut fields = fields(text);
    let expansions = fields.next().unwrap_or_default().parse()?;
    Ok((expansions, moves_in(fields)))
}

fn fields(text: &str) -> impl Iterator<Item = &str> + Clone {
    // A spreadsheet may have changed the separators, and quoted the fields.
    let separators: &[char] = if text.contains(';') { &[';'] } else { &[',', '\t'] };
    text.split(separators)
        .map(|field| field.trim().trim_matches('"'))
        .filter(|field| !field.is_empty())
}

fn moves_in<'a>(
    fields: impl Iterator<Item = &'a str> + Clone,
) -> impl Iterator<Item = &'a str> + Clone {
    let mut fields = fields.peekable();
    fields.next_if(|field| is_state(field));
    fields.next_if(|field| is_turn(field));
    fields
}

fn is_state(field: &str) -> bool {
    STATES.iter().any(|state| state.eq_ignore_ascii_case(field))
}

/// Whether `field` is like `White[2]`.
fn is_turn(field: &str) -> bool {
    ["white", "black"].iter().any(|colour| strip_prefix_any_case(field, colour).is_some())
}
