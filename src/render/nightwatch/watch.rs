//! One seat's panel: its name, its winnings and its watch.

use super::art::{self, Art};
use super::{ROUNDING, SMALL};
use crate::render::canvas::Canvas;
use crate::render::geometry::{Point, Rect, at};
use crate::render::palette::{AQUA, CORAL, GOLD, IVORY, Ink, MIST, NIGHT, PANEL, SLATE};
use crate::render::text::Text;
use crate::render::{Label, Scene};
use crate::rules::Seat;
use crate::rules::nightwatch::{Area, Cell, Report, Scored, Scores, Table, Watch};

/// A seat, and where it is drawn.
#[derive(Clone, Copy)]
pub struct Panel {
    pub seat: Seat,
    pub area: Rect,
    /// The size of a card.
    pub card: i32,
}

impl Panel {
    /// The height that cards of this size need.
    pub const fn height(card: i32) -> i32 {
        let grid = 4 * card + 3 * gap(card);
        if card > SMALL { grid + 168 } else { grid + 136 }
    }

    pub fn draw(self, canvas: &mut Canvas, table: &Table, scene: Scene<'_>) {
        let acts = scene.result.is_none() && table.may_act(self.seat);
        if acts || scene.honour(self.seat).is_some() {
            canvas.panel(self.area, ROUNDING, GOLD);
            canvas.panel(self.area.grow(-4), ROUNDING - 4, PANEL);
        } else {
            canvas.panel(self.area, ROUNDING, PANEL);
        }
        self.header(canvas, table, scene);
        if table.has_arranged(self.seat) {
            self.coordinates(canvas);
            self.watch(canvas, table);
        } else {
            self.dealt(canvas, table);
        }
        if let Some((cell, areas)) = self.last_card(table) {
            self.highlight(canvas, table.watch(self.seat), cell, &areas);
        }
    }

    /// What most needs saying of the seat, and the colour to say it on.
    fn status(self, table: &Table, scene: Scene<'_>) -> Option<(String, Ink)> {
        let duty = if table.is_setting_up() { Label::Arranging } else { Label::ToMove };
        let acts = scene.result.is_none() && table.may_act(self.seat);
        if table.has_left(self.seat) {
            Some(((scene.words)(Label::Left), CORAL))
        } else if let Some(label) = scene.honour(self.seat).or(acts.then_some(duty)) {
            Some(((scene.words)(label), GOLD))
        } else {
            let (cell, _) = self.last_card(table)?;
            Some((format!("{} {cell}", (scene.words)(Label::Last)), AQUA))
        }
    }

    /// Where the game's last card went and the areas that it scored, if it was this seat's.
    fn last_card(self, table: &Table) -> Option<(Cell, Vec<Area>)> {
        match table.last()? {
            (seat, Report::Placed { cell, scored, .. }) if seat == self.seat => {
                Some((cell, scored.into_iter().flatten().map(Scored::area).collect()))
            }
            _ => None,
        }
    }

    /// The size of the lettering, other than the name.
    const fn lettering(self) -> i32 {
        if self.card > SMALL { 32 } else { 26 }
    }

    /// The name and any total, above the winnings and any status.
    fn header(self, canvas: &mut Canvas, table: &Table, scene: Scene<'_>) {
        let (seat, size) = (self.seat, self.lettering());
        let start = at(self.area.x + size * 5 / 8, self.area.y + size + 4);
        let mut end = at(self.area.right() - size * 5 / 8, start.y);
        let line = size * 3 / 2;

        let mut pen = start.shift(0, line);
        for (icon, count) in
            [(Art::ScoreCards, table.score_cards(seat)), (Art::Medal, table.medals(seat))]
        {
            icon.draw(canvas, pen.shift(size / 2, 0), size + 6);
            pen = Text::new(count, size, MIST)
                .left(canvas, pen.shift(size + 6, 0))
                .shift(size / 2, 0);
        }
        if let Some((status, ink)) = self.status(table, scene) {
            let word = Text::new(status, size - 4, NIGHT).within(end.x - pen.x - size + 8);
            word.chip(canvas, end.shift(0, line), ink);
        }

        let open = table.options().scores == Scores::Open || scene.result.is_some();
        if open || scene.viewer == Some(seat) {
            let total = Text::new(table.score(seat), size + 8, GOLD);
            total.right(canvas, end);
            end.x -= total.width() + 14;
        }
        Text::new(scene.name(seat), size + 8, IVORY).within(end.x - start.x).left(canvas, start);
    }

    /// The grid is centred in what the header and the row numbers leave.
    fn centre(self, column: u8, row: u8) -> Point {
        let pitch = self.card + gap(self.card);
        let spare = self.area.width - 4 * pitch + gap(self.card);
        let right = self.area.right() - (spare - self.lettering() + 6) / 2;
        let slack = self.area.height - Self::height(self.card);
        let bottom = self.area.bottom() - (slack + self.lettering()) / 2;
        let back = |index: u8| -self.card / 2 - pitch * (3 - i32::from(index));
        at(right, bottom).shift(back(column), back(row))
    }

    fn square(self, cell: Cell) -> Rect {
        Rect::around(self.centre(cell.column(), cell.row()), self.card, self.card)
    }

    fn coordinates(self, canvas: &mut Canvas) {
        let size = self.lettering();
        let out = -(self.card + size) / 2;
        for (index, letter) in (0..).zip('a'..='d') {
            Text::new(letter, size, MIST).centre(canvas, self.centre(index, 0).shift(0, out - 4));
            Text::new(index + 1, size, MIST)
                .centre(canvas, self.centre(0, index).shift(out + 1, 0));
        }
    }

    fn watch(self, canvas: &mut Canvas, table: &Table) {
        let watch = table.watch(self.seat);
        for cell in Cell::all() {
            match watch.get(cell) {
                Some(card) => art::card(canvas, card, self.square(cell).centre(), self.card),
                None => self.vacancy(canvas, cell, self.square(cell).centre()),
            }
        }
    }

    fn vacancy(self, canvas: &mut Canvas, cell: Cell, centre: Point) {
        canvas.panel(Rect::around(centre, self.card, self.card), art::rounding(self.card), SLATE);
        Text::new(cell, self.card / 6 + 14, MIST).centre(canvas, centre);
    }

    /// Lights the last card and its areas from behind, drawing their cards again smaller to let the
    /// light show, and pins a dot on the last.
    fn highlight(self, canvas: &mut Canvas, watch: &Watch, last: Cell, areas: &[Area]) {
        let (gap, rounding) = (gap(self.card), art::rounding(self.card));
        for cells in areas.iter().map(|area| area.cells()).chain([[last; 4]]) {
            let [first, .., last] = cells.map(|cell| self.square(cell));
            let lit = Rect::between(at(first.x, first.y), at(last.right(), last.bottom()));
            canvas.panel(lit.grow(gap / 2 + 1), rounding + gap / 2, IVORY);
        }

        let lit =
            |cell: &Cell| *cell == last || areas.iter().any(|area| area.cells().contains(cell));
        let size = self.card - 2 * gap - 4;
        for (cell, card) in
            Cell::all().filter(lit).filter_map(|cell| Some((cell, watch.get(cell)?)))
        {
            let centre = self.square(cell).centre();
            canvas.panel(Rect::around(centre, size, size).grow(2), art::rounding(size) + 2, NIGHT);
            art::card(canvas, card, centre, size);
        }
        let corner = self.square(last).centre().shift(-size / 2, size / 2);
        canvas.disc(corner, gap + 10, NIGHT);
        canvas.disc(corner, gap + 7, AQUA);
    }

    /// The dealt cards with their numbers, above the four cells that they are to fill.
    fn dealt(self, canvas: &mut Canvas, table: &Table) {
        let size = self.lettering();
        for (index, card) in (0..).zip(table.dealt(self.seat)) {
            let centre = self.centre(index, 0).shift(-size / 3, -size / 3);
            art::card(canvas, card, centre, self.card);
            let below = centre.shift(0, self.card / 2 + size * 3 / 4);
            Text::new(index + 1, size + 4, NIGHT).badge(canvas, below, AQUA);
        }
        for cell in Cell::MIDDLE {
            self.vacancy(
                canvas,
                cell,
                self.square(cell).centre().shift(-size / 3, self.card * 2 / 3),
            );
        }
    }
}

/// The space between cards of this size.
const fn gap(card: i32) -> i32 {
    if card > SMALL { 7 } else { 4 }
}
