//! A part of a knock-out's bracket.

use super::canvas::{Canvas, WIDTH};
use super::geometry::{Rect, at};
use super::header::{self, Header};
use super::palette::{ASH, GOLD, IVORY, LIME, MIST, NIGHT, PANEL, SLATE};
use super::text::Text;
use super::{Label, Name};

const MARGIN: i32 = 12;
const HEADINGS_HEIGHT: i32 = 64;
/// Between two rounds, for the lines that join them.
const GAP: i32 = 24;
const SIDE_HEIGHT: i32 = 72;
const MATCH_PITCH: i32 = 2 * SIDE_HEIGHT + 24;

#[derive(Clone, Debug)]
pub struct Bracket {
    pub header: Header,
    /// Each has half the matches of the one before.
    pub rounds: Vec<BracketRound>,
}

#[derive(Clone, Debug)]
pub struct BracketRound {
    pub heading: String,
    pub matches: Vec<[Contender; 2]>,
}

/// One side of a match.
#[derive(Clone, Debug)]
pub enum Contender {
    Unknown,
    /// The other side has a bye.
    Nobody,
    Player {
        name: Name,
        /// Counted from 1.
        seed: usize,
        score: String,
        fate: Fate,
        /// Whether they have been withdrawn, which strikes out their name.
        is_out: bool,
        is_asker: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Open,
    Through,
    Out,
}

impl Bracket {
    /// Draws it as a PNG.
    pub fn draw(&self, words: &dyn Fn(Label) -> String) -> Vec<u8> {
        let top = header::HEIGHT + HEADINGS_HEIGHT;
        let first_matches = self.rounds.first().map_or(0, |round| round.matches.len()) as i32;
        let mut canvas = Canvas::new(WIDTH, top + first_matches * MATCH_PITCH, NIGHT);
        self.header.draw(&mut canvas);

        let columns = self.rounds.len().max(1) as i32;
        let width = (WIDTH - 2 * MARGIN - GAP * (columns - 1)) / columns;
        for (column, round) in (0..).zip(&self.rounds) {
            let left = MARGIN + column * (width + GAP);
            Text::new(&round.heading, 32, MIST)
                .within(width)
                .draw_centred(&mut canvas, at(left + width / 2, top - HEADINGS_HEIGHT / 2 + 4));
            let pitch = MATCH_PITCH << column;
            for (index, sides) in (0..).zip(&round.matches) {
                let y = top + index * pitch + pitch / 2;
                if column > 0 {
                    draw_fork(&mut canvas, left, y, pitch / 4);
                }
                for (side, top) in sides.iter().zip([y - SIDE_HEIGHT, y + 2]) {
                    side.draw(&mut canvas, Rect::new(left, top, width, SIDE_HEIGHT - 2), words);
                }
            }
        }
        canvas.into_png()
    }
}

/// Joins a match that begins at `left` to the two before it, which are `reach` above and below.
fn draw_fork(canvas: &mut Canvas, left: i32, y: i32, reach: i32) {
    let middle = left - GAP / 2;
    canvas.fill(Rect::new(middle - 2, y - reach - 2, 4, 2 * reach + 4), ASH);
    canvas.fill(Rect::new(middle, y - 2, GAP / 2, 4), ASH);
    for end in [y - reach, y + reach] {
        canvas.fill(Rect::new(left - GAP, end - 2, GAP / 2, 4), ASH);
    }
}

impl Contender {
    fn draw(&self, canvas: &mut Canvas, area: Rect, words: &dyn Fn(Label) -> String) {
        let start = at(area.x + 14, area.centre().y);
        let Self::Player { name, seed, score, fate, is_out, is_asker } = self else {
            canvas.panel(area, 12, PANEL);
            if let Self::Nobody = self {
                Text::new(words(Label::Bye), 32, ASH).draw_left(canvas, start);
            }
            return;
        };
        let (fill, name_ink, score_ink) = match fate {
            Fate::Open => (SLATE, IVORY, GOLD),
            Fate::Through => (SLATE, IVORY, LIME),
            Fate::Out => (PANEL, ASH, ASH),
        };
        canvas.panel(area, 12, if *is_asker { GOLD } else { fill });
        canvas.panel(area.grow(-3), 9, fill);
        if *fate == Fate::Through {
            canvas.panel(Rect::new(area.x + 3, area.y + 10, 6, area.height - 20), 3, LIME);
        }
        let score = Text::new(score, 36, score_ink);
        score.draw_right(canvas, at(area.right() - 10, start.y));
        let name_start = Text::new(seed, 28, MIST).draw_left(canvas, start).shift(10, 0);
        let room = area.right() - name_start.x - score.width() - 18;
        let name = Text::new(name.legible(), 36, if *is_out { ASH } else { name_ink }).within(room);
        name.draw_left(canvas, name_start);
        if *is_out {
            name.strike_out(canvas, name_start, MIST);
        }
    }
}
