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

const HEADER_HEIGHT: i32 = 60;
const ROW_HEIGHT: i32 = 68;
/// The right edges of the columns of figures.
const CARDS_RIGHT: i32 = 690;
const MEDALS_RIGHT: i32 = 890;
const TOTAL_RIGHT: i32 = 1036;

pub fn height(table: &Table) -> i32 {
    HEADER_HEIGHT + ROW_HEIGHT * table.players() as i32 + 10
}

pub fn draw(canvas: &mut Canvas, table: &Table, scene: Scene<'_>, result: &[Standing], area: Rect) {
    canvas.panel(area, PANEL_RADIUS, PANEL);
    for (label, x, width) in [
        (Label::ScoreCards, CARDS_RIGHT, 240),
        (Label::Medals, MEDALS_RIGHT, 180),
        (Label::Total, TOTAL_RIGHT, 130),
    ] {
        Text::new((scene.words)(label), 28, MIST)
            .within(width)
            .draw_right(canvas, at(x, area.y + 32));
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
        Text::new(standing.place, 34, NIGHT).draw_badge(
            canvas,
            at(row.x + 38, y),
            if first { GOLD } else { MIST },
        );
        Text::new(scene.name(seat), 40, ink).within(470).draw_left(canvas, at(row.x + 80, y));

        let total = table.score(seat);
        let medals = table.medals(seat);
        let for_medals = u16::from(medals) * Supply::MEDAL_POINTS;
        Text::new(total - for_medals, 36, ink).draw_right(canvas, at(CARDS_RIGHT, y));
        let sum = Text::new(format!("{medals} × {}", Supply::MEDAL_POINTS), 36, ink);
        sum.draw_right(canvas, at(MEDALS_RIGHT, y));
        Art::Medal.draw(canvas, at(MEDALS_RIGHT - sum.width() - 24, y), 38);
        Text::new(total, 46, if first { GOLD } else { ink }).draw_right(canvas, at(TOTAL_RIGHT, y));
    }
}
