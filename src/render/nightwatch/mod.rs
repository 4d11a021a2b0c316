//! Pictures of Night Watch.

mod art;
mod legend;
mod market;
mod scores;
mod watch;

pub use self::legend::legend;
use self::watch::Panel;
use super::Scene;
use super::canvas::{Canvas, WIDTH};
use super::geometry::Rect;
use super::palette::NIGHT;
use crate::rules::Seat;
use crate::rules::nightwatch::Table;

/// The space around the picture, the width within that, and the space between panels.
const MARGIN: i32 = 12;
const INNER: i32 = WIDTH - 2 * MARGIN;
const GAP: i32 = 12;
/// The radius of a panel's corners.
const ROUNDING: i32 = 18;

/// The sizes of a card in a watch.
const SMALL: i32 = 74;
const MEDIUM: i32 = 112;
const LARGE: i32 = 154;

/// The row of cards, or at the end the score table, above the supply and the watches.
pub fn board(table: &Table, scene: Scene<'_>) -> Canvas {
    let height = if scene.result.is_some() { scores::height(table) } else { market::ROW_HEIGHT };
    let head = Rect::new(MARGIN, MARGIN, INNER, height);
    let (supply, panels) = arrange(table, scene, head.bottom() + GAP);
    let bottom = panels.iter().map(|panel| panel.area.bottom()).fold(0, i32::max);

    let mut canvas = Canvas::new(WIDTH, bottom + MARGIN, NIGHT);
    match scene.result {
        Some(result) => scores::draw(&mut canvas, table, scene, result, head),
        None => market::row(&mut canvas, table, scene, head),
    }
    if let Some(area) = supply {
        market::supply(&mut canvas, table, scene, area);
    }
    for panel in panels {
        panel.draw(&mut canvas, table, scene);
    }
    canvas
}

/// Shares out the picture from `top` down between the supply, while the game lasts, and the seats.
fn arrange(table: &Table, scene: Scene<'_>, top: i32) -> (Option<Rect>, Vec<Panel>) {
    let column = |index: i32, of: i32, y, height| {
        let pitch = (INNER + GAP) / of;
        Rect::new(MARGIN + index * pitch, y, pitch - GAP, height)
    };
    let strip = Rect::new(MARGIN, top, INNER, market::SUPPLY_HEIGHT);
    let strip = scene.result.is_none().then_some(strip);
    let below = strip.map_or(top, |strip| strip.bottom() + GAP);
    let [small, medium, large] = [SMALL, MEDIUM, LARGE].map(Panel::height);

    let lead = lead(table, scene);
    let others = table.seats().cycle().skip(lead.index() + 1).take(table.players() - 1);
    let led = |area: Rect, place: &dyn Fn(i32) -> Rect| {
        let lead =
            Panel { seat: lead, area: Rect { width: 2 * area.width + GAP, ..area }, card: LARGE };
        let others =
            (0..).zip(others.clone()).map(|(i, seat)| Panel { seat, area: place(i), card: SMALL });
        std::iter::once(lead).chain(others).collect()
    };
    match (table.players(), scene.result) {
        (3, _) => {
            let beside = |index| column(2, 3, below + index * (small + GAP), small);
            (strip, led(column(0, 3, below, 2 * small + GAP), &beside))
        }
        (4, None) => {
            let beneath = |index| column(index, 3, top + large + GAP, small);
            (Some(column(2, 3, top, large)), led(column(0, 3, top, large), &beneath))
        }
        _ => {
            let equal = |(index, seat): (i32, Seat)| {
                let area = column(index % 2, 2, below + index / 2 * (medium + GAP), medium);
                Panel { seat, area, card: MEDIUM }
            };
            (strip, (0..).zip(table.seats()).map(equal).collect())
        }
    }
}

/// The seat with the large watch: the viewer, the winner, or whoever is to act.
fn lead(table: &Table, scene: Scene<'_>) -> Seat {
    let find = |test: &dyn Fn(Seat) -> bool| table.seats().find(|&seat| test(seat));
    find(&|seat| scene.viewer == Some(seat))
        .or_else(|| find(&|seat| scene.honour(seat).is_some()))
        .or_else(|| find(&|seat| table.may_act(seat)))
        .unwrap_or(Seat::FIRST)
}
