//! The list of stacks, which shows every covered piece at a size that can be read.

use super::art::draw_tile;
use crate::render::canvas::Canvas;
use crate::render::geometry::{Rect, at};
use crate::render::palette::{IVORY, MOSS};
use crate::render::text::Text;
use crate::rules::hive::{Game, Piece};

const HEIGHT: i32 = 116;
const PADDING: i32 = 8;
const GAP: i32 = 12;

/// Every stack of two or more, each from the top down.
pub struct Stacks(Vec<Vec<Piece>>);

impl Stacks {
    pub fn of(game: &Game) -> Self {
        let stacks = game.occupied().into_iter().map(|hex| game.stack(hex).collect::<Vec<_>>());
        Self(stacks.filter(|stack| stack.len() > 1).collect())
    }

    pub fn height(&self) -> i32 {
        if self.0.is_empty() { 0 } else { HEIGHT }
    }

    /// The heading gives way to the tiles when there is no room for both.
    pub fn draw(&self, canvas: &mut Canvas, heading: &str, area: Rect) {
        if self.0.is_empty() {
            return;
        }
        let span = |stack: &[Piece], width| stack.len() as i32 * width + 2 * PADDING;
        let total = |width| self.0.iter().map(|stack| span(stack, width) + GAP).sum::<i32>() - GAP;
        let width = if total(80) <= area.width { 80 } else { 70 };
        let heading = Text::new(heading, 30, IVORY);
        let mut pen = at(area.x, area.y + 52);
        if heading.width() + 20 + total(width) <= area.width {
            pen = heading.draw_left(canvas, pen).shift(20, 0);
        }
        for stack in &self.0 {
            canvas.panel(Rect::new(pen.x, area.y, span(stack, width), 104), 18, MOSS);
            for (depth, &piece) in (0..).zip(stack) {
                draw_tile(canvas, piece, pen.shift(PADDING + depth * width + width / 2, 0), width);
            }
            pen.x += span(stack, width) + GAP;
        }
    }
}
