//! The two embedded fonts, and the glyphs drawn from them.

use std::sync::{Arc, LazyLock};

use ab_glyph::{Font, FontRef, ScaleFont};
use image::{GrayImage, Luma};
use imageproc::drawing::draw_text_mut;

use super::cache::Cache;
use super::geometry::at;
use super::palette::Ink;
use super::sprite::Sprite;

/// A character is drawn from the first font that has it.
static FONTS: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    let files: [&[u8]; 2] = [
        include_bytes!("../../fonts/NotoSans-Bold.ttf"),
        include_bytes!("../../fonts/Mplus1-Bold.otf"),
    ];
    files.map(|file| FontRef::try_from_slice(file).expect("the embedded fonts are valid"))
});

static GLYPHS: Cache<(char, i32, Ink)> = Cache::with_kilobytes(1024);

/// A character that one of the fonts can draw. Sizes are in pixels to the em.
#[derive(Clone, Copy)]
pub struct Glyph {
    character: char,
    font: &'static FontRef<'static>,
    /// How far the pen moves on, in ems.
    advance: f32,
}

impl Glyph {
    /// Returns `None` for a character that is missing, or that takes no room of its own:
    /// controls, direction marks and loose accents need a shaper.
    pub fn new(character: char) -> Option<Self> {
        let font = FONTS.iter().find(|font| font.glyph_id(character).0 != 0)?;
        let advance = font.h_advance_unscaled(font.glyph_id(character)) / font.units_per_em()?;
        (advance > 0.0 && !character.is_control()).then_some(Self { character, font, advance })
    }

    /// Whether drawing it leaves a mark.
    pub fn is_visible(self) -> bool {
        self.font.outline(self.font.glyph_id(self.character)).is_some()
    }

    pub fn advance(self, size: i32) -> i32 {
        (self.advance * size as f32).round() as i32
    }

    /// The sprite is anchored at the start of its baseline.
    pub fn sprite(self, size: i32, ink: Ink) -> Arc<Sprite> {
        GLYPHS.get((self.character, size, ink), || {
            let em = self.font.units_per_em().unwrap_or(1000.0);
            let scale = size as f32 * self.font.height_unscaled() / em;
            let overhang = size / 4;
            let width = (self.advance(size) + 2 * overhang) as u32;
            let mut mask = GrayImage::new(width, scale.ceil() as u32);
            let text = self.character.to_string();
            draw_text_mut(&mut mask, Luma([u8::MAX]), overhang, 0, scale, self.font, &text);
            let baseline = self.font.as_scaled(scale).ascent().round() as i32;
            Sprite::new(width, at(overhang, baseline), mask.iter().map(|&alpha| (ink, alpha)))
        })
    }
}
