//! Plays out a written game of Hive, making up for what other sites do differently.

use std::collections::HashMap;

use super::{Error, MOST_TURNS, Reason};
use crate::rules::hive::{
    self, Bug, Expansions, Hex, Move, Notation, Opening, Options, Piece, Refusal, Target,
};

pub struct Scribe {
    pub game: hive::Game,
    /// Our name for each piece in play. Board Game Arena numbers like pieces in any order.
    names: HashMap<Piece, Piece>,
}

impl Scribe {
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
    pub fn copy<'a>(
        expansions: Option<Expansions>,
        moves: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<hive::Game, Error> {
        let moves = moves.take(MOST_TURNS + 1);
        let used = || {
            used_by(moves.clone().filter_map(|text| text.split_whitespace().next()?.parse().ok()))
        };
        let mut scribe = Self::new(expansions.unwrap_or_else(used), moves.clone().count())?;
        for (number, text) in (1..).zip(moves) {
            scribe.write(text).map_err(|reason| Error::at_move(number, text, reason))?;
        }
        Ok(scribe.game)
    }

    fn write(&mut self, text: &str) -> Result<(), Reason> {
        // A backslash may have been doubled on its way through JSON or SGF.
        match text.replace(r"\\", r"\").parse()? {
            Notation::Pass => Ok(self.pass()?),
            Notation::Play(piece, None) if self.game.history().is_empty() => {
                Ok(self.play(piece, Hex::ORIGIN)?)
            }
            Notation::Play(_, None) => Err(Refusal::NoDestination.into()),
            Notation::Play(piece, Some(target)) => Ok(self.play(piece, self.find_cell(target)?)?),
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
    pub fn play(&mut self, written: Piece, to: Hex) -> Result<(), Refusal> {
        // Refused, and so harmless, unless it is forced.
        let _ = self.pass();
        let next =
            || self.game.reserve(written.colour()).find(|piece| piece.bug() == written.bug());
        let piece = self.names.get(&written).copied().or_else(next).unwrap_or(written);
        self.game.play_recorded(Move::Play(piece, to))?;
        self.names.insert(written, piece);
        Ok(())
    }
}

/// The expansions that these pieces need.
pub fn used_by(pieces: impl Iterator<Item = Piece>) -> Expansions {
    let bugs: Vec<_> = pieces.map(Piece::bug).collect();
    let [mosquito, ladybug, pillbug] =
        [Bug::Mosquito, Bug::Ladybug, Bug::Pillbug].map(|bug| bugs.contains(&bug));
    Expansions { mosquito, ladybug, pillbug }
}
