//! Pictures of Night Watch.

mod art;
mod layout;
mod legend;
mod market;
mod scores;
mod watch;

use self::layout::Layout;
pub use self::legend::legend;
use super::Scene;
use super::canvas::{Canvas, WIDTH};
use super::geometry::Rect;
use super::palette::NIGHT;
use crate::rules::nightwatch::Table;

/// The space around the picture, the width within that, and the space between panels.
const MARGIN: i32 = 12;
const INNER_WIDTH: i32 = WIDTH - 2 * MARGIN;
const GAP: i32 = 12;
/// The radius of a panel's corners.
const PANEL_RADIUS: i32 = 18;

/// The sizes of a card in a watch.
const SMALL_CARD: i32 = 74;
const MEDIUM_CARD: i32 = 112;
const LARGE_CARD: i32 = 154;

/// Draws the row of cards, or at the end the score table, above the supply and the watches.
pub fn board(table: &Table, scene: Scene<'_>) -> Canvas {
    let height = if scene.result.is_some() { scores::height(table) } else { market::ROW_HEIGHT };
    let head = Rect::new(MARGIN, MARGIN, INNER_WIDTH, height);
    let Layout { supply, panels } = Layout::new(table, scene, head.bottom() + GAP);
    let bottom = panels.iter().map(|panel| panel.area.bottom()).fold(0, i32::max);

    let mut canvas = Canvas::new(WIDTH, bottom + MARGIN, NIGHT);
    match scene.result {
        Some(result) => scores::draw(&mut canvas, table, scene, result, head),
        None => market::draw_row(&mut canvas, table, scene, head),
    }
    if let Some(area) = supply {
        market::draw_supply(&mut canvas, table, scene, area);
    }
    for panel in panels {
        panel.draw(&mut canvas, table, scene);
    }
    canvas
}
