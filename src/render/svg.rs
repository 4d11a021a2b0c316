//! Turns the art into sprites.

use resvg::tiny_skia::{Pixmap, PremultipliedColorU8, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::geometry::at;
use super::palette::{Ink, NIGHT};
use super::sprite::Sprite;

/// One drawing in a sprite. Lengths are fractions of the sprite's nominal width.
#[derive(Clone, Copy)]
pub struct Layer {
    svg: &'static str,
    width: f32,
    centre: (f32, f32),
}

impl Layer {
    /// The drawing, centred and at full width.
    pub const fn new(svg: &'static str) -> Self {
        Self { svg, width: 1.0, centre: (0.0, 0.0) }
    }

    pub const fn scale(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub const fn shift(self, right: f32, down: f32) -> Self {
        Self { centre: (right, down), ..self }
    }
}

/// Paints `layers` from the bottom up, coloured by the style sheet `css`. The sprite is anchored at
/// its centre, and has room for art a third larger than `width` each way.
pub fn rasterise(layers: &[Layer], css: String, width: i32) -> Sprite {
    let half_side = width * 2 / 3 + 1;
    let side = 2 * half_side as u32;
    let mut pixmap = Pixmap::new(side, side).expect("sprites have a positive size");
    let options = Options { style_sheet: Some(css), ..Options::default() };
    for layer in layers {
        let tree = Tree::from_str(layer.svg, &options, &Resolvers::default())
            .expect("the embedded art is valid SVG");
        let size = tree.size();
        let unit = width as f32;
        let scale = layer.width * unit / size.width();
        let place = Transform::from_translate(-size.width() / 2.0, -size.height() / 2.0)
            .post_scale(scale, scale)
            .post_translate(layer.centre.0 * unit, layer.centre.1 * unit)
            .post_translate(half_side as f32, half_side as f32);
        resvg::render(&tree, place, &mut pixmap.as_mut());
    }
    Sprite::new(side, at(half_side, half_side), pixmap.pixels().iter().map(quantise))
}

fn quantise(pixel: &PremultipliedColorU8) -> (Ink, u8) {
    if pixel.alpha() == 0 {
        return (NIGHT, 0);
    }
    let colour = pixel.demultiply();
    (Ink::nearest([colour.red(), colour.green(), colour.blue()]), colour.alpha())
}
