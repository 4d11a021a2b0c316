//! What sets a board that is being explored apart from the real one: a banner, a frame, and a violet table.

use super::canvas::Canvas;
use super::geometry::{Rect, at};
use super::palette::{self, IVORY, VIOLET};
use super::text::Text;

const BANNER_HEIGHT: i32 = 76;
const FRAME: i32 = 8;

/// Gives the marked board as a PNG.
pub fn mark(board: Canvas, caption: &str) -> Vec<u8> {
    let mut canvas = board.under_band(BANNER_HEIGHT, VIOLET);
    let (width, height) = (canvas.width(), canvas.height());
    for edge in [
        Rect::new(0, 0, FRAME, height),
        Rect::new(width - FRAME, 0, FRAME, height),
        Rect::new(0, height - FRAME, width, FRAME),
    ] {
        canvas.fill(edge, VIOLET);
    }
    let caption = Text::new(caption, 44, IVORY).within(width - 4 * FRAME);
    caption.draw_centred(&mut canvas, at(width / 2, BANNER_HEIGHT / 2));
    canvas.into_png_with(palette::bytes_for_exploring())
}
