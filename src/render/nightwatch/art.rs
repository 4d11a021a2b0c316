//! Member cards, their parts, and the table's other pieces.

use crate::render::Label;
use crate::render::cache::Cache;
use crate::render::canvas::Canvas;
use crate::render::geometry::{Point, Rect};
use crate::render::palette::{EMBER, IVORY, Ink, LEAF, NIGHT, OCEAN, SLATE, STRAW};
use crate::render::svg::{Layer, rasterise};
use crate::rules::nightwatch::{Card, Faith, Race, Trait, Weapon};

static ART: Cache<(Art, i32)> = Cache::with_kilobytes(1280);

/// A square drawing.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Art {
    Head(Race),
    Weapon(Weapon),
    Emblem(Faith),
    /// A card in its faith's colour, with a cloak that bears the emblem.
    Cloak(Faith),
    Back,
    Medal,
    ScoreCards,
    Arrow,
}

impl Art {
    pub fn draw(self, canvas: &mut Canvas, centre: Point, size: i32) {
        let sprite = ART.get((self, size), || {
            let whole = Layer::new(self.svg());
            match self {
                Self::Emblem(faith) => rasterise(&[whole], tint(faith_ink(faith)), size),
                Self::Cloak(faith) => {
                    let emblem = Layer::new(Self::Emblem(faith).svg()).scale(0.38);
                    let css = format!("{}.card{{color:{}}}", tint(IVORY), faith_ink(faith));
                    rasterise(&[whole, emblem.shift(-0.18, 0.285)], css, size)
                }
                _ => rasterise(&[whole], String::new(), size),
            }
        });
        canvas.stamp(&sprite, centre);
    }

    const fn svg(self) -> &'static str {
        match self {
            Self::Head(Race::Cat) => include_str!("art/cat.svg"),
            Self::Head(Race::Frog) => include_str!("art/frog.svg"),
            Self::Head(Race::Bird) => include_str!("art/bird.svg"),
            Self::Head(Race::Deer) => include_str!("art/deer.svg"),
            Self::Weapon(Weapon::Sword) => include_str!("art/sword.svg"),
            Self::Weapon(Weapon::Spear) => include_str!("art/spear.svg"),
            Self::Weapon(Weapon::Bow) => include_str!("art/bow.svg"),
            Self::Weapon(Weapon::Staff) => include_str!("art/staff.svg"),
            Self::Emblem(Faith::Blue) => include_str!("art/wave.svg"),
            Self::Emblem(Faith::Red) => include_str!("art/sun.svg"),
            Self::Emblem(Faith::Green) => include_str!("art/tree.svg"),
            Self::Emblem(Faith::Yellow) => include_str!("art/mountain.svg"),
            Self::Cloak(_) => include_str!("art/card.svg"),
            Self::Back => include_str!("art/back.svg"),
            Self::Medal => include_str!("art/medal.svg"),
            Self::ScoreCards => include_str!("art/score-cards.svg"),
            Self::Arrow => include_str!("art/arrow.svg"),
        }
    }
}

/// They differ in lightness as well as hue, also to someone who cannot tell red from green.
pub const fn faith_ink(faith: Faith) -> Ink {
    match faith {
        Faith::Blue => OCEAN,
        Faith::Red => EMBER,
        Faith::Green => LEAF,
        Faith::Yellow => STRAW,
    }
}

fn tint(ink: Ink) -> String {
    format!("svg{{color:{ink}}}")
}

/// Draws a member from three parts, so that twelve sprites serve for all 64 faces.
pub fn draw_card(canvas: &mut Canvas, card: Card, centre: Point, size: i32) {
    let part = |percent: i32| size * percent / 100;
    Art::Cloak(card.faith()).draw(canvas, centre, size);
    Art::Head(card.race()).draw(canvas, centre.shift(part(-18), part(-18)), part(62));
    Art::Weapon(card.weapon()).draw(canvas, centre.shift(part(31), 0), part(92));
}

/// Draws a card, or the empty space where one would be.
pub fn draw_slot(canvas: &mut Canvas, card: Option<Card>, centre: Point, size: i32) {
    match card {
        Some(card) => draw_card(canvas, card, centre, size),
        None => canvas.panel(Rect::around(centre, size, size), corner_radius(size), SLATE),
    }
}

/// Draws a bright frame round each of `rects`, whose cards must then be drawn over it. It has dark
/// edges, to stand out beside any card.
pub fn draw_frames(canvas: &mut Canvas, rects: &[Rect], card_size: i32, ink: Ink) {
    for (margin, ink) in [(card_size / 16 + 2, NIGHT), (card_size / 16, ink), (1, NIGHT)] {
        for rect in rects {
            canvas.panel(rect.grow(margin), corner_radius(card_size) + margin, ink);
        }
    }
}

/// The radius of the corners of a card of this size.
pub const fn corner_radius(size: i32) -> i32 {
    size * 9 / 100
}

pub const fn trait_label(of: Trait) -> Label {
    match of {
        Trait::Race => Label::Race,
        Trait::Weapon => Label::Weapon,
        Trait::Faith => Label::Faith,
    }
}
