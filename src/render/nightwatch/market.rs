//! What the players draw on: the row of cards, the deck, the piles and the medals.

use super::art::{self, Art};
use super::{GAP, PANEL_RADIUS, SMALL_CARD};
use crate::render::canvas::Canvas;
use crate::render::geometry::{Point, Rect, at};
use crate::render::palette::{AQUA, BONE, IVORY, MIST, NIGHT, PANEL, SLATE};
use crate::render::text::Text;
use crate::render::{Label, Scene};
use crate::rules::nightwatch::{Card, Table, Trait};

pub const ROW_HEIGHT: i32 = 236;
pub const SUPPLY_HEIGHT: i32 = 100;
const OFFERED_CARD: i32 = 136;

/// Draws the offer, the arrow, the coming cards and the deck, from left to right.
pub fn draw_row(canvas: &mut Canvas, table: &Table, scene: Scene<'_>, area: Rect) {
    let heading = |label, width| Text::new((scene.words)(label), 30, MIST).within(width);
    canvas.panel(area, PANEL_RADIUS, PANEL);
    let start = at(area.x + 16, area.y + 128);

    heading(Label::Offer, 540).draw_left(canvas, at(start.x, area.y + 32));
    for slot in 0..4 {
        let centre = start.shift(OFFERED_CARD / 2 + slot * (OFFERED_CARD + 8), 0);
        let card = table.offer().get(slot as usize);
        draw_slot(canvas, card, centre, OFFERED_CARD);
        if card.is_some() {
            Text::new(slot + 1, 36, NIGHT).draw_badge(
                canvas,
                centre.shift(0, OFFERED_CARD / 2 + 14),
                AQUA,
            );
        }
    }
    Art::Arrow.draw(canvas, start.shift(594, 0), 40);

    heading(Label::Coming, 290).draw_left(canvas, start.shift(620, -66));
    for slot in 0..4 {
        let centre = start.shift(620 + SMALL_CARD / 2 + slot * (SMALL_CARD + 4), 0);
        draw_slot(canvas, table.coming().get(slot as usize), centre, SMALL_CARD);
    }

    let deck = at(area.right() - 16 - SMALL_CARD / 2, start.y);
    heading(Label::Deck, 96).draw_centred(canvas, deck.shift(0, -66));
    match table.deck_size() {
        0 => draw_slot(canvas, None, deck, SMALL_CARD),
        _ => Art::Back.draw(canvas, deck, SMALL_CARD),
    }
    Text::new(table.deck_size(), 36, IVORY).draw_centred(canvas, deck);
}

/// Draws a card, or the empty space where one would be.
fn draw_slot(canvas: &mut Canvas, card: Option<&Card>, centre: Point, size: i32) {
    match card {
        Some(&card) => art::draw_card(canvas, card, centre, size),
        None => canvas.panel(Rect::around(centre, size, size), art::corner_radius(size), SLATE),
    }
}

/// Draws the three piles and the medals: side by side in a wide `area`, one above another in a tall one.
pub fn draw_supply(canvas: &mut Canvas, table: &Table, scene: Scene<'_>, area: Rect) {
    let supply = table.supply();
    for (index, pile) in (0..).zip(Trait::ALL) {
        let panel = SupplyPanel::new(area, index);
        canvas.panel(panel.area, PANEL_RADIUS, PANEL);
        draw_score_pile(canvas, supply.top(pile), panel.icon_centre(), panel.icon_size);
        panel.caption(scene, art::trait_label(pile)).draw_left(canvas, panel.text_start());
    }

    let panel = SupplyPanel::new(area, 3);
    let size = panel.icon_size;
    canvas.panel(panel.area, PANEL_RADIUS, PANEL);
    Art::Medal.draw(canvas, panel.icon_centre(), size);
    panel
        .caption(scene, Label::Medals)
        .draw_left(canvas, panel.text_start().shift(0, -size * 3 / 10));
    Text::new(format!("×{}", supply.medals()), size / 2, IVORY)
        .draw_left(canvas, panel.text_start().shift(0, size / 4));
}

/// The layout of one quarter of the supply: an icon, with text to its right.
struct SupplyPanel {
    area: Rect,
    icon_size: i32,
}

impl SupplyPanel {
    fn new(whole: Rect, index: i32) -> Self {
        if whole.width > whole.height {
            let pitch = (whole.width + GAP) / 4;
            Self {
                area: Rect { x: whole.x + index * pitch, width: pitch - GAP, ..whole },
                icon_size: 72,
            }
        } else {
            let pitch = (whole.height + GAP) / 4;
            Self {
                area: Rect { y: whole.y + index * pitch, height: pitch - GAP, ..whole },
                icon_size: 108,
            }
        }
    }

    fn icon_centre(&self) -> Point {
        at(self.area.x + self.icon_size * 2 / 3, self.area.centre().y)
    }

    fn text_start(&self) -> Point {
        self.icon_centre().shift(self.icon_size * 3 / 5, 0)
    }

    fn caption(&self, scene: Scene<'_>, label: Label) -> Text {
        let room = self.area.right() - self.text_start().x - 10;
        Text::new((scene.words)(label), self.icon_size / 6 + 20, MIST).within(room)
    }
}

fn draw_score_pile(canvas: &mut Canvas, top: u8, centre: Point, size: i32) {
    let card = Rect::around(centre, size * 8 / 9, size);
    let corner_radius = art::corner_radius(size);
    if top > 1 {
        canvas.panel(Rect { y: card.y + 6, ..card }, corner_radius, BONE);
    }
    let (face, value) = match top {
        0 => (SLATE, Text::new('–', size * 3 / 5, MIST)),
        _ => (IVORY, Text::new(top, size * 3 / 5, NIGHT)),
    };
    canvas.panel(card, corner_radius, face);
    value.draw_centred(canvas, centre);
}
