//! The hive itself: its tiles, the last move and the destinations.

use super::art::{Ring, tile, unnumbered};
use super::grid::{Grid, tile_within};
use crate::render::Focus;
use crate::render::canvas::Canvas;
use crate::render::geometry::Point;
use crate::render::palette::{AQUA, IVORY, MOSS, NIGHT};
use crate::render::shape::Shape;
use crate::render::text::Text;
use crate::rules::hive::{Game, Hex, Move, Piece};

/// A cell that can be moved to.
#[derive(Clone, Copy)]
pub struct Destination {
    pub hex: Hex,
    /// What players call it. Without one it is marked with a dot.
    pub number: Option<usize>,
}

/// The destinations that `focus` points out, numbered as among all of them.
pub fn destinations(game: &Game, focus: Focus) -> Vec<Destination> {
    let all = game.destinations().into_iter().zip(1..);
    let all = all.map(|(hex, number)| Destination { hex, number: Some(number) });
    match focus {
        Focus::Turn => all.collect(),
        Focus::Piece(piece) => {
            let moves = game.legal_moves();
            all.filter(|to| moves.binary_search(&Move::Play(piece, to.hex)).is_ok()).collect()
        }
        Focus::LastMove => vec![],
    }
}

/// The marks of the last move that was not a pass.
pub fn last_move(game: &Game) -> Vec<(Ring, Hex)> {
    let marks = game.history().iter().rev().find_map(|turn| {
        let Move::Play(_, to) = turn.play else { return None };
        let thrower = turn.thrower.and_then(|piece| game.locate(piece));
        Some([(Ring::From, turn.from), (Ring::Thrower, thrower), (Ring::To, Some(to))])
    });
    marks.into_iter().flatten().filter_map(|(ring, hex)| Some((ring, hex?))).collect()
}

/// The mark of the focused piece, if it is in play.
pub fn focused(game: &Game, focus: Focus) -> Option<(Ring, Hex)> {
    let Focus::Piece(piece) = focus else { return None };
    Some((Ring::Focus, game.locate(piece)?))
}

/// The hive, and what is marked on it.
pub struct Field<'a> {
    pub game: &'a Game,
    pub rings: Vec<(Ring, Hex)>,
    pub destinations: Vec<Destination>,
}

impl Field<'_> {
    /// Every cell that has something drawn on it.
    pub fn hexes(&self) -> Vec<Hex> {
        let mut hexes = self.game.occupied();
        hexes.extend(self.rings.iter().map(|&(_, hex)| hex));
        hexes.extend(self.destinations.iter().map(|to| to.hex));
        hexes
    }

    pub fn draw(&self, canvas: &mut Canvas, grid: Grid) {
        let (climbs, steps): (Vec<Destination>, Vec<_>) =
            self.destinations.iter().partition(|to| self.game.stack(to.hex).next().is_some());
        let vacancy = Shape::Hexagon { width: grid.cell * 9 / 10 }.sprite(MOSS);
        for to in &steps {
            canvas.stamp(&vacancy, grid.centre(to.hex));
        }
        let stacks: Vec<(Point, Vec<Piece>)> = (self.game.occupied().into_iter())
            .map(|hex| (grid.centre(hex), self.game.stack(hex).collect()))
            .collect();
        for (centre, pieces) in &stacks {
            stack(canvas, pieces, *centre, grid.cell);
        }
        for &(ring, hex) in &self.rings {
            ring.draw(canvas, grid.centre(hex), grid.cell);
        }
        for (centre, pieces) in &stacks {
            covered(canvas, pieces, *centre, grid.cell);
        }
        for to in steps {
            to.mark_vacancy(canvas, grid);
        }
        for to in climbs {
            to.mark_tile(canvas, grid);
        }
    }
}

/// A climber is drawn small, so that the rim of the tile beneath shows around it.
fn stack(canvas: &mut Canvas, pieces: &[Piece], centre: Point, cell: i32) {
    match *pieces {
        [] => {}
        [only] => tile(canvas, only, centre, cell),
        [top, beneath, ..] => {
            unnumbered(canvas, beneath, centre, cell);
            tile(canvas, top, centre.shift(cell / 40, -cell / 24), tile_within(cell * 9 / 10));
        }
    }
}

/// A miniature of the piece under the top one, on the edges of any others, where there is room.
fn covered(canvas: &mut Canvas, pieces: &[Piece], centre: Point, cell: i32) {
    let width = tile_within(cell * 9 / 20);
    if 2 * width <= cell {
        for (depth, &piece) in pieces.iter().skip(1).enumerate().rev() {
            let rise = cell / 4 - depth as i32 * cell / 12;
            unnumbered(canvas, piece, centre.shift(-cell / 3, rise), width);
        }
    }
}

impl Destination {
    fn mark_vacancy(self, canvas: &mut Canvas, grid: Grid) {
        let centre = grid.centre(self.hex);
        match self.number {
            // The smaller the cell, the more of it the number takes.
            Some(number) => Text::new(number, grid.cell * 3 / 10 + 18, IVORY)
                .within(grid.cell - 2)
                .centre(canvas, centre),
            None => canvas.disc(centre, grid.cell / 7, AQUA),
        }
    }

    fn mark_tile(self, canvas: &mut Canvas, grid: Grid) {
        let corner = grid.centre(self.hex).shift(grid.cell * 27 / 100, -grid.cell * 27 / 100);
        match self.number {
            Some(number) => {
                Text::new(number, grid.cell / 7 + 17, NIGHT).badge(canvas, corner, AQUA)
            }
            None => {
                canvas.disc(corner, grid.cell / 7 + 4, NIGHT);
                canvas.disc(corner, grid.cell / 7, AQUA);
            }
        }
    }
}
