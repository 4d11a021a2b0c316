//! Whether two games have had the same position, however it is turned, mirrored or coloured.

use std::collections::HashSet;

use super::as_hive;
use crate::rules;
use crate::rules::hive::Game;
use crate::rules::hive::shape::shape;

/// Up to here many games are alike. By then each side has had four turns, and has its queen in.
const OPENING_TURNS: usize = 8;

/// Which of a game's positions are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Latest,
    All,
}

pub fn has_left_the_opening(game: &rules::Game) -> bool {
    as_hive(game).is_ok_and(|game| game.history().len() >= OPENING_TURNS)
}

/// Whether two moves in a game of Hive are legal, and give the same position.
pub fn are_alike(game: &rules::Game, one: rules::Move, other: rules::Move) -> bool {
    let after = |play| {
        let (mut game, rules::Move::Hive(play)) = (as_hive(game).ok()?.clone(), play) else {
            return None;
        };
        game.play(play).ok().map(|_| shape(&game))
    };
    after(one).is_some_and(|shape| Some(shape) == after(other))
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
