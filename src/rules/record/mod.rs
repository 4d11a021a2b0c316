//! Reading games that were written down, here or on other sites.
//!
//! ```
//! use hivewatch::rules::record;
//!
//! let text = record::decode(b"Base;InProgress;White[2];wG3;bQ wG3-\r\nBase;;;wQ;wQ wQ-\r\n");
//! let games: Vec<_> = record::read(&text).collect();
//! assert_eq!(games[0].as_ref().unwrap().record(), "Base;InProgress;White[2];wG1;bQ wG1-\n");
//! assert!(games[1].as_ref().unwrap_err().to_string().starts_with("move 2 (wQ wQ-)"));
//! ```

mod details;
mod error;
mod game_string;
mod importer;
mod link;
mod nightwatch;
mod pgn;
mod sgf;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use details::{Date, Decision, Details};
pub use error::{Error, Place, Reason};
pub(crate) use game_string::split as split_game_string;
pub(crate) use pgn::write as write_pgn;
pub use text::decode;
pub(crate) use text::decode_as_typed;

use super::Game;

/// The most turns that a game in a record may have. The longest of 6,517 real games had 385.
pub const MOST_TURNS: usize = 5_000;

/// A game, with whatever else its record says of it.
pub(crate) type Recorded = (Game, Details);

/// Reads each game in `text`, and checks it against the rules. A bad game does not stop the rest, and
/// text that holds none gives one error.
///
/// The format is recognised from the content: UHP game strings or hivegame.com's links to them, one a
/// line; BoardSpace SGF; PGN or a bare list of moves; or Night Watch records. Hive is read with the free
/// opening, and on past any repetition.
pub fn read(text: &str) -> impl Iterator<Item = Result<Game, Error>> {
    read_with_details(text).map(|recorded| recorded.map(|(game, _)| game))
}

pub(crate) fn read_with_details(text: &str) -> impl Iterator<Item = Result<Recorded, Error>> {
    let mut games = read_in_recognised_format(text).peekable();
    let no_game =
        if games.peek().is_none() { Some(Err(Reason::UnknownFormat.into())) } else { None };
    games.chain(no_game)
}

/// Reads all of `text` in the format of the first line that any format recognises.
fn read_in_recognised_format(text: &str) -> Box<dyn Iterator<Item = Result<Recorded, Error>> + '_> {
    for (_, line) in text::lines(text) {
        if game_string::recognises(line) {
            return Box::new(game_string::read(text));
        } else if nightwatch::recognises(line) {
            return Box::new(nightwatch::read(text).map(|game| Ok((game?, Details::default()))));
        } else if sgf::recognises(line) {
            return Box::new(sgf::read(text));
        } else if pgn::recognises(line) {
            return Box::new(pgn::read(text));
        }
    }
    Box::new(std::iter::empty())
}
