//! Learning to evaluate a position.

use hivewatch::computer::hive::{FEATURES, LANES, NO_FEATURE, SCALE, Slots, features_of};
use hivewatch::rules::hive::Outcome;
use rand::prelude::*;

use crate::adam::{Sample, add, dot};
use crate::playing::Played;

/// How much of a label comes from the next position's, and not from its own score: TD(λ).
const LAMBDA: f32 = 0.7;

pub struct Position {
    /// The mover's, and the other side's.
    features: [Slots; 2],
    /// The mover's chance of winning.
    label: f32,
}

pub fn initial_weights(rng: &mut SmallRng) -> Vec<f32> {
    let rows = (0..=FEATURES).flat_map(|row| [row; LANES]);
    let spread = |row| if row == FEATURES { 0.2 } else { 0.03 * f32::from(row > 0) };
    rows.map(|row| spread(row) * rng.random_range(-1.0..1.0)).collect()
}

/// Each searched position, labelled with a blend of its own score, those that followed, and the result.
pub fn positions(Played { game, scores }: &Played) -> Vec<Position> {
    let mut game = game.clone();
    let mut later = game.outcome().map(|outcome| match outcome {
        Outcome::Won(winner) => f32::from(winner == game.to_move()),
        Outcome::BothSurrounded | Outcome::Repetition => 0.5,
    });
    let mut positions = vec![];

    for score in scores.iter().rev() {
        game.undo();
        // What follows a random move says nothing about the position before it.
        later = score.map(|score| {
            let own = sigmoid(score as f32 / SCALE as f32);
            later.map_or(own, |later| own + LAMBDA * (1.0 - later - own))
        });
        positions.extend(later.map(|label| Position { features: features_of(&game), label }));
    }
    positions
}

fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

impl Sample for Position {
    const DECAY: f32 = 0.25;
    const RATE: f32 = 0.004;

    /// It follows the cross-entropy, and returns the squared error.
    #[inline(always)]
    fn learn(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let (rows, gradient) = (weights.as_chunks::<LANES>().0, gradient.as_chunks_mut().0);
        let mut sums = [[0.0; LANES]; 2];
        for (sum, slots) in sums.iter_mut().zip(&self.features) {
            for &feature in slots.iter().filter(|&&feature| feature != NO_FEATURE) {
                add(sum, &rows[usize::from(feature)], 1.0);
            }
        }
        let [mut hidden, other] = sums;
        add(&mut hidden, &halves_swapped(other), 1.0);
        hidden.iter_mut().for_each(|lane| *lane = lane.max(0.0));
        let error = sigmoid(dot(&hidden, &rows[FEATURES])) - self.label;
        add(&mut gradient[FEATURES], &hidden, error);
        let mut blame = [0.0; LANES];
        for lane in 0..LANES {
            blame[lane] = if hidden[lane] > 0.0 { rows[FEATURES][lane] } else { 0.0 };
        }
        for (blame, slots) in [blame, halves_swapped(blame)].iter().zip(&self.features) {
            for &feature in slots.iter().filter(|&&feature| feature != NO_FEATURE) {
                add(&mut gradient[usize::from(feature)], blame, error);
            }
        }
        error * error
    }
}

#[inline(always)]
fn halves_swapped(mut lanes: [f32; LANES]) -> [f32; LANES] {
    let (first, second) = lanes.split_at_mut(LANES / 2);
    first.swap_with_slice(second);
    lanes
}
