//! Arrows for moves.

use super::canvas::Canvas;
use super::geometry::Point;
use super::palette::{AQUA, CORAL, GOLD, IVORY, Ink, LIME, NIGHT};

const OUTLINE: i32 = 4;

/// They differ in more than colour: the move played is dashed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrow {
    Played,
    Better,
    /// By its rank in a vote. It is thin and stops short, so that the cells' numbers stay in sight.
    Proposed(usize),
}

impl Arrow {
    pub fn ink(self) -> Ink {
        match self {
            Self::Played => CORAL,
            Self::Better => LIME,
            Self::Proposed(0) => GOLD,
            Self::Proposed(1) => AQUA,
            Self::Proposed(_) => IVORY,
        }
    }

    /// Draws it between the centres of two things of this `size`, leaving most of the first in sight.
    pub fn draw(self, canvas: &mut Canvas, from: Point, to: Point, size: i32) {
        let (across, down) = ((to.x - from.x) as f32, (to.y - from.y) as f32);
        let length = across.hypot(down).max(1.0);
        // The point that is so far `along` the arrow, and so far to its `side`.
        let place = |along: i32, side: i32| {
            let (along, side) = (along as f32 / length, side as f32 / length);
            from.shift(
                (across * along - down * side).round() as i32,
                (down * along + across * side).round() as i32,
            )
        };
        let (radius, gap) = match self {
            Self::Proposed(_) => ((size / 24).max(4), size * 3 / 10),
            Self::Played | Self::Better => ((size / 14).max(6), size / 20),
        };
        let (tail, tip) = ((length as i32 / 8).min(size * 3 / 10), length as i32 - gap);
        let neck = (tip - 4 * radius).max(tail);
        let (stroke, pitch) =
            if self == Self::Played { (2 * radius, 11 * radius / 2) } else { (neck, neck + 1) };
        for (ink, rim) in [(NIGHT, OUTLINE), (self.ink(), 0)] {
            for start in (tail..=neck).step_by(pitch as usize) {
                canvas.line(
                    place(start, 0),
                    place((start + stroke).min(neck), 0),
                    radius + rim,
                    ink,
                );
            }
            let wing = 3 * radius + 2 * rim;
            canvas.polygon(
                &[place(tip + 2 * rim, 0), place(neck - rim, wing), place(neck - rim, -wing)],
                ink,
            );
        }
    }
}
