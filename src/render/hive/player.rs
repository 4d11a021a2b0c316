//! A player's bar: their name, their standing and their reserve.

use super::art::{Ring, draw_tile, draw_unnumbered_tile, tile_inks};
use crate::render::canvas::{Canvas, WIDTH};
use crate::render::geometry::{Point, Rect, at};
use crate::render::palette::{CORAL, GOLD, IVORY, MIST, NIGHT, PANEL, SLATE};
use crate::render::shape::Shape;
use crate::render::text::Text;
use crate::render::{Focus, Label, Scene};
use crate::rules::hive::{Bug, Colour, Game};

pub const HEIGHT: i32 = 196;
const MARGIN: i32 = 28;
const TILE_WIDTH: i32 = 90;
/// How much shows of each copy behind the first.
const COPY_OFFSET: i32 = 30;

/// Draws the bar of `colour` across the picture, from `top` down.
pub fn draw(canvas: &mut Canvas, game: &Game, scene: Scene<'_>, colour: Colour, top: i32) {
    let to_move = scene.result.is_none() && game.outcome().is_none() && game.to_move() == colour;
    let status = if to_move { Some(Label::ToMove) } else { scene.result_label(colour.seat()) };
    canvas.fill(Rect::new(0, top, WIDTH, HEIGHT), SLATE);

    let mut end = at(WIDTH - MARGIN, top + 44);
    if let Some(label) = scene.ending_label(colour.seat()) {
        end = Text::new((scene.words)(label), 34, NIGHT).within(320).draw_chip(canvas, end, CORAL);
    } else if let Some(label) = status {
        let edge = if colour == Colour::White { top + HEIGHT - 6 } else { top };
        canvas.fill(Rect::new(0, edge, WIDTH, 6), GOLD);
        end = Text::new((scene.words)(label), 34, NIGHT).within(320).draw_chip(canvas, end, GOLD);
    }
    let swatch = at(MARGIN + 21, end.y);
    canvas.stamp(&Shape::Hexagon { width: 42 }.sprite(MIST), swatch);
    canvas.stamp(&Shape::Hexagon { width: 36 }.sprite(tile_inks(colour).face), swatch);
    let start = swatch.shift(38, 0);
    Text::new(scene.name(colour.seat()), 44, IVORY)
        .within(end.x - start.x - 20)
        .draw_left(canvas, start);

    draw_reserve(canvas, game, scene.focus, colour, top);
}

/// Where a bug is in the reserve of the bar that begins at `top`. Each keeps its place all game.
pub fn reserve_place(game: &Game, bug: Bug, top: i32) -> Point {
    let earlier = game.options().expansions.bugs().take_while(|&other| other != bug);
    let widths = earlier.map(|bug| TILE_WIDTH + COPY_OFFSET * i32::from(bug.copies() - 1) + 17);
    at(MARGIN + TILE_WIDTH / 2 + widths.sum::<i32>(), top + 132)
}

/// The next copy to be played is in front.
fn draw_reserve(canvas: &mut Canvas, game: &Game, focus: Focus, colour: Colour, top: i32) {
    for bug in game.options().expansions.bugs() {
        let centre = reserve_place(game, bug, top);
        let copies: Vec<_> = game.reserve(colour).filter(|piece| piece.bug() == bug).collect();
        for (behind, &piece) in copies.iter().enumerate().skip(1).rev() {
            draw_unnumbered_tile(
                canvas,
                piece,
                centre.shift(behind as i32 * COPY_OFFSET, 0),
                TILE_WIDTH,
            );
        }
        match copies.first() {
            Some(&next) => draw_tile(canvas, next, centre, TILE_WIDTH),
            None => {
                canvas.stamp(&Shape::Hexagon { width: TILE_WIDTH * 4 / 5 }.sprite(PANEL), centre)
            }
        }
        if copies.iter().any(|&piece| focus == Focus::Piece(piece)) {
            Ring::Focus.draw(canvas, centre, TILE_WIDTH);
        }
    }
}
