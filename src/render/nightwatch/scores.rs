//! The score table of a finished game.

use super::PANEL_RADIUS;
use super::art::Art;
use crate::render::canvas::Canvas;
use crate::render::geometry::{Rect, at};
use crate::render::palette::{GOLD, IVORY, MIST, NIGHT, PANEL, SLATE};
use crate::render::text::Text;
use crate::render::{Label, Scene};
use crate::rules::Standing;
use crate::rules::nightwatch::{Supply, Table};

const HEADER_HEIGHT: i32 = 40;
const ROW_HEIGHT: i32 = 42;
/// The right edges of the columns of figures.
const CARDS_RIGHT: i32 = 560;
const MEDALS_RIGHT: i32 = 730;
const TOTAL_RIGHT: i32 = 856;

pub fn height(table: &Table) -> i32 {
    HEADER_HEIGHT + ROW_HEIGHT * table.players() as i32 + 6
}

pub fn draw(canvas: &mut Canvas, table: &Table, scene: Scene<'_>, result: &[Standing], area: Rect) {
    canvas.panel(area, PANEL_RADIUS, PANEL);
    for (label, x, width) in [
        (Label::ScoreCards, CARDS_RIGHT, 220),
        (Label::Medals, MEDALS_RIGHT, 150),
        (Label::Total, TOTAL_RIGHT, 110),
    ] {
        Text::new((scene.words)(label), 26, MIST)
            .within(width)
            .draw_right(canvas, at(x, area.y + 22));
    }
    let mut ranking: Vec<_> = table.seats().zip(result).collect();
    ranking.sort_by_key(|(_, standing)| standing.place);
    for (index, (seat, standing)) in (0..).zip(ranking) {
        let row = Rect::new(
            area.x + 10,
            area.y + HEADER_HEIGHT + index * ROW_HEIGHT,
            area.width - 20,
            ROW_HEIGHT,
        );
        let y = row.centre().y;
        let first = standing.place == 1;
        if first {
            canvas.panel(row, PANEL_RADIUS - 6, SLATE);
        }
        let ink = if table.has_left(seat) { MIST } else { IVORY };
        Text::new(standing.place, 30, NIGHT).draw_badge(
            canvas,
            at(row.x + 28, y),
            if first { GOLD } else { MIST },
        );
        Text::new(scene.name(seat), 34, ink).within(400).draw_left(canvas, at(row.x + 60, y));

        let total = table.score(seat);
        let medals = table.medals(seat);
        let for_medals = u16::from(medals) * Supply::MEDAL_POINTS;
        Text::new(total - for_medals, 32, ink).draw_right(canvas, at(CARDS_RIGHT, y));
        let sum = Text::new(format!("{medals} × {}", Supply::MEDAL_POINTS), 32, ink);
        sum.draw_right(canvas, at(MEDALS_RIGHT, y));
        Art::Medal.draw(canvas, at(MEDALS_RIGHT - sum.width() - 22, y), 34);
        Text::new(total, 38, if first { GOLD } else { ink }).draw_right(canvas, at(TOTAL_RIGHT, y));
    }
}
