//! The table of a server's best players.

use super::canvas::{Canvas, WIDTH};
use super::geometry::{Point, Rect, at};
use super::palette::{CORAL, GOLD, IVORY, LIME, MIST, NIGHT, PANEL, SILVER, SLATE, TAN};
use super::shape::Shape;
use super::text::Text;
use super::{Label, Name};
use crate::finish::Finish;

const MARGIN: i32 = 16;
const HEADER_HEIGHT: i32 = 156;
const ROW_PITCH: i32 = 88;
/// The extra space where ranks are skipped.
const GAP_HEIGHT: i32 = 36;
/// The right edges of the columns of figures.
const RATING_RIGHT: i32 = 610;
const GAMES_RIGHT: i32 = 750;
const WINS_RIGHT: i32 = 856;
const FORM_RIGHT: i32 = 1046;

/// One player's line on the leaderboard.
#[derive(Clone, Debug)]
pub struct Row {
    /// The place, counted from 1, if the player has one yet.
    pub rank: Option<u32>,
    /// Their place on the podium, if they have one.
    pub medal: Option<u32>,
    /// What they lack for a medal.
    pub note: Option<String>,
    /// Who it is.
    pub name: Name,
    /// The rating as shown.
    pub rating: i32,
    /// Whether the rating is still uncertain, which a question mark shows.
    pub provisional: bool,
    /// Games played.
    pub games: u32,
    /// Games won.
    pub wins: u32,
    /// Up to five of the latest results, oldest first.
    pub form: Vec<Finish>,
    /// Whether this is the player who asked, whose line is outlined.
    pub is_asker: bool,
}

/// Draws a leaderboard as a PNG.
pub fn leaderboard(title: &str, rows: &[Row], words: &dyn Fn(Label) -> String) -> Vec<u8> {
    let gaps = (0..rows.len()).filter(|&index| follows_gap(rows, index)).count();
    let height = HEADER_HEIGHT + ROW_PITCH * rows.len() as i32 + GAP_HEIGHT * gaps as i32 + MARGIN;
    let mut canvas = Canvas::new(WIDTH, height, NIGHT);

    Text::new(title, 52, IVORY).within(WIDTH - 72).draw_left(&mut canvas, at(36, 56));
    for (label, x, width) in [
        (Label::Rating, RATING_RIGHT, 220),
        (Label::Games, GAMES_RIGHT, 124),
        (Label::Wins, WINS_RIGHT, 94),
        (Label::Form, FORM_RIGHT, 170),
    ] {
        Text::new(words(label), 28, MIST)
            .within(width)
            .draw_right(&mut canvas, at(x, HEADER_HEIGHT - 28));
    }
    let mut top = HEADER_HEIGHT;
    for (index, row) in rows.iter().enumerate() {
        if follows_gap(rows, index) {
            for dot in -1..=1 {
                canvas.disc(at(WIDTH / 2 + dot * 24, top + GAP_HEIGHT / 2 - 4), 5, MIST);
            }
            top += GAP_HEIGHT;
        }
        row.draw(&mut canvas, Rect::new(MARGIN, top, WIDTH - 2 * MARGIN, ROW_PITCH - 8));
        top += ROW_PITCH;
    }
    canvas.into_png()
}

/// Whether some players are left out between the row at `index` and the one before it.
fn follows_gap(rows: &[Row], index: usize) -> bool {
    if index == 0 {
        return false;
    }
    let Some(previous) = rows[index - 1].rank else { return false };
    let Some(rank) = rows[index].rank else { return false };
    // Tied players share a rank, so a jump is a gap only if it outruns the count of rows.
    rank > previous.saturating_add(1) && rank as usize > index + 1
}

impl Row {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if self.is_asker {
            canvas.panel(area, 16, GOLD);
            canvas.panel(area.grow(-3), 13, SLATE);
        } else {
            canvas.panel(area, 16, PANEL);
        }
        let y = area.centre().y;
        let place = at(area.x + 48, y);
        let rank = self.rank.map_or("–".into(), |rank| rank.to_string());
        if let Some(medal @ 1..=3) = self.medal {
            let metal = [GOLD, SILVER, TAN][medal as usize - 1];
            canvas.stamp(&Shape::Hexagon { width: 54 }.sprite(metal), place);
            Text::new(rank, 36, NIGHT).within(48).draw_centred(canvas, place);
        } else {
            Text::new(rank, 36, MIST).within(84).draw_centred(canvas, place);
        }
        let raised = if self.note.is_some() { -17 } else { 0 };
        Text::new(self.name.legible(), 40, IVORY)
            .within(380)
            .draw_left(canvas, place.shift(48, raised));
        if let Some(note) = &self.note {
            Text::new(note, 26, MIST).within(380).draw_left(canvas, place.shift(48, 19));
        }
        Text::new(self.rating, 40, if self.provisional { MIST } else { GOLD })
            .draw_right(canvas, at(RATING_RIGHT, y));
        if self.provisional {
            Text::new('?', 36, MIST).draw_left(canvas, at(RATING_RIGHT + 3, y));
        }
        Text::new(self.games, 36, IVORY).within(110).draw_right(canvas, at(GAMES_RIGHT, y));
        Text::new(self.wins, 36, IVORY).within(94).draw_right(canvas, at(WINS_RIGHT, y));
        for (age, finish) in (0..5).zip(self.form.iter().rev()) {
            draw_finish(canvas, *finish, at(FORM_RIGHT - 13 - age * 33, y));
        }
    }
}

fn draw_finish(canvas: &mut Canvas, finish: Finish, centre: Point) {
    match finish {
        Finish::Won => canvas.disc(centre, 13, LIME),
        Finish::Drew => canvas.panel(Rect::around(centre, 24, 8), 4, MIST),
        Finish::Placed => {
            canvas.disc(centre, 13, MIST);
            canvas.disc(centre, 7, PANEL);
        }
        Finish::Lost => Text::new('×', 52, CORAL).draw_centred(canvas, centre),
    }
}
