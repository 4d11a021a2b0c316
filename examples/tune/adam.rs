//! Fitting weights to samples.

use fearless_simd::{Level, dispatch};
use rand::prelude::*;

const BATCH: usize = 1_024;
/// One sample in this many is kept aside, to tell learning from learning by heart.
const ASIDE: usize = 30;

/// Something to learn from.
pub trait Sample {
    /// How much each step draws the weights towards zero, which keeps those of rare features small.
    const DECAY: f32;
    const RATE: f32;

    /// Adds the gradient of its loss, and returns that loss. Implementations are `#[inline(always)]`, so
    /// that they are compiled for the vectors that the machine has.
    fn learn(&self, weights: &[f32], gradient: &mut [f32]) -> f32;
}

/// AdamW, with a rate that falls to nothing. The last samples are those that are kept aside.
pub fn fit<T: Sample>(weights: &mut [f32], samples: &mut [T], passes: usize, rng: &mut SmallRng) {
    let (samples, aside) = samples.split_at_mut(samples.len() - samples.len() / ASIDE);
    let [mut gradient, mut means] = [(); 2].map(|()| vec![0.0; weights.len()]);
    let mut squares = vec![1.0; weights.len()];
    let (mut step, steps) = (0, passes * samples.len().div_ceil(BATCH));
    for pass in 1..=passes {
        samples.shuffle(rng);
        let mut loss = 0.0;
        for batch in samples.chunks(BATCH) {
            gradient.fill(0.0);
            loss += learn(batch, weights, &mut gradient);
            let rate = T::RATE * (1.0 - step as f32 / steps as f32);

            let moments = means.iter_mut().zip(&mut squares);
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(&gradient).zip(moments)
            {
                // The small terms keep the moments of an unused feature from becoming slow subnormals.
                *mean = 0.9 * *mean + 0.1 * slope + 1e-12;
                *square = 0.995 * *square + 0.005 * slope * slope + 1e-6;
                *weight -= rate * (*mean / square.sqrt() + T::DECAY * *weight);
            }
            step += 1;
        }
        let unseen = learn(aside, weights, &mut gradient) / aside.len() as f64;
        println!("pass {pass}: loss {:.5}, aside {unseen:.5}", loss / samples.len() as f64);
    }
}

fn learn<T: Sample>(samples: &[T], weights: &[f32], gradient: &mut [f32]) -> f64 {
    dispatch!(Level::new(), _ => {
        let mut loss = 0.0;
        for sample in samples {
            loss += f64::from(sample.learn(weights, gradient));
        }
        loss
    })
}

/// Adds `other`, times `scale`.
#[inline(always)]
pub fn add<const N: usize>(sum: &mut [f32; N], other: &[f32; N], scale: f32) {
    for lane in 0..N {
        sum[lane] += other[lane] * scale;
    }
}

#[inline(always)]
pub fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    // The compiler may not reorder a sum of floats, so it is written eight abreast to be vectorised.
    let mut sums = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += one[lane] * other[lane];
        }
    }
    sums.iter().sum()
}
