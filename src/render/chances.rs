//! Each player's chances over a game.

use super::Name;
use super::canvas::{Canvas, WIDTH};
use super::geometry::{Point, Rect, at};
use super::graph::round_step;
use super::palette::{CORAL, GOLD, IVORY, Ink, LILAC, LIME, MIST, NIGHT, PANEL, SKY, SLATE};
use super::text::Text;

const MARGIN: i32 = 16;
const KEY_HEIGHT: i32 = 64;
const CHART_HEIGHT: i32 = 560;
const INKS: [Ink; 4] = [GOLD, SKY, LIME, LILAC];
const BADGE: i32 = 28;

/// One player's line.
pub struct Series {
    pub name: Name,
    /// In thousandths: at the start, and after each move.
    pub chances: Vec<u16>,
    /// The moves to point out, counted from 1, each with the number on its badge.
    pub marked: Vec<(usize, usize)>,
}

/// Draws a PNG, with the players' names two abreast above it.
pub fn chances_graph(all: &[Series]) -> Vec<u8> {
    let key_height = all.len().div_ceil(2) as i32 * KEY_HEIGHT + 2 * MARGIN;
    let area = Rect::new(MARGIN, key_height, WIDTH - 2 * MARGIN, CHART_HEIGHT);
    let mut canvas = Canvas::new(WIDTH, area.bottom() + MARGIN, NIGHT);
    canvas.panel(area, 18, PANEL);
    let plot =
        Rect::between(at(area.x + 132, area.y + 48), at(area.right() - 48, area.bottom() - 84));
    let moves = all.iter().map(|series| series.chances.len() as i32 - 1).fold(1, i32::max);
    let place = |number: usize, chance: u16| {
        at(
            plot.x + number as i32 * plot.width / moves,
            plot.bottom() - i32::from(chance) * plot.height / 1000,
        )
    };

    for chance in [0, 500, 1000] {
        let start = place(0, chance);
        canvas.fill(Rect::new(start.x, start.y - 1, plot.width, 3), SLATE);
        Text::new(format!("{}%", chance / 10), 36, MIST)
            .draw_right(&mut canvas, start.shift(-18, 0));
    }
    for number in (0..=moves as usize).step_by(round_step(moves.into(), 7) as usize) {
        Text::new(number, 36, MIST).draw_centred(&mut canvas, place(number, 0).shift(0, 52));
    }
    for ((index, series), ink) in (0..).zip(all).zip(INKS) {
        let swatch =
            at(56 + index % 2 * WIDTH / 2, MARGIN + index / 2 * KEY_HEIGHT + KEY_HEIGHT / 2);
        canvas.disc(swatch, 16, ink);
        Text::new(series.name.legible(), 44, ink)
            .within(WIDTH / 2 - 110)
            .draw_left(&mut canvas, swatch.shift(32, 0));
        let points: Vec<Point> = series
            .chances
            .iter()
            .enumerate()
            .map(|(number, &chance)| place(number, chance))
            .collect();
        points.windows(2).for_each(|pair| canvas.line(pair[0], pair[1], 4, ink));
    }
    let mut taken: Vec<Point> = vec![];
    for series in all {
        for &(number, badge) in &series.marked {
            let point = place(number, series.chances[number]);
            let centre = clear_of(&taken, point, plot.centre());
            canvas.line(point, centre, 2, IVORY);
            canvas.disc(centre, BADGE + 4, IVORY);
            canvas.disc(centre, BADGE, CORAL);
            Text::new(badge, 40, NIGHT).draw_centred(&mut canvas, centre);
            taken.push(centre);
        }
    }
    canvas.into_png()
}

/// A badge that would cover another moves up or down, towards the `middle`.
fn clear_of(taken: &[Point], mut point: Point, middle: Point) -> Point {
    const APART: i32 = 2 * BADGE + 10;
    let step = if point.y < middle.y { APART } else { -APART };
    while taken.iter().any(|other| (other.x - point.x).abs().max((other.y - point.y).abs()) < APART)
    {
        point = point.shift(0, step);
    }
    point
}
