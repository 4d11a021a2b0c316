//! Plays a log through the rules, turning the site's coordinates into cells.

use std::collections::HashMap;

use super::log::{Action, Dropped, Log, Turn};
use crate::rules::Game;
use crate::rules::hive::Hex;
use crate::rules::record::importer::Importer;
use crate::rules::record::{Error, Reason};

pub fn replay(log: &Log<'_>) -> Result<Game, Error> {
    let importer = Importer::new(log.expansions()?, log.turns().len())?;
    let mut replay = Replay { importer, origin: None, wrapped: HashMap::new() };
    for &turn in log.turns() {
        if let Err(reason) = replay.play(turn) {
            let number = replay.importer.game.history().len() + 1;
            let text = if let Action::Drop(text) = turn.action { text } else { "pass" };
            return Err(Error::at_move(number, &unescape(text), reason));
        }
    }
    // What is tried on the board after the end is no part of the game.
    if log.was_edited() && replay.importer.game.outcome().is_none() {
        return Err(Reason::EditMode.into());
    }
    Ok(replay.importer.game.into())
}

fn unescape(text: &str) -> String {
    text.replace(r"\\", r"\")
}

struct Replay<'a> {
    importer: Importer,
    /// The column and row of the first piece.
    origin: Option<(i32, i32)>,
    /// Cells past the edge of the site's grid, which had to be found by their hints.
    wrapped: HashMap<(&'a str, i16), Hex>,
}

impl<'a> Replay<'a> {
    fn play(&mut self, turn: Turn<'a>) -> Result<(), Reason> {
        let in_turn = turn.by == self.importer.game.to_move();
        match turn.action {
            Action::Pass if in_turn => self.importer.pass()?,
            Action::Nothing if in_turn && self.importer.game.must_pass() => self.importer.pass()?,
            Action::Pass | Action::Nothing => {}
            Action::Drop(_) => {
                let dropped = turn.dropped().ok_or(Reason::SgfMove)?;
                let to = self.destination(&dropped).ok_or(Reason::SgfMove)?;
                // Putting a piece back where it was is no move.
                if self.importer.locate(dropped.piece) != Some(to) {
                    self.importer.play(dropped.piece, to)?;
                }
            }
        }
        Ok(())
    }

    /// The cell that a drop means. Its coordinates are trusted unless the site's grid may have wrapped.
    fn destination(&mut self, &Dropped { column, row, hint, .. }: &Dropped<'a>) -> Option<Hex> {
        let by_coordinates = self.hex_at(column, row);
        if let Some(hex) = by_coordinates
            && self.is_near_hive(hex)
        {
            return Some(hex);
        }
        if let Some(&hex) = self.wrapped.get(&(column, row))
            && self.is_near_hive(hex)
        {
            return Some(hex);
        }
        // Only at the grid's edge is a far-off cell taken for a wrapped one, rather than for a mistake.
        let may_have_wrapped = is_near_edge(column, row) || !self.wrapped.is_empty();
        if may_have_wrapped && let Some(hex) = self.hinted_hex(hint) {
            self.wrapped.insert((column, row), hex);
            return Some(hex);
        }
        by_coordinates
    }

    /// The cell at these coordinates, if the column is one letter. The first one asked for is the origin.
    fn hex_at(&mut self, column: &str, row: i16) -> Option<Hex> {
        let &[letter] = column.as_bytes() else { return None };
        let column = i32::from(letter.to_ascii_uppercase());
        let row = i32::from(row);
        let (origin_column, origin_row) = *self.origin.get_or_insert((column, row));
        // East is one column on, and north-west is one row on.
        Some(Hex { q: column - origin_column, r: origin_row - row })
    }

    fn hinted_hex(&self, hint: &str) -> Option<Hex> {
        let target = unescape(hint).trim_end_matches('.').parse().ok()?;
        self.importer.find_cell(target).ok()
    }

    fn is_near_hive(&self, hex: Hex) -> bool {
        let game = &self.importer.game;
        game.history().is_empty() || game.name_cell(hex).is_some()
    }
}

/// Whether a cell is within three of the edge of the site's grid, which runs from A1 to Z26.
fn is_near_edge(column: &str, row: i16) -> bool {
    let is_inner_column = matches!(column.to_ascii_uppercase().as_bytes(), [b'D'..=b'W']);
    !is_inner_column || !(4..=23).contains(&row)
}
