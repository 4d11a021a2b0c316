//! PGN as Mzinga and hivegame.com write it: tags, then one numbered line a turn.

use super::error::excerpt;
use super::importer::Importer;
use super::text::lines;
use super::{Error, Game, MOST_TURNS, Reason};
use crate::rules::hive::Notation;

pub fn recognises(line: &str) -> bool {
    tag(line).is_some() || numbered(line).is_some_and(|(_, text)| text.parse::<Notation>().is_ok())
}

pub fn read(text: &str) -> impl Iterator<Item = Result<Game, Error>> {
    let mut lines = lines(text).map(|(_, line)| line).peekable();
    std::iter::from_fn(move || {
        let mut game = WrittenGame::default();
        while let Some(line) = lines.next_if(|line| !game.ends_before(line)) {
            game.add_line(line);
        }
        if game.has_tags || !game.moves.is_empty() { Some(game.import()) } else { None }
    })
}

/// What has been read of one game.
#[derive(Default)]
struct WrittenGame<'a> {
    game_type: Option<&'a str>,
    has_tags: bool,
    moves: Vec<&'a str>,
}

impl<'a> WrittenGame<'a> {
    /// Whether `line` begins the next game: it is a tag or a turn 1 after some moves, or a second
    /// `GameType`.
    fn ends_before(&self, line: &str) -> bool {
        let has_moves = !self.moves.is_empty();
        match tag(line) {
            Some((name, _)) => has_moves || self.game_type.is_some() && is_game_type(name),
            None => has_moves && matches!(numbered(line), Some(("1", _))),
        }
    }

    /// Keeps one move more than is allowed, which is enough for the game to be refused.
    fn add_line(&mut self, line: &'a str) {
        if let Some((name, value)) = tag(line) {
            self.has_tags = true;
            if is_game_type(name) {
                self.game_type = Some(value);
            }
        } else if self.moves.len() <= MOST_TURNS {
            self.moves.extend(turn(line));
        }
    }

    fn import(&self) -> Result<Game, Error> {
        let expansions = match self.game_type {
            None | Some("") => None,
            Some(name) => Some(name.parse().map_err(|_| Reason::OtherGame(excerpt(name)))?),
        };
        Importer::import(expansions, self.moves.iter().copied()).map(Game::from)
    }
}

fn is_game_type(tag_name: &str) -> bool {
    tag_name.eq_ignore_ascii_case("GameType")
}

/// Splits `[Name "value"]` into its name and its value.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.split_once(['"', '“'])?;
    let is_name =
        !name.is_empty() && name.trim().chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_name.then(|| (name.trim(), value.trim_matches([']', '"', '”', ' '])))
}

/// Splits `12. text` into its number and its text.
fn numbered(line: &str) -> Option<(&str, &str)> {
    let (number, text) = line.split_once('.')?;
    let is_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| (number, text.trim_start_matches('.').trim()))
}

/// The move on a line, if it has one. Other lines are results, which are recomputed.
fn turn(line: &str) -> Option<&str> {
    let line = line.split(['{', ';']).next().unwrap_or_default().trim();
    match numbered(line) {
        Some((_, text)) if text.is_empty() || text.eq_ignore_ascii_case("resign") => None,
        Some((_, text)) => Some(text),
        None => line.parse::<Notation>().is_ok().then_some(line),
    }
}
