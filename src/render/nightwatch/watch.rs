//! One seat's panel: its name, its winnings and its watch.

use super::art::{self, Art};
use super::{PANEL_RADIUS, SMALL_CARD};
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
    pub card_size: i32,
}

impl Panel {
    /// The height that cards of this size need.
    pub const fn height(card: i32) -> i32 {
        let grid = 4 * card + 3 * gap(card);
        if card > SMALL_CARD { grid + 168 } else { grid + 136 }
    }

    pub fn draw(self, canvas: &mut Canvas, table: &Table, scene: Scene<'_>) {
        if self.is_to_act(table, scene) || scene.result_label(self.seat).is_some() {
            canvas.panel(self.area, PANEL_RADIUS, GOLD);
            canvas.panel(self.area.grow(-4), PANEL_RADIUS - 4, PANEL);
        } else {
            canvas.panel(self.area, PANEL_RADIUS, PANEL);
        }
        self.draw_header(canvas, table, scene);
        if table.has_arranged(self.seat) {
            self.draw_coordinates(canvas);
            self.draw_watch(canvas, table);
        } else {
            self.draw_dealt(canvas, table);
        }
        if let Some((cell, areas)) = self.last_card(table) {
            self.draw_highlight(canvas, table.watch(self.seat), cell, &areas);
        }
    }

    fn is_to_act(self, table: &Table, scene: Scene<'_>) -> bool {
        scene.result.is_none() && table.may_act(self.seat)
    }

    /// The seat's most important status, if it has any, and the colour of the chip that shows it.
    fn status(self, table: &Table, scene: Scene<'_>) -> Option<(String, Ink)> {
        if table.has_left(self.seat) {
            return Some(((scene.words)(Label::Left), CORAL));
        }
        if let Some(label) = scene.result_label(self.seat) {
            return Some(((scene.words)(label), GOLD));
        }
        if self.is_to_act(table, scene) {
            let label = if table.is_setting_up() { Label::Arranging } else { Label::ToMove };
            return Some(((scene.words)(label), GOLD));
        }
        let (cell, _) = self.last_card(table)?;
        Some((format!("{} {cell}", (scene.words)(Label::Last)), AQUA))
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

    /// The size of the text, other than the name and the total.
    const fn font_size(self) -> i32 {
        if self.card_size > SMALL_CARD { 32 } else { 26 }
    }

    /// Draws the name and any total, above the winnings and any status.
    fn draw_header(self, canvas: &mut Canvas, table: &Table, scene: Scene<'_>) {
        let seat = self.seat;
        let size = self.font_size();
        let start = at(self.area.x + size * 5 / 8, self.area.y + size + 4);
        let mut end = at(self.area.right() - size * 5 / 8, start.y);
        let line = size * 3 / 2;

        let mut pen = start.shift(0, line);
        for (icon, count) in
            [(Art::ScoreCards, table.score_cards(seat)), (Art::Medal, table.medals(seat))]
        {
            icon.draw(canvas, pen.shift(size / 2, 0), size + 6);
            pen = Text::new(count, size, MIST)
                .draw_left(canvas, pen.shift(size + 6, 0))
                .shift(size / 2, 0);
        }
        if let Some((status, ink)) = self.status(table, scene) {
            let word = Text::new(status, size - 4, NIGHT).within(end.x - pen.x - size + 8);
            word.draw_chip(canvas, end.shift(0, line), ink);
        }

        let totals_are_public = table.options().scores == Scores::Open || scene.result.is_some();
        if totals_are_public || scene.viewer == Some(seat) {
            let total = Text::new(table.score(seat), size + 8, GOLD);
            total.draw_right(canvas, end);
            end.x -= total.width() + 14;
        }
        Text::new(scene.name(seat), size + 8, IVORY)
            .within(end.x - start.x)
            .draw_left(canvas, start);
    }

    /// The centre of a cell. The grid is centred in what the header and the row numbers leave.
    fn centre(self, column: u8, row: u8) -> Point {
        let pitch = self.card_size + gap(self.card_size);
        let spare = self.area.width - 4 * pitch + gap(self.card_size);
        let right = self.area.right() - (spare - self.font_size() + 6) / 2;
        let slack = self.area.height - Self::height(self.card_size);
        let bottom = self.area.bottom() - (slack + self.font_size()) / 2;
        let back = |index: u8| -self.card_size / 2 - pitch * (3 - i32::from(index));
        at(right, bottom).shift(back(column), back(row))
    }

    fn square(self, cell: Cell) -> Rect {
        Rect::around(self.centre(cell.column(), cell.row()), self.card_size, self.card_size)
    }

    fn bounds(self, area: Area) -> Rect {
        let [first, .., last] = area.cells().map(|cell| self.square(cell));
        Rect::between(at(first.x, first.y), at(last.right(), last.bottom()))
    }

    fn draw_coordinates(self, canvas: &mut Canvas) {
        let size = self.font_size();
        let out = -(self.card_size + size) / 2;
        for (index, letter) in (0..).zip('a'..='d') {
            Text::new(letter, size, MIST)
                .draw_centred(canvas, self.centre(index, 0).shift(0, out - 4));
            Text::new(index + 1, size, MIST)
                .draw_centred(canvas, self.centre(0, index).shift(out + 1, 0));
        }
    }

    fn draw_watch(self, canvas: &mut Canvas, table: &Table) {
        let watch = table.watch(self.seat);
        for cell in Cell::all() {
            match watch.get(cell) {
                Some(card) => {
                    art::draw_card(canvas, card, self.square(cell).centre(), self.card_size)
                }
                None => self.draw_empty_cell(canvas, cell, self.square(cell).centre()),
            }
        }
    }

    fn draw_empty_cell(self, canvas: &mut Canvas, cell: Cell, centre: Point) {
        canvas.panel(
            Rect::around(centre, self.card_size, self.card_size),
            art::corner_radius(self.card_size),
            SLATE,
        );
        Text::new(cell, self.card_size / 6 + 14, MIST).draw_centred(canvas, centre);
    }

    /// Puts a bright background behind the last card and the areas that it scored, and a dot on the
    /// card. Their cards are drawn again, smaller, so that the background shows.
    fn draw_highlight(self, canvas: &mut Canvas, watch: &Watch, last: Cell, areas: &[Area]) {
        let gap = gap(self.card_size);
        let corner_radius = art::corner_radius(self.card_size);
        for rect in areas.iter().map(|&area| self.bounds(area)).chain([self.square(last)]) {
            canvas.panel(rect.grow(gap / 2 + 1), corner_radius + gap / 2, IVORY);
        }

        let lit =
            |cell: &Cell| *cell == last || areas.iter().any(|area| area.cells().contains(cell));
        let size = self.card_size - 2 * gap - 4;
        for cell in Cell::all().filter(lit) {
            let Some(card) = watch.get(cell) else { continue };
            let centre = self.square(cell).centre();
            canvas.panel(
                Rect::around(centre, size, size).grow(2),
                art::corner_radius(size) + 2,
                NIGHT,
            );
            art::draw_card(canvas, card, centre, size);
        }
        let corner = self.square(last).centre().shift(-size / 2, size / 2);
        canvas.disc(corner, gap + 10, NIGHT);
        canvas.disc(corner, gap + 7, AQUA);
    }

    /// Draws the dealt cards with their numbers, above the four cells that they are to fill.
    fn draw_dealt(self, canvas: &mut Canvas, table: &Table) {
        let size = self.font_size();
        for (index, card) in (0..).zip(table.dealt(self.seat)) {
            let centre = self.centre(index, 0).shift(-size / 3, -size / 3);
            art::draw_card(canvas, card, centre, self.card_size);
            let below = centre.shift(0, self.card_size / 2 + size * 3 / 4);
            Text::new(index + 1, size + 4, NIGHT).draw_badge(canvas, below, AQUA);
        }
        for cell in Cell::MIDDLE {
            self.draw_empty_cell(
                canvas,
                cell,
                self.square(cell).centre().shift(-size / 3, self.card_size * 2 / 3),
            );
        }
    }
}

/// The space between cards of this size.
const fn gap(card: i32) -> i32 {
    if card > SMALL_CARD { 7 } else { 4 }
}
