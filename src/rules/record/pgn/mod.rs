//! PGN, as Mzinga and hivegame.com write it and as people edit it, down to a bare list of moves.

mod annotations;
mod movetext;
mod writing;

use self::annotations::Annotations;
use self::movetext::{Item, items, starts_with_a_move};
pub use self::writing::write;
use super::error::excerpt;
use super::importer::Importer;
use super::text::tidy;
use super::{Date, Decision, Details, Error, MOST_TURNS, Reason, Recorded};
use crate::rules::hive::{Colour, Notation};

pub fn recognises(line: &str) -> bool {
    let is_move = |item| match item {
        Item::Turn { number: Some(_), text } => text.parse::<Notation>().is_ok(),
        Item::Turn { number: None, text } => matches!(text.parse(), Ok(Notation::Play(_, None))),
        Item::Other(_) | Item::Result(_) => false,
    };
    line.starts_with('{')
        || tag(line).is_some()
        || starts_with_a_move(line.split([';', ',', '{']).next().unwrap_or(line))
            && items(&Annotations::default().strip(1, line)).next().is_some_and(is_move)
}

pub fn read(text: &str) -> impl Iterator<Item = Result<Recorded, Error>> {
    let mut lines = (1..).zip(text.lines());
    let mut annotations = Annotations::default();
    let mut game = WrittenGame::default();
    std::iter::from_fn(move || {
        for (number, line) in lines.by_ref() {
            let line = annotations.strip(number, line);
            let line = tidy(&line).unwrap_or_default();
            let finished = game.ends_before(line).then(|| std::mem::take(&mut game));
            game.add_line(number, line);
            game.fault = game.fault.take().or(annotations.doubt.take());
            if let Some(finished) = finished {
                return Some(finished.import());
            }
        }
        let mut last = std::mem::take(&mut game);
        last.fault = last.fault.or(annotations.take_unclosed());
        (last.has_tags || !last.moves.is_empty() || last.fault.is_some()).then(|| last.import())
    })
}

/// What has been read of one game.
#[derive(Default)]
struct WrittenGame {
    game_type: Option<String>,
    has_tags: bool,
    details: Details,
    moves: Vec<String>,
    /// A line that may have been meant as the next move. Unless that move follows, it is refused as one.
    prose_with_next_move: Option<String>,
    /// Why it is not certain which of its moves are comments.
    fault: Option<Error>,
}

impl WrittenGame {
    /// Whether `line` begins the next game: it is a tag, a turn 1 or a list that opens with a first
    /// move, after some moves; or a second `GameType`.
    fn ends_before(&self, line: &str) -> bool {
        let has_moves = !self.moves.is_empty();
        match tag(line) {
            Some((name, _)) => {
                has_moves || self.game_type.is_some() && name.eq_ignore_ascii_case("GameType")
            }
            None if !has_moves => false,
            None => match items(line).next() {
                Some(Item::Turn { number: Some(number), .. }) => number == "1",
                Some(Item::Turn { number: None, text }) => {
                    line.contains([';', ','])
                        && !self.lacks_a_cell()
                        && matches!(text.parse(), Ok(Notation::Play(piece, None)) if piece.colour() == Colour::White)
                }
                _ => false,
            },
        }
    }

    /// Whether the last move is a piece alone. An editor may have wrapped a line before its cell.
    fn lacks_a_cell(&self) -> bool {
        matches!(&self.moves[..], [_, .., last] if !last.contains(' ') && !last.eq_ignore_ascii_case("pass"))
    }

    fn add_line(&mut self, number: usize, line: &str) {
        if let Some((name, value)) = tag(line) {
            return self.add_tag(name, value);
        }
        if line.contains('}') {
            self.fault.get_or_insert_with(|| Error::at_line(number, line, Reason::Unbalanced));
        }
        let mut items = items(line).peekable();
        while let Some(item) = items.next() {
            // One more than is allowed is enough for the game to be refused.
            let has_room = self.moves.len() <= MOST_TURNS;
            let is_first = self.moves.is_empty();
            let wrapped = if self.lacks_a_cell() { self.moves.last_mut() } else { None };
            match (item, wrapped) {
                (Item::Result(_), _)
                    if line.starts_with(char::is_alphabetic)
                        && matches!(items.peek(), Some(Item::Other(_))) =>
                {
                    return;
                }
                (Item::Result(result), _) => self.details.result = result.or(self.details.result),
                (Item::Turn { number: None, text } | Item::Other(text), Some(start))
                    if !text.contains(' ') =>
                {
                    *start = format!("{start} {text}");
                }
                (Item::Turn { text, .. }, _)
                    if text.is_empty() || text.eq_ignore_ascii_case("resign") => {}
                (Item::Turn { text, .. }, _) if has_room => {
                    self.moves.push(text);
                    self.prose_with_next_move = None;
                }
                (Item::Turn { .. }, _) => {}
                // A label may come before the first turn. Any other prose is prose to the end of its line.
                (Item::Other(_), _)
                    if is_first
                        && matches!(items.peek(), Some(Item::Turn { number: Some("1"), .. })) => {}
                (Item::Other(_), _) => {
                    let next = (self.moves.len() + 1).to_string();
                    if items.any(|item| matches!(item, Item::Turn { number: Some(number), text } if number == next && text.parse::<Notation>().is_ok())) {
                        self.prose_with_next_move = Some(line.into());
                    }
                }
            }
        }
    }

    fn add_tag(&mut self, name: &str, value: &str) {
        self.has_tags = true;
        let player = || Some(value.to_owned()).filter(|name| !name.is_empty());
        match name.to_ascii_lowercase().as_str() {
            "gametype" => self.game_type = Some(value.into()),
            "white" => self.details.players[0] = player(),
            "black" => self.details.players[1] = player(),
            "date" => self.details.date = Date::read(value),
            "result" => self.details.result = Decision::read(value),
            _ => {}
        }
    }

    fn import(self) -> Result<Recorded, Error> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let expansions = match self.game_type.as_deref() {
            None | Some("") => None,
            Some(name) => Some(name.parse().map_err(|_| Reason::OtherGame(excerpt(name)))?),
        };
        let game = Importer::import(
            expansions,
            self.moves.iter().chain(&self.prose_with_next_move).map(String::as_str),
        )?;
        Ok((game.into(), self.details))
    }
}

/// Splits `[Name "value"]` into its name and its value.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.split_once(['"', '“'])?;
    let is_name =
        !name.is_empty() && name.trim().chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_name.then(|| (name.trim(), value.trim_matches([']', '"', '”', ' '])))
}
