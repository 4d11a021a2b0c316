//! BoardSpace's SGF, which logs what the players' hands did rather than their moves.
//!
//! The text is split into [`properties`], which are gathered into a [`log`] of confirmed turns for each
//! game, which [`replay`] plays through the rules.

mod log;
mod properties;
mod replay;

use self::log::Log;
use self::properties::Properties;
use super::text::strip_prefix_any_case;
use super::{Error, Recorded};

pub fn recognises(line: &str) -> bool {
    match line.strip_prefix('(') {
        Some(rest) => rest.is_empty() || rest.trim_start().starts_with(';'),
        None => strip_prefix_any_case(line, "GM[").is_some(),
    }
}

pub fn read(text: &str) -> impl Iterator<Item = Result<Recorded, Error>> {
    let mut properties = Properties::new(text).peekable();
    let mut logs = std::iter::from_fn(move || Log::read(&mut properties)).peekable();
    std::iter::from_fn(move || {
        let mut log = logs.next()?;
        // The site sometimes saves a game twice in one file, and the longer copy is the one to keep.
        while let Some(copy) = logs.next_if(|next| next.is_copy_of(&log)) {
            if copy.turns().len() >= log.turns().len() {
                log = copy;
            }
        }
        Some(replay::replay(&log).map(|game| (game, log.details())))
    })
}
