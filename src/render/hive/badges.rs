//! The letters and counts of a vote's arrows.

use super::grid::Grid;
use crate::render::canvas::Canvas;
use crate::render::geometry::Point;
use crate::render::palette::{Ink, NIGHT};
use crate::render::text::Text;
use crate::rules::hive::Game;

/// From a cell's centre, in hundredths of its width.
const CORNERS: [(i32, i32); 6] = [(50, 40), (-50, 40), (50, -40), (-50, -40), (0, 54), (0, -54)];

pub struct Badge {
    /// Where its arrow begins and ends.
    pub ends: [Point; 2],
    pub ink: Ink,
    pub text: String,
}

impl Badge {
    /// About where its arrow's head is.
    fn head(&self, cell: i32) -> Point {
        let [from, to] = self.ends;
        let length = distance(from, to).max(1);
        to.shift((from.x - to.x) * cell / 2 / length, (from.y - to.y) * cell / 2 / length)
    }
}

fn distance(one: Point, other: Point) -> i32 {
    ((one.x - other.x).pow(2) + (one.y - other.y).pow(2)).isqrt()
}

/// Each goes on the corner of its destination that is furthest from the pieces, the arrows' heads and the other badges.
pub fn draw(canvas: &mut Canvas, game: &Game, grid: Grid, badges: &[Badge]) {
    let pieces = game.occupied().into_iter().map(|hex| grid.centre(hex));
    let mut taken = Vec::from_iter(pieces.chain(badges.iter().map(|badge| badge.head(grid.cell))));
    for Badge { ends: [_, to], ink, text } in badges {
        let room = |&at: &Point| {
            taken.iter().filter(|&other| other != to).map(|&other| distance(at, other)).min()
        };
        let corners = CORNERS.map(|(x, y)| to.shift(x * grid.cell / 100, y * grid.cell / 100));
        let corner = corners.into_iter().max_by_key(room).unwrap_or(*to);
        Text::new(text, grid.cell / 8 + 26, NIGHT).draw_badge(canvas, corner, *ink);
        taken.push(corner);
    }
}
