//! Suggestions while a Hive move is typed.

use super::choices::{Destination, destinations, label, movable};
use super::grammar::PiecePhrase;
use crate::chat::base::Choice;
use crate::chat::games::typed::{MoveField, MoveText, matching};
use crate::ids::Language;
use crate::rules::hive::{Game, Piece};

/// `text` is folded.
pub fn suggest(language: Language, game: &Game, text: &MoveText, field: MoveField) -> Vec<Choice> {
    let named = PiecePhrase::read(&text.what).map(|phrase| phrase.pieces(game));
    match field {
        MoveField::What => pieces(language, game, &text.what, &named.unwrap_or_default()),
        MoveField::Where => {
            let cells = destinations(game, &named.unwrap_or_else(|| movable(game)));
            let choice = |cell: &Destination| {
                Choice::new(cell.label(language, game), cell.number.to_string())
            };
            matching(cells.iter().map(choice).collect(), &text.place)
        }
        MoveField::Take => vec![],
    }
}

/// Those of the `named` pieces that can move, or else whichever have what was typed in their label.
fn pieces(language: Language, game: &Game, typed: &str, named: &[Piece]) -> Vec<Choice> {
    let choice = |&piece: &Piece| Choice::new(label(language, game, piece), piece.to_string());
    let movable = movable(game);
    let meant: Vec<_> = movable.iter().filter(|piece| named.contains(piece)).map(choice).collect();
    // One letter names a bug, but is more likely the start of a word.
    if meant.is_empty() || typed.len() == 1 {
        matching(movable.iter().map(choice).collect(), typed)
    } else {
        meant
    }
}
