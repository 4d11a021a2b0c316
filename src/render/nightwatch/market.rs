//! What the players draw on: the row of cards, the deck, the piles and the medals.

use super::art::{self, Art, draw_slot};
use super::{GAP, PANEL_RADIUS};
use crate::render::canvas::Canvas;
use crate::render::geometry::{Point, Rect, at};
use crate::render::palette::{AQUA, BONE, IVORY, MIST, NIGHT, PANEL, SLATE};
use crate::render::text::Text;
use crate::render::{Chosen, Label, Scene};
use crate::rules::nightwatch::{Card, Slot, Table, Trait};

pub const ROW_HEIGHT: i32 = 150;
pub const SUPPLY_HEIGHT: i32 = 58;
const OFFERED_CARD: i32 = 110;
const COMING_CARD: i32 = 66;

/// Draws the offer, with any `chosen` card framed, then the arrow, the coming cards and the deck.
pub fn draw_row(
    canvas: &mut Canvas,
    table: &Table,
    scene: Scene<'_>,
    chosen: Option<Slot>,
    area: Rect,
) {
    let heading = |label, width| Text::new((scene.words)(label), 28, MIST).within(width);
    canvas.panel(area, PANEL_RADIUS, PANEL);
    draw_numbered(canvas, |slot| table.offer().get(slot.index()).copied(), chosen, area);

    let start = at(area.x + 512, area.y + 86);
    Art::Arrow.draw(canvas, start.shift(-18, 0), 30);
    heading(Label::Coming, 266).draw_left(canvas, start.shift(0, -58));
    for index in 0..4 {
        let centre = start.shift(COMING_CARD / 2 + index * (COMING_CARD + 3), 0);
        draw_slot(canvas, table.coming().get(index as usize).copied(), centre, COMING_CARD);
    }

    let deck = at(area.right() - 9 - COMING_CARD / 2, start.y);
    heading(Label::Deck, 76).draw_centred(canvas, deck.shift(0, -58));
    match table.deck_size() {
        0 => draw_slot(canvas, None, deck, COMING_CARD),
        _ => Art::Back.draw(canvas, deck, COMING_CARD),
    }
    Text::new(table.deck_size(), 34, IVORY).draw_centred(canvas, deck);
}

/// Draws those of a seat's dealt cards that it has yet to choose.
pub fn draw_dealt(canvas: &mut Canvas, dealt: [Card; 4], chosen: Chosen, area: Rect) {
    canvas.panel(area, PANEL_RADIUS, PANEL);
    let unused =
        |slot: Slot| chosen.slots().all(|used| used != slot).then_some(dealt[slot.index()]);
    draw_numbered(canvas, unused, None, area);
}

/// Where a slot is in a row that is drawn in `area`.
pub fn slot_centre(slot: Slot, area: Rect) -> Point {
    let first = at(area.x + 10 + OFFERED_CARD / 2, area.y + 10 + OFFERED_CARD / 2);
    first.shift(slot.index() as i32 * (OFFERED_CARD + 8), 0)
}

/// Draws four slots from the left of `area`, with a number under each card.
fn draw_numbered(
    canvas: &mut Canvas,
    card: impl Fn(Slot) -> Option<Card>,
    framed: Option<Slot>,
    area: Rect,
) {
    let centre = |slot| slot_centre(slot, area);
    if let Some(slot) = framed {
        art::draw_frames(
            canvas,
            &[Rect::around(centre(slot), OFFERED_CARD, OFFERED_CARD)],
            OFFERED_CARD,
            AQUA,
        );
    }
    for slot in Slot::ALL {
        draw_slot(canvas, card(slot), centre(slot), OFFERED_CARD);
        if card(slot).is_some() {
            let ink = if framed.is_none_or(|framed| framed == slot) { AQUA } else { MIST };
            Text::new(slot, 32, NIGHT).draw_badge(
                canvas,
                centre(slot).shift(0, OFFERED_CARD / 2 + 8),
                ink,
            );
        }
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
    Text::new(format!("×{}", supply.medals()), size / 3 + 18, IVORY)
        .draw_left(canvas, panel.text_start());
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
                icon_size: 46,
            }
        } else {
            let pitch = (whole.height + GAP) / 4;
            Self {
                area: Rect { y: whole.y + index * pitch, height: pitch - GAP, ..whole },
                icon_size: 76,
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
        Text::new((scene.words)(label), 30, MIST).within(room)
    }
}

fn draw_score_pile(canvas: &mut Canvas, top: u8, centre: Point, size: i32) {
    let card = Rect::around(centre, size * 8 / 9, size);
    let corner_radius = art::corner_radius(size);
    if top > 1 {
        canvas.panel(Rect { y: card.y + size / 14, ..card }, corner_radius, BONE);
    }
    let (face, value) = match top {
        0 => (SLATE, Text::new('–', size * 3 / 5, MIST)),
        _ => (IVORY, Text::new(top, size * 2 / 3, NIGHT)),
    };
    canvas.panel(card, corner_radius, face);
    value.draw_centred(canvas, centre);
}
