//! Hive's rules, each in a position small enough to picture.

use super::*;

/// The game after these moves, separated by semicolons, with every expansion and the free opening.
pub fn played(moves: &str) -> Game {
    let mut game = Game::new(Options { expansions: Expansions::ALL, opening: Opening::Free });
    for text in moves.split(';').filter(|text| !text.is_empty()) {
        try_play(&mut game, text).unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
    }
    game
}

fn try_play(game: &mut Game, text: &str) -> Result<Turn, Refusal> {
    game.play(game.resolve(text.parse().unwrap())?)
}
