//! The evaluation: a network with one small hidden layer, shared by both attacks.

use std::fmt;
use std::sync::LazyLock;

use super::features::{FEATURES, for_each_feature};
use crate::rules::hive::board::Board;

/// The width of the hidden layer.
pub const LANES: usize = 24;
/// The first few lanes are left linear, for what simply adds up.
const LINEAR_LANES: usize = 4;
/// A score of this much is one unit of the log-odds of winning.
pub const SCALE: i32 = 300;
/// Weights are written as whole numbers of these.
const UNIT: f32 = 0.001;

pub type Lanes = [f32; LANES];

/// A row for each feature, then the output weights for the mover's attack and for the other's.
#[derive(Clone, Debug)]
pub struct Network(pub Box<[Lanes]>);

impl Network {
    pub const ROWS: usize = FEATURES + 2;

    /// The weights that `examples/tune.rs` made.
    pub fn tuned() -> &'static Self {
        static TUNED: LazyLock<Network> =
            LazyLock::new(|| Network::read(include_str!("weights.txt")));
        &TUNED
    }

    /// Reads what `Display` writes. Weights that the text lacks are zero.
    pub fn read(text: &str) -> Self {
        let mut numbers = text.split_whitespace().map_while(|number| number.parse::<i16>().ok());
        let mut next_weight = || f32::from(numbers.next().unwrap_or(0)) * UNIT;
        Self((0..Self::ROWS).map(|_| std::array::from_fn(|_| next_weight())).collect())
    }

    /// The hidden layer, given the sum of an attack's rows.
    #[inline]
    pub fn activate(sums: Lanes) -> Lanes {
        std::array::from_fn(
            |lane| if lane < LINEAR_LANES || sums[lane] > 0.0 { sums[lane] } else { 0.0 },
        )
    }

    /// The mover's log-odds of winning, given the hidden layers of the mover's attack and the other's.
    #[inline]
    pub fn output(&self, [mover, other]: &[Lanes; 2]) -> f32 {
        let (own, opposing) = (&self.0[FEATURES], &self.0[FEATURES + 1]);
        let products: Lanes =
            std::array::from_fn(|lane| mover[lane] * own[lane] + other[lane] * opposing[lane]);
        // The compiler may not reorder a sum of floats, so it is written four abreast to be vectorised.
        products
            .as_chunks::<4>()
            .0
            .iter()
            .fold([0.0; 4], |sum, four| std::array::from_fn(|i| sum[i] + four[i]))
            .iter()
            .sum()
    }

    /// The score for the side to move.
    pub(super) fn evaluate(&self, board: &Board) -> i32 {
        let mover = board.to_move();
        let mut sums = [[0.0; LANES]; 2];
        for_each_feature(board, |attacker, feature| {
            let sum = &mut sums[usize::from(attacker != mover)];
            sum.iter_mut().zip(&self.0[feature]).for_each(|(sum, weight)| *sum += weight);
        });
        let log_odds = self.output(&sums.map(Self::activate));
        (log_odds.clamp(-30.0, 30.0) * SCALE as f32) as i32
    }
}

impl fmt::Display for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in &self.0 {
            let numbers = row.map(|weight| ((weight / UNIT).round() as i16).to_string());
            writeln!(f, "{}", numbers.join(" "))?;
        }
        Ok(())
    }
}
