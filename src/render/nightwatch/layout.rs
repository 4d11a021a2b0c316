//! Where the supply and each seat's panel go.

use super::market::SUPPLY_HEIGHT;
use super::watch::Panel;
use super::{GAP, INNER_WIDTH, LARGE_CARD, MARGIN, MEDIUM_CARD, SMALL_CARD};
use crate::render::Scene;
use crate::render::geometry::Rect;
use crate::rules::Seat;
use crate::rules::nightwatch::Table;

const SMALL_HEIGHT: i32 = Panel::height(SMALL_CARD);
const MEDIUM_HEIGHT: i32 = Panel::height(MEDIUM_CARD);
const LARGE_HEIGHT: i32 = Panel::height(LARGE_CARD);

pub struct Layout {
    /// The supply is shown only while the game lasts.
    pub supply: Option<Rect>,
    pub panels: Vec<Panel>,
}

impl Layout {
    /// Shares out the picture from `top` down.
    pub fn new(table: &Table, scene: Scene<'_>, top: i32) -> Self {
        let is_playing = scene.result.is_none();
        let featured = featured_seat(table, scene);
        if table.players() == 4 && is_playing {
            let supply = column(2, 3, top, LARGE_HEIGHT);
            return Self { supply: Some(supply), panels: large_above_small(table, featured, top) };
        }
        let strip = Rect::new(MARGIN, top, INNER_WIDTH, SUPPLY_HEIGHT);
        let panels_top = if is_playing { strip.bottom() + GAP } else { top };
        let panels = if table.players() == 3 {
            large_beside_small(table, featured, panels_top)
        } else {
            equal_pairs(table, panels_top)
        };
        Self { supply: is_playing.then_some(strip), panels }
    }
}

/// The seat that gets the large watch, if any does: the viewer, the winner, or whoever is to act.
fn featured_seat(table: &Table, scene: Scene<'_>) -> Seat {
    let viewer = table.seats().find(|&seat| scene.viewer == Some(seat));
    let winner = table.seats().find(|&seat| scene.result_label(seat).is_some());
    let to_act = table.seats().find(|&seat| table.may_act(seat));
    viewer.or(winner).or(to_act).unwrap_or(Seat::FIRST)
}

/// A large watch, with the others in a row beneath it.
fn large_above_small(table: &Table, featured: Seat, top: i32) -> Vec<Panel> {
    let mut panels = vec![large_panel(featured, top, LARGE_HEIGHT)];
    for (index, seat) in (0..).zip(seats_after(table, featured)) {
        let area = column(index, 3, top + LARGE_HEIGHT + GAP, SMALL_HEIGHT);
        panels.push(Panel { seat, area, card_size: SMALL_CARD });
    }
    panels
}

/// A large watch, with the other two in a column to its right.
fn large_beside_small(table: &Table, featured: Seat, top: i32) -> Vec<Panel> {
    let mut panels = vec![large_panel(featured, top, 2 * SMALL_HEIGHT + GAP)];
    for (index, seat) in (0..).zip(seats_after(table, featured)) {
        let area = column(2, 3, top + index * (SMALL_HEIGHT + GAP), SMALL_HEIGHT);
        panels.push(Panel { seat, area, card_size: SMALL_CARD });
    }
    panels
}

/// Watches of one size, two to a row, in seat order.
fn equal_pairs(table: &Table, top: i32) -> Vec<Panel> {
    let mut panels = vec![];
    for (index, seat) in (0..).zip(table.seats()) {
        let area = column(index % 2, 2, top + index / 2 * (MEDIUM_HEIGHT + GAP), MEDIUM_HEIGHT);
        panels.push(Panel { seat, area, card_size: MEDIUM_CARD });
    }
    panels
}

/// A panel across the first two of three columns.
fn large_panel(seat: Seat, top: i32, height: i32) -> Panel {
    let first = column(0, 3, top, height);
    Panel { seat, area: Rect { width: 2 * first.width + GAP, ..first }, card_size: LARGE_CARD }
}

/// The other seats, in the order that they play after `seat`.
fn seats_after(table: &Table, seat: Seat) -> impl Iterator<Item = Seat> {
    table.seats().cycle().skip(seat.index() + 1).take(table.players() - 1)
}

/// The column at `index`, when the picture is split into `columns` equal ones.
fn column(index: i32, columns: i32, top: i32, height: i32) -> Rect {
    let pitch = (INNER_WIDTH + GAP) / columns;
    Rect::new(MARGIN + index * pitch, top, pitch - GAP, height)
}
