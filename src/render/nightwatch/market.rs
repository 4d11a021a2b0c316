//! What the players draw on: the row of cards, the deck, the piles and the medals.

use super::art::{self, Art};
use super::{GAP, ROUNDING, SMALL};
use crate::render::canvas::Canvas;
use crate::render::geometry::{Point, Rect, at};
use crate::render::palette::{AQUA, BONE, IVORY, MIST, NIGHT, PANEL, SLATE};
use crate::render::text::Text;
use crate::render::{Label, Scene};
use crate::rules::nightwatch::{Card, Table, Trait};

pub const ROW_HEIGHT: i32 = 236;
pub const SUPPLY_HEIGHT: i32 = 100;
const OFFERED: i32 = 136;

/// The offer, the arrow, the coming cards and the deck, from left to right.
pub fn row(canvas: &mut Canvas, table: &Table, scene: Scene<'_>, area: Rect) {
    let heading = |label, width| Text::new((scene.words)(label), 30, MIST).within(width);
    canvas.panel(area, ROUNDING, PANEL);
    let start = at(area.x + 16, area.y + 128);

    heading(Label::Offer, 540).left(canvas, at(start.x, area.y + 32));
    for slot in 0..4 {
        let centre = start.shift(OFFERED / 2 + slot * (OFFERED + 8), 0);
        let card = table.offer().get(slot as usize);
        place(canvas, card, centre, OFFERED);
        if card.is_some() {
            Text::new(slot + 1, 36, NIGHT).badge(canvas, centre.shift(0, OFFERED / 2 + 14), AQUA);
        }
    }
    Art::Arrow.draw(canvas, start.shift(594, 0), 40);

    heading(Label::Coming, 290).left(canvas, start.shift(620, -66));
    for slot in 0..4 {
        let centre = start.shift(620 + SMALL / 2 + slot * (SMALL + 4), 0);
        place(canvas, table.coming().get(slot as usize), centre, SMALL);
    }

    let deck = at(area.right() - 16 - SMALL / 2, start.y);
    heading(Label::Deck, 96).centre(canvas, deck.shift(0, -66));
    match table.deck_size() {
        0 => place(canvas, None, deck, SMALL),
        _ => Art::Back.draw(canvas, deck, SMALL),
    }
    Text::new(table.deck_size(), 36, IVORY).centre(canvas, deck);
}

fn place(canvas: &mut Canvas, card: Option<&Card>, centre: Point, size: i32) {
    match card {
        Some(&card) => art::card(canvas, card, centre, size),
        None => canvas.panel(Rect::around(centre, size, size), art::rounding(size), SLATE),
    }
}

/// The three piles and the medals: side by side in a wide `area`, one above another in a tall one.
pub fn supply(canvas: &mut Canvas, table: &Table, scene: Scene<'_>, area: Rect) {
    let quarter = |length: i32| (length + GAP) / 4;
    let (wide, supply) = (area.width > area.height, table.supply());
    let size = if wide { 72 } else { 108 };
    for (index, pile) in (0..).zip(Trait::ALL.map(Some).into_iter().chain([None])) {
        let (across, down) = (quarter(area.width), quarter(area.height));
        let part = match wide {
            true => Rect { x: area.x + index * across, width: across - GAP, ..area },
            false => Rect { y: area.y + index * down, height: down - GAP, ..area },
        };
        canvas.panel(part, ROUNDING, PANEL);
        let icon = at(part.x + size * 2 / 3, part.centre().y);
        let start = icon.shift(size * 3 / 5, 0);
        let caption = |label| {
            Text::new((scene.words)(label), size / 6 + 20, MIST).within(part.right() - start.x - 10)
        };
        if let Some(pile) = pile {
            score_pile(canvas, supply.top(pile), icon, size);
            caption(art::trait_label(pile)).left(canvas, start);
        } else {
            Art::Medal.draw(canvas, icon, size);
            caption(Label::Medals).left(canvas, start.shift(0, -size * 3 / 10));
            Text::new(format!("×{}", supply.medals()), size / 2, IVORY)
                .left(canvas, start.shift(0, size / 4));
        }
    }
}

fn score_pile(canvas: &mut Canvas, top: u8, centre: Point, size: i32) {
    let (card, rounding) = (Rect::around(centre, size * 8 / 9, size), art::rounding(size));
    if top > 1 {
        canvas.panel(Rect { y: card.y + 6, ..card }, rounding, BONE);
    }
    let (face, value) = match top {
        0 => (SLATE, Text::new('–', size * 3 / 5, MIST)),
        _ => (IVORY, Text::new(top, size * 3 / 5, NIGHT)),
    };
    canvas.panel(card, rounding, face);
    value.centre(canvas, centre);
}
