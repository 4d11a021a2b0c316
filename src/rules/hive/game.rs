//! A game of Hive: the position, how it came about, and whether it has ended.

use serde::{Deserialize, Serialize};

use super::board::{Board, Step, Undo};
use super::cell::Cell;
use super::piece::{ByPiece, Pieces};
use super::{Colour, Direction, Hex, Notation, Options, Piece, Refusal, Target};

/// A move, which has exactly one form however it is spelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// Legal only when nothing else is.
    Pass,
    /// Places, moves or throws the piece to the cell.
    Play(Piece, Hex),
}

/// A move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Turn {
    /// Who played it.
    pub by: Colour,
    /// The move.
    pub play: Move,
    /// Its spelling in the position where it was played.
    pub notation: Notation,
    /// Where the piece stood, unless it came from the reserve.
    pub from: Option<Hex>,
    /// The piece that threw it, if it could not have got there by itself.
    pub thrower: Option<Piece>,
}

/// How the rules ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The other side's queen is surrounded.
    Won(Colour),
    /// A draw: one move surrounded both queens.
    BothSurrounded,
    /// A draw: the position stands for the third time.
    Repetition,
}

/// What makes two positions the same for the repetition rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Situation {
    hash: u64,
    /// The first cell in reading order: the hash alone would not see a drift right round the grid.
    corner: Option<Hex>,
    /// The piece that must rest, if that changes the legal moves.
    resting: Option<Cell>,
}

/// The private side of a [`Turn`].
#[derive(Clone, Copy, Debug)]
struct Trace {
    undo: Undo,
    situation: Situation,
    /// How many times the situation has now stood.
    times: u16,
}

/// A game of Hive. Displayed as a UHP game string.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Game {
    options: Options,
    board: Board,
    hexes: ByPiece<Hex>,
    history: Vec<Turn>,
    traces: Vec<Trace>,
}

impl Game {
    /// An empty table, with White to move.
    pub fn new(options: Options) -> Self {
        Self {
            options,
            board: Board::new(options),
            hexes: ByPiece::default(),
            history: vec![],
            traces: vec![],
        }
    }

    /// The options that the game began with.
    pub fn options(&self) -> Options {
        self.options
    }

    /// Whose turn it is, or would be had the game not ended.
    pub fn to_move(&self) -> Colour {
        self.board.to_move()
    }

    /// Which of their own turns the player to move is on, counted from 1.
    pub fn turn_number(&self) -> usize {
        self.history.len() / 2 + 1
    }

    /// Every turn so far, passes included.
    pub fn history(&self) -> &[Turn] {
        &self.history
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match Colour::BOTH.map(|colour| self.board.is_surrounded(colour)) {
            [true, true] => Some(Outcome::BothSurrounded),
            [true, false] => Some(Outcome::Won(Colour::Black)),
            [false, true] => Some(Outcome::Won(Colour::White)),
            [false, false] => {
                self.traces.last().filter(|now| now.times >= 3).map(|_| Outcome::Repetition)
            }
        }
    }

    /// Where `piece` is, if it is in play.
    pub fn locate(&self, piece: Piece) -> Option<Hex> {
        self.board.placed().has(piece).then(|| self.hexes[piece])
    }

    /// The pieces on `hex`, from the top down.
    pub fn stack(&self, hex: Hex) -> impl Iterator<Item = Piece> {
        let top = self.board.top(hex.into()).filter(|&top| self.hexes[top] == hex);
        std::iter::successors(top, |&piece| self.board.beneath(piece))
    }

    /// Every occupied cell, in reading order.
    pub fn occupied(&self) -> Vec<Hex> {
        let mut hexes: Vec<_> = self.board.tops().map(|piece| self.hexes[piece]).collect();
        hexes.sort_unstable();
        hexes
    }

    /// The pieces of `colour` that are yet to enter play.
    pub fn reserve(&self, colour: Colour) -> impl Iterator<Item = Piece> + use<> {
        self.board.reserve() & Pieces::of_colour(colour)
    }

    /// Every legal move, sorted: only [`Move::Pass`] if there is no other, and none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = vec![];
        if self.outcome().is_none() {
            self.board.for_each_step(|step| moves.push(self.move_of(Some(step))));
            moves.sort_unstable();
            if moves.is_empty() {
                moves.push(Move::Pass);
            }
        }
        moves
    }

    /// Every cell that some legal move ends on, in reading order. Pictures number them from 1.
    pub fn destinations(&self) -> Vec<Hex> {
        let ends = |play| match play {
            Move::Play(_, to) => Some(to),
            Move::Pass => None,
        };
        let mut hexes: Vec<_> = self.legal_moves().into_iter().filter_map(ends).collect();
        hexes.sort_unstable();
        hexes.dedup();
        hexes
    }

    /// Whether the game goes on, but the player to move can only pass.
    pub fn must_pass(&self) -> bool {
        self.outcome().is_none() && self.board.count_steps() == 0
    }

    /// Why `piece` has no legal move, if it has none.
    pub fn why_stuck(&self, piece: Piece) -> Option<Refusal> {
        if self.outcome().is_some() {
            return Some(Refusal::GameOver);
        }
        let mut moves = false;
        self.board.for_each_step(|step| moves |= step.piece == piece);
        (!moves).then(|| {
            self.board.check_piece(piece).err().unwrap_or_else(|| self.board.why_nowhere(piece))
        })
    }

    /// The move that `notation` means here, legal or not.
    ///
    /// # Errors
    /// If it does not name a cell.
    pub fn resolve(&self, notation: Notation) -> Result<Move, Refusal> {
        match notation {
            Notation::Pass => Ok(Move::Pass),
            Notation::Play(piece, None) if self.history.is_empty() => {
                Ok(Move::Play(piece, Hex::ORIGIN))
            }
            Notation::Play(_, None) => Err(Refusal::NoDestination),
            Notation::Play(piece, Some(target)) => Ok(Move::Play(piece, self.find_cell(target)?)),
        }
    }

    /// The cell that `target` names.
    ///
    /// # Errors
    /// If its piece is not in play.
    pub fn find_cell(&self, Target { piece, side }: Target) -> Result<Hex, Refusal> {
        let hex = self.locate(piece).ok_or(Refusal::UnknownReference { piece })?;
        Ok(side.map_or(hex, |side| hex + side))
    }

    /// A name for `hex`, if it is in or next to the hive.
    pub fn name_cell(&self, hex: Hex) -> Option<Target> {
        self.names_of(hex, None).next()
    }

    /// A spelling of `play` that names a piece other than the one that moves.
    pub fn notate(&self, play: Move) -> Notation {
        let Move::Play(piece, to) = play else { return Notation::Pass };
        // Naming the piece that the mover uncovers is a last resort: it is not on top yet.
        let uncovered = |target: &Target| self.locate(target.piece) == self.locate(piece);
        Notation::Play(piece, self.names_of(to, Some(piece)).min_by_key(uncovered))
    }

    /// Whether the player to move has reached their fourth turn without their queen.
    pub fn queen_is_due(&self) -> bool {
        self.board.queen_is_due()
    }

    /// Plays a move for the side whose turn it is.
    ///
    /// # Errors
    /// Names the rule that the move breaks, and changes nothing.
    pub fn play(&mut self, play: Move) -> Result<Turn, Refusal> {
        match self.outcome() {
            Some(_) => Err(Refusal::GameOver),
            None => self.play_recorded(play),
        }
    }

    /// Like [`play`](Self::play), but goes on past a repetition, which not every site calls a draw.
    ///
    /// # Errors
    /// Names the rule that the move breaks, and changes nothing.
    pub fn play_recorded(&mut self, play: Move) -> Result<Turn, Refusal> {
        if self.outcome().is_some_and(|outcome| outcome != Outcome::Repetition) {
            return Err(Refusal::GameOver);
        }
        let (by, notation) = (self.to_move(), self.notate(play));
        let mut turn = Turn { by, play, notation, from: None, thrower: None };
        let step = match play {
            Move::Pass if self.board.count_steps() > 0 => return Err(Refusal::CannotPass),
            Move::Pass => None,
            Move::Play(piece, to) => {
                let step = Step { piece, to: to.into() };
                if !self.borders(to) {
                    self.board.check_piece(piece)?;
                    return Err(Refusal::Detached);
                }
                turn.thrower = self.board.check(step)?;
                turn.from = self.locate(piece);
                self.hexes[piece] = to;
                Some(step)
            }
        };
        let undo = self.board.make(step);
        let situation = self.situation();
        let before = self.traces.iter().rfind(|trace| trace.situation == situation);
        let times = before.map_or(1, |trace| trace.times.saturating_add(1));
        self.traces.push(Trace { undo, situation, times });
        self.history.push(turn);
        Ok(turn)
    }

    /// Takes back the last turn, and returns it.
    pub fn undo(&mut self) -> Option<Turn> {
        let (turn, trace) = self.history.pop().zip(self.traces.pop())?;
        self.board.unmake(trace.undo);
        if let (Move::Play(piece, _), Some(from)) = (turn.play, turn.from) {
            self.hexes[piece] = from;
        }
        Some(turn)
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// The board's hash at each earlier position that could come again: those since the last placement.
    pub(crate) fn earlier_hashes(&self) -> Vec<u64> {
        let placed = self
            .history
            .iter()
            .rposition(|turn| turn.play != Move::Pass && turn.from.is_none())
            .unwrap_or(0);
        self.traces[placed..self.traces.len().saturating_sub(1)]
            .iter()
            .map(|trace| trace.situation.hash)
            .collect()
    }

    /// The move that a step on this game's board is.
    pub(crate) fn move_of(&self, step: Option<Step>) -> Move {
        let Some(Step { piece, to }) = step else { return Move::Pass };
        let beside = |side: Direction| {
            self.board.top(to + side).map(|top| self.hexes[top] + side.opposite())
        };
        Move::Play(piece, self.board.around(to).find_map(beside).unwrap_or(Hex::ORIGIN))
    }

    /// Whether `hex` is in or next to the hive, and so cannot be mistaken for another on the wrapped grid.
    fn borders(&self, hex: Hex) -> bool {
        if self.history.is_empty() { hex == Hex::ORIGIN } else { self.name_cell(hex).is_some() }
    }

    /// Each name for `hex` by the top of a stack, with the `lifted` piece out of the way.
    fn names_of(&self, hex: Hex, lifted: Option<Piece>) -> impl Iterator<Item = Target> {
        std::iter::once(None).chain(Direction::ALL.map(Some)).filter_map(move |side| {
            let stack = side.map_or(hex, |side| hex + side.opposite());
            self.stack(stack)
                .find(|&piece| Some(piece) != lifted)
                .map(|piece| Target { piece, side })
        })
    }

    fn situation(&mut self) -> Situation {
        let corner = self.board.tops().map(|piece| self.hexes[piece]).min();
        let resting = self.board.rest_matters().then(|| self.board.last_moved()).flatten();
        Situation {
            hash: self.board.hash(),
            corner,
            resting: resting.map(|piece| self.board.cell(piece)),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    options: Options,
    moves: Vec<Notation>,
}

impl From<Game> for Stored {
    fn from(game: Game) -> Self {
        Self {
            options: game.options,
            moves: game.history.iter().map(|turn| turn.notation).collect(),
        }
    }
}

impl TryFrom<Stored> for Game {
    type Error = Refusal;

    fn try_from(stored: Stored) -> Result<Self, Refusal> {
        let mut game = Self::new(stored.options);
        for notation in stored.moves {
            game.play_recorded(game.resolve(notation)?)?;
        }
        Ok(game)
    }
}
