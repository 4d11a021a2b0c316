//! A game of Night Watch: the table, the deck behind it, and what has happened so far.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Card, Move, Options, Placement, Refusal, Report, Table};
use crate::rules::Seat;

/// One event of a game. It is stored untagged, so the variants' names are no part of the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
enum Entry {
    Move(Seat, Move),
    Leave(Seat),
}

impl Entry {
    fn seat(&self) -> Seat {
        match *self {
            Self::Move(seat, _) | Self::Leave(seat) => seat,
        }
    }

    fn is_arrangement(&self) -> bool {
        matches!(self, Self::Move(_, Move::Arrange(_)))
    }
}

/// A game of Night Watch. Displayed as its record, which reveals the deck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Game {
    table: Table,
    /// Every card in dealing order, those already dealt included.
    deck: Vec<Card>,
    log: Vec<Entry>,
}

impl Game {
    /// Starts a game with the deck in this order: four cards to each seat, then the row.
    ///
    /// # Errors
    /// [`Refusal::WrongDeck`] unless it has the cards of [`Card::deck`].
    pub fn new(options: Options, deck: Vec<Card>) -> Result<Self, Refusal> {
        let mut sorted = deck.clone();
        sorted.sort_unstable();
        if sorted != Card::deck(options.players) {
            return Err(Refusal::WrongDeck);
        }
        Ok(Self { table: Table::new(options, &deck), deck, log: vec![] })
    }

    /// Shuffles and starts a game. `random(n)` must give a uniformly random number below `n`.
    pub fn deal(options: Options, mut random: impl FnMut(usize) -> usize) -> Self {
        let mut deck = Card::deck(options.players);
        for size in (2..=deck.len()).rev() {
            deck.swap(size - 1, random(size) % size);
        }
        Self { table: Table::new(options, &deck), deck, log: vec![] }
    }

    /// What everyone can see.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Plays a move for `seat`.
    ///
    /// # Errors
    /// Names the rule that the move breaks, and changes nothing.
    pub fn play(&mut self, seat: Seat, play: Move) -> Result<Report, Refusal> {
        let face_down = &self.deck[self.deck.len() - self.table.deck_size()..];
        let report = self.table.play(seat, play, face_down)?;
        // The log names every pile taken from, even those that the move left to be chosen for it.
        let in_full = match (play, report) {
            (Move::Place(placement), Report::Placed { gain, .. }) => {
                Move::Place(Placement { take: gain.take, ..placement })
            }
            _ => play,
        };
        self.log.push(Entry::Move(seat, in_full));
        Ok(report)
    }

    /// Whether the last move that `seat` made was `play`.
    pub(crate) fn was_last_move(&self, seat: Seat, play: Move) -> bool {
        let last = self.log.iter().rev().find_map(|entry| match *entry {
            Entry::Move(by, made) if by == seat => Some(made),
            _ => None,
        });
        match (last, play) {
            (Some(Move::Place(made)), Move::Place(asked)) => {
                (made.slot, made.cell) == (asked.slot, asked.cell) && made.take.includes(asked.take)
            }
            _ => last == Some(play),
        }
    }

    /// Every placement so far, and whose it was.
    pub(crate) fn placements(&self) -> impl Iterator<Item = (Seat, Move)> {
        self.log.iter().filter_map(|entry| match *entry {
            Entry::Move(seat, play @ Move::Place(_)) => Some((seat, play)),
            _ => None,
        })
    }

    /// The game as it stood when this many cards had been placed, just before the next.
    pub(crate) fn rewound(&self, placements: usize) -> Self {
        let table = Table::new(self.table.options(), &self.deck);
        let mut game = Self { table, deck: self.deck.clone(), log: vec![] };
        for &entry in &self.log {
            match entry {
                Entry::Move(_, Move::Place(_)) if game.table.placements() == placements => break,
                // It was legal before.
                Entry::Move(seat, play) => _ = game.play(seat, play),
                Entry::Leave(seat) => game.leave(seat),
            }
        }
        game
    }

    /// Marks `seat`, if there is one, as left: it ranks last, and its later moves are a stand-in's.
    pub fn leave(&mut self, seat: Seat) {
        if seat.index() < self.table.players() && !self.table.has_left(seat) {
            self.table.leave(seat);
            self.log.push(Entry::Leave(seat));
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game nightwatch\nplayers {}\ndeck", self.table.players())?;
        self.deck.iter().try_for_each(|card| write!(f, " {card}"))?;
        writeln!(f)?;
        // An `arrange` line is known by its position, so they go in seat order and stop at the first
        // seat without one, whatever order the players were ready in.
        let arranged = self.table.seats().take_while(|&seat| self.table.has_arranged(seat)).count();
        let mut log = self.log.clone();
        if let Some(end_of_set_up) = log.iter().rposition(Entry::is_arrangement) {
            log[..=end_of_set_up].sort_by_key(Entry::seat);
        }
        for entry in log {
            match entry {
                Entry::Move(seat, _) if seat.index() >= arranged => {}
                Entry::Move(_, play) => writeln!(f, "{play}")?,
                Entry::Leave(seat) => writeln!(f, "leave {seat}")?,
            }
        }
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    // The serde names are spelled out so that renaming a private field cannot change the stored form.
    #[serde(rename = "options")]
    options: Options,
    #[serde(rename = "deck")]
    deck: Vec<Card>,
    #[serde(rename = "moves")]
    moves: Vec<Entry>,
}

impl From<Game> for Stored {
    fn from(game: Game) -> Self {
        Self { options: game.table.options(), deck: game.deck, moves: game.log }
    }
}

impl TryFrom<Stored> for Game {
    type Error = Refusal;

    fn try_from(stored: Stored) -> Result<Self, Refusal> {
        let mut game = Self::new(stored.options, stored.deck)?;
        for entry in stored.moves {
            match entry {
                Entry::Move(seat, play) => {
                    game.play(seat, play)?;
                }
                Entry::Leave(seat) => game.leave(seat),
            }
        }
        Ok(game)
    }
}
