//! What a board shows besides the position.

use super::arrow::Arrow;
use super::{Label, Name};
use crate::rules::nightwatch::Slot;
use crate::rules::{Move, Seat, Standing, View, hive};

/// Who is playing, how it ended, and whom the picture is for.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// Who sits in each seat.
    pub names: &'a [Name],
    /// The translation of each label.
    pub words: &'a dyn Fn(Label) -> String,
    /// The result, in seat order, once the game has ended, by the rules or otherwise.
    pub result: Option<&'a [Standing]>,
    /// How the game ended, if the board does not show it. It marks everyone but a winner.
    pub ending: Option<Label>,
    /// The player whom a private picture is for, which shows their own score.
    pub viewer: Option<Seat>,
    /// What to draw attention to.
    pub focus: Focus,
}

impl Scene<'_> {
    /// The name to draw for `seat`, which is its number if it has none.
    pub(super) fn name(&self, seat: Seat) -> String {
        self.names.get(seat.index()).map_or_else(|| seat.to_string(), Name::legible)
    }

    /// The [`ending`](Self::ending), unless `seat` won.
    pub(super) fn ending_label(&self, seat: Seat) -> Option<Label> {
        self.ending.filter(|_| self.result_label(seat) != Some(Label::Winner))
    }

    /// [`Label::Winner`] or [`Label::Draw`], if `seat` finished first.
    pub(super) fn result_label(&self, seat: Seat) -> Option<Label> {
        let result = self.result?;
        if result.get(seat.index())?.place != 1 {
            return None;
        }
        let in_first_place = result.iter().filter(|standing| standing.place == 1).count();
        Some(if in_first_place > 1 { Label::Draw } else { Label::Winner })
    }
}

/// What a picture points out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    /// The turn to come: in Hive, every destination has its number.
    #[default]
    Turn,
    /// One Hive piece and its own destinations, under the same numbers.
    Piece(hive::Piece),
    /// The same, with the cells that it can be thrown to.
    Thrown(hive::Piece),
    /// The last move alone, as in a preview.
    LastMove,
    /// The same in Hive, in a view that also holds these cells. [`Focus::steady`] makes it.
    Within([hive::Hex; 4]),
    /// In Night Watch, one seat's watch alone and large, with the cards that it has chosen so far.
    Watch(Seat, Chosen),
    /// A move that was played from here, and perhaps a better one, as arrows.
    Moves { played: Move, better: Option<Move> },
    /// The turn to come in Hive, with the moves that lead a vote as arrows, each under its letter and its count.
    Votes([Option<(Move, char, usize)>; 3]),
}

impl Focus {
    /// The last move, in one view that holds all these `positions`, so that it stays still between them.
    pub fn steady<'a>(positions: impl IntoIterator<Item = View<'a>>) -> Self {
        let occupied =
            |position| if let View::Hive(game) = position { game.occupied() } else { vec![] };
        let hexes = Vec::from_iter(positions.into_iter().flat_map(occupied));
        // These are the furthest right, left, down and up.
        let furthest = [(2, 1), (-2, -1), (0, 1), (0, -1)].map(|(q, r)| {
            hexes
                .iter()
                .copied()
                .max_by_key(|hex| q * hex.q + r * hex.r)
                .unwrap_or(hive::Hex::ORIGIN)
        });
        Self::Within(furthest)
    }

    /// Each move that is to have an arrow, from the bottom up.
    pub(super) fn arrows(self) -> Vec<(Arrow, Move)> {
        match self {
            Self::Moves { played, better } => [(Arrow::Played, played)]
                .into_iter()
                .chain(better.map(|play| (Arrow::Better, play)))
                .collect(),
            Self::Votes(_) => {
                self.proposals().rev().map(|(arrow, (play, ..))| (arrow, play)).collect()
            }
            _ => vec![],
        }
    }

    /// Each candidate of a vote with what its badge says, the leader first.
    pub(super) fn badges(self) -> Vec<(Arrow, Move, String)> {
        let badge = |(arrow, (play, letter, votes))| (arrow, play, format!("{letter}·{votes}"));
        self.proposals().map(badge).collect()
    }

    fn proposals(self) -> impl DoubleEndedIterator<Item = (Arrow, (Move, char, usize))> {
        let leaders = if let Self::Votes(leaders) = self { leaders } else { [None; 3] };
        let with_arrow = |(rank, leader): (_, Option<_>)| Some((Arrow::Proposed(rank), leader?));
        leaders.into_iter().enumerate().filter_map(with_arrow)
    }

    pub(super) fn piece(self) -> Option<hive::Piece> {
        if let Self::Piece(piece) | Self::Thrown(piece) = self { Some(piece) } else { None }
    }
}

/// Cards in the order that they were chosen: up to three of those dealt, or one of those on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chosen([Option<Slot>; 3]);

impl Chosen {
    pub fn new(slots: &[Slot]) -> Self {
        Self([0, 1, 2].map(|index| slots.get(index).copied()))
    }

    pub(super) fn slots(self) -> impl Iterator<Item = Slot> {
        self.0.into_iter().flatten()
    }
}
