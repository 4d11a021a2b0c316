//! A game of Hive: the position, how it came about, and whether it has ended.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::board::{Board, Step, Undo};
use super::piece::{ByPiece, Pieces};
use super::repetition::{self, PositionKey};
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

/// What is kept of each [`Turn`] for taking it back, and for the repetition rule.
#[derive(Clone, Copy, Debug)]
struct Trace {
    undo: Undo,
    /// The position that the turn led to.
    key: PositionKey,
}

/// A game of Hive. Displayed as a UHP game string.
///
/// It serialises as its options and its moves, and is checked against the rules when read back.
#[derive(Clone, Debug)]
pub struct Game {
    options: Options,
    board: Board,
    /// Where each piece in play stands on the endless table, which the board's wrapped grid cannot say.
    hexes: ByPiece<Hex>,
    history: Vec<Turn>,
    /// There is one for each turn of `history`.
    traces: Vec<Trace>,
    /// Whether the position stands for at least the third time. Finding out reads the whole history,
    /// so it is put off until someone asks, which keeps replaying a game linear in its length.
    is_threefold: OnceLock<bool>,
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
            is_threefold: OnceLock::new(),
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

    /// How many of the first `turns` are not passes. That is how players see moves numbered.
    pub(crate) fn moves_in(&self, turns: usize) -> usize {
        self.history.iter().take(turns).filter(|turn| turn.play != Move::Pass).count()
    }

    /// The same for the whole game.
    pub(crate) fn moves_made(&self) -> usize {
        self.moves_in(self.history.len())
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
            [false, false] if self.is_threefold() => Some(Outcome::Repetition),
            [false, false] => None,
        }
    }

    /// Where `piece` is, if it is in play.
    pub fn locate(&self, piece: Piece) -> Option<Hex> {
        self.board.placed().has(piece).then(|| self.hexes[piece])
    }

    /// The pieces on `hex`, from the top down.
    pub fn stack(&self, hex: Hex) -> impl Iterator<Item = Piece> {
        // Many hexes share a cell of the wrapped grid, so the piece found may be on another.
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
        if self.outcome().is_some() {
            return vec![];
        }
        self.moves_past_repetition()
    }

    /// The same, as if there were no draw by repetition.
    pub(crate) fn moves_past_repetition(&self) -> Vec<Move> {
        if self.board.has_surrounded_queen() {
            return vec![];
        }
        let mut moves = vec![];
        self.board.for_each_step(|step| moves.push(self.move_of(Some(step))));
        moves.sort_unstable();
        if moves.is_empty() {
            moves.push(Move::Pass);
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
        let mut can_move = false;
        self.board.for_each_step(|step| can_move |= step.piece == piece);
        if can_move {
            return None;
        }
        match self.board.check_piece(piece) {
            Err(refusal) => Some(refusal),
            Ok(()) => Some(self.board.why_nowhere(piece)),
        }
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
        let mut last_resort = None;
        for target in self.names_of(to, Some(piece)) {
            if self.locate(target.piece) != self.locate(piece) {
                return Notation::Play(piece, Some(target));
            }
            last_resort = Some(target);
        }
        Notation::Play(piece, last_resort)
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
        if self.board.has_surrounded_queen() {
            return Err(Refusal::GameOver);
        }
        let notation = self.notate(play);
        let mut turn = Turn { by: self.to_move(), play, notation, from: None, thrower: None };
        let step = match play {
            Move::Pass if self.board.count_steps() > 0 => return Err(Refusal::CannotPass),
            Move::Pass => None,
            Move::Play(piece, to) => {
                let step = Step { piece, to: to.into() };
                if !self.is_in_or_beside_hive(to) {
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
        self.traces.push(Trace { undo, key: PositionKey::new(&self.board, &self.hexes) });
        self.history.push(turn);
        self.is_threefold = OnceLock::new();
        Ok(turn)
    }

    /// Takes back the last turn, and returns it.
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.history.pop()?;
        let trace = self.traces.pop()?;
        self.board.unmake(trace.undo);
        if let Move::Play(piece, _) = turn.play
            && let Some(from) = turn.from
        {
            self.hexes[piece] = from;
        }
        self.is_threefold = OnceLock::new();
        Some(turn)
    }

    /// The game as it stood after this many turns.
    pub(crate) fn rewound(&self, turns: usize) -> Self {
        let mut game = self.clone();
        while game.history.len() > turns {
            game.undo();
        }
        game
    }

    /// How many of the cells around the queen of `colour` are taken.
    pub(crate) fn around_queen(&self, colour: Colour) -> usize {
        self.board.queen(colour).map_or(0, |queen| self.board.around(queen).count())
    }

    /// Whether lifting `piece` would split the hive.
    pub(crate) fn is_pinned(&self, piece: Piece) -> bool {
        !self.board.pinned(self.board.tops() & Pieces::only(piece)).is_empty()
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// Where the piece that last moved stands, if its having to rest changes the legal moves.
    pub(crate) fn resting(&self) -> Option<Hex> {
        let piece = self.board.last_moved()?;
        self.board.rest_matters(self.board.cell(piece)).then(|| self.hexes[piece])
    }

    /// The board's hash at each earlier position that could come again: those since the last placement.
    pub(crate) fn earlier_hashes(&self) -> Vec<u64> {
        let is_placement = |turn: &Turn| turn.play != Move::Pass && turn.from.is_none();
        let last_placement = self.history.iter().rposition(is_placement).unwrap_or(0);
        let current = self.traces.len().saturating_sub(1);
        self.traces[last_placement..current].iter().map(|trace| trace.key.hash()).collect()
    }

    /// The move that a step on this game's board is.
    pub(crate) fn move_of(&self, step: Option<Step>) -> Move {
        let Some(Step { piece, to }) = step else { return Move::Pass };
        // A cell does not say which hex it is, so the hex is found from a piece next to it.
        let beside = |side: Direction| {
            self.board.top(to + side).map(|top| self.hexes[top] + side.opposite())
        };
        Move::Play(piece, self.board.around(to).find_map(beside).unwrap_or(Hex::ORIGIN))
    }

    /// Whether `hex` is in or next to the hive, and so cannot be mistaken for another on the wrapped grid.
    fn is_in_or_beside_hive(&self, hex: Hex) -> bool {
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

    /// The index in the history of each earlier turn that led to the position as it stands.
    pub(crate) fn recurrences(&self) -> impl Iterator<Item = usize> {
        self.traces.split_last().into_iter().flat_map(|(current, earlier)| {
            let keys = earlier.iter().map(|trace| &trace.key);
            repetition::recurrences(&self.board, &current.key, keys)
        })
    }

    fn is_threefold(&self) -> bool {
        *self.is_threefold.get_or_init(|| self.recurrences().nth(1).is_some())
    }
}
