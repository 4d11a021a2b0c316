//! What a player can choose from, for the picker and for suggestions.

use super::wording::{full_name, place_name, short_name};
use crate::chat::base::say;
use crate::ids::Language;
use crate::rules::hive::{Game, Move, Piece};

/// A piece, and what would be done with it: "Place ant 2".
pub fn label(language: Language, game: &Game, piece: Piece) -> String {
    if piece.colour() != game.to_move() {
        say!(language, "hive-label-throw", piece = full_name(language, piece))
    } else if game.locate(piece).is_some() {
        say!(language, "hive-label-move", piece = short_name(language, piece))
    } else {
        say!(language, "hive-label-place", piece = short_name(language, piece))
    }
}

/// The pieces that have a legal move: those to place, then those to move, then the opponent's to throw.
pub fn movable(game: &Game) -> Vec<Piece> {
    let piece = |play| if let Move::Play(piece, _) = play { Some(piece) } else { None };
    let mut pieces: Vec<_> = game.legal_moves().into_iter().filter_map(piece).collect();
    pieces.dedup();
    pieces.sort_by_key(|&piece| (piece.colour() != game.to_move(), game.locate(piece).is_some()));
    pieces
}

/// A numbered cell that some piece can go to.
pub struct Destination {
    pub number: usize,
    pub play: Move,
}

impl Destination {
    /// "17 · right of Black's queen".
    pub fn label(&self, language: Language, game: &Game) -> String {
        format!("{} · {}", self.number, place_name(language, game.notate(self.play)))
    }
}

/// The cells that any of `pieces` can go to, in the order of their numbers.
pub fn destinations(game: &Game, pieces: &[Piece]) -> Vec<Destination> {
    let legal = game.legal_moves();
    let mut reached = vec![];
    for (number, hex) in (1..).zip(game.destinations()) {
        let mut moves = pieces.iter().map(|&piece| Move::Play(piece, hex));
        if let Some(play) = moves.find(|play| legal.contains(play)) {
            reached.push(Destination { number, play });
        }
    }
    reached
}
