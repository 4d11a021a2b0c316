//! The list of pieces that can be climbed onto, which gives their numbers without covering them.

use super::art::draw_tile;
use super::field::{Destination, Sign};
use crate::render::canvas::Canvas;
use crate::render::geometry::{Rect, at};
use crate::render::palette::{POND, SAGE};
use crate::render::text::Text;
use crate::rules::hive::{Game, Piece};

const ROW_HEIGHT: i32 = 92;
const COLUMNS: i32 = 8;
/// How many places the heading takes.
const HEADING: i32 = 1;
const TILE_WIDTH: i32 = 62;

/// Each number, with the piece that is on top there.
pub struct Climbs(Vec<(usize, Piece)>);

impl Climbs {
    pub fn of(game: &Game, destinations: &[Destination]) -> Self {
        let climb = |to: &Destination| match to.sign {
            Sign::Number(number) => Some((number, game.stack(to.hex).next()?)),
            Sign::Dot | Sign::Blank => None,
        };
        Self(destinations.iter().filter_map(climb).collect())
    }

    pub fn height(&self) -> i32 {
        match self.0.len() as i32 {
            0 => 0,
            count => ROW_HEIGHT * ((HEADING + count - 1) / COLUMNS + 1),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, heading: &str, area: Rect) {
        let pitch = area.width / COLUMNS;
        let place = |index: i32| {
            let (column, row) = (index % COLUMNS, index / COLUMNS);
            Rect::new(
                area.x + column * pitch,
                area.y + row * ROW_HEIGHT,
                pitch - 8,
                ROW_HEIGHT - 12,
            )
        };
        if !self.0.is_empty() {
            Text::new(heading, 30, SAGE)
                .within(pitch - 8)
                .draw_left(canvas, at(area.x, place(0).centre().y));
        }
        for (index, &(number, piece)) in (HEADING..).zip(&self.0) {
            let place = place(index);
            let y = place.centre().y;
            canvas.panel(place, 16, POND);
            Text::new(number, 34, SAGE).draw_centred(canvas, at(place.x + 28, y));
            draw_tile(canvas, piece, at(place.right() - TILE_WIDTH / 2 - 5, y), TILE_WIDTH);
        }
    }
}
