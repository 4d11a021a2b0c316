//! Pictures of Night Watch.
//!
//! Discord fits a picture within 550 × 350 on a desktop, and to about 340 across on a phone. The sizes
//! here keep every card of every watch at 28 pixels or more in both.

mod art;
mod legend;
mod market;
mod scores;
mod watch;

pub use self::legend::legend;
use self::watch::Panel;
use super::canvas::Canvas;
use super::geometry::Rect;
use super::palette::NIGHT;
use super::{Chosen, Focus, Scene};
use crate::rules::nightwatch::{Move, Table};
use crate::rules::{self, Seat};

/// The space around the picture and between its panels.
const GAP: i32 = 8;
/// The radius of a panel's corners.
const PANEL_RADIUS: i32 = 16;
/// The size of a card when every watch is shown, and when one is.
const CARD: i32 = 100;
const LARGE_CARD: i32 = 150;
/// There is room for two watches side by side.
const INNER_WIDTH: i32 = 2 * Panel::width(CARD) + GAP;
const MARKET_HEIGHT: i32 = market::ROW_HEIGHT + GAP + market::SUPPLY_HEIGHT;
const WIDTH: i32 = INNER_WIDTH + 2 * GAP;

pub fn board(table: &Table, scene: Scene<'_>) -> Canvas {
    match scene.focus {
        Focus::Watch(seat, chosen) if seat.index() < table.players() => {
            one_watch(table, scene, seat, chosen)
        }
        _ if scene.result.is_some() => every_watch(table, scene, scores::height(table)),
        _ => every_watch(table, scene, MARKET_HEIGHT),
    }
}

/// A frame of an animation, whose watches stay where they are when the scores come.
pub fn frame(table: &Table, scene: Scene<'_>) -> Canvas {
    every_watch(table, scene, MARKET_HEIGHT.max(scores::height(table)))
}

/// The row of cards and the supply, or at the end the score table, above the watches in pairs.
fn every_watch(table: &Table, scene: Scene<'_>, head_height: i32) -> Canvas {
    let row = Rect::new(GAP, GAP, INNER_WIDTH, market::ROW_HEIGHT);
    let supply = Rect::new(GAP, row.bottom() + GAP, INNER_WIDTH, market::SUPPLY_HEIGHT);
    let scores = Rect { height: scores::height(table), ..row };
    let top = head_height + 2 * GAP;
    let (width, height) = (Panel::width(CARD), Panel::height(CARD));
    let panel = |(index, seat): (i32, Seat)| {
        let area = Rect::new(
            GAP + index % 2 * (width + GAP),
            top + index / 2 * (height + GAP),
            width,
            height,
        );
        Panel { seat, area, card_size: CARD }
    };
    let panels: Vec<_> = (0..).zip(table.seats()).map(panel).collect();
    let bottom = panels.iter().map(|panel| panel.area.bottom()).fold(0, i32::max);

    let mut canvas = Canvas::new(WIDTH, bottom + GAP, NIGHT);
    if let Some(result) = scene.result {
        scores::draw(&mut canvas, table, scene, result, scores);
    } else {
        market::draw_row(&mut canvas, table, scene, None, row);
        market::draw_supply(&mut canvas, table, scene, supply);
    }
    for panel in &panels {
        panel.draw(&mut canvas, table, scene);
    }
    for (arrow, play) in scene.focus.arrows() {
        if let (rules::Move::NightWatch(Move::Place(placement)), Some(seat)) =
            (play, table.to_move())
        {
            let to = panels[seat.index()].square(placement.cell).centre();
            arrow.draw(&mut canvas, market::slot_centre(placement.slot, row), to, CARD);
        }
    }
    canvas
}

/// The cards to choose from, above one large watch with the supply beside it.
fn one_watch(table: &Table, scene: Scene<'_>, seat: Seat, chosen: Chosen) -> Canvas {
    let row = Rect::new(GAP, GAP, INNER_WIDTH, market::ROW_HEIGHT);
    let area =
        Rect::new(GAP, row.bottom() + GAP, Panel::width(LARGE_CARD), Panel::height(LARGE_CARD));
    let supply = Rect { x: area.right() + GAP, width: INNER_WIDTH - area.width - GAP, ..area };
    let panel = Panel { seat, area, card_size: LARGE_CARD };

    let mut canvas = Canvas::new(WIDTH, area.bottom() + GAP, NIGHT);
    if table.has_arranged(seat) {
        market::draw_row(&mut canvas, table, scene, chosen.slots().next(), row);
        panel.draw(&mut canvas, table, scene);
    } else {
        market::draw_dealt(&mut canvas, table.dealt(seat), chosen, row);
        panel.draw_arranging(&mut canvas, table, scene, chosen);
    }
    market::draw_supply(&mut canvas, table, scene, supply);
    canvas
}
