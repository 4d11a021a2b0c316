//! A player's bar: their name, their standing and their reserve.

use super::art::{Ring, material, tile, unnumbered};
use crate::render::canvas::{Canvas, WIDTH};
use crate::render::geometry::{Rect, at};
use crate::render::palette::{GOLD, IVORY, MIST, NIGHT, PANEL, SLATE};
use crate::render::shape::Shape;
use crate::render::text::Text;
use crate::render::{Focus, Label, Scene};
use crate::rules::hive::{Colour, Game};

pub const HEIGHT: i32 = 196;
const MARGIN: i32 = 28;
const TILE: i32 = 90;
/// How much shows of each copy behind the first.
const FAN: i32 = 30;

pub fn draw(canvas: &mut Canvas, game: &Game, scene: Scene<'_>, colour: Colour, top: i32) {
    let to_move = scene.result.is_none() && game.outcome().is_none() && game.to_move() == colour;
    let status = scene.honour(colour.seat()).or(to_move.then_some(Label::ToMove));
    canvas.fill(Rect::new(0, top, WIDTH, HEIGHT), SLATE);

    let mut end = at(WIDTH - MARGIN, top + 44);
    if let Some(label) = status {
        let edge = if colour == Colour::White { top + HEIGHT - 6 } else { top };
        canvas.fill(Rect::new(0, edge, WIDTH, 6), GOLD);
        end = Text::new((scene.words)(label), 34, NIGHT).within(320).chip(canvas, end, GOLD);
    }
    let swatch = at(MARGIN + 21, end.y);
    canvas.stamp(&Shape::Hexagon { width: 42 }.sprite(MIST), swatch);
    canvas.stamp(&Shape::Hexagon { width: 36 }.sprite(material(colour)[0]), swatch);
    let start = swatch.shift(38, 0);
    Text::new(scene.name(colour.seat()), 44, IVORY)
        .within(end.x - start.x - 20)
        .left(canvas, start);

    reserve(canvas, game, scene.focus, colour, top + 132);
}

/// Each bug keeps its place all game, with the next copy to be played in front.
fn reserve(canvas: &mut Canvas, game: &Game, focus: Focus, colour: Colour, y: i32) {
    let mut centre = at(MARGIN + TILE / 2, y);
    for bug in game.options().expansions.bugs() {
        let copies: Vec<_> = game.reserve(colour).filter(|piece| piece.bug() == bug).collect();
        for (behind, &piece) in copies.iter().enumerate().skip(1).rev() {
            unnumbered(canvas, piece, centre.shift(behind as i32 * FAN, 0), TILE);
        }
        match copies.first() {
            Some(&next) => tile(canvas, next, centre, TILE),
            None => canvas.stamp(&Shape::Hexagon { width: TILE * 4 / 5 }.sprite(PANEL), centre),
        }
        if copies.iter().any(|&piece| focus == Focus::Piece(piece)) {
            Ring::Focus.draw(canvas, centre, TILE);
        }
        centre.x += TILE + FAN * i32::from(bug.copies() - 1) + 17;
    }
}
