//! One seat's panel: its name, its winnings and its watch.

use super::PANEL_RADIUS;
use super::art::{self, Art};
use crate::render::canvas::Canvas;
use crate::render::geometry::{Point, Rect, at};
use crate::render::palette::{AQUA, CORAL, GOLD, IVORY, Ink, MIST, NIGHT, PANEL};
use crate::render::text::Text;
use crate::render::{Chosen, Label, Scene};
use crate::rules::Seat;
use crate::rules::nightwatch::{Area, Card, Cell, Report, Scored, Scores, Table, Watch};

const HEADER_HEIGHT: i32 = 76;
/// The space round the cards, and between them.
const PADDING: i32 = 9;
const SPACING: i32 = 4;
const FONT_SIZE: i32 = 28;

/// A seat, and where it is drawn.
#[derive(Clone, Copy)]
pub struct Panel {
    pub seat: Seat,
    pub area: Rect,
    pub card_size: i32,
}

impl Panel {
    /// The width that cards of this size need.
    pub const fn width(card: i32) -> i32 {
        4 * card + 3 * SPACING + 2 * PADDING
    }

    pub const fn height(card: i32) -> i32 {
        Self::width(card) - PADDING + HEADER_HEIGHT
    }

    pub fn draw(self, canvas: &mut Canvas, table: &Table, scene: Scene<'_>) {
        self.draw_background(canvas, table, scene);
        if !table.has_arranged(self.seat) {
            return self.draw_dealt(canvas, table);
        }
        let watch = table.watch(self.seat);
        for cell in Cell::all() {
            self.draw_cell(canvas, cell, watch.get(cell));
        }
        if let Some((cell, areas)) = self.last_card(table) {
            self.draw_highlight(canvas, watch, cell, &areas);
        }
    }

    /// Draws the watch with the cards `chosen` so far in its middle, and a frame round the next cell.
    pub fn draw_arranging(
        self,
        canvas: &mut Canvas,
        table: &Table,
        scene: Scene<'_>,
        chosen: Chosen,
    ) {
        self.draw_background(canvas, table, scene);
        let mut cards = chosen.slots().map(|slot| table.dealt(self.seat)[slot.index()]);
        for cell in Cell::all() {
            let card = if Cell::MIDDLE.contains(&cell) { cards.next() } else { None };
            self.draw_cell(canvas, cell, card);
        }
        let next = Cell::MIDDLE[chosen.slots().count()];
        art::draw_frames(canvas, &[self.square(next)], self.card_size, AQUA);
        self.draw_cell(canvas, next, None);
    }

    fn draw_background(self, canvas: &mut Canvas, table: &Table, scene: Scene<'_>) {
        if self.is_to_act(table, scene) || scene.result_label(self.seat).is_some() {
            canvas.panel(self.area, PANEL_RADIUS, GOLD);
            canvas.panel(self.area.grow(-4), PANEL_RADIUS - 4, PANEL);
        } else {
            canvas.panel(self.area, PANEL_RADIUS, PANEL);
        }
        self.draw_header(canvas, table, scene);
    }

    fn is_to_act(self, table: &Table, scene: Scene<'_>) -> bool {
        scene.result.is_none() && scene.ending.is_none() && table.may_act(self.seat)
    }

    /// The seat's most important status, if it has any, and the colour of the chip that shows it.
    fn status(self, table: &Table, scene: Scene<'_>) -> Option<(String, Ink)> {
        if let Some(label) = scene.ending_label(self.seat) {
            return Some(((scene.words)(label), CORAL));
        }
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

    /// Draws the name and any total, above the winnings and any status.
    fn draw_header(self, canvas: &mut Canvas, table: &Table, scene: Scene<'_>) {
        let seat = self.seat;
        let size = FONT_SIZE;
        let start = at(self.area.x + 14, self.area.y + 23);
        let mut end = at(self.area.right() - 12, start.y);

        let mut pen = start.shift(0, 33);
        for (icon, count) in
            [(Art::ScoreCards, table.score_cards(seat)), (Art::Medal, table.medals(seat))]
        {
            icon.draw(canvas, pen.shift(size / 2, 0), size + 2);
            pen = Text::new(count, size, MIST)
                .draw_left(canvas, pen.shift(size + 4, 0))
                .shift(size / 2, 0);
        }
        let totals_are_public = table.options().scores == Scores::Open || scene.result.is_some();
        if totals_are_public || scene.viewer == Some(seat) {
            Text::new(format!("= {}", table.score(seat)), size, GOLD).draw_left(canvas, pen);
        }
        if let Some((status, ink)) = self.status(table, scene) {
            let chip = Text::new(status, size - 2, NIGHT).within(150);
            end.x = chip.draw_chip(canvas, end.shift(0, 15), ink).x - 8;
        }
        Text::new(scene.name(seat), size + 4, IVORY)
            .within(end.x - start.x)
            .draw_left(canvas, start);
    }

    fn centre(self, column: u8, row: u8) -> Point {
        let along = |index: u8| self.card_size / 2 + (self.card_size + SPACING) * i32::from(index);
        at(self.area.x + PADDING + along(column), self.area.y + HEADER_HEIGHT + along(row))
    }

    pub fn square(self, cell: Cell) -> Rect {
        Rect::around(self.centre(cell.column(), cell.row()), self.card_size, self.card_size)
    }

    fn bounds(self, area: Area) -> Rect {
        let [first, .., last] = area.cells().map(|cell| self.square(cell));
        Rect::between(at(first.x, first.y), at(last.right(), last.bottom()))
    }

    /// An empty cell shows its name.
    fn draw_cell(self, canvas: &mut Canvas, cell: Cell, card: Option<Card>) {
        self.draw_cell_at(canvas, cell, card, self.square(cell).centre());
    }

    fn draw_cell_at(self, canvas: &mut Canvas, cell: Cell, card: Option<Card>, centre: Point) {
        art::draw_slot(canvas, card, centre, self.card_size);
        if card.is_none() {
            Text::new(cell, self.card_size / 5 + 14, MIST).draw_centred(canvas, centre);
        }
    }

    /// Frames the last card and the areas that it scored, and puts a dot on the card.
    fn draw_highlight(self, canvas: &mut Canvas, watch: &Watch, last: Cell, areas: &[Area]) {
        let rects: Vec<_> =
            areas.iter().map(|&area| self.bounds(area)).chain([self.square(last)]).collect();
        art::draw_frames(canvas, &rects, self.card_size, IVORY);
        let is_lit =
            |cell: &Cell| *cell == last || areas.iter().any(|area| area.cells().contains(cell));
        for cell in Cell::all().filter(is_lit) {
            self.draw_cell(canvas, cell, watch.get(cell));
        }
        let square = self.square(last);
        let radius = self.card_size / 10;
        let corner = at(square.right() - radius / 2, square.bottom() - radius / 2);
        canvas.disc(corner, radius + 3, NIGHT);
        canvas.disc(corner, radius, AQUA);
    }

    /// Draws the dealt cards with their numbers, above the four cells that they are to fill.
    fn draw_dealt(self, canvas: &mut Canvas, table: &Table) {
        for (index, card) in (0..).zip(table.dealt(self.seat)) {
            let centre = self.centre(index, 0);
            art::draw_card(canvas, card, centre, self.card_size);
            Text::new(index + 1, 32, NIGHT).draw_badge(
                canvas,
                centre.shift(0, self.card_size / 2 + 22),
                AQUA,
            );
        }
        for cell in Cell::MIDDLE {
            self.draw_cell_at(
                canvas,
                cell,
                None,
                self.square(cell).centre().shift(0, self.card_size * 3 / 4),
            );
        }
    }
}
