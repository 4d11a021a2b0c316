//! Pictures of Hive.

mod art;
mod badges;
mod climbs;
mod field;
mod grid;
mod player;
mod stacks;

use self::badges::Badge;
use self::climbs::Climbs;
use self::field::{Destination, Field, Sign};
use self::grid::Grid;
use self::stacks::Stacks;
use super::arrow::Arrow;
use super::canvas::{Canvas, WIDTH};
use super::geometry::{Rect, at};
use super::palette::FELT;
use super::{Focus, Label, Scene};
use crate::rules;
use crate::rules::hive::{Colour, Game, Move, Turn};

/// The clear table around the hive.
const MARGIN: i32 = 24;
/// The most room that the hive may take.
const MAX_FIELD_WIDTH: i32 = WIDTH - 2 * MARGIN;
const MAX_FIELD_HEIGHT: i32 = 960;
/// The least height that it is given.
const MIN_FIELD_HEIGHT: i32 = 440;

/// Draws, from the top down, White's bar, the hive, any pieces to climb onto, any stacks, and Black's bar.
pub fn board(game: &Game, scene: Scene<'_>) -> Canvas {
    let focus = match scene.focus {
        Focus::Within(_) => scene.focus,
        _ if scene.result.is_some() => Focus::LastMove,
        focus => focus,
    };
    let mut rings = field::last_move(game);
    rings.extend(field::focused(game, focus));
    let destinations = field::destinations(game, focus);
    let climbs = Climbs::of(game, &destinations);
    let field = Field {
        game,
        rings,
        destinations,
        is_for_one_piece: !matches!(focus, Focus::Turn | Focus::Votes(_)),
    };

    // Making room for the unmarked destinations too keeps the view still while a player tries pieces.
    let all = match focus {
        Focus::Within(hexes) => hexes.map(|hex| Destination { hex, sign: Sign::Blank }).into(),
        _ if scene.result.is_some() => vec![],
        _ => field::destinations(game, Focus::Turn),
    };
    let climbs_height = Climbs::of(game, &all).height();
    let mut hexes = field.hexes();
    hexes.extend(all.iter().map(|to| to.hex));
    let grid = Grid::fit(&hexes, MAX_FIELD_WIDTH, MAX_FIELD_HEIGHT - climbs_height);
    let table =
        Rect::new(0, player::HEIGHT, WIDTH, grid.bounds.height.max(MIN_FIELD_HEIGHT) + 2 * MARGIN);
    let stacks = Stacks::of(game);
    let key = Rect::new(MARGIN, table.bottom(), MAX_FIELD_WIDTH, climbs_height);
    let list = Rect::new(MARGIN, key.bottom(), MAX_FIELD_WIDTH, stacks.height());

    let mut canvas = Canvas::new(WIDTH, list.bottom() + player::HEIGHT, FELT);
    let grid = grid.centred(table.centre());
    field.draw(&mut canvas, grid);
    climbs.draw(&mut canvas, &(scene.words)(Label::Climb), key);
    stacks.draw(&mut canvas, &(scene.words)(Label::Stacks), list);
    let top_of_bar = |colour| if colour == Colour::White { 0 } else { list.bottom() };
    for colour in Colour::BOTH {
        player::draw(&mut canvas, game, Scene { focus, ..scene }, colour, top_of_bar(colour));
    }
    let ends = |play| {
        let rules::Move::Hive(Move::Play(piece, to)) = play else { return None };
        let in_reserve = || player::reserve_place(game, piece.bug(), top_of_bar(piece.colour()));
        Some([game.locate(piece).map_or_else(in_reserve, |hex| grid.centre(hex)), grid.centre(to)])
    };
    for (arrow, play) in focus.arrows() {
        if let Some([from, to]) = ends(play) {
            arrow.draw(&mut canvas, from, to, grid.cell);
        }
    }
    let badge = |(arrow, play, text): (Arrow, _, _)| {
        Some(Badge { ends: ends(play)?, ink: arrow.ink(), text })
    };
    badges::draw(
        &mut canvas,
        game,
        grid,
        &Vec::from_iter(focus.badges().into_iter().filter_map(badge)),
    );
    canvas
}

/// One view that holds every position of a game, for an animation.
pub struct Stage {
    /// None for a hive that drifts too far for any one view. Each frame then has its own.
    grid: Option<Grid>,
    table: Rect,
}

impl Stage {
    /// It is lower than a still board's, since there are no numbers to read.
    const MAX_HEIGHT: i32 = 640;

    pub fn of(game: &Game) -> Self {
        let reached = |turn: &Turn| if let Move::Play(_, to) = turn.play { Some(to) } else { None };
        let hexes: Vec<_> = game.history().iter().filter_map(reached).collect();
        let grid = Grid::fit(&hexes, MAX_FIELD_WIDTH, Self::MAX_HEIGHT);
        let Rect { width, height, .. } = grid.bounds;
        let table = Rect::new(
            0,
            player::HEIGHT,
            WIDTH,
            height.clamp(MIN_FIELD_HEIGHT, Self::MAX_HEIGHT) + 2 * MARGIN,
        );
        Self {
            grid: (width <= MAX_FIELD_WIDTH && height <= Self::MAX_HEIGHT).then_some(grid),
            table,
        }
    }

    pub fn draw(&self, game: &Game, scene: Scene<'_>) -> Canvas {
        let bottom = self.table.bottom();
        let mut canvas = Canvas::new(WIDTH, bottom + player::HEIGHT, FELT);
        let field = Field {
            game,
            rings: field::last_move(game),
            destinations: vec![],
            is_for_one_piece: false,
        };
        let grid = self
            .grid
            .unwrap_or_else(|| Grid::fit(&field.hexes(), MAX_FIELD_WIDTH, Self::MAX_HEIGHT));
        field.draw(&mut canvas, grid.centred(self.table.centre()));
        // A mark on the side to move would flash, and would put both bars into every frame.
        let scene = Scene { result: scene.result.or(Some(&[])), ..scene };
        for (colour, top) in [(Colour::White, 0), (Colour::Black, bottom)] {
            player::draw(&mut canvas, game, scene, colour, top);
        }
        canvas
    }
}

/// Draws the hive alone as a PNG, with a dot on each destination that `focus` points out.
pub fn diagram(game: &Game, focus: Focus) -> Vec<u8> {
    let rings = match focus {
        Focus::LastMove => field::last_move(game),
        _ => field::focused(game, focus).into_iter().collect(),
    };
    let dotted = |to| Destination { sign: Sign::Dot, ..to };
    let destinations = field::destinations(game, focus).into_iter().map(dotted).collect();
    let field = Field { game, rings, destinations, is_for_one_piece: true };

    let grid = Grid::fit(&field.hexes(), MAX_FIELD_WIDTH, MAX_FIELD_HEIGHT);
    let Rect { width, height, .. } = grid.bounds.grow(2 * MARGIN);
    // A phone stretches a picture to its own width, so a tall one would fill the screen.
    let width = width.max(height * 4 / 3);
    let mut canvas = Canvas::new(width, height, FELT);
    field.draw(&mut canvas, grid.centred(at(width / 2, height / 2)));
    canvas.into_png()
}
