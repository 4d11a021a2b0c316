//! Pictures: a public view and some words in, a PNG or a GIF out.
//!
//! Art, shapes and glyphs are each rasterised on first use into a sprite of palette indices, and
//! kept in a bounded cache. A picture is then one byte a pixel: rows are copied, only outlines are
//! blended, and the encoder has nothing to quantise.

mod animation;
mod arrow;
mod bracket;
mod cache;
mod canvas;
mod chances;
mod exploring;
mod font;
mod geometry;
mod graph;
mod header;
mod hive;
mod label;
mod leaderboard;
mod name;
mod nightwatch;
mod palette;
mod scene;
mod shape;
mod sprite;
mod svg;
mod table;
mod text;

pub use animation::animation;
pub use bracket::{Bracket, BracketRound, Contender, Fate};
pub use chances::{Series, chances_graph};
pub use graph::rating_graph;
pub use header::Header;
pub use hive::diagram as hive_diagram;
pub use label::Label;
pub use leaderboard::{Row, leaderboard};
pub use name::Name;
pub use nightwatch::legend as nightwatch_legend;
pub use scene::{Chosen, Focus, Scene};
pub use table::{Cell, Columns, Mark, Table, TableRow};

use crate::rules::View;

/// Draws a board as a PNG.
pub fn board(view: View<'_>, scene: Scene<'_>) -> Vec<u8> {
    draw(view, scene).into_png()
}

/// The same for a board that is only being explored, so that it cannot be taken for the real one.
pub fn practice_board(view: View<'_>, scene: Scene<'_>, banner: Label) -> Vec<u8> {
    exploring::mark(draw(view, scene), &(scene.words)(banner))
}

fn draw(view: View<'_>, scene: Scene<'_>) -> canvas::Canvas {
    match view {
        View::Hive(game) => hive::board(game, scene),
        View::NightWatch(table) => nightwatch::board(table, scene),
    }
}
