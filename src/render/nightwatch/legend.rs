//! The key to the cards, for the help pages.

use super::PANEL_RADIUS;
use super::art::{self, Art};
use crate::render::Label;
use crate::render::canvas::{Canvas, WIDTH};
use crate::render::geometry::{Rect, at};
use crate::render::palette::{GOLD, IVORY, LIME, MIST, NIGHT, PANEL, SILVER, SLATE};
use crate::render::text::Text;
use crate::rules::nightwatch::{Area, Card, Faith, Race, Trait, Weapon};

const GAP: i32 = 12;
const INNER_WIDTH: i32 = WIDTH - 2 * GAP;
const BAND_HEIGHT: i32 = 250;
const NAME_WIDTH: i32 = 204;
const AREAS_HEIGHT: i32 = 400;
const EXAMPLE_HEIGHT: i32 = 270;

const EXAMPLE: [Card; 4] = [
    Card::new(Race::Cat, Weapon::Sword, Faith::Blue),
    Card::new(Race::Cat, Weapon::Spear, Faith::Red),
    Card::new(Race::Cat, Weapon::Bow, Faith::Blue),
    Card::new(Race::Cat, Weapon::Staff, Faith::Green),
];
/// Whether and how each trait matches in the example.
const EXAMPLE_MATCHES: [Label; 3] = [Label::AllSame, Label::AllDifferent, Label::NoMatch];

/// Draws the twelve trait values with their names, the twelve areas, and one that scores, as a PNG.
pub fn legend(words: &dyn Fn(Label) -> String) -> Vec<u8> {
    let top = |band: i32| GAP + band * (BAND_HEIGHT + GAP);
    let areas = Rect::new(GAP, top(3), INNER_WIDTH, AREAS_HEIGHT);
    let mut canvas = Canvas::new(WIDTH, areas.bottom() + EXAMPLE_HEIGHT + 2 * GAP, NIGHT);
    for (band, of) in (0..).zip(Trait::ALL) {
        draw_trait_values(
            &mut canvas,
            words,
            of,
            Rect::new(GAP, top(band), INNER_WIDTH, BAND_HEIGHT),
        );
    }
    draw_areas(&mut canvas, words, areas);
    draw_example(
        &mut canvas,
        words,
        Rect { y: areas.bottom() + GAP, height: EXAMPLE_HEIGHT, ..areas },
    );
    canvas.into_png()
}

fn draw_trait_values(canvas: &mut Canvas, words: &dyn Fn(Label) -> String, of: Trait, area: Rect) {
    use Label::{Bird, Blue, Bow, Cat, Deer, Frog, Green, Red, Spear, Staff, Sword, Yellow};
    let (drawings, names, background) = match of {
        Trait::Race => (Race::ALL.map(Art::Head), [Cat, Frog, Bird, Deer], SILVER),
        Trait::Weapon => (Weapon::ALL.map(Art::Weapon), [Sword, Spear, Bow, Staff], SILVER),
        Trait::Faith => (Faith::ALL.map(Art::Emblem), [Blue, Red, Green, Yellow], NIGHT),
    };
    canvas.panel(area, PANEL_RADIUS, PANEL);
    Text::new(words(art::trait_label(of)), 38, GOLD)
        .within(160)
        .draw_left(canvas, at(area.x + 24, area.y + 90));
    for (index, (drawing, name)) in (0..).zip(drawings.into_iter().zip(names)) {
        let centre = at(area.x + 290 + index * 214, area.y + 90);
        canvas.panel(Rect::around(centre, 144, 144), art::corner_radius(144), background);
        drawing.draw(canvas, centre, 120);
        // A name has a line for each word, since "Yellow mountain" would not fit on one.
        let name = words(name);
        let lines: Vec<_> = name.splitn(2, ' ').collect();
        let first = centre.shift(0, if lines.len() == 1 { 112 } else { 98 });
        for (number, line) in (0..).zip(lines) {
            let line = Text::new(line, 32, IVORY).within(NAME_WIDTH);
            line.draw_centred(canvas, first.shift(0, 36 * number));
        }
    }
}

/// Draws a watch three times, with its rows, its columns and its corner blocks each outlined and numbered.
fn draw_areas(canvas: &mut Canvas, words: &dyn Fn(Label) -> String, band: Rect) {
    const PITCH: i32 = 64;
    canvas.panel(band, PANEL_RADIUS, PANEL);
    Text::new(words(Label::Areas), 38, GOLD)
        .within(1000)
        .draw_left(canvas, at(band.x + 24, band.y + 44));
    let labels = [Label::Rows, Label::Columns, Label::Blocks];
    let areas = [Area::Row, Area::Column, Area::Block];
    for (kind, (label, area)) in (0..).zip(labels.into_iter().zip(areas)) {
        let origin = at(band.x + 56 + kind * 344, band.y + 82);
        for index in 0..4 {
            let corners = area(index).cells().map(|cell| {
                origin.shift(PITCH * i32::from(cell.column()), PITCH * i32::from(cell.row()))
            });
            let bounds = Rect::between(corners[0], corners[3].shift(PITCH, PITCH));
            canvas.panel(bounds.grow(-3), 12, SILVER);
            for corner in corners {
                canvas.panel(Rect::new(corner.x, corner.y, PITCH, PITCH).grow(-8), 7, SLATE);
            }
            Text::new(4 * kind + i32::from(index) + 1, 32, NIGHT).draw_badge(
                canvas,
                bounds.centre(),
                GOLD,
            );
        }
        Text::new(words(label), 32, IVORY)
            .within(320)
            .draw_centred(canvas, origin.shift(2 * PITCH, 4 * PITCH + 30));
    }
}

fn draw_example(canvas: &mut Canvas, words: &dyn Fn(Label) -> String, area: Rect) {
    canvas.panel(area, PANEL_RADIUS, PANEL);
    Text::new(words(Label::Example), 38, GOLD)
        .within(1000)
        .draw_left(canvas, at(area.x + 24, area.y + 44));
    let y = area.y + 166;
    for (index, card) in (0..).zip(EXAMPLE) {
        art::draw_card(canvas, card, at(area.x + 92 + index * 143, y), 136);
    }
    for (line, (of, label)) in (-1..).zip(Trait::ALL.into_iter().zip(EXAMPLE_MATCHES)) {
        let start = at(area.x + 620, y + line * 50);
        let ink = if label == Label::NoMatch { MIST } else { LIME };
        Text::new(words(art::trait_label(of)), 32, IVORY).within(140).draw_left(canvas, start);
        Text::new(words(label), 32, ink).within(256).draw_left(canvas, start.shift(156, 0));
    }
}
