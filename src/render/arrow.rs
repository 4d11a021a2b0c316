//! Arrows for moves.

use super::canvas::Canvas;
use super::geometry::Point;
use super::palette::{CORAL, GOLD, IVORY, LIME, NIGHT};
use super::text::Text;

const OUTLINE: i32 = 4;

/// They differ in more than colour: the move played is dashed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrow {
    Played,
    Better,
    /// It stops short, so that its cell's number stays in sight.
    Proposed {
        letter: char,
        votes: usize,
    },
}

impl Arrow {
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
        let radius = (size / 14).max(6);
        let gap = if matches!(self, Self::Proposed { .. }) { size / 4 } else { size / 20 };
        let (tail, tip) = ((length as i32 / 8).min(size * 3 / 10), length as i32 - gap);
        let neck = (tip - 4 * radius).max(tail);
        let (ink, stroke, pitch) = match self {
            Self::Played => (CORAL, 2 * radius, 11 * radius / 2),
            Self::Better => (LIME, neck, neck + 1),
            Self::Proposed { letter: 'A', .. } => (GOLD, neck, neck + 1),
            Self::Proposed { .. } => (IVORY, neck, neck + 1),
        };
        for (ink, rim) in [(NIGHT, OUTLINE), (ink, 0)] {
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
        if let Self::Proposed { letter, votes } = self {
            let middle = place(((tail + neck) / 2).max(neck - size).min(neck - 2 * radius), 0);
            Text::new(format!("{letter}·{votes}"), 44, NIGHT).draw_badge(canvas, middle, ink);
        }
    }
}
