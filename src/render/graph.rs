//! A player's rating over time.

use super::Name;
use super::canvas::{Canvas, WIDTH};
use super::geometry::{Point, Rect, at};
use super::palette::{GOLD, IVORY, Ink, MIST, NIGHT, PANEL, SKY, SLATE};
use super::text::Text;

const MARGIN: i32 = 16;
const HEADER_HEIGHT: i32 = 108;
const CHART_HEIGHT: i32 = 440;
/// A longer history is downsampled to about this many points.
const MOST_POINTS: usize = 200;

/// Draws, as a PNG, a chart for each game: its name, and the rating before the first game played
/// and after each one.
pub fn rating_graph(name: &Name, series: &[(String, Vec<i32>)]) -> Vec<u8> {
    let top = |index: i32| HEADER_HEIGHT + index * (CHART_HEIGHT + MARGIN);
    let mut canvas = Canvas::new(WIDTH, top(series.len() as i32), NIGHT);
    Text::new(name.legible(), 52, IVORY).within(WIDTH - 80).draw_left(&mut canvas, at(40, 56));
    for (index, (game, ratings)) in (0..).zip(series) {
        let ink = if index % 2 == 0 { GOLD } else { SKY };
        let area = Rect::new(MARGIN, top(index), WIDTH - 2 * MARGIN, CHART_HEIGHT);
        canvas.panel(area, 18, PANEL);
        Text::new(game, 40, IVORY).within(760).draw_left(&mut canvas, at(area.x + 24, area.y + 46));
        draw_chart(&mut canvas, ratings, area, ink);
    }
    canvas.into_png()
}

fn draw_chart(canvas: &mut Canvas, ratings: &[i32], area: Rect, ink: Ink) {
    let Some(&latest) = ratings.last() else { return };
    Text::new(latest, 48, ink).draw_right(canvas, at(area.right() - 28, area.y + 46));

    let plot =
        Rect::between(at(area.x + 124, area.y + 104), at(area.right() - 44, area.bottom() - 64));
    let least = ratings.iter().copied().fold(latest, i32::min);
    let most = ratings.iter().copied().fold(latest, i32::max);
    let step = round_step((i64::from(most) - i64::from(least)).max(20), 4);
    let low = i64::from(least).div_euclid(step) * step;
    let high = (i64::from(most).div_euclid(step) + 1) * step;
    let games = (ratings.len() as i64 - 1).max(1);
    let place = |game: i64, rating: i64| {
        let x = game * i64::from(plot.width) / games;
        let y = (high - rating) * i64::from(plot.height) / (high - low);
        at(plot.x + x as i32, plot.y + y as i32)
    };

    for rating in (low..=high).step_by(step as usize) {
        let start = place(0, rating);
        canvas.fill(Rect::new(start.x, start.y - 1, plot.width, 2), SLATE);
        Text::new(rating, 30, MIST).within(100).draw_right(canvas, start.shift(-18, 0));
    }
    for game in (0..=games).step_by(round_step(games, 6) as usize) {
        Text::new(game, 30, MIST).draw_centred(canvas, place(game, low).shift(0, 34));
    }
    let points: Vec<Point> = downsample(ratings)
        .into_iter()
        .map(|game| place(game as i64, ratings[game].into()))
        .collect();
    for pair in points.windows(2) {
        canvas.line(pair[0], pair[1], 3, ink);
    }
    // A long history has a dot only on its last game.
    let first_dot = if points.len() <= 30 { 0 } else { points.len() - 1 };
    for &point in &points[first_dot..] {
        canvas.disc(point, 8, ink);
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that covers `span` in `steps`.
pub fn round_step(span: i64, steps: i64) -> i64 {
    let mut round = (0..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    round.find(|step| step * steps >= span).unwrap_or(span)
}

/// The games to plot: both ends, and the lowest and highest of each stretch, so no peak is lost.
fn downsample(ratings: &[i32]) -> Vec<usize> {
    let stretch = ratings.len().div_ceil(MOST_POINTS / 2);
    let mut games = vec![0, ratings.len() - 1];
    for start in (0..ratings.len()).step_by(stretch) {
        let within = start..ratings.len().min(start + stretch);
        games.extend(within.clone().min_by_key(|&game| ratings[game]));
        games.extend(within.max_by_key(|&game| ratings[game]));
    }
    games.sort_unstable();
    games.dedup();
    games
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn downsampling_keeps_the_ends_and_the_extremes() {
        let mut ratings = vec![1500; 5000];
        (ratings[1234], ratings[1235]) = (2000, 1000);
        let games = downsample(&ratings);
        assert!(games.len() <= MOST_POINTS + 2);
        assert!([0, 1234, 1235, 4999].iter().all(|game| games.contains(game)));
    }
}
