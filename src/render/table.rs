//! An event's table: a division's crosstable, or a page of a Swiss with its latest rounds.

use super::canvas::{Canvas, WIDTH};
use super::geometry::{Point, Rect, at};
use super::header::{self, Header};
use super::palette::{
    ASH, CORAL, GOLD, IVORY, Ink, LIME, MIST, NIGHT, PANEL, SILVER, SKY, SLATE, TAN,
};
use super::shape::Shape;
use super::text::Text;
use super::{Label, Name};
use crate::finish::Finish;

const MARGIN: i32 = 12;
const HEADINGS_HEIGHT: i32 = 60;
const LEGEND_HEIGHT: i32 = 64;
const ROW_PITCH: i32 = 80;
const NAME_LEFT: i32 = 96;
/// The least room that a name and its mark are left.
const NARROWEST_NAME: i32 = 230;
const WIDEST_CELL: i32 = 76;
const FIGURE_WIDTH: i32 = 104;

#[derive(Clone, Debug)]
pub struct Table {
    pub header: Header,
    pub columns: Columns,
    /// The heading of the one tie-break that is shown, if any is.
    pub tie_break: Option<String>,
    pub rows: Vec<TableRow>,
}

/// What each row has a cell for.
#[derive(Clone, Debug)]
pub enum Columns {
    /// Each of the rows' players.
    Rivals,
    Rounds(Vec<u8>),
}

#[derive(Clone, Debug)]
pub struct TableRow {
    /// None while nobody has a point.
    pub rank: Option<usize>,
    pub name: Name,
    pub mark: Option<Mark>,
    pub cells: Vec<Cell>,
    pub points: String,
    pub tie_break: String,
    /// Whether their rank has won a medal.
    pub has_title: bool,
    /// Whether they have been withdrawn, which strikes out their name.
    pub is_out: bool,
    pub is_asker: bool,
}

/// Where a place leads next season.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Up,
    Down,
}

/// One pairing, as its row's player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    /// With their points so far, once one of its games is decided.
    InPlay(Option<String>),
    Decided(String, Finish),
    Bye(String),
}

/// Where the columns are.
struct Layout {
    cells_left: i32,
    cell_width: i32,
    points: i32,
    tie_break: Option<i32>,
}

impl Layout {
    fn new(cells: usize, has_tie_break: bool) -> Self {
        let right = WIDTH - MARGIN - 4;
        let cells_right = right - FIGURE_WIDTH * (1 + i32::from(has_tie_break));
        let cells = cells.max(1) as i32;
        let cell_width = ((cells_right - NAME_LEFT - NARROWEST_NAME) / cells).min(WIDEST_CELL);
        Self {
            cells_left: cells_right - cell_width * cells,
            cell_width,
            points: cells_right + FIGURE_WIDTH / 2,
            tie_break: has_tie_break.then_some(right - FIGURE_WIDTH / 2),
        }
    }

    fn cell_centres(&self, y: i32) -> impl Iterator<Item = Point> {
        (0..).map(move |index| {
            at(self.cells_left + index * self.cell_width + self.cell_width / 2, y)
        })
    }
}

impl Table {
    /// Draws it as a PNG.
    pub fn draw(&self, words: &dyn Fn(Label) -> String) -> Vec<u8> {
        let top = header::HEIGHT + HEADINGS_HEIGHT;
        let bottom = top + ROW_PITCH * self.rows.len() as i32;
        let legend = self.legend();
        let height = bottom + if legend.is_empty() { MARGIN } else { LEGEND_HEIGHT };
        let mut canvas = Canvas::new(WIDTH, height, NIGHT);
        self.header.draw(&mut canvas);

        let headings = self.headings();
        let layout = Layout::new(headings.len(), self.tie_break.is_some());
        let y = top - HEADINGS_HEIGHT / 2;
        for (heading, centre) in headings.iter().zip(layout.cell_centres(y)) {
            Text::new(heading, 32, MIST)
                .within(layout.cell_width - 4)
                .draw_centred(&mut canvas, centre);
        }
        let points = (words(Label::Points), layout.points);
        for (heading, x) in [points].into_iter().chain(self.tie_break.clone().zip(layout.tie_break))
        {
            Text::new(heading, 32, MIST).within(FIGURE_WIDTH).draw_centred(&mut canvas, at(x, y));
        }
        for (index, row) in (0..).zip(&self.rows) {
            let area =
                Rect::new(MARGIN, top + index * ROW_PITCH, WIDTH - 2 * MARGIN, ROW_PITCH - 6);
            row.draw(&mut canvas, area, &layout);
        }
        let mut pen = at(48, bottom + LEGEND_HEIGHT / 2 - 4);
        for label in legend {
            match label {
                Label::GoesUp => Mark::Up.draw(&mut canvas, pen),
                Label::GoesDown => Mark::Down.draw(&mut canvas, pen),
                Label::Bye => canvas.panel(Rect::around(pen, 30, 30), 8, SKY),
                _ => canvas.disc(pen, 7, GOLD),
            }
            pen = Text::new(words(label), 32, MIST)
                .draw_left(&mut canvas, pen.shift(26, 0))
                .shift(56, 0);
        }
        canvas.into_png()
    }

    fn headings(&self) -> Vec<String> {
        // A Japanese character is as wide as two letters.
        let initials = |row: &TableRow| {
            let name = row.name.legible();
            name.chars()
                .take(if name.chars().take(2).all(|c| c < '\u{2E80}') { 2 } else { 1 })
                .collect()
        };
        match &self.columns {
            Columns::Rivals => self.rows.iter().map(initials).collect(),
            Columns::Rounds(rounds) => rounds.iter().map(u8::to_string).collect(),
        }
    }

    /// The marks that are in use.
    fn legend(&self) -> Vec<Label> {
        let mut cells = self.rows.iter().flat_map(|row| &row.cells);
        let has_mark = |mark| self.rows.iter().any(|row| row.mark == Some(mark));
        let uses = [
            (cells.clone().any(|cell| matches!(cell, Cell::InPlay(_))), Label::InPlay),
            (cells.any(|cell| matches!(cell, Cell::Bye(_))), Label::Bye),
            (has_mark(Mark::Up), Label::GoesUp),
            (has_mark(Mark::Down), Label::GoesDown),
        ];
        uses.into_iter().filter_map(|(is_used, label)| is_used.then_some(label)).collect()
    }
}

impl TableRow {
    fn draw(&self, canvas: &mut Canvas, area: Rect, layout: &Layout) {
        if self.is_asker {
            canvas.panel(area, 14, GOLD);
            canvas.panel(area.grow(-3), 11, PANEL);
        } else {
            canvas.panel(area, 14, PANEL);
        }
        let y = area.centre().y;
        self.draw_rank(canvas, at((MARGIN + NAME_LEFT) / 2, y));

        let room = layout.cells_left - NAME_LEFT - if self.mark.is_some() { 44 } else { 8 };
        let name =
            Text::new(self.name.legible(), 38, if self.is_out { ASH } else { IVORY }).within(room);
        name.draw_left(canvas, at(NAME_LEFT, y));
        if self.is_out {
            name.strike_out(canvas, at(NAME_LEFT, y), MIST);
        }
        if let Some(mark) = self.mark {
            mark.draw(canvas, at(layout.cells_left - 22, y));
        }
        for (cell, centre) in self.cells.iter().zip(layout.cell_centres(y)) {
            cell.draw(canvas, Rect::around(centre, layout.cell_width - 4, area.height - 16));
        }
        let figure = |text, size, ink| Text::new(text, size, ink).within(FIGURE_WIDTH - 8);
        figure(&self.points, 40, GOLD).draw_centred(canvas, at(layout.points, y));
        if let Some(x) = layout.tie_break {
            figure(&self.tie_break, 32, MIST).draw_centred(canvas, at(x, y));
        }
    }

    fn draw_rank(&self, canvas: &mut Canvas, centre: Point) {
        match self.rank {
            Some(rank @ 1..=3) if self.has_title => {
                let metal = [GOLD, SILVER, TAN][rank - 1];
                canvas.stamp(&Shape::Hexagon { width: 52 }.sprite(metal), centre);
                Text::new(rank, 36, NIGHT).draw_centred(canvas, centre);
            }
            Some(rank) => Text::new(rank, 36, MIST).within(72).draw_centred(canvas, centre),
            None => Text::new('–', 36, MIST).draw_centred(canvas, centre),
        }
    }
}

impl Mark {
    fn draw(self, canvas: &mut Canvas, centre: Point) {
        let (rise, ink) = match self {
            Self::Up => (7, LIME),
            Self::Down => (-7, CORAL),
        };
        for side in [-12, 12] {
            canvas.line(centre.shift(side, rise), centre.shift(0, -rise), 4, ink);
        }
    }
}

impl Cell {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let centre = area.centre();
        let mut figure = |text: &str, fill: Ink, ink: Ink| {
            canvas.panel(area, 8, fill);
            Text::new(text, 34, ink).within(area.width - 2).draw_centred(canvas, centre);
        };
        match self {
            Self::Empty => {}
            Self::InPlay(None) => {
                figure("", SLATE, MIST);
                canvas.disc(centre, 7, GOLD);
            }
            Self::InPlay(Some(points)) => {
                figure(points, SLATE, IVORY);
                canvas.disc(at(area.right() - 7, area.y + 7), 7, GOLD);
            }
            Self::Decided(points, Finish::Won) => figure(points, LIME, NIGHT),
            Self::Decided(points, Finish::Drew | Finish::Placed) => figure(points, SLATE, IVORY),
            Self::Decided(points, Finish::Lost) => figure(points, NIGHT, MIST),
            Self::Bye(points) => figure(points, SKY, NIGHT),
        }
    }
}
