//! Member cards, their parts, and the table's other pieces.

use crate::render::Label;
use crate::render::cache::Cache;
use crate::render::canvas::Canvas;
use crate::render::geometry::Point;
use crate::render::palette::{CORAL, GOLD, LIME, SKY};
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
                Self::Emblem(faith) => rasterise(&[whole], tint(faith), size),
                Self::Cloak(faith) => {
                    let emblem = Layer::new(Self::Emblem(faith).svg()).scale(0.38);
                    rasterise(&[whole, emblem.shift(-0.18, 0.285)], tint(faith), size)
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

fn tint(faith: Faith) -> String {
    let ink = match faith {
        Faith::Blue => SKY,
        Faith::Red => CORAL,
        Faith::Green => LIME,
        Faith::Yellow => GOLD,
    };
    format!("svg{{color:{ink}}}")
}

/// Draws a member from three parts, so that twelve sprites serve for all 64 faces.
pub fn draw_card(canvas: &mut Canvas, card: Card, centre: Point, size: i32) {
    let part = |percent: i32| size * percent / 100;
    Art::Cloak(card.faith()).draw(canvas, centre, size);
    Art::Head(card.race()).draw(canvas, centre.shift(part(-18), part(-18)), part(62));
    Art::Weapon(card.weapon()).draw(canvas, centre.shift(part(31), 0), part(92));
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
