//! One seat's panel: its name, its winnings and its watch.

use super::art::{self, Art};
use super::{ROUNDING, SMALL};
use crate::render::canvas::Canvas;
use crate::render::geometry::{Point, Rect, at};
use crate::render::palette::{AQUA, CORAL, GOLD, IVORY, Ink, MIST, NIGHT, PANEL, SLATE};
use crate::render::text::Text;
use crate::render::{Label, Scene};
use crate::rules::Seat;
use crate::rules::nightwatch::{Cell, Report, Scores, Table};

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
        let status = self.status(table, scene);
        if let Some((_, GOLD)) = status {
            canvas.panel(self.area, ROUNDING, GOLD);
            canvas.panel(self.area.grow(-4), ROUNDING - 4, PANEL);
        } else {
            canvas.panel(self.area, ROUNDING, PANEL);
        }
        self.header(canvas, table, scene, status);
        if table.has_arranged(self.seat) {
            self.coordinates(canvas);
            self.watch(canvas, table);
        } else {
            self.dealt(canvas, table);
        }
    }

    fn status(self, table: &Table, scene: Scene<'_>) -> Option<(Label, Ink)> {
        if table.has_left(self.seat) {
            return Some((Label::Left, CORAL));
        }
        let duty = if table.is_setting_up() { Label::Arranging } else { Label::ToMove };
        let acts = scene.result.is_none() && table.may_act(self.seat);
        scene.honour(self.seat).or(acts.then_some(duty)).map(|label| (label, GOLD))
    }

    /// The size of the lettering, other than the name.
    const fn lettering(self) -> i32 {
        if self.card > SMALL { 32 } else { 26 }
    }

    /// The name and any total, above the winnings and any status.
    fn header(
        self,
        canvas: &mut Canvas,
        table: &Table,
        scene: Scene<'_>,
        status: Option<(Label, Ink)>,
    ) {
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
        if let Some((label, ink)) = status {
            let word =
                Text::new((scene.words)(label), size - 4, NIGHT).within(end.x - pen.x - size + 8);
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

    /// The grid sits in the bottom right corner, leaving the left edge to the row numbers.
    fn centre(self, column: u8, row: u8) -> Point {
        let pitch = self.card + gap(self.card);
        let spare = self.area.width - 4 * pitch + gap(self.card);
        let right = self.area.right() - (spare - self.lettering() + 6) / 2;
        let bottom = self.area.bottom() - self.lettering() / 2;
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
            Text::new(index + 1, size, MIST).centre(canvas, self.centre(0, index).shift(out, 0));
        }
    }

    /// Scored areas are lit from behind, and the last card is framed.
    fn watch(self, canvas: &mut Canvas, table: &Table) {
        let (last, scored) = match table.last() {
            Some((seat, Report::Placed { cell, scored, .. })) if seat == self.seat => {
                (Some(cell), scored)
            }
            _ => (None, [None; 3]),
        };
        let (watch, rounding, gap) =
            (table.watch(self.seat), art::rounding(self.card), gap(self.card));
        let halo = |canvas: &mut Canvas, rect: Rect, margin: i32, ink| {
            canvas.panel(rect.grow(margin), rounding + margin, ink);
        };
        for cell in watch.empty_cells() {
            let square = self.square(cell);
            canvas.panel(square, rounding, SLATE);
            if self.card > SMALL {
                Text::new(cell, self.card / 4, MIST).centre(canvas, square.centre());
            }
        }
        for scored in scored.into_iter().flatten() {
            let [first, .., last] = scored.area().cells().map(|cell| self.square(cell));
            let area = Rect::between(at(first.x, first.y), at(last.right(), last.bottom()));
            halo(canvas, area, gap, IVORY);
        }
        let others = Cell::all().filter(|&cell| Some(cell) != last);
        for cell in others.chain(last) {
            let Some(card) = watch.get(cell) else { continue };
            let square = self.square(cell);
            if Some(cell) == last {
                halo(canvas, square, gap + 5, NIGHT);
                halo(canvas, square, gap + 3, GOLD);
                halo(canvas, square, 3, NIGHT);
            } else if scored.iter().flatten().any(|scored| scored.area().cells().contains(&cell)) {
                halo(canvas, square, 1, NIGHT);
            }
            art::card(canvas, card, square.centre(), self.card);
        }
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
            let centre = self.square(cell).centre().shift(-size / 3, self.card * 2 / 3);
            canvas.panel(
                Rect::around(centre, self.card, self.card),
                art::rounding(self.card),
                SLATE,
            );
            Text::new(cell, size, MIST).centre(canvas, centre);
        }
    }
}

/// The space between cards of this size.
const fn gap(card: i32) -> i32 {
    if card > SMALL { 7 } else { 4 }
}
