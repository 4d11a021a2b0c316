//! Fits cells to a picture.

use crate::render::geometry::{Point, Rect, at};
use crate::rules::hive::Hex;

/// The widths that a tile comes in. They are few, so that sprites are shared and the view seldom jumps.
const WIDTHS: [i32; 14] = [152, 132, 116, 102, 90, 80, 72, 62, 54, 48, 42, 38, 34, 30];

/// The widest tile that is no wider than `width`, or else the narrowest.
pub fn tile_within(width: i32) -> i32 {
    WIDTHS.into_iter().find(|&tile| tile <= width).unwrap_or(WIDTHS[WIDTHS.len() - 1])
}

/// Where cells fall on a picture.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The width of a cell.
    pub cell: i32,
    /// The centre of [`Hex::ORIGIN`].
    origin: Point,
    /// What the fitted cells cover.
    pub bounds: Rect,
}

impl Grid {
    /// The largest grid on which all of `hexes` fit within `width` and `height`.
    pub fn fit(hexes: &[Hex], width: i32, height: i32) -> Self {
        let fits = |grid: &Self| grid.bounds.width <= width && grid.bounds.height <= height;
        let mut grids = WIDTHS.into_iter().map(|cell| Self::new(hexes, cell));
        grids.find(fits).unwrap_or_else(|| Self::new(hexes, tile_within(0)))
    }

    fn new(hexes: &[Hex], cell: i32) -> Self {
        let grid = Self { cell, origin: at(0, 0), bounds: Rect::new(0, 0, 0, 0) };
        let corner = |pick: fn(i32, i32) -> i32| {
            let centres = hexes.iter().map(|&hex| grid.centre(hex));
            centres.reduce(|a, b| at(pick(a.x, b.x), pick(a.y, b.y))).unwrap_or_default()
        };
        // A regular hexagon is 1.155 times as tall as it is wide.
        let half_width = cell / 2;
        let half_height = cell * 58 / 100;
        let top_left = corner(i32::min).shift(-half_width, -half_height);
        let bottom_right = corner(i32::max).shift(half_width, half_height);
        Self { bounds: Rect::between(top_left, bottom_right), ..grid }
    }

    /// The grid moved so that its cells are centred on `centre`.
    pub fn centred(self, centre: Point) -> Self {
        let now = self.bounds.centre();
        Self {
            origin: self.origin.shift(centre.x - now.x, centre.y - now.y),
            bounds: Rect::around(centre, self.bounds.width, self.bounds.height),
            ..self
        }
    }

    pub fn centre(self, hex: Hex) -> Point {
        // Rows are √3 / 2 of a cell's width apart.
        let row_pitch = (self.cell * 866 + 500) / 1000;
        self.origin.shift(self.cell * hex.q + self.cell / 2 * hex.r, row_pitch * hex.r)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::hive::{MAX_FIELD_HEIGHT, MAX_FIELD_WIDTH};

    #[test]
    fn every_piece_in_a_line_fits_with_a_cell_at_each_end() {
        for (q, r) in [(1, 0), (0, 1), (1, -1)] {
            let line: Vec<_> = (500..530).map(|i| Hex { q: q * i, r: r * i }).collect();
            let Rect { width, height, .. } =
                Grid::fit(&line, MAX_FIELD_WIDTH, MAX_FIELD_HEIGHT).bounds;
            assert!(width <= MAX_FIELD_WIDTH && height <= MAX_FIELD_HEIGHT);
        }
    }
}
