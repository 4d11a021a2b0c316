//! The score table of a finished game.

use super::ROUNDING;
use super::art::Art;
use crate::render::canvas::Canvas;
use crate::render::geometry::{Rect, at};
use crate::render::palette::{GOLD, IVORY, MIST, NIGHT, PANEL, SLATE};
use crate::render::text::Text;
use crate::render::{Label, Scene};
use crate::rules::Standing;
use crate::rules::nightwatch::{Supply, Table};

const HEADER: i32 = 60;
const ROW: i32 = 68;
/// The right edges of the columns of figures.
const CARDS: i32 = 690;
const MEDALS: i32 = 890;
const TOTAL: i32 = 1036;

pub fn height(table: &Table) -> i32 {
    HEADER + ROW * table.players() as i32 + 10
}

pub fn draw(canvas: &mut Canvas, table: &Table, scene: Scene<'_>, result: &[Standing], area: Rect) {
    canvas.panel(area, ROUNDING, PANEL);
    for (label, x, width) in
        [(Label::ScoreCards, CARDS, 240), (Label::Medals, MEDALS, 180), (Label::Total, TOTAL, 130)]
    {
        Text::new((scene.words)(label), 28, MIST).within(width).right(canvas, at(x, area.y + 32));
    }
    let mut ranking: Vec<_> = table.seats().zip(result).collect();
    ranking.sort_by_key(|(_, standing)| standing.place);
    for (index, (seat, standing)) in (0..).zip(ranking) {
        let row = Rect::new(area.x + 10, area.y + HEADER + index * ROW, area.width - 20, ROW);
        let (y, first) = (row.centre().y, standing.place == 1);
        if first {
            canvas.panel(row, ROUNDING - 6, SLATE);
        }
        let ink = if table.has_left(seat) { MIST } else { IVORY };
        Text::new(standing.place, 34, NIGHT).badge(
            canvas,
            at(row.x + 38, y),
            if first { GOLD } else { MIST },
        );
        Text::new(scene.name(seat), 40, ink).within(470).left(canvas, at(row.x + 80, y));

        let (total, medals) = (table.score(seat), table.medals(seat));
        let for_medals = u16::from(medals) * Supply::MEDAL_POINTS;
        Text::new(total - for_medals, 36, ink).right(canvas, at(CARDS, y));
        let sum = Text::new(format!("{medals} × {}", Supply::MEDAL_POINTS), 36, ink);
        sum.right(canvas, at(MEDALS, y));
        Art::Medal.draw(canvas, at(MEDALS - sum.width() - 24, y), 38);
        Text::new(total, 46, if first { GOLD } else { ink }).right(canvas, at(TOTAL, y));
    }
}
