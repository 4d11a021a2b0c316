//! The endless table that the hive lies on.

use std::ops::Add;

use serde::{Deserialize, Serialize};

/// A side of a pointy-top hexagon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "compass points")]
pub enum Direction {
    East,
    SouthEast,
    SouthWest,
    West,
    NorthWest,
    NorthEast,
}

impl Direction {
    /// All six, clockwise from east.
    pub const ALL: [Self; 6] = [
        Self::East,
        Self::SouthEast,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
        Self::NorthEast,
    ];

    /// The direction that undoes this one.
    pub const fn opposite(self) -> Self {
        [Self::West, Self::NorthWest, Self::NorthEast, Self::East, Self::SouthEast, Self::SouthWest]
            [self as usize]
    }

    /// The two directions on either side of this one.
    pub(crate) const fn flanks(self) -> [Self; 2] {
        [Self::ALL[(self as usize + 5) % 6], Self::ALL[(self as usize + 1) % 6]]
    }

    /// One step this way, as `(q, r)`.
    pub(crate) const fn step(self) -> (i32, i32) {
        [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)][self as usize]
    }
}

/// A cell in axial coordinates. Cells sort in reading order: top to bottom, then left to right.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Hex {
    /// The row, which grows to the south-east.
    pub r: i32,
    /// The place in the row, which grows to the east.
    pub q: i32,
}

impl Hex {
    /// Where the first piece goes.
    pub const ORIGIN: Self = Self { q: 0, r: 0 };

    /// The six cells around this one, in the order of [`Direction::ALL`].
    pub fn neighbours(self) -> [Self; 6] {
        Direction::ALL.map(|direction| self + direction)
    }
}

/// The next cell that way. At the limits of `i32` the coordinates wrap, and do not panic.
impl Add<Direction> for Hex {
    type Output = Self;

    fn add(self, direction: Direction) -> Self {
        let (q, r) = direction.step();
        Self { q: self.q.wrapping_add(q), r: self.r.wrapping_add(r) }
    }
}
