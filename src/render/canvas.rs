//! A picture in progress: one palette index a pixel.

use std::sync::{Mutex, MutexGuard, PoisonError};

use image::{GrayImage, Luma};
use imageproc::drawing::draw_antialiased_polygon_mut;
use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter};

use super::geometry::{Point, Rect, at};
use super::palette::{self, Ink};
use super::shape::Shape;
use super::sprite::Sprite;

/// The width of a full picture: three pixels to each point of a small phone.
pub const WIDTH: i32 = 1080;

/// The memory of finished pictures, for the next to be drawn in. Freeing it each time, among the files
/// that are still being uploaded, would leave the allocator holding several times as much.
fn spare_buffers() -> MutexGuard<'static, Vec<Vec<u8>>> {
    static SPARE: Mutex<Vec<Vec<u8>>> = Mutex::new(vec![]);
    SPARE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A picture whose grey levels are palette indices. Drawing beyond its edges is harmless.
pub struct Canvas(GrayImage);

impl Canvas {
    pub fn new(width: i32, height: i32, background: Ink) -> Self {
        let mut pixels = spare_buffers().pop().unwrap_or_default();
        let row = vec![background.0; width as usize];
        pixels.clear();
        pixels.reserve_exact(row.len() * height as usize);
        (0..height).for_each(|_| pixels.extend_from_slice(&row));
        Self(GrayImage::from_raw(width as u32, height as u32, pixels).expect("the sizes agree"))
    }

    /// Draws `sprite` with its anchor on `anchor`.
    pub fn stamp(&mut self, sprite: &Sprite, anchor: Point) {
        let width = self.0.width() as i32;
        sprite.draw(&mut self.0, width, anchor);
    }

    pub fn fill(&mut self, rect: Rect, ink: Ink) {
        let (width, height) = (self.0.width() as i32, self.0.height() as i32);
        let left = rect.x.clamp(0, width);
        // Copying a row is fast even in an unoptimised build, where `fill` is not.
        let row = vec![ink.0; (rect.right().clamp(left, width) - left) as usize];
        let pixels: &mut [u8] = &mut self.0;
        for y in rect.y.max(0)..rect.bottom().min(height) {
            pixels[(y * width + left) as usize..][..row.len()].copy_from_slice(&row);
        }
    }

    pub fn disc(&mut self, centre: Point, radius: i32, ink: Ink) {
        self.stamp(&Shape::Disc { radius }.sprite(ink), centre);
    }

    /// Fills a rectangle with rounded corners.
    pub fn panel(&mut self, rect: Rect, radius: i32, ink: Ink) {
        let core = rect.grow(-radius);
        let corner = Shape::Disc { radius }.sprite(ink);
        // In a pill the corners coincide, and an edge drawn twice would lose its smoothness.
        let columns: &[i32] = if core.width > 0 { &[core.x, core.right()] } else { &[core.x] };
        let rows: &[i32] = if core.height > 0 { &[core.y, core.bottom()] } else { &[core.y] };
        for &x in columns {
            for &y in rows {
                self.stamp(&corner, at(x, y));
            }
        }
        self.fill(Rect { x: core.x, width: core.width, ..rect }, ink);
        self.fill(Rect { y: core.y, height: core.height, ..rect }, ink);
    }

    /// Draws a line with round ends, `radius` thick on each side.
    pub fn line(&mut self, from: Point, to: Point, radius: i32, ink: Ink) {
        let (across, down) = ((to.x - from.x) as f32, (to.y - from.y) as f32);
        if from != to {
            let scale = (radius as f32 - 0.5) / across.hypot(down);
            let (x, y) = ((-down * scale).round() as i32, (across * scale).round() as i32);
            self.polygon(
                &[from.shift(x, y), to.shift(x, y), to.shift(-x, -y), from.shift(-x, -y)],
                ink,
            );
        }
        self.disc(from, radius, ink);
        self.disc(to, radius, ink);
    }

    /// Its first and last `corners` must differ.
    pub fn polygon(&mut self, corners: &[Point], ink: Ink) {
        let corners = Vec::from_iter(
            corners.iter().map(|corner| imageproc::point::Point::new(corner.x, corner.y)),
        );
        let blend = |_, Luma([under]): Luma<u8>, weight: f32| {
            Luma([ink.over(Ink(under), (weight * 255.0) as u8).0])
        };
        draw_antialiased_polygon_mut(&mut self.0, &corners, Luma([ink.0]), blend);
    }

    pub fn width(&self) -> i32 {
        self.0.width() as i32
    }

    pub fn height(&self) -> i32 {
        self.0.height() as i32
    }

    /// The same picture, under a band of this height.
    pub fn under_band(self, height: i32, ink: Ink) -> Self {
        let (width, old_height) = self.0.dimensions();
        let mut pixels = self.0.into_raw();
        pixels.splice(..0, vec![ink.0; width as usize * height as usize]);
        Self(
            GrayImage::from_raw(width, old_height + height as u32, pixels)
                .expect("the sizes agree"),
        )
    }

    pub fn into_png(self) -> Vec<u8> {
        self.into_png_with(palette::bytes())
    }

    pub fn into_png_with(self, palette: &'static [u8]) -> Vec<u8> {
        let mut file = self.encode(palette).expect("a whole picture can be written to memory");
        file.shrink_to_fit();
        self.recycle();
        file
    }

    /// Each row's palette indices, from the top.
    pub fn rows(&self) -> std::slice::ChunksExact<'_, u8> {
        self.0.as_raw().chunks_exact(self.0.width() as usize)
    }

    /// Leaves its memory for the next picture.
    pub fn recycle(self) {
        spare_buffers().push(self.0.into_raw());
    }

    fn encode(&self, palette: &'static [u8]) -> Result<Vec<u8>, EncodingError> {
        let mut file = vec![];
        let mut encoder = Encoder::new(&mut file, self.0.width(), self.0.height());
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_palette(palette);
        // Level 1 is over a third larger and level 3 as much slower. No filter helps a palette.
        encoder.set_deflate_compression(DeflateCompression::Level(2));
        encoder.set_filter(Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.0)?;
        writer.finish()?;
        Ok(file)
    }
}
