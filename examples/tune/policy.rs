//! Learning which moves to try first.

use hivewatch::computer::hive::{Choices, MOVE_FEATURES, MOVE_LANES, NO_FEATURE, choices_of};
use rand::prelude::*;

use crate::adam::{Sample, add, dot};
use crate::playing::Played;

/// With a score below this, the search has only looked for the slowest way to lose.
const HOPELESS: i32 = -10_000;

pub fn initial_weights(rng: &mut SmallRng) -> Vec<f32> {
    (0..MOVE_FEATURES * MOVE_LANES).map(|_| rng.random_range(-0.1..0.1)).collect()
}

/// Each choice that the search made.
pub fn choices(Played { game, scores }: &Played) -> Vec<Choices> {
    let mut game = game.clone();
    let searched = scores.iter().rev().filter_map(|&score| {
        let turn = game.undo()?;
        (score? > HOPELESS).then(|| choices_of(&game, turn.play))
    });
    searched.filter(|choices| choices.moves.len() > 1).collect()
}

impl Sample for Choices {
    const DECAY: f32 = 0.02;
    const RATE: f32 = 0.01;

    /// The loss is the cross-entropy of a softmax over the moves.
    #[inline(always)]
    fn learn(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let (rows, gradient) = (weights.as_chunks::<MOVE_LANES>().0, gradient.as_chunks_mut().0);
        let features = |part: usize| {
            self.parts[part]
                .into_iter()
                .take_while(|&feature| feature != NO_FEATURE)
                .map(usize::from)
        };
        let mut vectors = vec![[0.0; MOVE_LANES]; self.parts.len()];
        let mut blame = vectors.clone();
        for (part, vector) in vectors.iter_mut().enumerate() {
            features(part).for_each(|feature| add(vector, &rows[feature], 1.0));
        }
        let moves = || self.moves.iter().map(|parts| parts.map(usize::from));
        let odds =
            Vec::from_iter(moves().map(|[piece, cell]| dot(&vectors[piece], &vectors[cell]).exp()));
        let total: f32 = odds.iter().sum();
        for (index, [piece, cell]) in moves().enumerate() {
            let error = odds[index] / total - f32::from(index == 0);
            add(&mut blame[piece], &vectors[cell], error);
            add(&mut blame[cell], &vectors[piece], error);
        }
        for (part, blame) in blame.iter().enumerate() {
            features(part).for_each(|feature| add(&mut gradient[feature], blame, 1.0));
        }
        (total / odds[0]).ln()
    }
}
