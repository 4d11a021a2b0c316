//! The wrapped grid that moves are generated on, and sets of a cell's six sides.

use std::ops::{Add, BitAnd, BitOr, Index, IndexMut, Not};

use super::{Direction, Hex};

const WIDTH: i32 = 32;

/// A cell of a 32 × 32 grid that wraps at its edges.
///
/// Two hexes share a cell only when they are 32 or more steps apart. The longest hive with two rings
/// of cells around it is 31 steps across, so it never meets itself, however far it drifts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cell(u16);

impl Cell {
    pub const COUNT: usize = (WIDTH * WIDTH) as usize;

    const fn wrap(offset: i32) -> Self {
        Self(offset as u16 % Self::COUNT as u16)
    }

    /// A dense index. The remainder changes nothing, and spares callers a bounds check.
    pub const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    /// The side of this cell that `other` lies against; none unless they touch.
    pub fn side_towards(self, other: Self) -> Sides {
        static BY_OFFSET: [Sides; Cell::COUNT] = {
            let mut table = [Sides::NONE; Cell::COUNT];
            let mut side = 0;
            while side < 6 {
                table[OFFSETS[side] as usize] = Sides(1 << side);
                side += 1;
            }
            table
        };
        BY_OFFSET[Self(other.0.wrapping_sub(self.0)).index()]
    }

    /// Whether `other` is next to this cell.
    #[inline]
    pub fn touches(self, other: Self) -> bool {
        !self.side_towards(other).is_empty()
    }

    /// How many steps away `other` is, by the shortest way round the grid.
    pub fn distance(self, other: Self) -> usize {
        static BY_OFFSET: [u8; Cell::COUNT] = {
            let mut table = [0; Cell::COUNT];
            let mut index = 0;
            while index < WIDTH * WIDTH {
                let (q, r) = (index % WIDTH - WIDTH / 2, index / WIDTH - WIDTH / 2);
                table[Cell::wrap(q + WIDTH * r).index()] =
                    ((q.abs() + r.abs() + (q + r).abs()) / 2) as u8;
                index += 1;
            }
            table
        };
        BY_OFFSET[Self(other.0.wrapping_sub(self.0)).index()].into()
    }

    /// The cells across `sides`.
    pub fn across(self, sides: Sides) -> impl Iterator<Item = Self> {
        sides.map(move |direction| self + direction)
    }
}

/// What a step in each direction adds to a cell.
const OFFSETS: [u16; 6] = {
    let mut offsets = [0; 6];
    let mut side = 0;
    while side < 6 {
        let (q, r) = Direction::ALL[side].step();
        offsets[side] = Cell::wrap(q + WIDTH * r).0;
        side += 1;
    }
    offsets
};

impl From<Hex> for Cell {
    fn from(hex: Hex) -> Self {
        Self::wrap(hex.q.wrapping_add(hex.r.wrapping_mul(WIDTH)))
    }
}

impl Add<Direction> for Cell {
    type Output = Self;

    fn add(self, direction: Direction) -> Self {
        Self((self.0 + OFFSETS[direction as usize]) % Self::COUNT as u16)
    }
}

/// A value for every cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ByCell<T>([T; Cell::COUNT]);

impl<T: Copy + Default> Default for ByCell<T> {
    fn default() -> Self {
        Self([T::default(); Cell::COUNT])
    }
}

impl<T> Index<Cell> for ByCell<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for ByCell<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

/// A set of cells.
#[derive(Clone, Default)]
pub(crate) struct Cells([u64; Cell::COUNT / 64]);

impl Cells {
    /// Adds `cell`, and says whether it was new.
    pub fn insert(&mut self, cell: Cell) -> bool {
        let word = &mut self.0[cell.index() / 64];
        let bit = 1 << (cell.index() % 64);
        let new = *word & bit == 0;
        *word |= bit;
        new
    }
}

/// Some of a cell's six sides, one bit each. Most rules of movement are functions of which sides are
/// occupied, and so come down to a few bit operations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sides(u8);

impl Sides {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b11_1111);

    pub const fn only(direction: Direction) -> Self {
        Self(1 << direction as u8)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn toggle(&mut self, direction: Direction) {
        self.0 ^= Self::only(direction).0;
    }

    /// Every side turned clockwise by `sixths`.
    const fn turned(self, sixths: u8) -> Self {
        Self((self.0 << sixths | self.0 >> (6 - sixths)) & Self::ALL.0)
    }

    /// Where a piece on the ground can slide when these sides are occupied: to an empty cell with
    /// exactly one flank occupied. Two would be a gate, and none would lose touch with the hive.
    pub fn slides(self) -> Self {
        const SLIDES: [Sides; 256] = {
            let mut table = [Sides::NONE; 256];
            let mut around = Sides::NONE;
            while around.0 <= Sides::ALL.0 {
                table[around.0 as usize] =
                    Sides(!around.0 & (around.turned(1).0 ^ around.turned(5).0));
                around.0 += 1;
            }
            table
        };
        SLIDES[usize::from(self.0)]
    }

    /// The sides that lie between two of these.
    pub fn gates(self) -> Self {
        self.turned(1) & self.turned(5)
    }

    /// One side from each unbroken run of these. A full ring has no ends, and gives none.
    pub fn run_starts(self) -> Self {
        self & !self.turned(1)
    }

    /// Whether there are at least two.
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Whether none of these comes before `direction`.
    pub const fn starts_at(self, direction: Direction) -> bool {
        self.0 & (Self::only(direction).0 - 1) == 0
    }
}

impl BitAnd for Sides {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Sides {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Sides {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }
}

impl Iterator for Sides {
    type Item = Direction;

    fn next(&mut self) -> Option<Direction> {
        let direction = *Direction::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(direction)
    }

    fn count(self) -> usize {
        // Not every processor that the binary must run on can count bits, and a table beats doing without.
        const COUNTS: [u8; 256] = {
            let mut table = [0; 256];
            let mut sides = 0;
            while sides < table.len() {
                table[sides] = sides.count_ones() as u8;
                sides += 1;
            }
            table
        };
        COUNTS[usize::from(self.0)].into()
    }
}

impl FromIterator<Direction> for Sides {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        directions.into_iter().fold(Self::NONE, |sides, direction| sides | Self::only(direction))
    }
}
