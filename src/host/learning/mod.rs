//! Reviews and puzzles.

mod daily_puzzle;
mod recalls;
mod reviews;
mod solving;

pub(super) use daily_puzzle::set_daily_puzzle;
pub use daily_puzzle::{count_solvers, post_a_puzzle};
pub use recalls::{NextRecall, next_recall, note_recall};
pub use reviews::{
    LONGEST_TO_REVIEW, Reviewed, ask_for_review, keep_upload_to_review, opinion, review,
    review_further, try_instead,
};
pub use solving::{Posed, PuzzleRecord, next_puzzle, note_try, puzzle_record, step_attempt};
