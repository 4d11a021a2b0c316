//! Plain shapes with smooth edges.

use std::f32::consts::FRAC_PI_3;
use std::sync::Arc;

use image::{GrayImage, Luma};
use imageproc::drawing::{draw_filled_circle_mut, draw_polygon_mut};
use imageproc::point::Point;

use super::cache::Cache;
use super::geometry::at;
use super::palette::Ink;
use super::sprite::Sprite;

/// Shapes are drawn this many times too large, then averaged down.
const SUPERSAMPLING: i32 = 4;

static SHAPES: Cache<(Shape, Ink)> = Cache::with_kilobytes(512);

/// A shape of one colour, anchored at its centre.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shape {
    Disc {
        radius: i32,
    },
    /// It has a point at the top, and rounded corners.
    Hexagon {
        width: i32,
    },
}

impl Shape {
    pub fn sprite(self, ink: Ink) -> Arc<Sprite> {
        SHAPES.get((self, ink), || self.rasterise(ink))
    }

    fn rasterise(self, ink: Ink) -> Sprite {
        let half_side = match self {
            Self::Disc { radius } => radius + 1,
            Self::Hexagon { width } => width * 3 / 5 + 1,
        };
        let middle = half_side * SUPERSAMPLING;
        let mut mask = GrayImage::new(2 * middle as u32, 2 * middle as u32);
        match self {
            Self::Disc { radius } => {
                draw_filled_circle_mut(
                    &mut mask,
                    (middle, middle),
                    radius * SUPERSAMPLING - 1,
                    Luma([1]),
                );
            }
            Self::Hexagon { width } => {
                draw_polygon_mut(&mut mask, &hexagon(middle, width * SUPERSAMPLING), Luma([1]));
            }
        }
        let side = 2 * half_side as usize;
        let scale = SUPERSAMPLING as usize;
        let mut coverage = vec![0; side * side];
        for (y, row) in mask.chunks(side * scale).enumerate() {
            for (coverage, samples) in
                coverage[y / scale * side..].iter_mut().zip(row.chunks(scale))
            {
                *coverage += i32::from(samples.iter().sum::<u8>());
            }
        }
        let pixels = coverage
            .into_iter()
            .map(|coverage| (ink, (coverage * 255 / (SUPERSAMPLING * SUPERSAMPLING)) as u8));
        Sprite::new(side as u32, at(half_side, half_side), pixels)
    }
}

/// The outline of a hexagon centred on (`middle`, `middle`), with five points to each rounded corner.
fn hexagon(middle: i32, width: i32) -> Vec<Point<i32>> {
    let rounding = width as f32 * 0.12;
    let corner_distance = (width as f32 / 2.0 - rounding) / FRAC_PI_3.sin();
    let arc = |corner: u8| {
        let towards = f32::from(corner) * FRAC_PI_3;
        [-0.5, -0.25, 0.0, 0.25, 0.5].map(|turn| {
            let normal = towards + turn * FRAC_PI_3;
            let x = corner_distance * towards.sin() + rounding * normal.sin();
            let y = corner_distance * towards.cos() + rounding * normal.cos();
            Point::new(middle + x.round() as i32, middle + y.round() as i32)
        })
    };
    (0..6).flat_map(arc).collect()
}
