//! A position, however it is turned, mirrored or coloured.

use super::{Game, Hex};

/// Each occupied cell with its stack, in the one orientation that sorts first.
pub type Shape = Vec<(i32, i32, u64)>;

/// Two positions have the same shape if they play the same.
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
