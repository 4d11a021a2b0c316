//! Tiles, and the rings that mark them.

use crate::render::cache::Cache;
use crate::render::canvas::Canvas;
use crate::render::geometry::Point;
use crate::render::palette::*;
use crate::render::svg::{Layer, rasterise};
use crate::rules::hive::{Bug, Colour, Piece};

static TILES: Cache<(Colour, Bug, i32)> = Cache::with_kilobytes(3072);
static RINGS: Cache<(Ring, i32)> = Cache::with_kilobytes(512);

/// A bug's drawing, and its ink on a white tile and on a black one.
const fn bug_art(bug: Bug) -> (&'static str, [Ink; 2]) {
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

/// The inks of one side's tiles.
pub struct TileInks {
    pub face: Ink,
    rim: Ink,
    number: Ink,
}

pub const fn tile_inks(colour: Colour) -> TileInks {
    match colour {
        Colour::White => TileInks { face: IVORY, rim: BONE, number: ONYX },
        Colour::Black => TileInks { face: ONYX, rim: ASH, number: IVORY },
    }
}

/// Draws `piece` to fill a cell of this `width`. Its number is a row of pips, which can be counted at
/// sizes where a digit cannot be read.
pub fn draw_tile(canvas: &mut Canvas, piece: Piece, centre: Point, width: i32) {
    draw_unnumbered_tile(canvas, piece, centre, width);
    let pips = i32::from(piece.number().unwrap_or(0));
    let radius = (width * 8 + 50) / 100;
    let pitch = 2 * radius + (width / 20).max(2);
    for pip in 0..pips {
        let place = centre.shift(pitch * (2 * pip + 1 - pips) / 2, width * 29 / 100);
        canvas.disc(place, radius, tile_inks(piece.colour()).number);
    }
}

/// Draws `piece` where its number would be too small, or partly hidden.
pub fn draw_unnumbered_tile(canvas: &mut Canvas, piece: Piece, centre: Point, width: i32) {
    let colour = piece.colour();
    let bug = piece.bug();
    let TileInks { face, rim, .. } = tile_inks(colour);
    let sprite = TILES.get((colour, bug, width), || {
        let (svg, inks) = bug_art(bug);
        let ink = inks[colour as usize];
        let css = format!(
            "svg{{color:{ink}}}.cut{{fill:{face}}}.etch{{stroke:{face}}}.rim{{fill:{rim}}}"
        );
        let drawing = match piece.number() {
            Some(_) => Layer::new(svg).scale(0.66).shift(0.0, -0.125),
            None => Layer::new(svg).scale(0.78).shift(0.0, -0.025),
        };
        rasterise(&[Layer::new(include_str!("art/tile.svg")), drawing], css, width)
    });
    canvas.stamp(&sprite, centre);
}

/// A mark around a cell. Each differs in pattern or weight as well as in colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ring {
    From,
    To,
    Thrower,
    Focus,
    /// A piece that the focused one can climb onto.
    Climb,
}

impl Ring {
    pub fn draw(self, canvas: &mut Canvas, centre: Point, width: i32) {
        let sprite = RINGS.get((self, width), || {
            // The patterns repeat a whole number of times around the ring, which is 336 long.
            let (ink, pattern) = match self {
                Self::From => (GOLD, ".band{stroke-dasharray:13 15}"),
                Self::To => (GOLD, ""),
                Self::Thrower => {
                    (CORAL, ".band{stroke-dasharray:.1 13.9;stroke-width:14}.ink{stroke-width:10}")
                }
                Self::Focus => (AQUA, ""),
                Self::Climb => {
                    (AQUA, ".band{stroke-dasharray:5 9;stroke-width:7}.ink{stroke-width:4}")
                }
            };
            let css = format!("svg{{color:{ink}}}{pattern}");
            let ring = Layer::new(include_str!("art/ring.svg"));
            match self {
                Self::Focus => rasterise(&[ring.scale(1.26), ring.scale(1.1)], css, width),
                _ => rasterise(&[ring.scale(1.17)], css, width),
            }
        });
        canvas.stamp(&sprite, centre);
    }
}
