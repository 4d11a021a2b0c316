//! The hive itself: its tiles, the last move and the destinations.

use super::art::{Ring, draw_tile, draw_unnumbered_tile};
use super::grid::{Grid, tile_within};
use crate::render::Focus;
use crate::render::canvas::Canvas;
use crate::render::geometry::Point;
use crate::render::palette::{AQUA, IVORY, Ink, MOSS, NIGHT, POND, SAGE};
use crate::render::shape::Shape;
use crate::render::text::Text;
use crate::rules;
use crate::rules::hive::{Game, Hex, Move, Piece};

/// A cell that can be moved to.
#[derive(Clone, Copy)]
pub struct Destination {
    pub hex: Hex,
    pub sign: Sign,
}

#[derive(Clone, Copy)]
pub enum Sign {
    /// What players call the cell.
    Number(usize),
    Dot,
    Blank,
}

/// The destinations that `focus` points out, numbered as among all of them.
pub fn destinations(game: &Game, focus: Focus) -> Vec<Destination> {
    let all = game.destinations().into_iter().zip(1..);
    let all = all.map(|(hex, number)| Destination { hex, sign: Sign::Number(number) });
    match focus {
        Focus::Turn | Focus::Votes(_) => all.collect(),
        Focus::Piece(piece) => {
            let moves = game.legal_moves();
            let is_legal = |hex| moves.binary_search(&Move::Play(piece, hex)).is_ok();
            all.filter(|to| is_legal(to.hex) && !game.needs_throw(piece, to.hex)).collect()
        }
        Focus::Thrown(piece) => {
            let throws = game.throws();
            all.filter(|to| throws.iter().any(|throw| (throw.piece, throw.to) == (piece, to.hex)))
                .collect()
        }
        Focus::Moves { .. } => {
            let ends = focus.arrows().into_iter().filter_map(|(_, play)| match play {
                rules::Move::Hive(Move::Play(_, hex)) => Some(hex),
                _ => None,
            });
            let empty = ends.filter(|&hex| game.stack(hex).next().is_none());
            empty.map(|hex| Destination { hex, sign: Sign::Blank }).collect()
        }
        Focus::LastMove | Focus::Within(_) | Focus::Watch(..) => vec![],
    }
}

/// The marks of the last move that was not a pass.
pub fn last_move(game: &Game) -> Vec<(Ring, Hex)> {
    for turn in game.history().iter().rev() {
        let Move::Play(_, to) = turn.play else { continue };
        let mut rings = vec![];
        if let Some(from) = turn.from {
            rings.push((Ring::From, from));
        }
        if let Some(hex) = turn.thrower.and_then(|thrower| game.locate(thrower)) {
            rings.push((Ring::Thrower, hex));
        }
        rings.push((Ring::To, to));
        return rings;
    }
    vec![]
}

/// The mark of the focused piece, if it is in play.
pub fn focused(game: &Game, focus: Focus) -> Option<(Ring, Hex)> {
    Some((Ring::Focus, game.locate(focus.piece()?)?))
}

/// The hive, and what is marked on it.
pub struct Field<'a> {
    pub game: &'a Game,
    pub rings: Vec<(Ring, Hex)>,
    pub destinations: Vec<Destination>,
    /// Whether they are one piece's, and stand out. All of a turn's are many, and must not hide the hive.
    pub is_for_one_piece: bool,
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
        let (on_tiles, on_ground): (Vec<Destination>, Vec<_>) =
            self.destinations.iter().partition(|to| self.game.stack(to.hex).next().is_some());
        let (ground, ink) = if self.is_for_one_piece { (MOSS, IVORY) } else { (POND, SAGE) };
        let empty_cell = Shape::Hexagon { width: grid.cell * 9 / 10 }.sprite(ground);
        for to in &on_ground {
            canvas.stamp(&empty_cell, grid.centre(to.hex));
        }
        let stacks: Vec<(Point, Vec<Piece>)> = self
            .game
            .occupied()
            .into_iter()
            .map(|hex| (grid.centre(hex), self.game.stack(hex).collect()))
            .collect();
        for (centre, pieces) in &stacks {
            draw_stack(canvas, pieces, *centre, grid.cell);
        }
        let on_tiles = if self.is_for_one_piece { &on_tiles[..] } else { &[] };
        let climbs = on_tiles.iter().map(|to| (Ring::Climb, to.hex));
        for (ring, hex) in climbs.chain(self.rings.iter().copied()) {
            ring.draw(canvas, grid.centre(hex), grid.cell);
        }
        for (centre, pieces) in &stacks {
            draw_covered(canvas, pieces, *centre, grid.cell);
        }
        for to in on_ground {
            to.mark_empty_cell(canvas, grid, ink);
        }
        for to in on_tiles {
            to.mark_tile(canvas, grid);
        }
    }
}

/// A climber is drawn small, so that the rim of the tile beneath shows around it.
fn draw_stack(canvas: &mut Canvas, pieces: &[Piece], centre: Point, cell: i32) {
    match *pieces {
        [] => {}
        [only] => draw_tile(canvas, only, centre, cell),
        [top, beneath, ..] => {
            draw_unnumbered_tile(canvas, beneath, centre, cell);
            draw_tile(canvas, top, centre.shift(cell / 40, -cell / 24), tile_within(cell * 9 / 10));
        }
    }
}

/// Draws the covered pieces in miniature, with the highest in front, if the cell has room for them.
fn draw_covered(canvas: &mut Canvas, pieces: &[Piece], centre: Point, cell: i32) {
    let width = tile_within(cell * 9 / 20);
    if 2 * width <= cell {
        for (depth, &piece) in pieces.iter().skip(1).enumerate().rev() {
            let rise = cell / 4 - depth as i32 * cell / 12;
            draw_unnumbered_tile(canvas, piece, centre.shift(-cell / 3, rise), width);
        }
    }
}

impl Destination {
    fn mark_empty_cell(self, canvas: &mut Canvas, grid: Grid, ink: Ink) {
        let centre = grid.centre(self.hex);
        match self.sign {
            // The smaller the cell, the more of it the number takes.
            Sign::Number(number) => Text::new(number, grid.cell / 5 + 20, ink)
                .within(grid.cell - 2)
                .draw_centred(canvas, centre),
            Sign::Dot => canvas.disc(centre, grid.cell / 7, AQUA),
            Sign::Blank => {}
        }
    }

    /// The mark goes on the tile's top corner, where it hides no bug.
    fn mark_tile(self, canvas: &mut Canvas, grid: Grid) {
        let corner = grid.centre(self.hex).shift(0, -grid.cell * 56 / 100);
        match self.sign {
            Sign::Number(number) => {
                Text::new(number, grid.cell / 10 + 20, NIGHT).draw_badge(canvas, corner, AQUA)
            }
            Sign::Dot => {
                canvas.disc(corner, grid.cell / 7 + 4, NIGHT);
                canvas.disc(corner, grid.cell / 7, AQUA);
            }
            Sign::Blank => {}
        }
    }
}
