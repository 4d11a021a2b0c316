//! Numbering the features that a network reads.

/// The number of a row of weights.
pub type Feature = u16;

/// It stands wherever there is nothing to say, and its weights are zero.
pub const NO_FEATURE: Feature = 0;

/// A block of features, one for each combination of some small numbers.
#[derive(Clone, Copy)]
pub struct Group<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Group<N> {
    /// The group that is numbered straight after [`NO_FEATURE`].
    pub const fn first(sizes: [usize; N]) -> Self {
        Self { start: 1, sizes }
    }

    /// The group that is numbered straight after this one.
    pub const fn then<const M: usize>(self, sizes: [usize; M]) -> Group<M> {
        Group { start: self.end(), sizes }
    }

    /// One more than its last feature.
    pub const fn end(self) -> usize {
        let (mut count, mut axis) = (1, 0);
        while axis < N {
            count *= self.sizes[axis];
            axis += 1;
        }
        self.start + count
    }

    /// The feature for these numbers. A number past the end of its axis counts as the last.
    #[inline]
    pub fn at(self, numbers: [usize; N]) -> Feature {
        let index = (0..N).fold(0, |index, axis| {
            index * self.sizes[axis] + numbers[axis].min(self.sizes[axis] - 1)
        });
        (self.start + index) as Feature
    }
}
