//! Plays out a written game of Hive, making up for what other sites do differently.

use std::collections::HashMap;

use super::{Error, MOST_TURNS, Reason};
use crate::rules::hive::{
    self, Bug, Colour, Expansions, Hex, Move, Notation, Opening, Options, Piece, Refusal, Target,
};

/// A game being played from a record, whose names for pieces may not be ours.
pub struct Importer {
    pub game: hive::Game,
    /// Our name for each piece in play. Board Game Arena numbers like pieces in any order.
    names: HashMap<Piece, Piece>,
}

impl Importer {
    /// Refuses at once a game that has too many `turns`.
    pub fn new(expansions: Expansions, turns: usize) -> Result<Self, Error> {
        if turns > MOST_TURNS {
            return Err(Reason::TooLong.into());
        }
        Ok(Self {
            game: hive::Game::new(Options { expansions, opening: Opening::Free }),
            names: HashMap::new(),
        })
    }

    /// Plays a whole game of move strings. Without `expansions`, it has those that the moves use.
    pub fn import<'a>(
        expansions: Option<Expansions>,
        moves: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<hive::Game, Error> {
        let moves = moves.take(MOST_TURNS + 1);
        let moved_piece = |text: &str| text.split_whitespace().next()?.parse().ok();
        let expansions =
            expansions.unwrap_or_else(|| expansions_used_by(moves.clone().filter_map(moved_piece)));
        let mut importer = Self::new(expansions, moves.clone().count())?;
        for (number, text) in (1..).zip(moves) {
            importer.play_text(text).map_err(|reason| Error::at_move(number, text, reason))?;
        }
        Ok(importer.game)
    }

    fn play_text(&mut self, text: &str) -> Result<(), Reason> {
        // A backslash may have been doubled on its way through JSON or SGF.
        match text.replace(r"\\", r"\").parse()? {
            Notation::Pass => Ok(self.pass()?),
            Notation::Play(piece, None) if self.game.history().is_empty() => {
                self.play(piece, Hex::ORIGIN)
            }
            Notation::Play(_, None) => Err(Refusal::NoDestination.into()),
            Notation::Play(piece, Some(target)) => self.play(piece, self.find_cell(target)?),
        }
    }

    /// The cell that a target means, as the record numbers its pieces.
    pub fn find_cell(&self, Target { piece, side }: Target) -> Result<Hex, Refusal> {
        let piece = *self.names.get(&piece).ok_or(Refusal::UnknownReference { piece })?;
        self.game.find_cell(Target { piece, side })
    }

    /// Where a piece is, as the record numbers them.
    pub fn locate(&self, written: Piece) -> Option<Hex> {
        self.game.locate(*self.names.get(&written)?)
    }

    pub fn pass(&mut self) -> Result<(), Refusal> {
        self.game.play_recorded(Move::Pass).map(drop)
    }

    /// Plays a piece as the record numbers them, after any forced pass that it leaves out.
    pub fn play(&mut self, written: Piece, to: Hex) -> Result<(), Reason> {
        if self.game.history().is_empty() && written.colour() == Colour::Black {
            return Err(Reason::BlackFirst);
        }
        // The rules refuse this pass, and nothing changes, unless it is forced.
        let _ = self.pass();
        let piece = self.our_name(written);
        self.game.play_recorded(Move::Play(piece, to))?;
        self.names.insert(written, piece);
        Ok(())
    }

    /// A piece that is new to the game is taken to be the next copy of its bug in the reserve.
    fn our_name(&self, written: Piece) -> Piece {
        if let Some(&piece) = self.names.get(&written) {
            return piece;
        }
        let mut reserve = self.game.reserve(written.colour());
        reserve.find(|piece| piece.bug() == written.bug()).unwrap_or(written)
    }
}

/// The expansions that these pieces need.
pub fn expansions_used_by(pieces: impl Iterator<Item = Piece>) -> Expansions {
    let bugs: Vec<_> = pieces.map(Piece::bug).collect();
    Expansions {
        mosquito: bugs.contains(&Bug::Mosquito),
        ladybug: bugs.contains(&Bug::Ladybug),
        pillbug: bugs.contains(&Bug::Pillbug),
    }
}
