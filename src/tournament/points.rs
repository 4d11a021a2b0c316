//! Points, held exactly.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul};

/// A game's score is a whole number of twelfths, since up to three rivals can each be tied with. The
/// unit is a twelfth of that again, so that the tie-breaks' products and means are whole too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u32);

impl Points {
    pub const ZERO: Self = Self(0);
    pub const HALF: Self = Self(72);
    pub const ONE: Self = Self(144);

    pub fn whole(count: usize) -> Self {
        Self(Self::ONE.0 * count as u32)
    }

    /// How far apart two totals are, in twelfths.
    pub(super) fn twelfths_from(self, other: Self) -> u32 {
        self.0.abs_diff(other.0) / 12
    }

    /// "2½" where that is exact, and otherwise as it is displayed.
    pub fn with_halves(self) -> String {
        match (self.0 / Self::ONE.0, self.0 % Self::ONE.0 == Self::HALF.0) {
            (0, true) => "½".into(),
            (whole, true) => format!("{whole}½"),
            (_, false) => self.to_string(),
        }
    }

    /// As a decimal with at most this many places.
    pub fn rounded(self, places: i32) -> f64 {
        let scale = 10_f64.powi(places);
        (f64::from(self.0) * scale / f64::from(Self::ONE.0)).round() / scale
    }
}

/// "2.5", or "0.67".
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rounded(2).fmt(f)
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, Add::add)
    }
}

impl Mul for Points {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0 / Self::ONE.0)
    }
}

impl Div<usize> for Points {
    type Output = Self;

    fn div(self, parts: usize) -> Self {
        Self(self.0 / parts as u32)
    }
}
