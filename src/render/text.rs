//! One line of text, measured and made to fit.

use super::canvas::Canvas;
use super::font::Glyph;
use super::geometry::{Point, Rect, at};
use super::palette::{Ink, NIGHT};

/// A line ready to draw. It is placed by the middle of its capitals' height.
pub struct Text {
    glyphs: Vec<Glyph>,
    size: i32,
    ink: Ink,
}

impl Text {
    /// Characters that the fonts lack are left out.
    pub fn new(text: impl ToString, size: i32, ink: Ink) -> Self {
        Self { glyphs: text.to_string().chars().filter_map(Glyph::new).collect(), size, ink }
    }

    pub fn width(&self) -> i32 {
        self.glyphs.iter().map(|glyph| glyph.advance(self.size)).sum()
    }

    /// Shrinks by up to a fifth to fit `width`, and past that ends in an ellipsis.
    pub fn within(mut self, width: i32) -> Self {
        let smallest = self.size * 4 / 5;
        while self.width() > width && self.size - 2 >= smallest {
            self.size -= 2;
        }
        if self.width() > width {
            let ellipsis = Glyph::new('…');
            let mut room = width - ellipsis.map_or(0, |glyph| glyph.advance(self.size));
            self.glyphs.retain(|glyph| {
                room -= glyph.advance(self.size);
                room >= 0
            });
            self.glyphs.extend(ellipsis);
        }
        self
    }

    /// Draws from `start`, and returns where the line ends.
    pub fn draw_left(&self, canvas: &mut Canvas, start: Point) -> Point {
        let half_capital = (self.size * 36 + 50) / 100;
        let mut pen = start;
        for glyph in &self.glyphs {
            canvas.stamp(&glyph.sprite(self.size, self.ink), pen.shift(0, half_capital));
            pen.x += glyph.advance(self.size);
        }
        pen
    }

    /// Rules through a line that was drawn from `start`.
    pub fn strike_out(&self, canvas: &mut Canvas, start: Point, ink: Ink) {
        canvas.fill(Rect::new(start.x, start.y, self.width(), 4), ink);
    }

    pub fn draw_centred(&self, canvas: &mut Canvas, centre: Point) {
        self.draw_left(canvas, centre.shift(-self.width() / 2, 0));
    }

    pub fn draw_right(&self, canvas: &mut Canvas, end: Point) {
        self.draw_left(canvas, end.shift(-self.width(), 0));
    }

    /// Draws on a pill that ends at `end`, and returns where the pill starts.
    pub fn draw_chip(&self, canvas: &mut Canvas, end: Point, fill: Ink) -> Point {
        let width = self.width() + self.size;
        let radius = self.size * 3 / 4;
        let pill = Rect::new(end.x - width, end.y - radius, width, 2 * radius);
        canvas.panel(pill, radius, fill);
        self.draw_centred(canvas, pill.centre());
        at(pill.x, end.y)
    }

    /// Draws on a disc, or a pill if it needs one, outlined so as to stand out on anything.
    pub fn draw_badge(&self, canvas: &mut Canvas, centre: Point, fill: Ink) {
        let radius = self.size * 9 / 16;
        let pill = Rect::around(centre, (self.width() + radius / 2).max(2 * radius), 2 * radius);
        canvas.panel(pill.grow(2), radius + 2, NIGHT);
        canvas.panel(pill, radius, fill);
        self.draw_centred(canvas, centre);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_text_fits_and_short_text_is_untouched() {
        for text in ["W".repeat(80), "夜警".repeat(40)] {
            assert!((250..=300).contains(&Text::new(text, 40, NIGHT).within(300).width()));
        }
        let short = || Text::new("Ann", 40, NIGHT);
        assert_eq!(short().within(300).width(), short().width());
    }
}
