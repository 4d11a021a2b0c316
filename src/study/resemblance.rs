//! Whether two games have had the same position, however it is turned, mirrored or coloured.

use std::collections::HashSet;

use super::as_hive;
use crate::rules;
use crate::rules::hive::{Game, Hex};

/// Up to here many games are alike. By then each side has had four turns, and has its queen in.
const OPENING_TURNS: usize = 8;

/// Which of a game's positions are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Latest,
    All,
}

/// Each occupied cell with its stack, in the one orientation that sorts first.
pub type Shape = Vec<(i32, i32, u64)>;

pub fn has_left_the_opening(game: &rules::Game) -> bool {
    as_hive(game).is_ok_and(|game| game.history().len() >= OPENING_TURNS)
}

/// Whether any of `others` has had one of a game's positions, past the opening.
pub fn meets_any<'a>(
    game: &rules::Game,
    reach: Reach,
    others: impl IntoIterator<Item = &'a rules::Game>,
) -> bool {
    let Ok(game) = as_hive(game) else { return false };
    let mut shapes = HashSet::new();
    any_position(game, |position| {
        shapes.insert(shape(position));
        reach == Reach::Latest
    });
    let sizes: HashSet<_> = shapes.iter().map(Vec::len).collect();
    let is_known = |position: &Game| {
        sizes.contains(&position.occupied().len()) && shapes.contains(&shape(position))
    };
    others
        .into_iter()
        .filter_map(|other| as_hive(other).ok())
        .any(|other| any_position(other, is_known))
}

/// Goes back through the positions since the opening, until one is `wanted`.
fn any_position(game: &Game, mut wanted: impl FnMut(&Game) -> bool) -> bool {
    let mut game = game.clone();
    while game.history().len() >= OPENING_TURNS {
        if wanted(&game) {
            return true;
        }
        game.undo();
    }
    false
}

pub fn shape(game: &Game) -> Shape {
    // A piece is the mover's or the other side's, whichever colour that is.
    let stack = |hex| {
        game.stack(hex).fold(0, |code, piece| {
            code << 5 | (1 + 2 * piece.bug() as u64 + u64::from(piece.colour() == game.to_move()))
        })
    };
    let mut cells: Shape =
        game.occupied().into_iter().map(|hex @ Hex { r, q }| (r, q, stack(hex))).collect();
    let mut orientations = vec![];
    for turn in 0..12 {
        for (r, q, _) in &mut cells {
            // Six sixths of a turn, a reflection, and five more.
            (*r, *q) = if turn == 6 { (*q, *r) } else { (*q + *r, -*r) };
        }
        cells.sort_unstable();
        let (top, left, _) = cells.first().copied().unwrap_or_default();
        orientations.push(cells.iter().map(|&(r, q, stack)| (r - top, q - left, stack)).collect());
    }
    orientations.into_iter().min().unwrap_or_default()
}
