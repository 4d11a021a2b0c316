//! What a player can choose from, for the picker and for suggestions.

use super::wording::{full_name, short_name};
use crate::chat::base::say;
use crate::ids::Language;
use crate::rules::hive::{Game, Hex, Move, Piece, Throw};

/// The three things that can be done with a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verb {
    Move,
    Place,
    Throw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Action {
    pub verb: Verb,
    pub piece: Piece,
}

impl Action {
    /// What taking `piece` to `to` would be called, or with no cell, what is usually done with it.
    pub fn of(game: &Game, piece: Piece, to: Option<Hex>) -> Self {
        let verb = if game.locate(piece).is_none() {
            Verb::Place
        } else if piece.colour() != game.to_move()
            || to.is_some_and(|to| game.needs_throw(piece, to))
        {
            Verb::Throw
        } else {
            Verb::Move
        };
        Self { verb, piece }
    }

    /// "Place ant 2".
    pub fn label(self, language: Language) -> String {
        let Self { verb, piece } = self;
        match verb {
            Verb::Move => say!(language, "hive-label-move", piece = short_name(language, piece)),
            Verb::Place => say!(language, "hive-label-place", piece = short_name(language, piece)),
            Verb::Throw => say!(language, "hive-label-throw", piece = full_name(language, piece)),
        }
    }
}

/// A numbered cell, and an action that reaches it.
#[derive(Clone, Copy, Debug)]
pub struct Destination {
    pub number: usize,
    pub hex: Hex,
    pub action: Action,
}

impl Destination {
    pub fn play(self) -> Move {
        Move::Play(self.action.piece, self.hex)
    }
}

/// Every legal move of a position.
pub struct Choices {
    /// Each under the action that it would be called, in the order of the cells' numbers.
    moves: Vec<Destination>,
    throws: Vec<Throw>,
}

impl Choices {
    pub fn new(game: &Game) -> Self {
        let cells = game.destinations();
        let throws = game.throws();
        let mut moves = vec![];
        for play in game.legal_moves() {
            if let Move::Play(piece, hex) = play
                && let Ok(index) = cells.binary_search(&hex)
            {
                let may_be_thrown =
                    throws.iter().any(|throw| (throw.piece, throw.to) == (piece, hex));
                let action = Action::of(game, piece, may_be_thrown.then_some(hex));
                moves.push(Destination { number: index + 1, hex, action });
            }
        }
        moves.sort_by_key(|to| to.number);
        Self { moves, throws }
    }

    /// Moves first, then placements, then throws.
    pub fn actions(&self) -> Vec<Action> {
        let mut actions: Vec<_> = self.moves.iter().map(|to| to.action).collect();
        actions.sort_unstable();
        actions.dedup();
        actions
    }

    /// The cells that an action reaches. A throw reaches those that the piece could also walk to.
    pub fn destinations(&self, action: Action) -> Vec<Destination> {
        let is_thrown_there = |to: &Destination| {
            self.throws.iter().any(|throw| (throw.piece, throw.to) == (action.piece, to.hex))
        };
        let reaches = |to: &&Destination| match action.verb {
            Verb::Throw => to.action.piece == action.piece && is_thrown_there(to),
            Verb::Move | Verb::Place => to.action == action,
        };
        self.moves.iter().filter(reaches).map(|&to| Destination { action, ..to }).collect()
    }

    pub fn find(&self, wanted: impl Fn(&Destination) -> bool) -> Option<Destination> {
        self.moves.iter().copied().find(wanted)
    }

    /// The pieces that can throw, some perhaps twice.
    pub fn throwers(&self) -> impl Iterator<Item = Piece> {
        self.throws.iter().map(|throw| throw.thrower)
    }

    /// The pieces that `thrower` can throw.
    pub fn thrown_by(&self, thrower: Piece) -> Vec<Piece> {
        let throws = self.throws.iter().filter(|throw| throw.thrower == thrower);
        let mut pieces: Vec<_> = throws.map(|throw| throw.piece).collect();
        pieces.dedup();
        pieces
    }
}
