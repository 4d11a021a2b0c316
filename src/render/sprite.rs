//! Small pictures, prepared so that drawing one is mostly copying rows.

use super::geometry::Point;
use super::palette::Ink;

/// Pixels that are fainter than this are dropped, and those as near to opaque count as opaque.
const FAINT: u8 = 28;

/// Opaque pixels side by side.
struct Run {
    x: i16,
    y: i16,
    length: u16,
}

/// A pixel on an outline, through which the background shows.
struct EdgePixel {
    x: i16,
    y: i16,
    ink: Ink,
    alpha: u8,
}

/// Pixels placed relative to an anchor.
#[derive(Default)]
pub struct Sprite {
    runs: Vec<Run>,
    /// The inks of all the runs, end to end.
    inks: Vec<u8>,
    edge: Vec<EdgePixel>,
}

impl Sprite {
    /// Prepares rows of `width` pixels, each an ink and its alpha.
    pub fn new(width: u32, anchor: Point, pixels: impl Iterator<Item = (Ink, u8)>) -> Self {
        let mut sprite = Self::default();
        for (index, (ink, alpha)) in (0..).zip(pixels) {
            if alpha < FAINT {
                continue;
            }
            let x = (index % width as i32 - anchor.x) as i16;
            let y = (index / width as i32 - anchor.y) as i16;
            if alpha <= u8::MAX - FAINT {
                sprite.edge.push(EdgePixel { x, y, ink, alpha });
                continue;
            }
            sprite.inks.push(ink.0);
            match sprite.runs.last_mut() {
                Some(run) if run.y == y && run.x + run.length as i16 == x => run.length += 1,
                _ => sprite.runs.push(Run { x, y, length: 1 }),
            }
        }
        sprite.runs.shrink_to_fit();
        sprite.inks.shrink_to_fit();
        sprite.edge.shrink_to_fit();
        sprite
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.runs) + self.inks.len() + size_of_val(&*self.edge)
    }

    /// Draws on rows of `width` inks, leaving out whatever falls beyond them.
    pub fn draw(&self, pixels: &mut [u8], width: i32, anchor: Point) {
        let height = pixels.len() as i32 / width;
        let mut rest = self.inks.as_slice();
        for run in &self.runs {
            let inks;
            (inks, rest) = rest.split_at(run.length as usize);
            let (x, y) = (anchor.x + run.x as i32, anchor.y + run.y as i32);
            let (left, right) = (x.max(0), width.min(x + run.length as i32));
            if 0 <= y && y < height && left < right {
                pixels[(y * width + left) as usize..(y * width + right) as usize]
                    .copy_from_slice(&inks[(left - x) as usize..(right - x) as usize]);
            }
        }
        for edge in &self.edge {
            let (x, y) = (anchor.x + edge.x as i32, anchor.y + edge.y as i32);
            if 0 <= x && x < width && 0 <= y && y < height {
                let pixel = &mut pixels[(y * width + x) as usize];
                *pixel = edge.ink.over(Ink(*pixel), edge.alpha).0;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::geometry::at;

    #[test]
    fn what_overhangs_an_edge_is_cut_off() {
        let square = Sprite::new(2, at(1, 1), (1..=4).map(|index| (Ink(index), u8::MAX)));
        let mut pixels = [0; 9];
        for anchor in [at(0, 0), at(3, 3), at(3, 0), at(-9, 1), at(1, 9)] {
            square.draw(&mut pixels, 3, anchor);
        }
        assert_eq!(pixels, [4, 0, 3, 0, 0, 0, 0, 0, 1]);
    }
}
