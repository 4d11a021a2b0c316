//! When a turning point of one's own comes back for practice.

use jiff::{SignedDuration, Timestamp};

const AFTER_A_FAILURE: SignedDuration = SignedDuration::from_hours(1);
/// It is a little short of three days, for those who come at about the same hour. Each further success
/// triples it.
const AFTER_A_SUCCESS: SignedDuration = SignedDuration::from_hours(66);
const MOST_TRIPLINGS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recall {
    pub due: Timestamp,
    /// How many times in a row, each at the first try.
    pub solved: u32,
}

impl Recall {
    /// After a try. Only the first since it was due counts.
    pub fn after(earlier: Option<Self>, is_solved: bool, now: Timestamp) -> Self {
        match earlier.unwrap_or(Self { due: now, solved: 0 }) {
            early if early.due > now => early,
            Self { solved, .. } if is_solved => Self {
                due: now + AFTER_A_SUCCESS * 3_i32.pow(solved.min(MOST_TRIPLINGS)),
                solved: solved + 1,
            },
            _ => Self { due: now + AFTER_A_FAILURE, solved: 0 },
        }
    }
}
