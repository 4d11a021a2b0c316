//! Colours, bugs, and the 28 pieces.

use std::fmt;
use std::ops::{BitAnd, BitOr, Index, IndexMut, Not, Sub};

use serde::{Deserialize, Serialize};

use crate::rules::Seat;

/// A side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    /// Moves first.
    White,
    /// Moves second.
    Black,
}

impl Colour {
    /// White, then Black.
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    /// The seat that plays this colour.
    pub const fn seat(self) -> Seat {
        Seat::new(self as u8)
    }

    /// `white` or `black`.
    pub const fn key(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Black => "black",
        }
    }
}

impl Not for Colour {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bug {
    /// Slides one cell. Surrounding her wins.
    Queen,
    /// Slides exactly three cells.
    Spider,
    /// Steps one cell, and climbs.
    Beetle,
    /// Jumps a straight line of pieces.
    Grasshopper,
    /// Slides any distance.
    Ant,
    /// Moves as any piece that it touches.
    Mosquito,
    /// Takes two steps on the hive and one down.
    Ladybug,
    /// Slides one cell, or throws a neighbour.
    Pillbug,
}

impl Bug {
    /// Every bug, the expansions last.
    pub const ALL: [Self; 8] = [
        Self::Queen,
        Self::Spider,
        Self::Beetle,
        Self::Grasshopper,
        Self::Ant,
        Self::Mosquito,
        Self::Ladybug,
        Self::Pillbug,
    ];

    /// How many of this bug each side has.
    pub const fn copies(self) -> u8 {
        [1, 2, 2, 3, 3, 1, 1, 1][self as usize]
    }

    /// The bug's letter in notation.
    pub const fn letter(self) -> char {
        b"QSBGAMLP"[self as usize] as char
    }

    /// The bug with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|bug| bug.letter() == letter.to_ascii_uppercase())
    }

    /// The bug's English name, in lower case.
    pub const fn key(self) -> &'static str {
        ["queen", "spider", "beetle", "grasshopper", "ant", "mosquito", "ladybug", "pillbug"]
            [self as usize]
    }

    /// Where the bug's copies start among one side's pieces.
    const fn first_slot(self) -> u8 {
        [0, 1, 3, 5, 8, 11, 12, 13][self as usize]
    }
}

impl fmt::Display for Bug {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

/// One tile, such as White's second ant. Displayed as in notation: `wA2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Piece(u8);

/// A piece is its colour times this, plus its slot.
const SLOTS: u8 = 16;

impl Piece {
    /// One more than the largest [`index`](Self::index).
    pub(crate) const LIMIT: usize = 2 * SLOTS as usize;

    /// How many pieces a side has, with every expansion.
    pub(crate) const A_SIDE: usize = 14;

    /// The piece with this `number`, counted from 1, if a side has that many of the bug.
    pub const fn new(colour: Colour, bug: Bug, number: u8) -> Option<Self> {
        if number == 0 || number > bug.copies() {
            return None;
        }
        Some(Self(Self::first(colour, bug).0 + number - 1))
    }

    /// The copy of `bug` that enters play first.
    pub const fn first(colour: Colour, bug: Bug) -> Self {
        Self(colour as u8 * SLOTS + bug.first_slot())
    }

    /// Whose piece it is.
    pub const fn colour(self) -> Colour {
        if self.0 < SLOTS { Colour::White } else { Colour::Black }
    }

    /// Which bug it is.
    pub const fn bug(self) -> Bug {
        use Bug::{Ant as A, Beetle as B, Grasshopper as G, Ladybug as L};
        use Bug::{Mosquito as M, Pillbug as P, Queen as Q, Spider as S};
        // No piece has either of the last two slots.
        const BUGS: [Bug; SLOTS as usize] = [Q, S, S, B, B, G, G, G, A, A, A, M, L, P, P, P];
        BUGS[(self.0 % SLOTS) as usize]
    }

    /// Which copy it is, counted from 1, if its side has more than one.
    pub const fn number(self) -> Option<u8> {
        let bug = self.bug();
        if bug.copies() > 1 { Some(self.0 % SLOTS - bug.first_slot() + 1) } else { None }
    }

    /// Its place among its own side's pieces.
    pub(crate) const fn slot(self) -> usize {
        (self.0 % SLOTS) as usize
    }

    /// A dense index. The remainder changes nothing, and spares callers a bounds check.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Self::LIMIT
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A value for every piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ByPiece<T>([T; Piece::LIMIT]);

impl<T: Copy> ByPiece<T> {
    pub const fn all(value: T) -> Self {
        Self([value; Piece::LIMIT])
    }
}

impl<T> Index<Piece> for ByPiece<T> {
    type Output = T;

    fn index(&self, piece: Piece) -> &T {
        &self.0[piece.index()]
    }
}

impl<T> IndexMut<Piece> for ByPiece<T> {
    fn index_mut(&mut self, piece: Piece) -> &mut T {
        &mut self.0[piece.index()]
    }
}

/// A set of pieces. It iterates White's before Black's, and copies in number order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pieces(u32);

impl Pieces {
    pub const NONE: Self = Self(0);

    pub const fn only(piece: Piece) -> Self {
        Self(1 << piece.index())
    }

    pub const fn of_colour(colour: Colour) -> Self {
        Self(0x3FFF << (colour as u8 * SLOTS))
    }

    /// Both sides' copies of `bug`.
    pub const fn of_bug(bug: Bug) -> Self {
        let white = ((1 << bug.copies()) - 1) << bug.first_slot();
        Self(white | white << SLOTS)
    }

    /// The lowest-numbered copy of each bug, given that copies leave the set in number order.
    pub fn next_copies(self) -> Self {
        // These are the bits of each bug's `first_slot`, for both colours.
        const FIRST_COPIES: u32 = 0b11_1001_0010_1011 * (1 | 1 << SLOTS);
        Self(self.0 & (FIRST_COPIES | !(self.0 << 1)))
    }

    /// Those that pass `test`. It does not branch on the answers, which are hard to predict.
    #[inline]
    pub fn such_that(self, test: impl Fn(Piece) -> bool) -> Self {
        Self(self.fold(0, |bits, piece| bits | u32::from(test(piece)) << piece.index()))
    }

    /// The piece that iteration would give first.
    pub fn first(mut self) -> Option<Piece> {
        self.next()
    }

    pub const fn has(self, piece: Piece) -> bool {
        self.0 >> piece.index() & 1 == 1
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn toggle(&mut self, piece: Piece) {
        self.0 ^= 1 << piece.index();
    }
}

impl BitAnd for Pieces {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Pieces {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Pieces {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Iterator for Pieces {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        (self.0 != 0).then(|| {
            let piece = Piece(self.0.trailing_zeros() as u8);
            self.0 &= self.0 - 1;
            piece
        })
    }

    fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl FromIterator<Piece> for Pieces {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        pieces.into_iter().fold(Self::NONE, |set, piece| set | Self::only(piece))
    }
}
