//! Tiles, and the rings that mark them.

use crate::render::cache::Cache;
use crate::render::canvas::Canvas;
use crate::render::geometry::Point;
use crate::render::palette::*;
use crate::render::svg::{Layer, rasterise};
use crate::render::text::Text;
use crate::rules::hive::{Bug, Colour, Piece};

static TILES: Cache<(Colour, Bug, i32)> = Cache::with_kilobytes(3584);
static RINGS: Cache<(Ring, i32)> = Cache::with_kilobytes(768);

/// A bug's drawing, and its ink on a white tile and on a black one.
const fn insect(bug: Bug) -> (&'static str, [Ink; 2]) {
    match bug {
        Bug::Queen => (include_str!("art/queen.svg"), [AMBER, GOLD]),
        Bug::Spider => (include_str!("art/spider.svg"), [BROWN, TAN]),
        Bug::Beetle => (include_str!("art/beetle.svg"), [VIOLET, LILAC]),
        Bug::Grasshopper => (include_str!("art/grasshopper.svg"), [GREEN, LIME]),
        Bug::Ant => (include_str!("art/ant.svg"), [BLUE, SKY]),
        Bug::Mosquito => (include_str!("art/mosquito.svg"), [STEEL, SILVER]),
        Bug::Ladybug => (include_str!("art/ladybug.svg"), [RED, CORAL]),
        Bug::Pillbug => (include_str!("art/pillbug.svg"), [TEAL, AQUA]),
    }
}

/// The inks of a side's tiles: the face, the rim and the lettering.
pub const fn material(colour: Colour) -> [Ink; 3] {
    match colour {
        Colour::White => [IVORY, BONE, ONYX],
        Colour::Black => [ONYX, ASH, SILVER],
    }
}

/// Draws `piece`, with its number, to fill a cell of this `width`.
pub fn tile(canvas: &mut Canvas, piece: Piece, centre: Point, width: i32) {
    let (colour, bug) = (piece.colour(), piece.bug());
    let [face, rim, lettering] = material(colour);
    let sprite = TILES.get((colour, bug, width), || {
        let (svg, inks) = insect(bug);
        let ink = inks[colour as usize];
        let css = format!(
            "svg{{color:{ink}}}.cut{{fill:{face}}}.etch{{stroke:{face}}}.rim{{fill:{rim}}}"
        );
        let insect = match piece.number() {
            Some(_) => Layer::new(svg).scale(0.7).shift(0.0, -0.09),
            None => Layer::new(svg).scale(0.78).shift(0.0, -0.025),
        };
        rasterise(&[Layer::new(include_str!("art/tile.svg")), insect], css, width)
    });
    canvas.stamp(&sprite, centre);
    if let Some(number) = piece.number() {
        Text::new(number, (width / 4).max(12), lettering)
            .centre(canvas, centre.shift(0, width * 33 / 100));
    }
}

/// A mark around a cell. Each differs in pattern or weight as well as in colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ring {
    From,
    To,
    Thrower,
    Focus,
}

impl Ring {
    pub fn draw(self, canvas: &mut Canvas, centre: Point, width: i32) {
        let sprite = RINGS.get((self, width), || {
            // A side is 56 units long, so every side has the same dashes.
            let (ink, band) = match self {
                Self::From => (GOLD, "stroke-dasharray:13 15"),
                Self::To => (GOLD, ""),
                Self::Thrower => (CORAL, "stroke-dasharray:0.1 13.9"),
                Self::Focus => (AQUA, ""),
            };
            let css = format!("svg{{color:{ink}}}.band{{{band}}}");
            let ring = Layer::new(include_str!("art/ring.svg"));
            match self {
                Self::Focus => rasterise(&[ring.scale(1.26), ring.scale(1.1)], css, width),
                _ => rasterise(&[ring.scale(1.17)], css, width),
            }
        });
        canvas.stamp(&sprite, centre);
    }
}
