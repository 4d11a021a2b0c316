//! Each player's chances over a game.

use super::Name;
use super::canvas::{Canvas, WIDTH};
use super::geometry::{Point, Rect, at};
use super::graph::round_step;
use super::palette::{
    AMBER, BLUE, CORAL, GOLD, IVORY, Ink, LILAC, LIME, MIST, NIGHT, PANEL, SKY, SLATE,
};
use super::text::Text;

const MARGIN: i32 = 16;
const KEY_HEIGHT: i32 = 64;
const CHART_HEIGHT: i32 = 620;
const INKS: [Ink; 4] = [GOLD, SKY, LIME, LILAC];
const BADGE: i32 = 28;

/// One player's line.
pub struct Series {
    pub name: Name,
    /// In thousandths, for each move: with the best that could have been played, and with what was.
    pub chances: Vec<[u16; 2]>,
    /// The moves to point out, counted from 1, each with the number on its badge.
    pub marked: Vec<(usize, usize)>,
}

/// Where moves and chances fall on the picture.
#[derive(Clone, Copy)]
struct Plot {
    area: Rect,
    moves: usize,
}

impl Plot {
    fn place(self, number: usize, chance: u16) -> Point {
        let Rect { x, width, height, .. } = self.area;
        at(
            x + number as i32 * width / self.moves as i32,
            self.area.bottom() - i32::from(chance) * height / 1000,
        )
    }

    /// Each move is a slope. What changes between moves, such as a card turned up, is a step.
    fn points(self, series: &Series) -> Vec<Point> {
        let slope = |(index, &[from, to]): (usize, &[u16; 2])| {
            [self.place(index, from), self.place(index + 1, to)]
        };
        series.chances.iter().enumerate().flat_map(slope).collect()
    }
}

/// Draws a PNG. Two players share one line, which is higher the better the first stands.
pub fn chances_graph(all: &[Series]) -> Vec<u8> {
    let is_shared = all.len() == 2;
    // A shared line has its names above and below the plot, and others have a key.
    let (key_height, names, at_the_foot) = if is_shared {
        (0, KEY_HEIGHT * 2 / 3, "100%")
    } else {
        (all.len().div_ceil(2) as i32 * KEY_HEIGHT + MARGIN, 0, "0%")
    };
    let area = Rect::new(MARGIN, key_height + MARGIN, WIDTH - 2 * MARGIN, CHART_HEIGHT);
    let mut canvas = Canvas::new(WIDTH, area.bottom() + MARGIN, NIGHT);
    canvas.panel(area, 18, PANEL);

    let plot = Plot {
        area: Rect::between(
            at(area.x + 132, area.y + 48 + names),
            at(area.right() - 48, area.bottom() - 84 - names),
        ),
        moves: all.iter().map(|series| series.chances.len()).fold(1, usize::max),
    };

    for (chance, label) in [(0, at_the_foot), (500, "50%"), (1000, "100%")] {
        let start = plot.place(0, chance);
        canvas.fill(Rect::new(start.x, start.y - 1, plot.area.width, 3), SLATE);
        Text::new(label, 36, MIST).draw_right(&mut canvas, start.shift(-18, 0));
    }
    for number in (0..=plot.moves).step_by(round_step(plot.moves as i64, 7) as usize) {
        Text::new(number, 36, MIST)
            .draw_centred(&mut canvas, plot.place(number, 0).shift(0, 52 + names));
    }
    match all {
        [first, second] => draw_shared_line(&mut canvas, plot, first, second),
        _ => draw_lines(&mut canvas, plot, all),
    }
    let mut taken: Vec<Point> = vec![];
    for series in all {
        for &(number, badge) in &series.marked {
            let line = if is_shared { &all[0] } else { series };
            let point = plot.place(number, line.chances[number - 1][1]);
            let centre = clear_of(&taken, point, plot.area.centre());
            canvas.line(point, centre, 2, IVORY);
            canvas.disc(centre, BADGE + 4, IVORY);
            canvas.disc(centre, BADGE, CORAL);
            Text::new(badge, 40, NIGHT).draw_centred(&mut canvas, centre);
            taken.push(centre);
        }
    }
    canvas.into_png()
}

/// Each name is at the edge where that player has won, and their lead is shaded in their colour.
fn draw_shared_line(canvas: &mut Canvas, plot: Plot, first: &Series, second: &Series) {
    let points = plot.points(first);
    let even = plot.area.centre().y;
    for &[from, to] in points.array_windows() {
        for x in from.x..to.x {
            let y = from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
            canvas.fill(
                Rect::between(at(x, y.min(even)), at(x + 1, y.max(even))),
                if y < even { AMBER } else { BLUE },
            );
        }
    }
    points.array_windows().for_each(|&[from, to]| canvas.line(from, to, 4, IVORY));
    for (series, ink, start) in [
        (first, GOLD, plot.place(0, 1000).shift(0, -44)),
        (second, SKY, plot.place(0, 0).shift(0, 44)),
    ] {
        Text::new(series.name.legible(), 44, ink).within(plot.area.width).draw_left(canvas, start);
    }
}

/// The names are two abreast above the plot.
fn draw_lines(canvas: &mut Canvas, plot: Plot, all: &[Series]) {
    for ((index, series), ink) in (0..).zip(all).zip(INKS) {
        let swatch =
            at(56 + index % 2 * WIDTH / 2, MARGIN + index / 2 * KEY_HEIGHT + KEY_HEIGHT / 2);
        canvas.disc(swatch, 16, ink);
        Text::new(series.name.legible(), 44, ink)
            .within(WIDTH / 2 - 110)
            .draw_left(canvas, swatch.shift(32, 0));
        plot.points(series).array_windows().for_each(|&[from, to]| canvas.line(from, to, 4, ink));
    }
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
