//! The top of an event's picture.

use super::Name;
use super::canvas::{Canvas, WIDTH};
use super::geometry::at;
use super::palette::{IVORY, MIST};
use super::text::Text;

pub const HEIGHT: i32 = 140;
const INDENT: i32 = 32;

#[derive(Clone, Debug)]
pub struct Header {
    /// The event's name, and what to draw if that cannot be.
    pub title: Name,
    /// Which part of the event is shown.
    pub subtitle: String,
}

impl Header {
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let width = WIDTH - 2 * INDENT;
        Text::new(self.title.legible(), 52, IVORY).within(width).draw_left(canvas, at(INDENT, 50));
        Text::new(&self.subtitle, 36, MIST).within(width).draw_left(canvas, at(INDENT, 110));
    }
}
