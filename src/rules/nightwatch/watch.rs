//! One player's 4 × 4 grid, and the areas that score on it.

use serde::{Deserialize, Serialize};

use super::{Card, Scored};

/// A cell of a watch. Parsed and displayed as `a1` (top left) to `d4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cell(u8);

impl Cell {
    /// The middle 2 × 2, which is filled at set-up: `b2`, `c2`, `b3`, `c3`.
    pub const MIDDLE: [Self; 4] = [Self(5), Self(6), Self(9), Self(10)];

    /// The cell in this column and row, each counted from 0.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < 4 && row < 4 { Some(Self(row * 4 + column)) } else { None }
    }

    /// All sixteen, in reading order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..16).map(Self)
    }

    /// The column, counted from 0 on the left.
    pub const fn column(self) -> u8 {
        self.0 % 4
    }

    /// The row, counted from 0 at the top.
    pub const fn row(self) -> u8 {
        self.0 / 4
    }

    /// The row, the column and the corner block that the cell is in.
    pub const fn areas(self) -> [Area; 3] {
        let (column, row) = (self.column(), self.row());
        [Area::Row(row), Area::Column(column), Area::Block(row / 2 * 2 + column / 2)]
    }
}

/// Four cells that score together. Each kind is numbered 0 to 3, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Area {
    /// A row.
    Row(u8),
    /// A column.
    Column(u8),
    /// A corner 2 × 2.
    Block(u8),
}

impl Area {
    /// The area's cells, in reading order.
    pub fn cells(self) -> [Cell; 4] {
        let (first, offsets) = match self {
            Self::Row(row) => (row % 4 * 4, [0, 1, 2, 3]),
            Self::Column(column) => (column % 4, [0, 4, 8, 12]),
            Self::Block(block) => (block % 4 / 2 * 8 + block % 2 * 2, [0, 1, 4, 5]),
        };
        offsets.map(|offset| Cell(first + offset))
    }
}

/// The cards that one player has placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Watch([Option<Card>; 16]);

impl Watch {
    /// The card on `cell`.
    pub fn get(&self, cell: Cell) -> Option<Card> {
        self.0[usize::from(cell.0 % 16)]
    }

    /// The cells without a card, in reading order.
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all().filter(|&cell| self.get(cell).is_none())
    }

    /// The areas that would be complete, with some trait matching, if `card` were put on `cell`.
    pub fn scored_by(&self, card: Card, cell: Cell) -> [Option<Scored>; 3] {
        cell.areas().map(|area| {
            let [a, b, c, d] =
                area.cells().map(|other| if other == cell { Some(card) } else { self.get(other) });
            Scored::of(area, [a?, b?, c?, d?])
        })
    }

    pub(crate) fn put(&mut self, card: Card, cell: Cell) {
        self.0[usize::from(cell.0 % 16)] = Some(card);
    }
}
