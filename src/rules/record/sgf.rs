//! BoardSpace's SGF, which logs what the players' hands did rather than their moves.

use std::collections::HashMap;

use super::error::excerpt;
use super::scribe::{self, Scribe};
use super::text::after;
use super::{Error, Game, MOST_TURNS, Reason};
use crate::rules::hive::{Colour, Expansions, Hex, Piece};

pub fn recognises(line: &str) -> bool {
    line.strip_prefix('(').is_some_and(|rest| rest.is_empty() || rest.trim_start().starts_with(';'))
        || after(line, "GM[").is_some()
}

pub fn read(text: &str) -> impl Iterator<Item = Result<Game, Error>> {
    let mut properties = Properties(text).peekable();
    let next_log = move || {
        let mut log = Log::default();
        while let Some(property) = properties.next_if(|property| !log.is_followed_by(property)) {
            log.note(property);
        }
        (log.game_number.is_some() || log.variant.is_some() || !log.turns.is_empty()).then_some(log)
    };
    let mut logs = std::iter::from_fn(next_log).peekable();
    std::iter::from_fn(move || {
        let mut log = logs.next()?;
        // The site sometimes saves a game twice in one file.
        while let Some(again) = logs.next_if(|next| next.repeats(&log)) {
            log = std::cmp::max_by_key(log, again, |log| log.turns.len());
        }
        Some(log.replay())
    })
}

enum Property<'a> {
    /// `NAME[value]`.
    Value(&'a str, &'a str),
    /// The first one ends a game's main line. What follows are variations.
    Close,
}

/// Finds properties among whatever else is there: names are not always escaped as they should be.
struct Properties<'a>(&'a str);

impl<'a> Iterator for Properties<'a> {
    type Item = Property<'a>;

    fn next(&mut self) -> Option<Property<'a>> {
        if let Some(rest) =
            self.0.trim_start_matches(|c: char| c.is_whitespace() || c == ';').strip_prefix(')')
        {
            self.0 = rest;
            return Some(Property::Close);
        }
        let (before, rest) = self.0.split_once('[')?;
        let name = before
            .trim_end()
            .rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '-')
            .next()
            .unwrap_or_default();
        let closes = |&(at, _): &(usize, &str)| {
            let escaped =
                rest[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1;
            let next = rest[at + 1..].trim_start_matches(' ');
            !escaped || next.starts_with(['\n', ';']) || after(next, "TM[").is_some()
        };
        let end = rest.match_indices(']').find(closes).map(|(at, _)| at);
        self.0 = end.map_or("", |end| &rest[end + 1..]);
        Some(Property::Value(name, rest[..end?].trim()))
    }
}

/// A turn that its player confirmed.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Turn<'a> {
    by: Colour,
    action: Action<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action<'a> {
    Pass,
    /// A `done` with nothing before it: a pass if one is forced, and otherwise noise.
    Nothing,
    /// From the verb on: `dropb wA1 N 14 \\wS1`, `move W wA1 N 14 \\wS1`.
    Drop(&'a str),
}

#[derive(Default)]
struct Log<'a> {
    game_number: Option<&'a str>,
    variant: Option<&'a str>,
    name: Option<&'a str>,
    turns: Vec<Turn<'a>>,
    /// What would be played if its player now pressed Done.
    pending: Option<Turn<'a>>,
    closed: bool,
}

impl<'a> Log<'a> {
    fn is_followed_by(&self, property: &Property<'_>) -> bool {
        let Property::Value(name, _) = property else { return false };
        let has_begun = self.variant.is_some() || !self.turns.is_empty();
        name.eq_ignore_ascii_case("GM") && (self.game_number.is_some() || !self.turns.is_empty())
            || name.eq_ignore_ascii_case("SU") && has_begun
    }

    fn repeats(&self, earlier: &Self) -> bool {
        let agrees = self.turns.iter().zip(&earlier.turns).all(|(a, b)| a == b);
        self.name == earlier.name
            && agrees
            && (self.turns.len() == earlier.turns.len()
                || self.name.is_some_and(|name| !name.is_empty()))
    }

    fn note(&mut self, property: Property<'a>) {
        match property {
            Property::Close => self.closed = true,
            Property::Value(..) if self.closed => {}
            Property::Value(name, value) => match name.to_ascii_uppercase().as_str() {
                "GM" => self.game_number = Some(value),
                "SU" => self.variant = value.split_whitespace().next(),
                "GN" => self.name = Some(value),
                "P0" => self.note_action(Colour::White, value),
                "P1" => self.note_action(Colour::Black, value),
                _ => {}
            },
        }
    }

    fn note_action(&mut self, by: Colour, value: &'a str) {
        let text = value.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace());
        let verb = text.split_whitespace().next().unwrap_or_default().to_ascii_lowercase();
        let (verb, done) = verb.strip_suffix("done").map_or((&*verb, false), |verb| (verb, true));
        let action = match verb {
            "dropb" | "pdropb" | "move" | "pmove" => Some(Action::Drop(text)),
            "pass" => Some(Action::Pass),
            // Taking a piece up, or turning to something else, takes back what was put down.
            "pick" | "pickb" | "drop" | "reset" | "resign" | "offerdraw" | "acceptdraw"
            | "declinedraw" => None,
            "" if done => return self.confirm(by),
            _ => return,
        };
        // The other player can only have taken up a piece because the turn before was confirmed.
        if let Some(earlier) = self
            .pending
            .filter(|earlier| earlier.by != by && (action.is_some() || verb.starts_with("pick")))
        {
            self.confirm(earlier.by);
        }
        self.pending = action.map(|action| Turn { by, action });
        if done {
            self.confirm(by);
        }
    }

    fn confirm(&mut self, by: Colour) {
        let turn = self.pending.take().unwrap_or(Turn { by, action: Action::Nothing });
        if self.turns.len() <= MOST_TURNS {
            self.turns.push(turn);
        }
    }

    fn expansions(&self) -> Result<Expansions, Reason> {
        if let Some(number) =
            self.game_number.filter(|&number| number != "27" && self.variant.is_none())
        {
            return Err(Reason::OtherGame(format!("GM[{}]", excerpt(number))));
        }
        let Some(variant) = self.variant else {
            return Ok(scribe::used_by(
                self.turns.iter().filter_map(|turn| Some(turn.dropped()?.piece)),
            ));
        };
        let letters = after(variant, "hive").map(|rest| rest.trim_start_matches('-'));
        letters.and_then(Expansions::from_letters).ok_or_else(|| match letters {
            Some(name) if name.eq_ignore_ascii_case("ultimate") => {
                Reason::OtherGame("Hive-Ultimate".into())
            }
            _ => Reason::OtherGame(excerpt(variant)),
        })
    }

    fn replay(&self) -> Result<Game, Error> {
        let mut replay = Replay {
            scribe: Scribe::new(self.expansions()?, self.turns.len())?,
            origin: None,
            wrapped: HashMap::new(),
        };
        for &turn in &self.turns {
            replay.play(turn).map_err(|reason| {
                let text = if let Action::Drop(text) = turn.action { text } else { "pass" };
                Error::at_move(
                    replay.scribe.game.history().len() + 1,
                    &text.replace(r"\\", r"\"),
                    reason,
                )
            })?;
        }
        Ok(replay.scribe.game.into())
    }
}

struct Dropped<'a> {
    piece: Piece,
    column: &'a str,
    row: i16,
    /// The cell again, in notation. Often wrong or missing.
    hint: &'a str,
}

impl<'a> Turn<'a> {
    fn dropped(self) -> Option<Dropped<'a>> {
        let Action::Drop(text) = self.action else { return None };
        let mut words = text.split_whitespace();
        let is_move = words.next()?.to_ascii_lowercase().contains("move");
        let colour = if is_move { words.next()? } else { &self.by.key()[..1] };
        // Old files leave the colour out of the name.
        let name = words.next()?;
        let piece = name.parse().or_else(|_| format!("{colour}{name}").parse()).ok()?;
        Some(Dropped {
            piece,
            column: words.next()?,
            row: words.next()?.parse().ok()?,
            hint: words.next().unwrap_or_default(),
        })
    }
}

struct Replay<'a> {
    scribe: Scribe,
    /// The column and row of the first piece.
    origin: Option<(i32, i32)>,
    /// Cells past the edge of the site's grid, which had to be found by their hints.
    wrapped: HashMap<(&'a str, i16), Hex>,
}

impl<'a> Replay<'a> {
    fn play(&mut self, turn: Turn<'a>) -> Result<(), Reason> {
        let in_turn = turn.by == self.scribe.game.to_move();
        match turn.action {
            Action::Pass if in_turn => self.scribe.pass()?,
            Action::Nothing if in_turn && self.scribe.game.must_pass() => self.scribe.pass()?,
            Action::Pass | Action::Nothing => {}
            Action::Drop(_) => {
                let dropped = turn.dropped().ok_or(Reason::SgfMove)?;
                let to = self.cell_of(&dropped).ok_or(Reason::SgfMove)?;
                // Putting a piece back where it was is no move.
                if self.scribe.locate(dropped.piece) != Some(to) {
                    self.scribe.play(dropped.piece, to)?;
                }
            }
        }
        Ok(())
    }

    fn cell_of(&mut self, &Dropped { column, row, hint, .. }: &Dropped<'a>) -> Option<Hex> {
        // East is one column on, and north-west is one row on.
        let by_coordinates = <[u8; 1]>::try_from(column.as_bytes()).ok().map(|[letter]| {
            let here = (i32::from(letter.to_ascii_uppercase()), i32::from(row));
            let origin = *self.origin.get_or_insert(here);
            Hex { q: here.0 - origin.0, r: origin.1 - here.1 }
        });
        let game = &self.scribe.game;
        let near = |hex: &Hex| game.history().is_empty() || game.name_cell(*hex).is_some();
        if let Some(hex) = by_coordinates
            .filter(near)
            .or_else(|| self.wrapped.get(&(column, row)).copied().filter(near))
        {
            return Some(hex);
        }
        // Only at the grid's edge is a far-off cell taken for a wrapped one, rather than for a mistake.
        let at_edge = !matches!(column.to_ascii_uppercase().as_bytes(), [b'D'..=b'W'])
            || !(4..=23).contains(&row)
            || !self.wrapped.is_empty();
        let hinted = hint
            .replace(r"\\", r"\")
            .trim_end_matches('.')
            .parse()
            .ok()
            .and_then(|target| self.scribe.find_cell(target).ok());
        hinted
            .filter(|_| at_edge)
            .inspect(|&hex| _ = self.wrapped.insert((column, row), hex))
            .or(by_coordinates)
    }
}
